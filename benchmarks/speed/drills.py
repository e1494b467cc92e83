"""How long others wait while a class opens fresh Castles drills, all at once."""

import asyncio
from statistics import median
from time import perf_counter

from benchmarks.speed import rig

PUPILS, ROUNDS = 25, 5
TARGET = 0.47  # Seconds: a tenth of the wait that was first reported.


async def _bystanders_wait(server: rig.Server, number: int) -> float:
    """The bystander asks just after the class, for a page that no cache holds."""
    pupils, bystander = [rig.Browser(server) for _ in range(PUPILS)], rig.Browser(server)
    drills = asyncio.gather(
        *(
            pupil.open(f"/en/castles/drill/?seed={number * PUPILS + seat + 2}")
            for seat, pupil in enumerate(pupils)
        )
    )
    await asyncio.sleep(0.01)
    start = perf_counter()
    await bystander.open(f"/en/lost-cities/walkthrough/guess-the-score?answer={number}")
    wait = perf_counter() - start
    await drills
    for browser in (*pupils, bystander):
        browser.close()
    return wait


async def _waits(server: rig.Server) -> list[float]:
    await asyncio.sleep(2)  # No class is there in a server's very first moment.
    return [await _bystanders_wait(server, number) for number in range(1 + ROUNDS)]


def main() -> None:
    print(f"  Another learner's wait behind {PUPILS} drills; the target is {TARGET} s")
    for name, tree in (("Release", rig.release()), ("Now", rig.CHECKOUT)):
        with rig.serving(tree=tree) as server, rig.on_the_other_core():
            first, *later = asyncio.run(_waits(server))
        print(f"  {name}: {first:.2f} s on a fresh server, and later {median(later):.2f} s")
