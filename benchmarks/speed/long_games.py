"""What a game's pages cost as it grows long, in processor time and memory."""

import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from flask.testing import FlaskClient

from tutorial.core.game import AnyGame, HalfMove
from tutorial.games.castles.game import Castles
from tutorial.games.lost_cities.game import LostCities
from tutorial.play.history import History
from tutorial.settings import Settings
from tutorial.store.database import Database
from tutorial.store.games import StoredGame, add_game
from tutorial.web.app import create_app

ROUNDS = 11
REVIEWS = (88, 488, 1088, 3000)
# Lost Cities goes on while cards are drawn from the piles. Castles: its first march, and its last.
LENGTHS: dict[AnyGame, tuple[int, ...]] = {LostCities(): (100, 3000, 9900), Castles(): (160, 1760)}
TARGET = 2

_fresh = count()


def dawdled(game: AnyGame, length: int) -> History:
    """A game against the computer in which nobody gets on, at the person's next turn from there."""
    chosen = {name: [*option.answers][-1] for name, option in game.sparring.options.items()}
    setup = game.sparring.shuffle(Random(0), chosen)
    version = game.sparring.rules_version
    stored = StoredGame(game=game.id, rules_version=version, setup=setup, level="gentle")
    history = History.of(game, stored)
    while history.now < length or history.standing.to_move or history.turn != history.now:
        history = history.after(_idle_move(history))
    return history


def finished(history: History) -> History:
    while not history.is_paused:
        history = history.after(history.game.sparring.choose(history.view(), "gentle"))
    return history


def _idle_move(history: History) -> Any:
    """Passes, discards and draws from a pile whenever it can."""
    move = history.game.press(history.states[-1], ())
    while isinstance(move, HalfMove):
        spot = min(move.onward, key=lambda spot: not spot.startswith(("pass", "pile")))
        move = history.game.press(history.states[-1], (*move.held, spot))
    return move


class Sitting:
    """A copy of a game that the server has never seen, and a person who plays it."""

    def __init__(self, client: FlaskClient, database: Database, history: History) -> None:
        stored = replace(history.stored, id=f"copy{next(_fresh)}")
        add_game(database, stored)
        self._client, self._url = client, f"/en/{stored.game}/play/{stored.id}"
        self._history, self._version = history, 0

    def get(self, rest: str = "") -> None:
        assert self._client.get(self._url + rest).status_code == 200

    def post(self, **form: object) -> None:
        reply = self._client.post(self._url, data={"seen": self._version, "sure": 1, **form})
        assert reply.location == self._url, "the move was not made"
        self._version += 1

    def cycle(self) -> Iterator[tuple[str, float]]:
        """Times a page, a hint, the move that the computer answers, and taking that turn back."""
        yield "page", _timed(self.get)
        yield "hint", _timed(partial(self.get, f"?seen={self._version}&hint=1"))
        history, last = self._history, 0.0
        while history.standing.to_move == 0:
            move = _idle_move(history)
            last = _timed(partial(self.post, press=list(history.game.presses(move))))
            history = history.after(move)
        yield "move", last
        yield "page after it", _timed(self.get)
        yield "take-back", _timed(partial(self.post, undo=1))


def _timed(work: Callable[[], None]) -> float:
    start = process_time()
    work()
    return (process_time() - start) * 1000


def _peak_megabytes(work: Callable[[], None]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def _play(sit: Callable[[History], Sitting], game: AnyGame) -> None:
    histories = [dawdled(game, length) for length in LENGTHS[game]]
    sittings = list(map(sit, histories))
    rounds = [[dict(sitting.cycle()) for sitting in sittings] for _ in range(ROUNDS)]
    print(f"  {game.title.text}, at {', '.join(str(history.now) for history in histories)} moves")
    for name in rounds[0][0]:
        times = [median(each[name] for each in column) for column in zip(*rounds, strict=True)]
        target = f" (target: {TARGET}×)" if name == "page" else ""
        print(f"    {name}: {_listed(times)} ms; {times[1] / times[0]:.2f}×{target}")
    cold = [median(_timed(sit(history).get) for _ in range(3)) for history in histories]
    memory = [_peak_megabytes(sit(history).get) for history in histories]
    print(f"    a process's first page: {_listed(cold)} ms; {_listed(memory)} MB")


def _review(sit: Callable[[History], Sitting], game: AnyGame) -> None:
    sit(finished(dawdled(game, 0))).get("/review/1")  # Its templates are compiled.
    for length in REVIEWS:
        history = finished(dawdled(game, length - REVIEWS[0]))
        sitting = sit(history)
        sitting.get()
        first, again = (_timed(partial(sitting.get, "/review/1")) for _ in range(2))
        each = first / history.now
        print(f"  A review of {history.now} moves: {first:.0f} ms, {each:.2f} a move;", end=" ")
        print(f"a reload: {again:.0f} ms")


def _listed(figures: list[float]) -> str:
    return ", ".join(f"{figure:.1f}" for figure in figures)


def main() -> None:
    with TemporaryDirectory() as folder:
        client = create_app(list(LENGTHS), Settings(data=Path(folder))).test_client()
        database = Database(Path(folder))
        sit = partial(Sitting, client, database)
        for game in LENGTHS:
            _play(sit, game)
        _review(sit, next(iter(LENGTHS)))
        database.close()


if __name__ == "__main__":
    main()
