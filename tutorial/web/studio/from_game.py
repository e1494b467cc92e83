"""Makes a lesson of a finished game. A lesson holds the whole deal, so no other game will do."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, redirect, request
from werkzeug import Response

from tutorial.authoring.lesson_drafts import read_draft
from tutorial.authoring.new_lessons import STEP_LIMIT, Played
from tutorial.core.game import AnyGame, Seat
from tutorial.core.message import Message
from tutorial.lessons.lesson import LEARNER
from tutorial.lessons.toml_reader import LIST_LIMIT, ScriptProblem
from tutorial.play.history import History, UnknownRules
from tutorial.play.replay_cache import replayed
from tutorial.play.scores import outcome
from tutorial.store import games
from tutorial.store.drafts import SIZE_LIMITS
from tutorial.store.games import Found
from tutorial.web.common.errors import Missing
from tutorial.web.common.player_key import player_key
from tutorial.web.common.screen import Link, Screen, draw
from tutorial.web.context import context
from tutorial.web.studio.beginning import draft_of, new_text
from tutorial.web.studio.editing import keep_secret
from tutorial.web.studio.sharing import edit_url

blueprint = Blueprint("from_game", __name__, url_prefix="/<locale>/studio/games/<game>/<id>")
blueprint.after_request(keep_secret)

_LISTED = 12  # Of each game, on this device and between devices. Each has to be replayed.
_MOVE_LIMIT = STEP_LIMIT - 1  # The closing step is one too.


@dataclass(frozen=True)
class FinishedGame:
    title: Message
    outcome: Message
    touched: datetime
    url: str


@dataclass(frozen=True, kw_only=True)
class StretchScreen(Screen):
    template = "studio/from_game.html"
    game: AnyGame
    url: str
    switches: list[list[tuple[Link, bool]]]  # The rounds; the sides. Each says if it is chosen.
    is_other_side: bool  # The reader's own seat cannot be the learner's.
    instructions: list[Message]
    starts: int  # How many of those moves a lesson can begin with.
    first: int
    last: int
    move_limit: int
    problem: Message | None
    studio_url: str


def finished_games(ids: Sequence[str]) -> list[FinishedGame]:
    """Of those that this browser remembers, and those where it has a seat. The latest first."""
    here, key = context(), player_key()
    rows = [_row(id) for id in ids[: _LISTED * len(here.games)]]
    for game in here.games if key else ():
        rows += games.games_of(here.database, key, game, _LISTED)
    histories = filter(None, map(_finished, {row.stored.id: row for row in rows if row}.values()))
    return [
        FinishedGame(it.game.title, outcome(it, it.viewer), it.stored.touched, _url(it))
        for it in sorted(histories, key=lambda it: it.stored.touched, reverse=True)
    ]


@blueprint.route("", methods=["GET", "POST"])
def choose(locale: str, game: str, id: str) -> Response | tuple[str, int]:
    history = _find(game, id)
    rounds, seats = _rounds(history), _seats(history)
    round, seat = _asked("round", range(1, len(rounds) + 1)), _asked("seat", seats)
    played = _played(history, rounds[round - 1], seat, is_only_round=len(rounds) == 1)
    count, starts = len(played.own), sum(index <= LIST_LIMIT for index in played.own)
    first = _asked("first", range(1, max(starts, 1) + 1))
    last = _asked("last", [min(count, first + _MOVE_LIMIT - 1), *range(1, count + 1)])
    made = _text(played, first, last) if request.method == "POST" else None
    if isinstance(made, str):
        return redirect(edit_url(draft_of(made)), 303)
    of_rounds = [
        (Link(Message("Round {number}", number=n), _url(history, round=n, seat=seat)), n == round)
        for n in range(1, len(rounds) + 1)
    ]
    of_seats = [
        (Link(history.players[each].name, _url(history, round=round, seat=each)), each == seat)
        for each in seats
    ]
    screen = StretchScreen(
        game=history.game,
        url=_url(history, round=round, seat=seat),
        switches=[links for links in (of_rounds, of_seats) if len(links) > 1],
        is_other_side=any(person not in seats for person in history.people),
        instructions=list(map(played.instruction, played.own)),
        starts=starts,
        first=first,
        last=last,
        move_limit=_MOVE_LIMIT,
        problem=made,
        studio_url=context().links.page("studio.page"),
    )
    return draw(screen), 422 if made else 200


def _text(played: Played, first: int, last: int) -> str | Message:
    """The lesson, or why there is none."""
    if last < first and played.own:
        return Message("The last move cannot come before the first.")
    if last - first >= _MOVE_LIMIT:
        return Message("That is more than {limit} moves. Choose fewer.", limit=_MOVE_LIMIT)
    text = new_text(
        played.game, played.setup, played.steps(first, last, context().translator.plain)
    )
    if len(text.encode()) > (limit := SIZE_LIMITS["lesson"]):
        return Message(
            "That lesson would be over the limit of {limit} KB. Choose fewer moves.",
            limit=limit // 1024,
        )
    try:
        read_draft(text, "game", context().games[played.game.id])
    except ScriptProblem as bad:
        return bad.problem.message
    return text


def _find(game: str, id: str) -> History:
    row = _row(id)
    if row and row.stored.game == game and (history := _finished(row)):
        return history
    raise Missing(
        Message("Only a game that you have played to its end, outside a class, can be a lesson."),
        Link(Message("The studio"), context().links.page("studio.page")),
    )


def _row(id: str) -> Found | None:
    is_possible = id.isascii() and id.isprintable()
    return games.find_game_for(context().database, id, player_key()) if is_possible else None


def _finished(row: Found) -> History | None:
    if game := context().games.get(row.stored.game):
        with suppress(UnknownRules):
            history = replayed(game, row.stored, row.seat)
            return history if history.can_be_shown_whole else None
    return None


def _rounds(history: History) -> list[range]:
    """The moves of each. A game that cannot set a round apart counts as one."""
    ends = history.review_ends
    if not ends or history.game.sparring.round_alone(history.states[0], LEARNER) is None:
        return [range(history.now)]
    return list(map(range, [0, *(end + 1 for end in ends)], ends))


def _seats(history: History) -> list[Seat]:
    """Those of this device's players that can become the learner's; or else the first."""
    alone, start = history.game.sparring.round_alone, history.states[0]
    return [s for s in history.people if s == LEARNER or alone(start, s) is not None] or [LEARNER]


def _played(history: History, moves: range, seat: Seat, *, is_only_round: bool) -> Played:
    game, stored, part = history.game, history.stored, slice(moves.start, moves.stop)
    is_as_dealt = is_only_round and seat == LEARNER
    alone = None if is_as_dealt else game.sparring.round_alone(history.states[moves.start], seat)
    return Played(game, alone or stored.setup, stored.moves[part], history.movers[part], seat)


def _asked(name: str, choices: Sequence[int]) -> int:
    """The first, unless the request names another."""
    asked = request.values.get(name, choices[0], int)
    return asked if asked in choices else choices[0]


def _url(history: History, **query: int) -> str:
    stored = history.stored
    return context().links.page("from_game.choose", game=stored.game, id=stored.id, **query)
