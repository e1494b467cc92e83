"""1,000 phones in classes: how soon each sees the teacher's step, the votes, and the memory."""

import asyncio
import html
import re
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles
from time import perf_counter

import psutil

from benchmarks.speed.rig import Browser, Server, on_the_other_core, serving
from tutorial.games import GAMES
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.lesson import Step
from tutorial.server.listening import allow_many_connections

CLASSES, PUPILS = 40, 25
SECONDS_A_STEP, THINKING = 15, 10  # A brisk lesson: a real step takes a minute or so.
PRESSES = 4
SPREADS = (2 * SECONDS_A_STEP, 2 * SECONDS_A_STEP, 1)  # The last: every teacher presses at once.
FROM_STEP = "play-red-2"  # A move, then the question: the busiest part of the lesson.
LESSON = LessonIndex(GAMES).lessons["lost-cities", "walkthrough"]


def hook(name: str, page: str) -> str:
    return html.unescape(re.findall(f'data-{name}="(.*?)"', page)[0])


@dataclass
class Room:
    server: Server
    chance: Random
    delays: list[float] = field(default_factory=list)
    votes_cast: int = 0
    votes_counted: int = 0
    pressed_at: float = 0
    open_step: Step | None = None

    async def start(self) -> None:
        self.teacher = Browser(self.server)
        started = await self.teacher.open("/ru/teach", [("lesson", "lost-cities/walkthrough")])
        self.code = hook("class-code", started.text)
        self.presenter = f"/ru/teach/{self.code}/presenter"
        self.phones = [Browser(self.server) for _ in range(PUPILS)]
        self.pages = [(await p.open(f"/ru/join/{self.code}", [])).text for p in self.phones]

    async def run(self, spread: float) -> None:
        cues = [
            (step, phase)
            for step in LESSON.steps[LESSON.by_id[FROM_STEP].index :]
            for phase in ("open", "revealed")[: 1 + step.is_task]
        ]
        projector = Browser(self.server, self.teacher)
        watching = [*map(self.follow, self.phones, self.pages), self.project(projector)]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(watcher) for watcher in watching]
            await asyncio.sleep(1 + self.chance.uniform(0, spread))
            for step, phase in cues[:PRESSES]:
                self.pressed_at = perf_counter()
                self.open_step = step if step.is_task and phase == "open" else None
                cue = [("to", f"{step.index + 1}/{phase}")]
                shown = await self.teacher.open(self.presenter, cue)
                if phase == "revealed":
                    self.votes_counted += int(hook("votes", shown.text))
                await asyncio.sleep(SECONDS_A_STEP)
            for task in tasks:
                task.cancel()
        for browser in (self.teacher, projector, *self.phones):
            browser.close()

    async def project(self, projector: Browser) -> None:
        poll = self.presenter
        while True:
            reply = await projector.open(poll)
            poll = poll if reply.status == 204 else hook("poll", reply.text)
            await asyncio.sleep(1)

    async def follow(self, phone: Browser, page: str) -> None:
        """As `follow.js` does: a second's rest after each reply."""
        poll, vote_at = hook("poll", page), None
        await asyncio.sleep(self.chance.random())
        while True:
            reply = await phone.open(poll)
            if reply.status == 200:
                self.delays.append(perf_counter() - self.pressed_at)
                poll = hook("poll", reply.text)
                vote_at = (
                    perf_counter() + self.chance.uniform(0, THINKING) if self.open_step else None
                )
            if self.open_step and vote_at and vote_at < perf_counter():
                await self.vote(phone, self.open_step)
                vote_at = None
            await asyncio.sleep(1)

    async def vote(self, phone: Browser, step: Step) -> None:
        address = f"/ru/class/{self.code}/{step.index + 1}"
        if step.question:
            guess = self.chance.choice([step.question.answer, *step.question.hints])
            form = [("answer", str(guess))]
        else:
            *held, last = LESSON.game.presses(step.move)
            last = last if self.chance.random() < 0.7 else self.chance.choice(("deck", "pile.R"))
            for spot in held:
                await phone.open(f"{address}?press={spot}")
            form = [("press", spot) for spot in (*held, last)]
        self.votes_cast += 1
        await phone.open(address, form)


async def lesson(server: Server, spread: float, seed: int) -> None:
    rooms = [Room(server, Random(f"{seed} {number}")) for number in range(CLASSES)]
    await asyncio.gather(*(room.start() for room in rooms))
    process, memory = psutil.Process(server.pid), []
    start, busy = perf_counter(), sum(process.cpu_times()[:2])
    teaching = asyncio.gather(*(room.run(spread) for room in rooms))
    while not teaching.done():
        memory.append(process.memory_info().rss / 10**6)
        await asyncio.sleep(1)
    teaching.result()
    load = (sum(process.cpu_times()[:2]) - busy) / (perf_counter() - start)
    delays = [delay for room in rooms for delay in room.delays]
    cast, counted = (sum(r.votes_cast for r in rooms), sum(r.votes_counted for r in rooms))
    print(
        f"    {len(delays)} of {CLASSES * PUPILS * PRESSES} steps seen,"
        f" 95% within {quantiles(delays, n=20)[-1]:.2f} s, all within {max(delays):.2f} s;"
        f" {counted} of {cast} votes counted; {load:.0%} of a core;"
        f" memory {memory[0]:.0f} MB at the start, {memory[len(memory) // 2]:.0f} MB halfway,"
        f" {memory[-1]:.0f} MB at the end",
        flush=True,
    )


def main() -> None:
    """On one server, with new classes each time, to see whether its memory stays flat."""
    allow_many_connections()
    with serving() as server, on_the_other_core():
        for seed, spread in enumerate(SPREADS):
            print(f"  The classes start within {spread} s of each other:", flush=True)
            asyncio.run(lesson(server, spread, seed))
