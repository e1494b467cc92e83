"""Starting a class and leading it. A press that arrives twice leaves the class where one would."""

from tutorial.classroom import hands
from tutorial.classroom.slides import LOBBY, OPEN, REVEALED, Slide, needs_lobby
from tutorial.lessons.lesson import Lesson, Step
from tutorial.store import answers, classes, scripts
from tutorial.store.classes import Class
from tutorial.store.database import Database
from tutorial.store.scripts import StoredScript


def start(database: Database, lesson: Lesson, key: str, locale: str, asks_number: bool) -> Class:
    """A new class, at its first slide or its lobby. Whoever has the key can lead it."""
    klass = classes.start_class(
        database,
        key,
        game=lesson.game.id,
        lesson=lesson.id,
        locale=locale,
        asks_number=asks_number,
        step=lesson.steps[0].id,
        phase=LOBBY if needs_lobby(lesson) else OPEN,
    )
    keep_lesson(database, klass, lesson)
    return klass


def keep_lesson(database: Database, klass: Class, lesson: Lesson) -> None:
    """From now on, no change to the lesson's file changes anything for the class."""
    script = StoredScript(lesson.title.catalogue, lesson.source, lesson.seed or 1, lesson.level)
    scripts.keep_script(database, klass.code, script)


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
    answers.count_hands(database, klass.code, step.id, hands.as_votes(step, counts))
