"""Cached lesson steps a second, beside a bare Flask view with the same bytes on Waitress."""

import asyncio
import logging
import re
import selectors
import socket
import sys
from contextlib import ExitStack
from functools import cache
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
TARGET = 4


@cache
def steps() -> list[str]:
    return list(LessonIndex(GAMES).lessons["lost-cities", "walkthrough"].by_id)


async def bodies(server: Server) -> dict[str, bytes]:
    browser = Browser(server)
    found = {step: (await browser.open(LESSON + step)).body for step in steps()}
    browser.close()
    return found


def rate(server: Server) -> float:
    """With bare sockets, because `Browser` takes longer over a request than the server does."""
    head = "HTTP/1.1\r\nHost: school.example\r\nAccept-Encoding: gzip, deflate\r\n\r\n"
    requests = cycle(f"GET {LESSON}{step} {head}".encode() for step in steps())
    with selectors.DefaultSelector() as selector, ExitStack() as connections:
        for _ in range(CONNECTIONS):
            client = connections.enter_context(socket.create_connection((LOOPBACK, server.port)))
            selector.register(client, selectors.EVENT_READ, (client, bytearray()))
            client.sendall(next(requests))
        served, start = 0, perf_counter()
        while perf_counter() - start < SECONDS:
            for ready, _ in selector.select(SECONDS):
                client, received = ready.data
                received += client.recv(65536)
                if is_whole(received):
                    served += 1
                    received.clear()
                    client.sendall(next(requests))
        return served / (perf_counter() - start)


def is_whole(reply: bytearray) -> bool:
    head, blank_line, body = reply.partition(b"\r\n\r\n")
    if not blank_line:
        return False
    assert head.startswith(b"HTTP/1.1 200"), head
    return len(body) == int(re.findall(rb"content-length: (\d+)", head.lower())[0])


def main() -> None:
    with serving() as ours, running(__name__, str(ours.port)) as bare, on_the_other_core():
        assert asyncio.run(bodies(ours)) == asyncio.run(bodies(bare))
        pairs = [(rate(ours), rate(bare)) for _ in range(ROUNDS)]
    ratios = [own / other for own, other in pairs]
    own, other = (median(rates) for rates in zip(*pairs, strict=True))
    print(f"  {own:.0f} against {other:.0f}: {median(ratios):.2f}×, target {TARGET}×", end=" ")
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
