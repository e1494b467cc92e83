"""A round of games between the pupils: beginning and ending it, and its page on the projector."""

from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutorial.changes import digest
from tutorial.classroom import tournament
from tutorial.classroom.running import Label
from tutorial.classroom.tournament import Table, Tally
from tutorial.core.message import Message
from tutorial.store import classes, pupils, rounds
from tutorial.store.classes import Class
from tutorial.store.database import now
from tutorial.store.rounds import COMPUTER, ROUND_LIMIT, Round
from tutorial.web.common import limits, polls
from tutorial.web.common.caching import keep_private
from tutorial.web.common.errors import Refused
from tutorial.web.common.screen import Link, Screen, draw
from tutorial.web.common.table import table_scripts
from tutorial.web.context import context
from tutorial.web.teach.class_page_screen import PairingForm
from tutorial.web.teach.navigation import PRESENTER
from tutorial.web.teach.teacher_key import taught_class

blueprint = Blueprint("rounds", __name__, url_prefix="/<locale>/teach/<code>/games")
blueprint.after_request(keep_private)


class Side(NamedTuple):
    label: Label
    score: int | None
    is_to_move: bool
    has_won: bool


class TableRow(NamedTuple):
    """All that everybody in the room may know of a game."""

    number: int
    sides: list[Side]
    result: str | None


class StandingRow(NamedTuple):
    place: int
    label: Label
    tally: Tally


@dataclass(frozen=True, kw_only=True)
class RoundScreen(Screen):
    template = "teach/round.html"
    code: str
    title: Message | None
    number: int  # Among today's.
    round: int
    seconds_left: int
    playing: int
    has_computer: bool
    tables: list[TableRow]
    standings: list[StandingRow]
    pairing: PairingForm
    poll_url: str
    bell_url: str
    class_url: str
    scripts: tuple[str, ...]


@blueprint.get("")
def page(locale: str, code: str) -> ResponseReturnValue:
    klass, here = taught_class(code), context()
    if klass.led is None:
        return redirect(here.links.page("class.page", code=code))
    if klass.round is None:
        return redirect(here.links.page("present.window", code=code, window=PRESENTER))
    pairings = rounds.pairings_of(here.database, code, klass.round)
    tables = tournament.tables_of(here.database, here.games, pairings)
    moves = tuple(table.history.stored.row_version for table in tables if table.history)
    since = digest((klass.version, [version.value for version in moves]))
    if polls.is_current(polls.Hold(since, (klass.teachers_version,), gathered=moves)):
        return "", 204
    return draw(_screen(klass, tables, here.links.page(".page", code=code, since=since)))


@blueprint.post("")
def pair_up(locale: str, code: str) -> Response:
    klass, here, form = taught_class(code), context(), request.form
    if form.get("after", str(klass.round or "")) != str(klass.round or ""):
        return _to_round(code)
    game = here.games.get(form.get("game", klass.game)) or abort(400)
    minutes = form.get("minutes", tournament.USUAL_MINUTES, int)
    if minutes not in tournament.MINUTES or not tournament.is_for_two(game):
        abort(400)
    everybody = pupils.pupils_of(here.database, code)
    ids = {pupil.id for pupil in tournament.present(klass, everybody)}
    ids = (ids | set(form.getlist("add", int))) - set(form.getlist("leave-out", int))
    players = [pupil for pupil in everybody if pupil.id in ids]
    way_back = Link(Message("The class"), here.links.page("class.page", code=code))
    if len(players) < (1 if game.sparring.levels else 2):
        cause = Message("Too few pupils are here. Ask them to open the class on their phones.")
        raise Refused(cause, way_back, status=409)
    if len(rounds.rounds_of(here.database, code)) >= ROUND_LIMIT:
        cause = Message("A class can play {limit} rounds. Start a new class.", limit=ROUND_LIMIT)
        raise Refused(cause, way_back, status=409)
    limits.count_a_new("game")
    tournament.ring_bell(here.database, here.games, klass)
    tournament.begin_round(here.database, klass, game, players, minutes)
    return _to_round(code)


@blueprint.post("/bell")
def bell(locale: str, code: str) -> Response:
    """It names its round, so that a stale window stops no later one."""
    klass, here = taught_class(code), context()
    if request.form.get("round", type=int) == klass.round:
        tournament.ring_bell(here.database, here.games, klass)
        classes.steer(here.database, code, round=None if "leave" in request.form else klass.round)
    return _to_round(code)


def _screen(klass: Class, tables: list[Table], poll_url: str) -> RoundScreen:
    here, code = context(), klass.code
    labels = {pupil.id: Label.of(pupil) for pupil in pupils.pupils_of(here.database, code)}
    labels[COMPUTER] = Label(Message("Computer"), None)
    today = _same_day(
        [r for r in rounds.rounds_of(here.database, code) if r.number <= (klass.round or 0)]
    )
    round, game = today[-1], here.games.get(today[-1].game)
    tallies = tournament.tallies(rounds.pairings_of(here.database, code, today[0].number))
    points = [tally.points for tally in tallies.values()]
    standings = [
        StandingRow(1 + sum(other > tally.points for other in points), labels[id], tally)
        for id, tally in tallies.items()
        if id in labels
    ]
    return RoundScreen(
        code=code,
        has_computer=bool(game and game.sparring.levels),
        title=game.title if game else None,
        number=len(today),
        round=round.number,
        seconds_left=int(
            (round.started + timedelta(minutes=round.minutes) - now()).total_seconds()
        ),
        playing=sum(table.pairing.result is None for table in tables),
        tables=[_row(table, labels) for table in tables],
        standings=sorted(standings, key=lambda row: (row.place, row.label.number or 0)),
        pairing=PairingForm.of(klass, round.game, round.minutes),
        poll_url=poll_url,
        bell_url=here.links.page(".bell", code=code),
        class_url=here.links.page("class.page", code=code),
        scripts=(*table_scripts(), "common/follow.js", "teach/countdown.js"),
    )


def _same_day(held: list[Round]) -> list[Round]:
    return [each for each in held if each.started > held[-1].started - tournament.ONE_DAY]


def _row(table: Table, labels: dict[int, Label]) -> TableRow:
    pairing, history = table
    standing = history.standing if history else None
    sides = [
        Side(
            labels.get(id, Label(Message("A pupil who has left"), None)),
            standing.scores[seat] if standing else None,
            is_to_move=bool(standing and not pairing.result and standing.to_move == seat),
            has_won=pairing.result == side,
        )
        for seat, (id, side) in enumerate(((pairing.first, "first"), (pairing.second, "second")))
    ]
    return TableRow(pairing.number, sides, pairing.result)


def _to_round(code: str) -> Response:
    return redirect(context().links.page(".page", code=code), 303)
