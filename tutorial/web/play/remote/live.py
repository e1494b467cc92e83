"""What the table of a game between devices has that others lack."""

from dataclasses import dataclass
from math import inf

from tutorial.core.message import Message
from tutorial.play import actions
from tutorial.play.history import History
from tutorial.play.players import Player
from tutorial.play.remote import consent, status, waiting
from tutorial.store import games
from tutorial.web.common.player_key import player_key
from tutorial.web.common.polls import Hold
from tutorial.web.context import context
from tutorial.web.play.addresses import Addresses


@dataclass(frozen=True)
class Question:
    """A friend asks to take a move back."""

    id: int
    about: Player | None
    undoes_others: bool  # Somebody else has moved since.
    shows_secrets: bool


@dataclass(frozen=True)
class Rematch:
    url: str
    is_offered: bool  # By a friend.
    is_joined: bool


@dataclass(frozen=True, kw_only=True)
class Live:
    poll_url: str
    reload_url: str
    seat_url: str  # The seat's own page, and where its actions are posted.
    headline: Message
    whose_turn: Message
    is_waiting: bool
    is_away: bool
    notes: list[status.Note]
    question: Question | None
    offers_take_back: bool
    offers_stand_in: bool
    moves: int
    rounds: int
    rematch: Rematch | None


def hold_of(history: History) -> Hold:
    """Time alone makes an awaited friend absent. No two seats share an address, or a drawing."""
    stored, seconds = history.stored, waiting.seconds_until_absent(history)
    since = f"{stored.version}.{history.seat}.{int(not seconds)}"
    return Hold(since, (stored.row_version,), seconds=seconds or inf)


def live(history: History) -> Live | None:
    if history.stored.remote is None:
        return None
    addresses = Addresses(history)
    return Live(
        poll_url=addresses.table(since=hold_of(history).since),
        reload_url=addresses.table(),
        seat_url=addresses.seat(),
        headline=status.headline(history),
        whose_turn=status.whose_turn(history),
        is_waiting=history.seat not in waiting.awaited(history),
        is_away=history.sitter.is_away and not history.is_over,
        notes=status.notes(history),
        question=_question(history),
        offers_take_back=consent.can_ask(history),
        offers_stand_in=bool(waiting.absent(history)),
        moves=history.now,
        rounds=len(history.round_ends),
        rematch=_rematch(history) if history.is_over else None,
    )


def _question(history: History) -> Question | None:
    request = consent.to_answer(history)
    if request is None:
        return None
    movers = history.movers[actions.take_back_point(history, request.seat) : -1]
    return Question(
        request.id,
        status.about(history, request.seat),
        undoes_others=any(mover != request.seat for mover in movers),
        shows_secrets=history.game.sparring.has_secrets,
    )


def _rematch(history: History) -> Rematch:
    """A person keeps their key in it, unless they came in by its invitation."""
    url, id = Addresses(history).rematch(), history.remote.rematch
    found = games.find_game_for(context().database, id, player_key()) if id else None
    if not (found and found.stored.remote):
        return Rematch(url, is_offered=False, is_joined=False)
    keys = (sitter.key for sitter in found.stored.remote.sitters)
    is_joined = found.seat is not None or history.key in keys
    return Rematch(url, is_offered=not is_joined, is_joined=is_joined)
