"""Ways to play without thinking ahead. Each gives its plan, and a puzzle is made to defeat some."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from tutorial.games.lost_cities.cards import COLOURS, Card, Cards, in_table_order
from tutorial.games.lost_cities.moves import Play
from tutorial.games.lost_cities.puzzles.solver import Position

Habit: TypeAlias = Callable[[Position], Cards]


def greedy(position: Position) -> Cards:
    """On each turn, the card that raises the score most at once."""
    if not position.turns:
        return ()
    card = max(position.playable, key=position.gain, default=None)
    if card is None or position.gain(card) <= 0:
        return ()
    return in_table_order((card, *greedy(position.after(Play(card)))))


def lowest_first(position: Position) -> Cards:
    """The lowest cards of the started columns, as early in a round."""
    return _first(position, _for_started_columns(position), lambda card: card.rank)


def biggest_numbers(position: Position) -> Cards:
    """The biggest numbers, whatever their colour, in rising order. Wagers only settle a tie."""
    by_gain = sorted(position.playable, key=position.gain, reverse=True)
    return _first(position, by_gain, lambda card: -card.rank)


def biggest_products(position: Position) -> Cards:
    """The numbers that their started columns multiply to the most, in rising order."""
    return _first(
        position,
        _for_started_columns(position),
        lambda card: -card.rank * position.columns[card.colour].multiplier,
    )


def always_bonus(position: Position) -> Cards:
    """The best plan that earns a bonus, if any does."""
    return _best(position, lambda plan: any(position.earns_bonus(c, plan) for c in COLOURS))


def always_wager(position: Position) -> Cards:
    """The best plan that has a wager, if any has."""
    return _best(position, lambda plan: any(card.is_wager for card in plan))


def only_winning_columns(position: Position) -> Cards:
    """The best plan that adds to no column which still ends below zero."""
    return _best(
        position, lambda plan: all(position.column_after(c.colour, plan).score >= 0 for c in plan)
    )


def nearest_bonus(position: Position) -> Cards:
    """The best plan that earns a bonus in the longest of the columns which can earn one."""
    colours = [c for c in COLOURS if any(position.earns_bonus(c, run) for run in position.runs(c))]
    nearest = max(colours, key=lambda c: len(position.columns[c].cards), default=None)
    return _best(position, lambda plan: nearest is not None and position.earns_bonus(nearest, plan))


def _for_started_columns(position: Position) -> Iterable[Card]:
    return (card for card in position.playable if position.is_started(card.colour))


def _first(position: Position, cards: Iterable[Card], key: Callable[[Card], int]) -> Cards:
    return in_table_order(sorted(cards, key=key)[: position.turns])


def _best(position: Position, is_wanted: Callable[[Cards], bool]) -> Cards:
    plans = sorted(position.plans, key=position.plans.__getitem__, reverse=True)
    return next(filter(is_wanted, plans), plans[0])
