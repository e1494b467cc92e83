"""The gradebook of a full class after a year in which everybody answered everything."""

from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import sleep

from benchmarks.speed.results import PUPILS, ROUNDS, answer_everything, milliseconds
from benchmarks.speed.results import start_full_class as start_class
from tutorial.games import GAMES
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.loader import reseeded
from tutorial.settings import Settings
from tutorial.store import meetings
from tutorial.store.database import Database
from tutorial.web.app import create_app

MEETINGS, TARGET_MS = 40, 1000
PAGES = {"gradebook": "gradebook", "its CSV": "gradebook.csv", "the class's page": "class"}


def main() -> None:
    first, *others = LessonIndex(GAMES, None).lessons.values()
    with TemporaryDirectory() as folder:
        settings, database, chance = Settings(data=Path(folder)), Database(Path(folder)), Random(1)
        teacher = create_app(GAMES, settings).test_client()
        code = start_class(teacher, database, first)
        url = f"/ru/teach/{code}"
        for lesson in islice(cycle(others), MEETINGS - 1):
            teacher.post(f"{url}/meetings", data={"lesson": f"{lesson.game.id}/{lesson.id}"})
            teacher.post(f"{url}/presenter", data={"to": "own-pace"})
            held = meetings.meetings_of(database, code)[-1]
            dealt = reseeded(lesson, held.seed, held.level) if lesson.seed else lesson
            answer_everything(database, code, held.number, dealt, chance)
        assert len(meetings.meetings_of(database, code)) == MEETINGS
        teacher.application = create_app(GAMES, settings)  # Nothing is in memory, as at a start.
        sleep(2)
        teacher.get("/ru/teach")
        for name, page in PAGES.items():
            cold, *later = (milliseconds(teacher, f"{url}/{page}") for _ in range(ROUNDS))
            print(
                f"  {PUPILS} pupils, {MEETINGS} meetings, {name}: {cold:.0f} ms of CPU at first,"
                f" then {median(later):.0f} ms (target: {TARGET_MS} ms)"
            )
