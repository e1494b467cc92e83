"""Picks that a seed repeats on every Python, which promises that only of `Random.random`."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")


def one_of(chance: Random, items: Sequence[_Item]) -> _Item:
    return items[int(chance.random() * len(items))]


def shuffled(chance: Random, items: Iterable[_Item]) -> list[_Item]:
    return sorted(items, key=lambda _: chance.random())
