"""The time to make a ZIP, and what a learner feels of it meanwhile."""

import asyncio
import os
import re
from collections.abc import Awaitable
from io import BytesIO
from itertools import count
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch
from zipfile import ZipFile

from benchmarks.speed import rig

ZIPS = {
    "Lost Cities in Russian": "/ru/teach/lost-cities",
    "Castles in Russian": "/ru/teach/castles",
    "Everything": "/en/teach",
}
STEP = "/en/lost-cities/walkthrough/guess-the-score"

_guesses = count()  # Each is a page that no cache holds.


async def _timed(work: Awaitable[rig.Reply], times: list[float]) -> rig.Reply:
    start = perf_counter()
    reply = await work
    times.append(perf_counter() - start)
    return reply


async def _learn(learner: rig.Browser, times: list[float]) -> None:
    await _timed(learner.open(f"{STEP}?answer={next(_guesses)}"), times)
    await asyncio.sleep(0.1)


def _slow_ms(times: list[float]) -> str:
    return f"{quantiles(times, n=20)[-1] * 1000:.0f} ms"


async def _download(server: rig.Server, folder: str) -> str:
    teacher, learner = rig.Browser(server), rig.Browser(server)
    requests: list[float] = []
    steps: list[float] = []
    start = perf_counter()
    page = await _timed(teacher.open(f"{folder}/download"), requests)
    while again := re.search('data-again="(.*?)"', page.text):
        for _ in range(3):
            await _learn(learner, steps)
        page = await _timed(teacher.open(again[1]), requests)
    archive = (await _timed(teacher.open(f"{folder}/first-turn.zip"), requests)).body
    seconds, files = perf_counter() - start, ZipFile(BytesIO(archive)).namelist()
    teacher.close()
    learner.close()
    return (
        f"{seconds:.1f} s, {len(files)} files, {len(archive) / 10**6:.1f} MB;"
        f" the longest request {max(requests):.2f} s; 95% of a learner's steps in {_slow_ms(steps)}"
    )


async def _measure(server: rig.Server) -> None:
    learner, steps = rig.Browser(server), list[float]()
    for _ in range(21):
        await _learn(learner, steps)
    learner.close()
    print(f"  With no ZIP being made: 95% of a learner's steps in {_slow_ms(steps[1:])}")
    for name, folder in ZIPS.items():
        print(f"  {name}: {await _download(server, folder)}", flush=True)


def main() -> None:
    print("  The target is a few seconds for one game, with no long request")
    with (
        TemporaryDirectory() as zips,
        patch.dict(os.environ, TMPDIR=zips),
        rig.serving(one_core=False) as server,
    ):
        asyncio.run(_measure(server))
