"""Logs that cost the same to add to, and to put in a view, however long a game has run.

Both kinds read like a tuple, and equal one with the same entries. A short game can use tuples.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import TypeVar, overload

_Entry = TypeVar("_Entry")
_CHUNK = 32


class Log(Sequence[_Entry]):
    """An immutable sequence. Within a round, a game's next one begins with all of this one."""

    __slots__ = ()

    @abstractmethod
    def _entry(self, index: int) -> _Entry: ...

    @overload
    def __getitem__(self, index: int) -> _Entry: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[_Entry, ...]: ...
    def __getitem__(self, index: int | slice) -> _Entry | tuple[_Entry, ...]:
        chosen = range(len(self))[index]
        return self._entry(chosen) if isinstance(chosen, int) else tuple(map(self._entry, chosen))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log | tuple) and self[:] == other[:]

    def __hash__(self) -> int:
        return hash(self[:])

    def __repr__(self) -> str:
        return repr(self[:])


class LazyLog(Log[_Entry]):
    """For a view: each entry is made from its index, and only when it is read."""

    def __init__(self, length: int, make: Callable[[int], _Entry]) -> None:
        self._length, self._make = length, make

    def __len__(self) -> int:
        return self._length

    def _entry(self, index: int) -> _Entry:
        return self._make(index)


class _SharedLog(Log[_Entry]):
    """A persistent vector: it shares its full chunks with the log that it grew from."""

    __slots__ = ("chunks", "tail")

    def __init__(self, chunks: tuple[tuple[_Entry, ...], ...], tail: tuple[_Entry, ...]) -> None:
        while len(tail) >= _CHUNK:
            chunks, tail = (*chunks, tail[:_CHUNK]), tail[_CHUNK:]
        self.chunks, self.tail = chunks, tail

    def __len__(self) -> int:
        return len(self.chunks) * _CHUNK + len(self.tail)

    def __reversed__(self) -> Iterator[_Entry]:
        parts = chain([self.tail], reversed(self.chunks))
        return chain.from_iterable(part[::-1] for part in parts)

    def _entry(self, index: int) -> _Entry:
        chunk, place = divmod(index, _CHUNK)
        return (self.chunks[chunk] if chunk < len(self.chunks) else self.tail)[place]


def extended(log: Sequence[_Entry], *entries: _Entry) -> Log[_Entry]:
    """For a state: the log with more entries at its end. The old one is unchanged, and shared."""
    if isinstance(log, _SharedLog):
        return _SharedLog(log.chunks, log.tail + entries)
    return _SharedLog((), (*log, *entries))
