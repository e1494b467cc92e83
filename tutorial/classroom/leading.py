"""Starting a class and leading it. A press that arrives twice leaves the class where one would."""

from tutorial.classroom import hands
from tutorial.classroom.slides import LOBBY, OPEN, REVEALED, Slide, needs_lobby
from tutorial.lessons.lesson import Lesson, Step
from tutorial.store import answers, classes, meetings
from tutorial.store.classes import Class
from tutorial.store.database import Database, now
from tutorial.store.meetings import Meeting


def start(database: Database, lesson: Lesson, key: str, locale: str, asks_number: bool) -> Class:
    """A new class, at its first slide or its lobby. Whoever has the key can lead it."""
    klass = classes.start_class(
        database,
        key,
        game=lesson.game.id,
        lesson=lesson.id,
        locale=locale,
        asks_number=asks_number,
        **_opening(lesson),
    )
    meetings.keep_meeting(database, meeting_on(klass, lesson))
    return klass


def meeting_on(klass: Class, lesson: Lesson) -> Meeting:
    """Once it is stored, no change to the lesson's file changes anything for the class."""
    return Meeting(
        code=klass.code,
        created=now(),
        game=lesson.game.id,
        lesson=lesson.id,
        catalogue=lesson.title.catalogue,
        source=lesson.source,
        seed=lesson.seed or 1,
        level=lesson.level,
    )


def begin_meeting(database: Database, klass: Class, lesson: Lesson, before: Lesson | None) -> bool:
    """A meeting on `before` that never left its first step was a slip, and is dropped.

    False if the teacher has done anything since the class was read."""
    is_unused = before is not None and klass.step == before.steps[0].id and not klass.own_pace
    meeting = meeting_on(klass, lesson)
    return meetings.begin_meeting(
        database, klass, meeting, drops_unused=is_unused, **_opening(lesson)
    )


def end_meeting(database: Database, klass: Class) -> None:
    """Each phone goes to its pupil's own page. A press on the presenter takes it up again."""
    classes.steer(database, klass.code, own_pace=False, round=None, led=None)


def _opening(lesson: Lesson) -> dict[str, str]:
    return {"step": lesson.steps[0].id, "phase": LOBBY if needs_lobby(lesson) else OPEN}


def lead_to(database: Database, klass: Class, lesson: Lesson, slide: Slide) -> None:
    """Brings everybody to the slide, also from their own pace.

    Once the class may have seen an answer, each vote stays its pupil's first attempt.
    """
    reveals = slide.phase == REVEALED
    goes_on = slide.number > Slide.of(lesson, klass.step).number
    changes = {"step": slide.step.id, "phase": slide.phase, "own_pace": False}
    if reveals and not klass.has_seen(slide.step.id):
        changes["revealed"] = f"{klass.revealed} {slide.step.id}"
    classes.steer(database, klass.code, closes_votes=reveals or goes_on, **changes)


def let_go(database: Database, klass: Class, lesson: Lesson) -> None:
    """Lets each pupil go on alone from the class's step."""
    if not klass.own_pace:
        step, phase = Slide.of(lesson, klass.step, klass.phase)
        earlier = [before.id for before in lesson.steps[: step.index]]
        classes.let_go(database, klass.code, step.id, phase, earlier)


def count_hands(database: Database, klass: Class, step: Step, counts: hands.Counts) -> None:
    """Replaces any earlier count at that step."""
    answers.count_hands(database, klass, step.id, hands.as_votes(step, counts))
