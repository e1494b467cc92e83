"""A class under load: a teacher's window and pupils' phones that behave as `follow.js` does."""

import asyncio
import html
import re
from random import Random
from time import perf_counter
from typing import NamedTuple

from benchmarks.speed.rig import Browser, Server
from tutorial.lessons.lesson import Lesson, Step

WAIT, REST = 5, 1  # Seconds, as in `follow.js`.


class Press(NamedTuple):
    step: Step
    phase: str
    seconds: float  # Until the teacher's next.


def hook(name: str, page: str) -> str:
    found = re.search(f'data-{name}="(.*?)"', page)
    assert found, f"no data-{name} on the page"
    return html.unescape(found[1])


class Window:
    """With `holds`, it polls as today's script does. Otherwise it rests a second after each reply,
    as the release's did."""

    def __init__(self, server: Server, holds: bool) -> None:
        self._presses = Browser(server)
        # A browser opens a second connection only while the first is taken.
        self._polls = Browser(server, self._presses) if holds else self._presses
        self._holds, self._poll = holds, ""
        self._idle = asyncio.Lock()
        self._following: asyncio.Task[None] | None = None

    def show(self, page: str) -> None:
        self._poll = hook("poll", page)

    async def press(self, path: str, form: list[tuple[str, str]] | None = None) -> str:
        async with self._idle:
            page = (await self._presses.open(path, form, ["HX-Request: true"])).text
            self.show(page)
        return page

    async def visit(self, path: str) -> None:
        """A page that has no poll."""
        await self._presses.open(path)

    async def poll_once(self) -> None:
        """A page's first poll comes with joining, and must not all fall in the lesson's start."""
        await self._polls.open(self._poll, headers=["Prefer: wait=1"] if self._holds else [])

    def follow(self, tasks: asyncio.TaskGroup, phase: float = 0) -> None:
        """`phase`, from 0 to 1, puts this window's polls out of step with the others'."""
        self._following = tasks.create_task(self._hold(phase) if self._holds else self._ask(phase))

    def stop_following(self) -> None:
        if self._following:
            self._following.cancel()
        self._polls.close()

    def close(self) -> None:
        self.stop_following()
        self._presses.close()

    async def _hold(self, phase: float) -> None:
        await asyncio.sleep(phase * WAIT)
        while True:
            asked, began = self._poll, perf_counter()
            reply = await self._polls.open(asked, headers=[f"Prefer: wait={WAIT}"])
            if self._idle.locked():  # The reply is dropped, and it asks again after the press.
                async with self._idle:
                    continue
            if asked != self._poll:
                continue
            if reply.status == 200:
                self.show(reply.text)
            else:
                await asyncio.sleep(began + REST - perf_counter())

    async def _ask(self, phase: float) -> None:
        await asyncio.sleep(phase * REST)
        while True:
            async with self._idle:
                reply = await self._polls.open(self._poll)
                if reply.status == 200:
                    self.show(reply.text)
            await asyncio.sleep(REST)


class Phone(Window):
    def __init__(self, room: "Room") -> None:
        super().__init__(room.server, room.holds)
        self._room, self._seen, self._name = room, 0, ""

    def show(self, page: str) -> None:
        """Notes how long each press took to get here, and thinks about a task."""
        room, before = self._room, self._poll
        super().show(page)
        name = re.findall('class="name-tag".*?</p>', page)[0]
        assert name == (self._name or name), "another pupil's page"
        self._name = name
        if not before or before == self._poll:
            return
        step = hook("step", page)
        upto = max(n for n, (press, _) in enumerate(room.pressed, 1) if press.step.id == step)
        room.delays += [perf_counter() - when for _, when in room.pressed[self._seen : upto]]
        self._seen, (press, _) = upto, room.pressed[upto - 1]
        if press.step.is_task and press.phase == "open":
            room.tasks.create_task(self._vote(press))

    async def _vote(self, press: Press) -> None:
        room, step = self._room, press.step
        await asyncio.sleep(room.chance.uniform(0, press.seconds * 2 / 3))
        address = f"/ru/class/{room.code}/{step.index + 1}"
        if step.question:
            form = [
                ("answer", str(room.chance.choice([step.question.answer, *step.question.hints])))
            ]
        else:
            *held, last = room.lesson.game.presses(step.move)
            last = last if room.chance.random() < 0.7 else room.chance.choice(("deck", "pile.R"))
            for spot in held:
                await self.press(f"{address}?press={spot}")
            form = [("press", spot) for spot in (*held, last)]
        room.votes_cast += 1
        await self.press(address, form)


class Room:
    def __init__(self, server: Server, holds: bool, lesson: Lesson, seed: int) -> None:
        self.server, self.holds, self.lesson, self.chance = server, holds, lesson, Random(seed)
        self.pressed: list[tuple[Press, float]] = []  # With when.
        self.delays: list[float] = []  # From each press to its page's arrival, on each phone.
        self.votes_cast = self.votes_counted = 0
        self.tasks = asyncio.TaskGroup()
        self._presenter = Window(server, holds)
        self._phones: list[Phone] = []

    async def fill(self, pupils: int) -> None:
        form = [("lesson", f"{self.lesson.game.id}/{self.lesson.id}")]
        self.code = hook("class-code", await self._presenter.press("/ru/teach", form))
        self._phones = [Phone(self) for _ in range(pupils)]
        for phone in self._phones:
            await phone.press(f"/ru/join/{self.code}", [])
        await asyncio.gather(*(phone.poll_once() for phone in self._phones))

    async def teach(self, presses: list[Press], after: float) -> None:
        windows = [self._presenter, *self._phones]
        async with self.tasks:
            for window in windows:
                window.follow(self.tasks, self.chance.random())
            await asyncio.sleep(WAIT + after)
            for press in presses:
                await asyncio.gather(self._lead_to(press), asyncio.sleep(press.seconds))
            for window in windows:
                window.stop_following()
        for window in windows:
            window.close()

    async def _lead_to(self, press: Press) -> None:
        if self.holds:
            self._presenter.stop_following()
        self.pressed.append((press, perf_counter()))
        form = [("to", f"{press.step.index + 1}/{press.phase}")]
        page = await self._presenter.press(f"/ru/teach/{self.code}/presenter", form)
        if press.phase == "revealed":
            self.votes_counted += int(hook("votes", page))
        if self.holds:
            self._presenter.follow(self.tasks)
