"""The time to draw a step, late in a lesson and in a long one."""

import re
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from tutorial import paths
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app

ROUNDS, COPIES = 60, 10


def repeated(script: str, copies: int) -> str:
    """The steps and their chapters over again, each time from a fresh deal."""
    head, steps = script.split("[[step]]", 1)
    setup = head[head.index("[setup]") :].replace("[setup]", "[step.setup]")
    again = steps.replace("[[step]]", f"{setup}[[step]]", 1)
    renamed = (re.sub(r'\b(id|to) = "', rf"\g<0>{n}-", again) for n in range(2, copies + 1))
    return "[[step]]".join([head, steps, *renamed])


def times(folder: Path, addresses: list[str]) -> list[float]:
    client = create_app(GAMES, Settings(data=folder, lessons=folder)).test_client()
    sleep(2)  # Until the new files have settled, nothing of them is kept.
    fresh = count()

    def draw(address: str) -> float:
        start = perf_counter()
        reply = client.get(f"/ru/{address}?n={next(fresh)}", headers={"Accept-Encoding": "gzip"})
        assert reply.status_code == 200, reply.text
        return (perf_counter() - start) * 1000

    rounds = [list(map(draw, addresses)) for _ in range(ROUNDS)]
    return [median(column) for column in zip(*rounds, strict=True)]


def main() -> None:
    script = (paths.game_folder("lost-cities") / "lessons/walkthrough.toml").read_text("utf-8")
    pairs = {
        "Lost Cities, last step and first": ("walkthrough/finish", "walkthrough/start"),
        f"{COPIES} times as long, a first step": ("long/start", "short/start"),
        f"{COPIES} times as long, a last step": (f"long/{COPIES}-finish", "short/finish"),
    }
    addresses = [f"lost-cities/{address}" for pair in pairs.values() for address in pair]
    addresses += ["castles/walkthrough/finish", "castles/walkthrough/welcome"]
    with TemporaryDirectory() as folder:
        for name, copies in (("short", 1), ("long", COPIES)):
            Path(folder, f"{name}.toml").write_text(repeated(script, copies), "utf-8")
        found = iter(times(Path(folder), addresses))
    for label, one, other in zip([*pairs, "Castles, last step and first"], found, found):  # noqa: B905
        print(f"  {label}: {one:.1f} ms against {other:.1f} ms, {one / other:.2f}×")
