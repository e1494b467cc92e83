"""A game's path. A script adds what the device remembers."""

from dataclasses import dataclass

from tutorial.core.game import AnyGame
from tutorial.core.message import Message
from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.path import Leg, lessons_on, path_of
from tutorial.lessons.progress import rule_key
from tutorial.web.common.lessons import fresh_start, taught_at
from tutorial.web.common.screen import Frame, Screen
from tutorial.web.context import context
from tutorial.web.site.saved_games import SavedGame
from tutorial.web.site.stops import GamePages, Stop


@dataclass(frozen=True)
class Rule:
    """One that may have been missed. It is hidden unless the device remembers its key."""

    key: str
    text: Message
    lesson: Lesson  # Which asks for it.
    level: int | None
    taught_url: str
    retry_url: str


@dataclass(frozen=True, kw_only=True)
class PathScreen(Screen):
    template = "site/path.html"
    game: AnyGame
    legs: list[tuple[Leg, list[Stop]]]
    first: Stop | None  # None while none of its lessons can be read.
    pages: GamePages
    rules: list[Rule]
    saved_games: list[SavedGame] | None  # None if they cannot be read just now.


def path_screen(game: AnyGame, saved_games: list[SavedGame] | None) -> PathScreen:
    index = context().lesson_index
    path = path_of(index, game)
    legs = [(leg, [Stop.at(lesson) for lesson in leg.lessons]) for leg in path]
    return PathScreen(
        frame=Frame.of_this_page(follows_files=bool(index.own or index.faults)),
        game=game,
        legs=legs,
        first=next(iter(legs[0][1]), None),
        pages=GamePages.of(game),
        rules=[rule for lesson in lessons_on(path) for rule in _rules(lesson)],
        saved_games=saved_games,
    )


def _rules(lesson: Lesson) -> list[Rule]:
    tasks = lesson.scored_tasks[:1] if lesson.seed else lesson.scored_tasks
    return [_rule(lesson, level, task) for level in lesson.levels or [None] for task in tasks]


def _rule(lesson: Lesson, level: int | None, task: Step) -> Rule:
    links, (teacher, step) = context().links, taught_at(lesson, task)
    place = {"game": teacher.game.id, "lesson": teacher.id, "step": step.id}
    # An export forgets a lesson's first attempts only at its first page.
    can_retry_alone = links.has_server and not lesson.seed
    alone = Address(task.id, is_alone=True)
    return Rule(
        rule_key(lesson, level, task),
        task.rule,
        lesson,
        level,
        links.page("learn.step", **place, back="path"),
        links.lesson(lesson, alone) if can_retry_alone else fresh_start(lesson, level),
    )
