"""A real game, and a game's own pages."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, make_response, redirect, request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from tutorial.classroom import tournament
from tutorial.core.game import Seat
from tutorial.core.message import Problem
from tutorial.play import actions, replay_cache, starting
from tutorial.play.history import History
from tutorial.play.news import news
from tutorial.play.turn import turn_of
from tutorial.store import games
from tutorial.web.common.caching import keep_private, public
from tutorial.web.common.errors import Refused
from tutorial.web.common.lessons import find_lesson
from tutorial.web.common.player_key import give_player_key
from tutorial.web.common.polls import is_current
from tutorial.web.common.screen import Screen, draw
from tutorial.web.context import context
from tutorial.web.play import hand_over, own_pages, table_screens
from tutorial.web.play.addresses import Addresses
from tutorial.web.play.finding import find_for_anybody, find_game, find_history, is_outsider
from tutorial.web.play.new_game import begin, new_game_screen
from tutorial.web.play.remote.live import class_at, class_url, hold_of
from tutorial.web.play.remote.screens import door_screen, lobby_screen

blueprint = Blueprint("play", __name__, url_prefix="/<locale>/<game>")


@blueprint.get("/rules", defaults={"name": "rules"})
@blueprint.get("/calculator", defaults={"name": "calculator"})
@public
def own_page(locale: str, game: str, name: str) -> str:
    return own_pages.draw_own_page(find_game(game), name)


@blueprint.get("/play")
@public
def choose(locale: str, game: str) -> str:
    return draw(new_game_screen(find_game(game)))


@blueprint.post("/play")
def start(locale: str, game: str) -> Response:
    found, form = find_game(game), request.form
    lesson = find_lesson(game, form["lesson"]) if "lesson" in form else None
    try:
        stored = starting.new_game(found, form, lesson)
    except starting.NotOffered:
        abort(400)
    return _to_table(begin(found, stored))


@blueprint.get("/play/<id>")
def table(locale: str, game: str, id: str) -> Response:
    history = find_for_anybody(game, id)
    if history.stored.remote:
        return keep_private(_between_devices(history, request.args))
    viewer = history.viewer
    if viewer is None or not (history.is_shared and history.game.sparring.has_secrets):
        response: Response = make_response(draw(_table(history, viewer, {}, request.args)))
    elif hand_over.is_ready(history.turn):
        response = hand_over.show_once(
            history.turn, lambda ready: draw(_table(history, viewer, ready, request.args))
        )
    else:
        response = make_response(draw(table_screens.hand_over_screen(history, viewer)))
    return keep_private(response)


def _between_devices(history: History, query: MultiDict[str, str]) -> Response:
    if is_outsider(history):
        if not history.has_begun:
            give_player_key()  # Before they sit down, so that a double tap takes one seat.
        return make_response(draw(door_screen(history)))
    if history.is_in_class and history.is_over:
        tournament.keep_result(context().database, history)
        if "since" in query and not class_at(history):
            return redirect(class_url(history))
    if is_current(hold_of(history)):
        return Response(status=204)
    if not history.has_begun:
        return make_response(draw(lobby_screen(history)))
    return make_response(draw(_table(history, history.seat, {}, query)))


def _table(
    history: History, viewer: Seat | None, ready: hand_over.Ready, query: MultiDict[str, str]
) -> Screen:
    # What was pressed or asked for on an older table means nothing on this one.
    is_latest = query.get("seen") == str(history.stored.version)
    # A friend's move only adds to the news, so whoever steps through it keeps their place.
    if (is_latest or history.stored.remote) and (number := query.get("replay", 0, int)) > 0:
        reports = news(history, viewer).reports
        if number <= len(reports):
            return table_screens.replay_screen(history, viewer, ready, reports, number)
    if viewer is None or history.is_paused:
        return table_screens.round_over_screen(history, viewer)
    presses = actions.pressable(history, query.getlist("press") if is_latest else ())
    turn = turn_of(history, viewer, presses, hint=is_latest and "hint" in query)
    return table_screens.turn_screen(history, viewer, ready, turn)


@blueprint.post("/play/<id>")
def move(locale: str, game: str, id: str) -> Response:
    history, form = find_history(game, id), request.form
    seen, pending = history.stored.version, dict[str, Any]()
    if form.get("seen") != str(seen):  # A double click, or a stale tab.
        changed = None
    elif "undo" in form:
        changed = actions.taken_back(history, history.viewer)
    elif "shortcut" in form:
        changed = actions.with_shortcut(history)
    else:
        presses = actions.pressable(history, form.getlist("press"))
        try:
            changed = actions.with_presses(history, presses, sure="sure" in form)
        except Problem as problem:
            raise Refused(problem.message) from None
        if changed is None:  # The page says what they have come to.
            pending = {"seen": seen, "press": presses, "hint": form.get("hint")}
    saved = games.save_game(context().database, changed.stored) if changed else None
    after = history
    if changed and saved:
        replay_cache.keep(after := replace(changed, stored=saved))
    if history.stored.remote and "HX-Request" in request.headers and (saved or pending):
        return keep_private(_between_devices(after, form))  # It spares a busy server a request.
    return _to_table(history, **pending, **hand_over.ready_after(history, after))


def _to_table(history: History, **query: Any) -> Response:
    return redirect(Addresses(history).table(**query), 303)


@blueprint.get("/play/<id>/rules")
def rules(locale: str, game: str, id: str) -> Response:
    return keep_private(make_response(own_pages.draw_rules_of(find_for_anybody(game, id))))


@blueprint.get("/forget.css")
def forget(locale: str, game: str) -> Response:
    return keep_private(hand_over.forget_page())
