"""A game's path: its lessons in teaching order, in named stages that end with a real game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, cycle, dropwhile

from tutorial.core.game import AnyGame, PathStage
from tutorial.core.message import Message
from tutorial.lessons.index import FIRST, LessonIndex
from tutorial.lessons.lesson import Lesson

QUICK_START = "quick-start"
INTRODUCTIONS = (FIRST, QUICK_START)  # Each teaches all the rules, so a learner needs only one.


@dataclass(frozen=True)
class Leg:
    """A stage as it is now, with the lessons that can be opened."""

    title: Message
    lessons: list[Lesson]  # The last has none: it is the real game.
    panorama: str | None  # A static file's name.


def path_of(index: LessonIndex, game: AnyGame) -> list[Leg]:
    """It has each of the game's lessons once, the user's own among them."""
    left = {id: lesson for (of, id), lesson in index.lessons.items() if of == game.id}
    stages = (
        *(game.stages or _default_stages(index, game)),
        PathStage(Message("More lessons"), list(left)),
    )
    panoramas = cycle([f"{game.id}/{name}" for name in game.panoramas])
    legs = []
    for stage in stages:
        if lessons := [left.pop(id) for id in stage.lessons if id in left]:
            legs.append(Leg(stage.title, lessons, next(panoramas, None)))
    return [*legs, Leg(Message("Play a real game"), [], next(panoramas, None))]


def lessons_on(path: Sequence[Leg]) -> list[Lesson]:
    return list(chain.from_iterable(leg.lessons for leg in path))


def leg_of(path: Sequence[Leg], lesson: Lesson) -> Leg:
    """A draft is on no path, and gets the last."""
    return next((leg for leg in path if lesson.id in (it.id for it in leg.lessons)), path[-1])


def following(path: Sequence[Leg], lesson: Lesson) -> Lesson | None:
    """The next on the path for someone who has finished this one. It is never an introduction."""
    later = list(dropwhile(lambda each: each.id != lesson.id, lessons_on(path)))[1:]
    return next((each for each in later if each.id not in INTRODUCTIONS), None)


def _default_stages(index: LessonIndex, game: AnyGame) -> Sequence[PathStage]:
    practice = [id for (of, id), it in index.shipped.items() if of == game.id and it.is_scored]
    return (
        PathStage(Message("Learn the rules"), INTRODUCTIONS),
        PathStage(Message("Practise"), practice),
    )
