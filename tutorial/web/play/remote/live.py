"""What the table of a game between devices has that others lack."""

from dataclasses import dataclass
from math import inf

from flask import request

from tutorial.classroom.names import name_in
from tutorial.core.message import Message
from tutorial.play.history import History
from tutorial.play.remote import consent, rematches, status, waiting
from tutorial.store.classes import Class, find_class
from tutorial.web.common.player_key import player_key
from tutorial.web.common.polls import Hold
from tutorial.web.context import context
from tutorial.web.links import with_query
from tutorial.web.play.addresses import Addresses

_CLASS = "firstturn.class_at_games"


@dataclass(frozen=True)
class InClass:
    own_name: Message
    other_name: Message
    url: str


@dataclass(frozen=True, kw_only=True)
class Live:
    in_class: InClass | None
    poll_url: str | None
    reload_url: str
    seat_url: str  # The seat's own page, and where its actions are posted.
    headline: Message
    whose_turn: Message
    is_waiting: bool
    is_away: bool
    is_cut_short: bool  # Then the last moves are no news of the end.
    notes: list[Message]
    question: list[Message]  # Empty unless a friend asks to take a move back.
    request_id: int | None
    is_asking: bool
    offers_take_back: bool
    offers_stand_in: bool
    moves: int
    rounds: int
    rematch_url: str | None
    rematch: rematches.Rematch | None


def hold_of(history: History) -> Hold:
    """Time alone makes an awaited friend absent. No two seats share an address, or a drawing."""
    stored, seconds = history.stored, waiting.seconds_until_absent(history)
    since = f"{stored.version}.{history.seat}.{int(not seconds)}"
    if klass := class_at(history):  # The pupil is to follow it to whatever comes next.
        return Hold(f"{since}.{klass.version}", (stored.row_version, klass.teachers_version))
    return Hold(since, (stored.row_version,), seconds=seconds or inf)


def class_at(history: History) -> Class | None:
    """The class whose round this finished game belongs to, until that class goes on.

    It is read once for a request. A page that saw it go on half way would never poll again."""
    code = history.remote.class_code
    if not (code and history.is_over):
        return None
    if _CLASS not in request.environ:
        request.environ[_CLASS] = find_class(context().database, code)
    klass: Class | None = request.environ[_CLASS]
    return klass if klass and klass.round == history.remote.class_round else None


def class_url(history: History) -> str:
    return context().links.page("pupil.page", code=history.remote.class_code)


def live(history: History, **query: int) -> Live | None:
    """The query keeps a page other than the table itself up to date."""
    if history.stored.remote is None:
        return None
    addresses, asked = Addresses(history), consent.to_answer(history)
    in_class, table_url = _in_class(history), addresses.table()
    is_live = not (in_class and history.is_over) or class_at(history)
    return Live(
        in_class=in_class,
        poll_url=with_query(table_url, since=hold_of(history).since, **query) if is_live else None,
        reload_url=table_url,
        seat_url=addresses.seat(),
        headline=status.headline(history),
        whose_turn=status.whose_turn(history),
        is_waiting=history.seat not in waiting.awaited(history),
        is_away=waiting.is_away(history, history.seat),
        is_cut_short=history.is_cut_short,
        notes=status.notes(history),
        question=status.question(history),
        request_id=asked.id if asked else None,
        is_asking=consent.is_asking(history),
        offers_take_back=consent.can_ask(history),
        offers_stand_in=bool(waiting.absent(history)),
        moves=history.now,
        rounds=len(history.round_ends),
        rematch_url=addresses.rematch() if history.is_over and not in_class else None,
        rematch=rematches.find(context().database, history, player_key()),
    )


def _in_class(history: History) -> InClass | None:
    if not (code := history.remote.class_code):
        return None
    names = [
        Message("Computer") if sitter.pupil is None else name_in(code, sitter.pupil)
        for sitter in history.remote.sitters
    ]
    return InClass(names[history.seat], names[1 - history.seat], class_url(history))
