"""A pupil's page: it follows the teacher and takes votes, or goes at the pupil's own pace."""

from collections.abc import Iterable
from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from tutorial.classroom import pace, slides
from tutorial.classroom.names import pupil_name
from tutorial.classroom.results import pupils_results
from tutorial.classroom.slides import LOBBY, REVEALED, Cue
from tutorial.core.message import Message
from tutorial.i18n.translator import Translator
from tutorial.lessons.answers import LENGTH_LIMIT
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import PRESS_LIMIT, Address, Page
from tutorial.store import answers, pupils
from tutorial.store.classes import Class
from tutorial.store.pupils import Attendance, Pupil
from tutorial.web.common import polls
from tutorial.web.common.caching import keep_private
from tutorial.web.common.errors import Missing
from tutorial.web.common.lessons import lesson_of, render_lookup, taught_at
from tutorial.web.common.screen import Link
from tutorial.web.common.security import is_cross_site
from tutorial.web.context import context
from tutorial.web.pupil.join import seated
from tutorial.web.pupil.links import ClassLinks

blueprint = Blueprint("pupil", __name__, url_prefix="/<locale>/class/<code>")
blueprint.after_request(keep_private)

_NAME_TAG = Markup("<!-- name tag -->")


@blueprint.get("/")
@blueprint.get("/<int:number>")
def page(locale: str, code: str, number: int | None = None) -> ResponseReturnValue:
    klass, pupil, cast = _seated(locale, code)
    if polls.is_current(polls.for_pupils(klass)):
        return "", 204
    lesson = _lesson(locale, klass)
    if klass.own_pace:
        return _alone(klass, pupil, lesson, number)
    return _with_name(_following(klass, pupil, cast, lesson, number), klass, pupil)


@blueprint.post("/<int:number>")
def vote(locale: str, code: str, number: int) -> ResponseReturnValue:
    """Whatever is recorded comes here, so that no link can answer for a pupil."""
    klass, pupil, cast = _seated(locale, code)
    lesson = _lesson(locale, klass)
    if 0 < number <= len(lesson.steps):
        step = lesson.steps[number - 1]
        posted = Page(lesson, step, _address(step, request.form))
        if reply := (
            _try_alone(klass, pupil, posted)
            if klass.own_pace
            else _vote(klass, pupil, cast, posted)
        ):
            return reply
    return redirect(
        url_for(".page", locale=locale, code=code, late=polls.for_pupils(klass).since), 303
    )


def _seated(locale: str, code: str) -> Attendance:
    """The same reply whether or not the class exists, so that it is no way to guess codes."""
    if found := seated(code):
        return found
    raise Missing(
        Message("This class has ended, or you have not joined it in this browser."),
        Link(Message("Join a class"), url_for("join.door", locale=locale)),
    )


def _lesson(locale: str, klass: Class) -> Lesson:
    """From here on, every link into the lesson stays inside the class."""
    context().links = ClassLinks(**vars(context().links), code=klass.code)
    return lesson_of(klass)


def _vote(klass: Class, pupil: Pupil, cast: str | None, posted: Page) -> ResponseReturnValue | None:
    """None if the vote came too late."""
    lesson, step, made = posted.lesson, posted.step, posted.attempt
    if step.id != klass.step or klass.phase == LOBBY or not step.is_task or posted.address.shown:
        return None
    if made is None and step.question:
        problem = Message("Type a whole number, with a minus sign in front if it is below zero.")
        html = _following(klass, pupil, cast, lesson, step.index + 1, problem)
        return _with_name(html, klass, pupil), 422
    if made is None:
        return redirect(context().links.lesson(lesson, posted.address), 303)
    if not answers.cast_vote(context().database, klass, pupil, made.text, REVEALED):
        return None
    changed = 1 if step.move and cast not in (None, made.text) else None
    return redirect(url_for(".page", **request.view_args or {}, changed=changed), 303)


def _try_alone(klass: Class, stored: Pupil, posted: Page) -> ResponseReturnValue | None:
    """None if the class has been called back."""
    lesson, step, database = posted.lesson, posted.step, context().database
    pupil, made = pace.placed(lesson, stored, klass.step), posted.attempt
    if made and step is pace.furthest_step(lesson, pupil):
        if not answers.add_attempt(database, pupil, step.id, made.text, klass.has_seen(step.id)):
            return None
        moved = pace.after_attempt(lesson, pace.after_visit(lesson, pupil, step), step, made)
        pupils.move_pupil(database, stored, moved)
    return redirect(context().links.lesson(lesson, posted.address), 303)


def _following(
    klass: Class,
    pupil: Pupil,
    cast: str | None,
    lesson: Lesson,
    number: int | None,
    problem: Message | None = None,
) -> str:
    if klass.phase == LOBBY:
        return _render("pupil/waiting.html", klass, slides.slide(lesson, Cue(lesson.steps[0])))
    cue, database = Cue.of(lesson, klass.step, klass.phase), context().database
    if lesson.is_test and cue.step is lesson.steps[-1]:
        results = pupils_results(lesson, answers.own_attempts(database, pupil))
        address = Address(cue.step.id).with_results(lesson, results)
        own = replace(slides.slide(lesson, cue), address=address)
        return _lookup(klass, own) or _render("pupil/following.html", klass, own, problem=None)

    def draw() -> str:
        spots = request.args.getlist("press") if number == cue.step.index + 1 else ()
        shown = slides.pupils_slide(lesson, cue, _presses(cue.step, spots), cast)
        return _render("pupil/following.html", klass, shown, problem=problem)

    # A class asks for its page all at once, and but for the name, most get the same one.
    return context().cached(
        (request.full_path, polls.for_pupils(klass).since, cast, problem is None), draw
    )


def _alone(klass: Class, stored: Pupil, lesson: Lesson, number: int | None) -> ResponseReturnValue:
    pupil, database = pace.placed(lesson, stored, klass.step), context().database
    furthest = pace.furthest_step(lesson, pupil)
    if not number or number > furthest.index + 1:
        return redirect(context().links.lesson(lesson, furthest.id if number else pupil.step))
    address = _address(lesson.steps[number - 1], request.args)
    shown = pace.own_page(lesson, pupil, address, answers.own_attempts(database, pupil))
    if shown.step.id != address.step:
        return redirect(context().links.lesson(lesson, shown.step.id))
    moved = pace.after_visit(lesson, pupil, shown.step)
    if moved != stored and not is_cross_site():
        pupils.move_pupil(database, stored, moved)
    is_passed = pace.has_passed(lesson, pupil, shown.step)
    html = _lookup(klass, shown) or _render(
        "pupil/own_pace.html", klass, shown, is_passed=is_passed
    )
    return _with_name(html, klass, pupil)


def _lookup(klass: Class, result: Page) -> str | None:
    """A rule to go over, if one is asked for from a test's last page."""
    task = result.lesson.by_id.get(request.args.get("over", ""))
    if not (task and result.is_last):
        return None
    way_back = context().links.lesson(result.lesson, result.step.id)
    lesson, step = taught_at(result.lesson, task)
    since = polls.for_pupils(klass).since
    return render_lookup(lesson, step, way_back, klass=klass, since=since, name_tag=_NAME_TAG)


def _address(step: Step, fields: MultiDict[str, str]) -> Address:
    presses = _presses(step, fields.getlist("press"))
    answer = fields.get("answer") if step.question else None
    return Address(step.id, presses, answer and answer[: LENGTH_LIMIT + 1], "show" in fields)


def _presses(step: Step, spots: Iterable[str]) -> tuple[str, ...]:
    """Only spots and numbers are stored, so a class holds nothing that a pupil wrote."""
    return tuple(spot for spot in spots if spot in step.view.controls)[:PRESS_LIMIT]


def _render(template: str, klass: Class, page: Page, **values: object) -> str:
    return render_template(
        template,
        klass=klass,
        page=page,
        since=polls.for_pupils(klass).since,
        name_tag=_NAME_TAG,
        **values,
    )


def _with_name(html: str, klass: Class, pupil: Pupil) -> str:
    name = pupil_name(pupil)
    # The teacher calls the name out in the class's language, which may not be the pupil's.
    called = Translator(context().locales, klass.locale, klass.game).plain(name)
    tag = render_template("pupil/name_tag.html", klass=klass, name=name, called=called)
    return html.replace(_NAME_TAG, tag)
