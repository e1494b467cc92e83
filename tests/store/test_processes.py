"""Real servers. For a long run of crashes: CRASH_ROUNDS=100 pytest tests/store -k killed"""

import os
import random
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlencode

import pytest

from tests.helpers import ROOT
from tutorial.store import games
from tutorial.store.register import read_register

ROUNDS = int(os.environ.get("CRASH_ROUNDS", 2))
QUESTION, QUESTION_ID = 32, "guess-the-score"


@contextmanager
def server(url, *flags):
    command = [sys.executable, "app.py", "--port=0", "--no-browser", f"--database={url}", *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def port_of(process):
    return int(re.search(r":(\d+)/", process.stdout.readline())[1])


class Device:
    """Keeps its one cookie, whichever server it asks."""

    cookie = ""

    def ask(self, port, path, status=200, **form):
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        try:
            connection.request("POST" if form else "GET", path, urlencode(form, True), headers)
            response = connection.getresponse()
            text = response.read().decode()
        finally:
            connection.close()
        assert response.status == status
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response.getheader("Location") or text


def start_class(port, teacher):
    presenter = teacher.ask(port, "/en/teach", 303, lesson="lost-cities/walkthrough")
    teacher.ask(port, presenter, 303, to=f"{QUESTION}/open")
    return presenter, presenter.split("/")[3]


def join(port, code):
    pupil = Device()
    pupil.ask(port, f"/en/join/{code}", 303, go="")
    return pupil


def vote(port, code, pupil, answer):
    assert "late" not in pupil.ask(port, f"/en/class/{code}/{QUESTION}", 303, answer=answer)


@pytest.mark.slow
def test_two_servers_start_at_once_and_serve_one_class(url):
    with server(url) as first, server(url) as second:
        ports = one, other = port_of(first), port_of(second)
        teacher = Device()
        presenter, code = start_class(one, teacher)

        def take_part(n):
            pupil = join(ports[n % 2], code)
            vote(ports[n // 2 % 2], code, pupil, n)
            return pupil

        with ThreadPoolExecutor(4) as pool:
            pupil, *_ = pool.map(take_part, range(12))
        assert all('data-votes="12"' in teacher.ask(port, presenter) for port in ports)
        poll = re.search('data-poll="(.*?)"', pupil.ask(one, f"/en/class/{code}/"))[1]
        teacher.ask(one, presenter, 303, to="35/open")
        assert 'data-step="play-red-4"' in pupil.ask(other, poll)


@pytest.mark.slow
def test_workers_outlive_an_outage_of_postgres(postgres):
    with server(postgres.new_database(), "--workers=2") as process:
        port, teacher = port_of(process), Device()
        presenter, code = start_class(port, teacher)
        pupils = [join(port, code) for _ in range(6)]
        postgres.stop()
        try:
            for pupil in pupils:
                pupil.ask(port, f"/en/class/{code}/{QUESTION}", 503, answer=5)
                pupil.ask(port, "/en/lost-cities/walkthrough/deck")
        finally:
            postgres.start()
        for pupil in pupils:
            vote(port, code, pupil, 5)
        assert 'data-votes="6"' in teacher.ask(port, presenter)


class Voter:
    """Counts upwards, so that what is stored tells which vote was the last to land."""

    def __init__(self, port, code, database, seat):
        self.pupil, self.code, self.database, self.seat = join(port, code), code, database, seat
        self.acknowledged = 0

    def write(self, port):
        vote(port, self.code, self.pupil, self.acknowledged + 1)
        self.acknowledged += 1

    def stored(self):
        votes = read_register(self.database, self.code, 0).votes[QUESTION_ID]
        return int(votes.get(self.seat, 0))


class Player:
    """Plays both sides of Lost Cities, and discards each card as it comes."""

    def __init__(self, port, database):
        self.database = database
        self.deal(port)

    def deal(self, port):
        self.path = Device().ask(port, "/en/lost-cities/play", 303, against="friend")
        deck = self.game().setup["decks"][0].split()
        self.cards, self.acknowledged = [deck[0], deck[8], *deck[16:]], 0

    def write(self, port):
        if self.acknowledged >= 80:
            assert self.stored() == self.acknowledged
            self.deal(port)
        turn, draws = divmod(self.acknowledged, 2)
        card = self.cards[turn]
        press = ["deck"] if draws else [f"you.hand.{card}", f"pile.{card[0]}"]
        Device().ask(port, self.path, 303, seen=self.acknowledged, press=press, sure="")
        self.acknowledged += 1

    def game(self):
        return games.find_game(self.database, self.path.split("/")[4])

    def stored(self):
        return len(self.game().moves)


def write_until_killed(process, port, writers, replies):
    """Kills the server after that many replies, while the other writers are in mid-request."""
    replied = threading.Semaphore(0)

    def keep_writing(writer):
        try:
            with suppress(OSError, HTTPException):
                while True:
                    writer.write(port)
                    replied.release()
        finally:
            replied.release(replies)

    with ThreadPoolExecutor(len(writers)) as pool:
        writing = pool.map(keep_writing, writers)
        for _ in range(replies):
            replied.acquire()
        assert process.poll() is None
        process.kill()
        list(writing)


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_a_killed_server_loses_nothing_that_it_acknowledged(url, database, workers):
    chance, writers = random.Random(0), []
    for _ in range(ROUNDS):
        with server(url, f"--workers={workers}") as process:
            port = port_of(process)
            if not writers:
                _, code = start_class(port, Device())
                writers += [Voter(port, code, database, seat) for seat in range(3)]
                writers += [Player(port, database) for _ in range(2)]
            write_until_killed(process, port, writers, chance.randrange(20, 60))
        for writer in writers:
            # One more may have landed without its reply.
            stored = writer.stored()
            assert stored - writer.acknowledged in (0, 1)
            writer.acknowledged = stored
        database.close()  # So that the next server opens it alone, as after a real crash.
