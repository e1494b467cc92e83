"""Lesson steps a second, beside a bare Flask view with the same bytes on the same server."""

import asyncio
import logging
import sys
from itertools import cycle
from statistics import median
from time import perf_counter

import waitress
from flask import Flask, Response

from benchmarks.speed.rig import Browser, Server, on_the_other_core, running, serving
from tutorial.games import GAMES
from tutorial.lessons.index import LessonIndex
from tutorial.server.listening import LOOPBACK, listen

LESSON = "/ru/lost-cities/walkthrough/"
ROUNDS, SECONDS, CONNECTIONS = 7, 1.5, 16


def steps() -> list[str]:
    return list(LessonIndex(GAMES).lessons["lost-cities", "walkthrough"].by_id)


async def bodies(server: Server) -> dict[str, bytes]:
    browser = Browser(server)
    found = {step: (await browser.open(LESSON + step)).body for step in steps()}
    browser.close()
    return found


async def rate(server: Server) -> float:
    paths, served = cycle(LESSON + step for step in steps()), 0
    start = perf_counter()

    async def keep_asking() -> None:
        nonlocal served
        browser = Browser(server)
        while perf_counter() - start < SECONDS:
            await browser.open(next(paths))
            served += 1
        browser.close()

    await asyncio.gather(*(keep_asking() for _ in range(CONNECTIONS)))
    return served / (perf_counter() - start)


def main() -> None:
    with serving() as ours, running(__name__, str(ours.port)) as bare, on_the_other_core():
        assert asyncio.run(bodies(ours)) == asyncio.run(bodies(bare))
        pairs = [(asyncio.run(rate(ours)), asyncio.run(rate(bare))) for _ in range(ROUNDS)]
    ratios = [own / other for own, other in pairs]
    own, other = (median(rates) for rates in zip(*pairs, strict=True))
    print(f"  {own:.0f} against {other:.0f}: {median(ratios):.2f}×", end=" ")
    print(f"(from {min(ratios):.2f}× to {max(ratios):.2f}× in {ROUNDS} rounds)")


def serve_bare(pages: dict[str, bytes]) -> None:
    app = Flask(__name__)

    @app.get(f"{LESSON}<step>")
    def view(step: str) -> Response:
        return Response(pages[step], headers={"Content-Encoding": "gzip"})

    listener = listen(LOOPBACK, 0)
    print(f"http://{LOOPBACK}:{listener.getsockname()[1]}/", flush=True)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    waitress.serve(app, sockets=[listener])


if __name__ == "__main__":
    serve_bare(asyncio.run(bodies(Server(int(sys.argv[1]), 0))))
