"""A lesson's last page: its panorama and stars, and the ways on from it."""

from dataclasses import dataclass, replace

from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Page
from tutorial.lessons.path import QUICK_START, following, leg_of, path_of
from tutorial.lessons.progress import required_steps
from tutorial.web.common.lessons import fresh_start
from tutorial.web.common.panel import Controls, TestResult
from tutorial.web.common.screen import Link
from tutorial.web.context import context


@dataclass(frozen=True)
class Finish:
    panorama: str | None
    required: list[tuple[int, str]]  # The index and the id of each step that must be done.
    start_url: str
    path_url: str | None

    @staticmethod
    def of(lesson: Lesson) -> "Finish":
        links = context().links
        return Finish(
            leg_of(path_of(context().lesson_index, lesson.game), lesson).panorama,
            [(step.index, step.id) for step in required_steps(lesson)],
            links.lesson(lesson),
            links.page("site.path", game=lesson.game.id) if links.has_other_pages else None,
        )


def with_ways_on(controls: Controls, last: Page, result: TestResult | None) -> Controls:
    """One clear next thing, and at most one quiet other."""
    lesson, links = last.lesson, context().links
    onward = _named_next(last) or _next_on_the_path(lesson)
    if result is None:
        form = links.served("play.start", game=lesson.game.id) if lesson.can_be_played_on else None
        return replace(controls, next_lesson=onward, play_on_form=form, other_way_on=_aid(lesson))
    if 2 * sum(rule.outcome == "missed" for rule in result.rules) > len(result.rules):
        return replace(controls, next_lesson=_again(lesson), other_way_on=onward)
    return replace(controls, next_lesson=_next_level(lesson) or onward, other_way_on=_again(lesson))


def _aid(lesson: Lesson) -> Link | None:
    """The quick start's reader has the box open, and will soon have to add up."""
    game = lesson.game
    if lesson.id != QUICK_START or "calculator" not in game.pages:
        return None
    url = context().links.served("play.own_page", game=game.id, name="calculator")
    return Link(game.calculator, url) if url else None


def _again(lesson: Lesson) -> Link:
    links = context().links
    if not (lesson.seed and links.has_server):
        return Link(Message("Try again"), links.lesson(lesson))
    more = {"lesson": lesson.id, "seed": lesson.seed + 1, "level": lesson.level}
    return Link(Message("More like these"), links.page("learn.step", game=lesson.game.id, **more))


def _next_level(lesson: Lesson) -> Link | None:
    if not (lesson.level and lesson.level + 1 in lesson.levels):
        return None
    return Link(Message("Next level"), fresh_start(lesson, lesson.level + 1))


def _named_next(last: Page) -> Link | None:
    """Where the script leads, if that is there to be had."""
    links, game, named = context().links, last.lesson.game.id, last.lesson.script.next
    if named is None:
        return None
    if named.to == "play":
        url = links.served("play.choose", game=game)
    else:
        lesson = context().lesson_index.lessons.get((game, named.to))
        url = _start(lesson) if lesson else None
    return Link(last.step.texts["next"], url) if url else None


def _next_on_the_path(lesson: Lesson) -> Link:
    here = context()
    if later := following(path_of(here.lesson_index, lesson.game), lesson):
        return Link(Message("Next lesson"), _start(later))
    if url := here.links.served("play.choose", game=lesson.game.id):
        return Link(Message("Play a game"), url)
    return Link(Message("Your path"), here.links.page("site.path", game=lesson.game.id))


def _start(lesson: Lesson) -> str:
    return fresh_start(lesson, min(lesson.levels, default=None))
