"""The time of a step that is not in the page cache, and of a vote, beside the release."""

import asyncio
from collections.abc import Iterator
from itertools import cycle
from statistics import median
from time import perf_counter
from typing import TypeAlias

from benchmarks.speed import rig
from benchmarks.speed.phones import hook
from benchmarks.speed.rig import Browser, Server
from tutorial.games import GAMES
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.lesson import Lesson, Step

ROUNDS, PUPILS = 5, 30

Form: TypeAlias = list[tuple[str, str]]


class Race:
    """Each request goes to both servers in turn, so that they meet the same noise."""

    def __init__(self, *headers: str) -> None:
        self._headers = headers
        self._times: list[list[float]] = []

    async def run(self, pair: list[Browser], paths: list[str], form: Form | None = None) -> None:
        self._times.append([])
        for browser, path in zip(pair, paths, strict=True):
            start = perf_counter()
            await browser.open(path, form, self._headers)
            self._times[-1].append((perf_counter() - start) * 1000)

    def report(self, label: str) -> None:
        now, then = map(median, zip(*self._times, strict=True))
        print(f"  {label}: {now:.1f} ms against {then:.1f} ms, {now / then:.2f}× (target 0.5×)")


async def steps(servers: list[Server], lesson: Lesson) -> None:
    pair, game = [Browser(server) for server in servers], lesson.game.id

    async def walk(race: Race, locale: str, query: str) -> None:
        for step in lesson.steps:
            await race.run(pair, 2 * [f"/{locale}/{game}/{lesson.id}/{step.id}?{query}"])

    first, later = Race(), Race()
    await walk(Race(), "en", "")  # So that the templates are compiled.
    await walk(first, "ru", "")
    for number in range(ROUNDS):
        await walk(later, "ru", f"n={number}")
    later.report(f"{game}, a step")
    first.report(f"{game}, the first time that its board and its words are drawn")


def ballots(lesson: Lesson, step: Step) -> Iterator[Form]:
    """The right answer, and some wrong ones."""
    if step.question:
        return cycle([("answer", str(n))] for n in (step.question.answer, *step.question.hints))
    *held, last = lesson.game.presses(step.move)
    return cycle([("press", spot) for spot in (*held, end)] for end in (last, "pile.R", "pile.B"))


async def votes(servers: list[Server], lesson: Lesson, label: str, *headers: str) -> None:
    teachers, race = [Browser(server) for server in servers], Race(*headers)
    start = [("lesson", f"{lesson.game.id}/{lesson.id}")]
    codes = [hook("class-code", (await one.open("/ru/teach", start)).text) for one in teachers]
    pupils = [[Browser(server) for server in servers] for _ in range(PUPILS)]
    for pair in pupils:
        await Race().run(pair, [f"/ru/join/{code}" for code in codes], [])
    for step in [step for step in lesson.tasks if step.question or step.index < 30]:
        number, forms = step.index + 1, ballots(lesson, step)
        presenters = [f"/ru/teach/{code}/presenter" for code in codes]
        await Race().run(teachers, presenters, [("to", f"{number}/open")])
        for pair in pupils:
            await race.run(pair, [f"/ru/class/{code}/{number}" for code in codes], next(forms))
    race.report(label)


def main() -> None:
    lessons = LessonIndex(GAMES).lessons
    with (
        rig.serving() as today,
        rig.serving(tree=rig.release()) as release,
        rig.on_the_other_core(),
    ):
        for game in GAMES:
            asyncio.run(steps([today, release], lessons[game.id, "walkthrough"]))
        lesson = lessons["lost-cities", "walkthrough"]
        asyncio.run(votes([today, release], lesson, "a vote and its page", "HX-Request: true"))
        asyncio.run(votes([today, release], lesson, "the same without JavaScript"))
