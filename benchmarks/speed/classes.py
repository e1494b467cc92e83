"""Classes: how soon each phone sees a step, whether every vote counts, and the memory."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
import uvicorn

from benchmarks.speed.phones import Press, Room
from benchmarks.speed.rig import Server, on_the_other_core, release, serving
from tests.store.postgres import Postgres
from tutorial.games import GAMES
from tutorial.lessons.index import LessonIndex
from tutorial.server.listening import allow_many_connections

LESSON = LessonIndex(GAMES).lessons["lost-cities", "walkthrough"]
# A move and then a question: the busiest part of the lesson.
TASKS = LESSON.by_id["play-red-2"], LESSON.by_id["guess-the-score"]


class Load(NamedTuple):
    classes: int
    pupils: int
    spread: float  # The seconds within which the classes start.
    seconds_a_task: float = 15  # A brisk lesson: a real one takes a minute or so.
    seconds_a_reveal: float = 15
    repeats: int = 1

    @property
    def presses(self) -> list[Press]:
        phases = {"open": self.seconds_a_task, "revealed": self.seconds_a_reveal}
        return [Press(task, *phase) for task in TASKS for phase in phases.items()] * self.repeats


AT_ONCE = Load(classes=40, pupils=25, spread=1, seconds_a_reveal=10)
ONE_CLASS = Load(classes=1, pupils=30, spread=1, seconds_a_task=2, seconds_a_reveal=1, repeats=2)
OUT_OF_STEP = Load(classes=120, pupils=25, spread=30)


class Figures(NamedTuple):
    within: float  # Seconds, for 95% of the pages.
    megabytes: float


def _family(pids: Sequence[int]) -> Iterator[psutil.Process]:
    for parent in map(psutil.Process, pids):
        yield from (parent, *parent.children(recursive=True))


def _usage(pids: Sequence[int]) -> tuple[float, float]:
    """CPU seconds and megabytes. On Linux, what the processes share is counted once."""
    seconds = size = 0.0
    for process in _family(pids):
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            seconds += sum(process.cpu_times()[:2])
            size += getattr(memory, "pss", memory.rss) / 10**6
    return seconds, size


async def _teach(server: Server, load: Load, holds: bool, pids: Sequence[int]) -> Figures:
    rooms = [Room(server, holds, LESSON, seed) for seed in range(load.classes)]
    await asyncio.gather(*(room.fill(load.pupils) for room in rooms))
    usage = [_usage(pids)]
    teaching = asyncio.gather(
        *(room.teach(load.presses, room.chance.uniform(0, load.spread)) for room in rooms)
    )
    while not teaching.done():
        await asyncio.wait([teaching], timeout=5)
        usage.append(await asyncio.to_thread(_usage, pids))
    teaching.result()
    delays = [delay for room in rooms for delay in room.delays]
    phones, cpu = load.classes * load.pupils, usage[-1][0] - usage[0][0]
    figures = Figures(quantiles(delays, n=20)[-1], max(size for _, size in usage))
    print(
        f"    {len(delays)} of {phones * len(load.presses)} steps seen,"
        f" 95% within {figures.within:.2f} s, all within {max(delays):.2f} s;"
        f" {sum(room.votes_counted for room in rooms)} of {sum(room.votes_cast for room in rooms)}"
        f" votes counted; {1000 * cpu / phones:.0f} ms of CPU a phone; {figures.megabytes:.0f} MB",
        flush=True,
    )
    if pids[1:]:
        print(f"    Of that memory, the database's: {_usage(pids[1:])[1]:.0f} MB")
    return figures


def measure(server: Server, load: Load, holds: bool = True, beside: Sequence[int] = ()) -> Figures:
    """`beside` names more processes whose CPU and memory count."""
    with asyncio.Runner(loop_factory=uvicorn.Config("", log_config=None).get_loop_factory()) as run:
        return run.run(_teach(server, load, holds, [server.pid, *beside]))


@contextmanager
def _postgres() -> Iterator[Postgres]:
    with TemporaryDirectory() as folder:
        cluster = Postgres(Path(folder), fsync=True)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


def at_once(load: Load = AT_ONCE) -> None:
    print(f"  {load.classes * load.pupils} phones, every teacher pressing at once. The release:")
    with serving(tree=release()) as server, on_the_other_core():
        before = measure(server, load, holds=False)
    print("  Now:")
    with serving() as server, on_the_other_core():
        after = measure(server, load)
    print(f"    {after.within / before.within:.2f}× the time (target: 0.25×, and no vote lost)")


def one_class(load: Load = ONE_CLASS) -> None:
    print(f"  One class of {load.pupils} (target: 95% within 0.15 s):")
    with serving() as server, on_the_other_core():
        measure(server, load)


def out_of_step(load: Load = OUT_OF_STEP) -> None:
    print(
        f"  {load.classes * load.pupils} phones out of step, two workers on PostgreSQL"
        " (target: 95% within 1 s, and under 500 MB with the database's):"
    )
    with _postgres() as cluster:
        flags = "--workers", "2", "--database", cluster.new_database()
        with serving(*flags, one_core=False) as server:
            measure(server, load, beside=[cluster.process.pid])


def main() -> None:
    allow_many_connections()
    at_once()
    one_class()
    out_of_step()
