"""Games between devices: how soon a move reaches the other player."""

import asyncio
import html
import re
from contextlib import nullcontext
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from benchmarks.speed.phones import Window, hook
from benchmarks.speed.rig import Server, on_the_other_core, serving
from tutorial.games import GAMES
from tutorial.play.actions import with_next_round
from tutorial.play.history import History
from tutorial.server.listening import allow_many_connections
from tutorial.store import games
from tutorial.store.database import Database

GAME_COUNT = 200
SECONDS = 60
OPTIONS = {"lost-cities": [("length", "3")], "castles": []}
MOST_MOVES_IN = 250  # Each game is first played up to this far.


class Pace(NamedTuple):
    thought: float  # The mean seconds before a move's first press.
    hand: float = 0.7  # Between the presses of one move.


# A turn of Lost Cities is two moves. At the first pace a match takes the half hour on its box.
USUAL, BRISK = Pace(5.5), Pace(2.5)


class Player(Window):
    def __init__(self, server: Server, table: "Table") -> None:
        super().__init__(server, holds=True)
        self._table, self.page, self.version = table, "", 0

    def show(self, page: str) -> None:
        super().show(page)
        self.page, step = page, hook("step", page)
        self.version = int(step) if step.isdigit() else 0
        self._table.note_arrival(self)


class Table:
    def __init__(self, server: Server, number: int) -> None:
        self._game, self._chance = GAMES[number % 4 == 3], Random(number)
        self._players = Player(server, self), Player(server, self)
        self._unseen: dict[Player, list[tuple[int, float]]] = {p: [] for p in self._players}
        self.delays: list[float] = []
        self.moves = 0

    async def seat(self, database: Database) -> None:
        host, friend = self._players
        form = [("against", "invite"), *OPTIONS[self._game.id]]
        link = hook("invite", await host.press(f"/ru/{self._game.id}/play", form))
        id = urlsplit(link).path.rpartition("/")[2]
        self._url = f"/ru/{self._game.id}/play/{id}"
        await friend.visit(self._url)
        await friend.press(f"{self._url}/join", [])
        self._play_ahead(database, id)
        for player in self._players:
            await player.press(self._url)
        await asyncio.gather(*(player.poll_once() for player in self._players))

    def _play_ahead(self, database: Database, id: str) -> None:
        stored = games.find_game(database, id)
        assert stored
        history, sparring = History.of(self._game, stored), self._game.sparring
        for _ in range(self._chance.randrange(MOST_MOVES_IN)):
            after = history.after(sparring.choose(history.view(), next(iter(sparring.levels))))
            if after.is_over:
                break
            history = with_next_round(after) if after.is_paused else after
        games.save_game(database, history.stored)

    def note_arrival(self, player: Player) -> None:
        unseen = self._unseen[player]
        while unseen and unseen[0][0] < player.version:
            self.delays.append(perf_counter() - unseen.pop(0)[1])

    async def play(self, pace: Pace, until: float) -> None:
        async with asyncio.TaskGroup() as tasks:
            for player in self._players:
                player.follow(tasks, self._chance.random())
            await asyncio.sleep(5)
            await asyncio.gather(*(self._move(p, tasks, pace, until) for p in self._players))
            await asyncio.sleep(3)
            for player in self._players:
                player.close()

    async def _move(self, me: Player, tasks: asyncio.TaskGroup, pace: Pace, until: float) -> None:
        """Presses legal spots at random. Its poll begins anew at each, as in `follow.js`."""
        (other,) = set(self._players) - {me}
        while perf_counter() < until:
            legal = re.findall(r'value="([^"]+)" data-spot[^>]* data-legal', me.page)
            if not legal and "data-advance" not in me.page:
                await asyncio.sleep(0.2)
                continue
            held = re.findall(r'type="hidden" name="press" value="(.*?)"', me.page)[:1]
            await asyncio.sleep(pace.hand if held else self._chance.uniform(0, 2 * pace.thought))
            seen, began = me.version, perf_counter()
            me.stop_following()
            self._unseen[other].append((seen, began))
            if legal:
                presses = [*held, html.unescape(self._chance.choice(legal))]
                await me.press(self._url, [("seen", str(seen)), *(("press", p) for p in presses)])
            else:
                rounds = re.findall(r'name="rounds" value="(\d)"', me.page)[0]
                await me.press(f"{self._url}/seat", [("do", "go-on"), ("rounds", rounds)])
            if me.version == seen:  # Half a move, which the other does not see.
                self._unseen[other].remove((seen, began))
            else:
                self.moves += 1
            me.follow(tasks)


async def _run(server: Server, data: Path, pace: Pace) -> None:
    tables, database = [Table(server, number) for number in range(GAME_COUNT)], Database(data)
    few = asyncio.Semaphore(20)

    async def seat(table: Table) -> None:
        async with few:
            await table.seat(database)

    await asyncio.gather(*map(seat, tables))
    family = [psutil.Process(server.pid), *psutil.Process(server.pid).children()]
    cpu, began = sum(sum(each.cpu_times()[:2]) for each in family), perf_counter()
    await asyncio.gather(*(table.play(pace, began + SECONDS) for table in tables))
    cpu = sum(sum(each.cpu_times()[:2]) for each in family) - cpu
    delays, moves = [d for table in tables for d in table.delays], sum(t.moves for t in tables)
    print(
        f"    {len(delays)} of {moves} moves seen: half within {median(delays):.3f} s,"
        f" 95% within {quantiles(delays, n=20)[-1]:.3f} s, all within {max(delays):.2f} s;"
        f" {1000 * cpu / moves:.0f} ms of CPU a move;"
        f" {sum(each.memory_info().rss for each in family) / 10**6:.0f} MB",
        flush=True,
    )


def measure(pace: Pace, workers: int) -> None:
    print(f"  {pace.thought} s of thought a move, {workers} worker(s) (target: 95% within 0.2 s):")
    with TemporaryDirectory() as data:
        flags = "--data", data, "--workers", str(workers)
        client_core = on_the_other_core() if workers == 1 else nullcontext()
        with serving(*flags, one_core=workers == 1) as server, client_core:
            asyncio.run(_run(server, Path(data), pace))


def main() -> None:
    allow_many_connections()
    measure(USUAL, workers=1)
    measure(USUAL, workers=2)
    measure(BRISK, workers=1)
