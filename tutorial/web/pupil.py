"""A pupil's page: it follows the teacher and takes votes, or goes at the pupil's own pace."""

from collections.abc import Iterable

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from tutorial.classroom import pace, slides
from tutorial.classroom.names import pupil_name
from tutorial.classroom.slides import REVEALED, Cue
from tutorial.classroom.votes import weigh
from tutorial.core.game import HalfMove
from tutorial.core.message import Message
from tutorial.i18n.translator import Translator
from tutorial.lessons.answers import read_number
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import PRESS_LIMIT, Address, Page
from tutorial.store import classes
from tutorial.store.classes import Class, Seat
from tutorial.web.context import locales, once, services
from tutorial.web.delivery import keep_private
from tutorial.web.errors import Link, Missing
from tutorial.web.join import seated
from tutorial.web.learn import find_lesson, find_page
from tutorial.web.links import lesson_url
from tutorial.web.polls import poll_token
from tutorial.web.security import is_cross_site

blueprint = Blueprint("pupil", __name__, url_prefix="/<locale>/class/<code>")
blueprint.after_request(keep_private)

_NAME_TAG = Markup("<!-- name tag -->")


@blueprint.get("/")
@blueprint.get("/<int:number>")
def page(locale: str, code: str, number: int | None = None) -> ResponseReturnValue:
    klass, seat = _seated(locale, code)
    services().polls.watch(klass)
    if request.args.get("since") == poll_token(klass):
        return "", 204
    lesson = _lesson(locale, klass)
    if klass.own_pace:
        return _alone(klass, seat, lesson, number)
    return _following(klass, seat, lesson, number)


@blueprint.post("/<int:number>")
def vote(locale: str, code: str, number: int) -> ResponseReturnValue:
    klass, seat = _seated(locale, code)
    lesson = _lesson(locale, klass)
    step = Cue.of(lesson, klass.step).step
    if number == step.index + 1 and step.is_task:
        text = _ballot(lesson, step)
        if text is None:
            problem = Message(
                "Type a whole number, with a minus sign in front if it is below zero."
            )
            return _following(klass, seat, lesson, number, problem), 422
        # A stray or doubled tap after a whole move is no change of mind.
        stray = step.move and " " not in text and weigh(lesson.game, step, text).kind == "illegal"
        if stray and classes.own_vote(services().database, seat, step.id):
            return redirect(lesson_url(lesson, step.id), 303)
        if classes.cast_vote(services().database, klass, seat, text, REVEALED):
            return redirect(lesson_url(lesson, step.id), 303)
    return redirect(url_for(".page", locale=locale, code=code, late=1), 303)


def _seated(locale: str, code: str) -> tuple[Class, Seat]:
    """The same reply whether or not the class exists, so that it is no way to guess codes."""
    if found := seated(code):
        return found
    raise Missing(
        Message("This class has ended, or you have not joined it in this browser."),
        Link(Message("Join a class"), url_for("join.door", locale=locale)),
    )


def _lesson(locale: str, klass: Class) -> Lesson:
    """From here on, every link into the lesson stays inside the class."""

    def inside(lesson: Lesson, address: Address) -> str:
        number = lesson.by_id[address.step].index + 1
        return url_for(".page", locale=locale, code=klass.code, number=number) + address.query(
            lesson
        )

    g.lesson_url = inside
    return find_lesson(klass.game, klass.lesson)


def _following(
    klass: Class, seat: Seat, lesson: Lesson, number: int | None, problem: Message | None = None
) -> str:
    cue = Cue.of(lesson, klass.step, klass.phase)
    cast = classes.own_vote(services().database, seat, cue.step.id) if cue.step.is_task else None

    def draw() -> str:
        spots = request.args.getlist("press") if number == cue.step.index + 1 else ()
        shown = slides.pupils_slide(lesson, cue, _presses(cue.step, spots), cast)
        return _render("teach/pupil.html", klass, shown, voted=cast is not None, problem=problem)

    # A class asks for its page all at once, and but for the name, most get the same one.
    html = once((request.full_path, poll_token(klass), cast, problem is None), draw)
    return _with_name(html, klass, seat)


def _alone(klass: Class, seat: Seat, lesson: Lesson, number: int | None) -> ResponseReturnValue:
    furthest = pace.furthest_step(lesson, seat)
    if not number:
        return redirect(lesson_url(lesson, Cue.of(lesson, seat.step).step.id))
    if number > furthest.index + 1:
        return redirect(lesson_url(lesson, furthest.id))
    shown = find_page(klass.game, klass.lesson, lesson.steps[number - 1].id)
    if shown.step.index > furthest.index:
        return redirect(lesson_url(lesson, furthest.id))
    moved, tried = pace.after_visit(seat, shown)
    if (moved != seat or tried) and not is_cross_site():
        classes.save_progress(services().database, moved, tried)
    return _with_name(_render("teach/alone.html", klass, shown), klass, seat)


def _ballot(lesson: Lesson, step: Step) -> str | None:
    """Only spots and numbers are stored, so a class holds nothing that a pupil wrote."""
    if step.question:
        guess = read_number(request.form.get("answer", ""))
        return None if guess is None else str(guess)
    presses = _presses(step, request.form.getlist("press"))
    if isinstance(lesson.game.press(step.state, presses), HalfMove):
        abort(400)
    return " ".join(presses)


def _presses(step: Step, spots: Iterable[str]) -> tuple[str, ...]:
    return tuple(spot for spot in spots if spot in step.view.controls)[:PRESS_LIMIT]


def _render(template: str, klass: Class, page: Page, **values: object) -> str:
    return render_template(
        template, klass=klass, page=page, since=poll_token(klass), name_tag=_NAME_TAG, **values
    )


def _with_name(html: str, klass: Class, seat: Seat) -> str:
    name = pupil_name(seat)
    # The teacher calls the name out in the class's language, which may not be the pupil's.
    called = Translator(locales(), klass.locale).plain(name)
    tag = render_template("teach/name_tag.html", klass=klass, name=name, called=called)
    return html.replace(_NAME_TAG, tag)
