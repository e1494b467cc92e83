"""What a running class adds to the presenter and to the notes."""

from dataclasses import dataclass

from flask import request
from markupsafe import Markup

from tutorial.classroom import results, votes
from tutorial.classroom.presenting import Stage
from tutorial.classroom.running import Label, RunningClass, Tile, Turnout
from tutorial.classroom.votes import Group
from tutorial.store.database import now
from tutorial.store.meetings import find_meeting
from tutorial.store.register import read_register
from tutorial.web.common.phone_access import PhoneAccess, phone_access, qr_code
from tutorial.web.common.screen import Part, draw
from tutorial.web.context import context
from tutorial.web.teach.navigation import NOTES, PRESENTER, Control, Show, WithClass
from tutorial.web.teach.notes_screen import NotesScreen, notes
from tutorial.web.teach.presenter_screen import Overlay, PresenterScreen, RulesOverlay, presenter
from tutorial.web.teach.teacher_key import key_for

# Gaps in the presenter's page. No text can look like them, since all text is escaped.
_POLL_URL, _TURNOUT = Markup("<!-- poll -->"), Markup("<!-- turnout -->")


@dataclass(frozen=True)
class JoinOverlay(Overlay):
    template = "teach/overlays/join.html"
    code: str
    access: PhoneAccess
    qr: Markup | None
    address: str  # To type, if there is no camera.
    picker_url: str  # Takes another of this computer's addresses.
    shared_numbers: list[int]
    joined: list[Label]  # The latest first.


@dataclass(frozen=True)
class GridOverlay(Overlay):
    template = "teach/overlays/grid.html"
    layout = "grid"
    shared_numbers: list[int]
    tiles: list[Tile]


@dataclass(frozen=True, kw_only=True)
class TurnoutLine(Part):
    template = "teach/turnout.html"
    turnout: Turnout


@dataclass(frozen=True, kw_only=True)
class ClassPresenterScreen(PresenterScreen):
    template = "teach/class_presenter.html"
    stage: str
    code: str
    code_url: str  # Shows the join code, or hides it again.
    results_url: str
    class_url: str
    turnout: Markup
    choices: Control | None
    let_go: Control | None


@dataclass(frozen=True, kw_only=True)
class ClassNotesScreen(NotesScreen):
    template = "teach/class_notes.html"
    seconds: int  # Since the meeting began.
    turnout: Turnout
    shared_numbers: list[int]
    tiles: list[Tile] | None
    groups: list[Group]  # The votes so far.
    secret_link: str


def draw_presenter(running: RunningClass, show: Show, poll_url: str) -> str:
    """A vote changes only the turnout and the poll's address, so the rest of the page is kept."""
    klass, shown, overlay = running.klass, running.presentation, _class_overlay(running, show)

    def with_gaps() -> str:
        return draw(_presenter(running, show, overlay))

    query = tuple(pair for pair in request.args.items(multi=True) if pair[0] != "since")
    key = PRESENTER, klass.key_hash, klass.version, query, shown.has_phones, *shown.hands.items()
    html = with_gaps() if overlay else context().cached(key, with_gaps)
    turnout = draw(TurnoutLine(turnout=running.turnout))
    return html.replace(_POLL_URL, Markup.escape(poll_url)).replace(_TURNOUT, turnout)


def class_notes(running: RunningClass, poll_url: str) -> ClassNotesScreen:
    klass, shown = running.klass, running.presentation
    cast = votes.counted(shown.lesson, shown.slide.step, shown.votes + shown.hands)
    way_in = context().links.page("present.secret_link", key=key_for(klass.code))
    meeting = find_meeting(context().database, klass.code, klass.meeting)
    return ClassNotesScreen(
        **vars(notes(WithClass(shown, NOTES, klass.code, poll_url))),
        seconds=int((now() - (meeting or klass).created).total_seconds()),
        turnout=running.turnout,
        shared_numbers=running.register.shared_numbers,
        tiles=running.tiles if klass.own_pace else None,
        groups=[] if klass.own_pace else votes.merged(cast),
        secret_link=phone_access().origin + way_in,
    )


def _presenter(running: RunningClass, show: Show, overlay: Overlay | None) -> ClassPresenterScreen:
    code, shown = running.klass.code, running.presentation
    navigation = WithClass(shown, PRESENTER, code, _POLL_URL)
    choices = shown.optional_choices
    return ClassPresenterScreen(
        **vars(presenter(navigation, show, overlay)),
        stage=shown.stage.value,
        code=code,
        code_url=navigation.url(PRESENTER, None if show == "join" else "join"),
        results_url=context().links.page("results.summary", code=code),
        class_url=context().links.page("class.page", code=code),
        turnout=_TURNOUT,
        choices=navigation.to(choices) if choices else None,
        let_go=None if shown.stage is Stage.OWN_PACE else navigation.post("own-pace"),
    )


def _class_overlay(running: RunningClass, show: Show) -> Overlay | None:
    """The sheet over the table, if it is one that changes with what the pupils do."""
    shown = running.presentation
    if show == "notes":
        return None
    if show == "join" or shown.invites_pupils:
        return _join_overlay(running)
    if shown.stage is Stage.OWN_PACE:
        return GridOverlay(running.register.shared_numbers, running.tiles)
    if shown.lists_rules:
        everything = read_register(context().database, running.klass.code, running.klass.meeting)
        return RulesOverlay(results.summary(shown.lesson, everything).rules)
    return None


def _join_overlay(running: RunningClass) -> JoinOverlay:
    access, code = phone_access(), running.klass.code
    return JoinOverlay(
        code,
        access,
        qr=qr_code(access.origin + context().links.page("join.arrive", locale=None, code=code))
        if access.origins
        else None,
        address=access.origin.removeprefix("http://")
        + context().links.page("join.arrive", locale=None),
        picker_url=context().links.page("present.steer", code=code, window=PRESENTER),
        shared_numbers=running.register.shared_numbers,
        joined=[Label.of(pupil) for pupil in reversed(running.register.pupils)],
    )
