"""Whom a game is waiting for, and the ways on when they do not come or do not want to."""

from dataclasses import replace
from datetime import timedelta
from math import inf

from tutorial.core.game import Seat
from tutorial.play import actions
from tutorial.play.history import History
from tutorial.store.database import now

PATIENCE = timedelta(minutes=2)  # With no change for this long, whoever is awaited is absent.


def awaited(history: History) -> list[Seat]:
    """The mover; or, between rounds, each person who has yet to go on."""
    if history.is_over or not history.has_begun:
        return []
    sitters, rounds = enumerate(history.remote.sitters), len(history.round_ends)
    if history.is_paused:
        return [seat for seat, each in sitters if each.is_playing and each.rounds_seen < rounds]
    return [seat for seat, _ in sitters if seat == history.standing.to_move]


def carried_on(history: History) -> History:
    """Makes the computer's moves, and begins each round that nobody is awaited for."""
    if not history.has_begun:
        return history
    history = actions.with_reply(history)
    while history.is_paused and not (history.is_over or awaited(history)):
        history = actions.with_reply(actions.with_next_round(history))
    return history


def ready_for_round(history: History, rounds_seen: int) -> History | None:
    is_due = history.is_paused and rounds_seen == len(history.round_ends)
    if not is_due or history.seat not in awaited(history):
        return None
    remote = history.remote.with_sitter(history.seat, rounds_seen=rounds_seen)
    return carried_on(history.with_remote(remote))


def seconds_until_absent(history: History) -> float:
    """Until the computer may stand in for those who are awaited: 0 if it may now."""
    if not (_replaceable(history) and history.sitter.is_playing):
        return inf
    return max((history.stored.touched + PATIENCE - now()).total_seconds(), 0)


def absent(history: History) -> list[Seat]:
    return [] if seconds_until_absent(history) else _replaceable(history)


def with_stand_in(history: History, seat: Seat, level: str) -> History | None:
    if seat not in absent(history) or level not in history.game.sparring.levels:
        return None
    remote = history.remote.with_sitter(seat, level=level)
    return carried_on(history.with_remote(replace(remote, take_back=None)))


def is_away(history: History, seat: Seat) -> bool:
    """The computer has the seat, and its person can still come back to it."""
    is_in_it = not history.is_over and seat in history.contenders
    return is_in_it and history.remote.sitters[seat].is_away


def returned(history: History) -> History | None:
    """The person takes their seat back from the computer."""
    if not is_away(history, history.seat):
        return None
    return history.with_remote(history.remote.with_sitter(history.seat, level=None))


def can_resign(history: History) -> bool:
    return history.has_begun and not history.is_over and history.seat in history.contenders


def resigned(history: History) -> History | None:
    """It ends a game of two. In a larger one, the computer plays the seat on."""
    if not can_resign(history):
        return None
    level = next(iter(history.game.sparring.levels), None)
    remote = history.remote.with_sitter(history.seat, has_resigned=True, level=level)
    return carried_on(history.with_remote(replace(remote, take_back=None)))


def _replaceable(history: History) -> list[Seat]:
    others = [seat for seat in awaited(history) if seat != history.seat]
    return others if history.game.sparring.levels else []
