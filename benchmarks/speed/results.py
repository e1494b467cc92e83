"""The teacher's pages for a full class that has gone through a lesson at its own pace."""

import gc
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time, sleep

from flask.testing import FlaskClient
from sqlalchemy import insert, update

from tutorial.games import GAMES
from tutorial.lessons.attempt import attempt
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.lesson import Lesson, Step
from tutorial.settings import Settings
from tutorial.store import tables
from tutorial.store.database import Database, now
from tutorial.web.app import create_app

PUPILS, ROUNDS, TARGET_MS = 200, 5, 200
KNOWS = 0.6  # How often a pupil's next attempt is the right one.
PAGES = {"CSV": "results.csv", "results": "results", "own-pace grid": "presenter"}


def attempts(lesson: Lesson, task: Step, chance: Random) -> Iterator[list[str]]:
    """Each pupil's: some misses, picked from all that the task allows, and then the answer."""
    if task.decision:
        right, tries = " ".join(task.decision.solutions[0].presses), _pairs(task)
    elif task.question:
        right, tries = str(task.question.answer), [str(guess) for guess in range(-150, 150)]
    else:
        right, tries = " ".join(lesson.game.presses(task.move)), _pairs(task)
    some = chance.sample(tries, min(len(tries), 400))
    misses = [made.text for text in some if (made := attempt(lesson, task, text))]
    for _ in range(PUPILS):
        made_so_far = []
        while misses and chance.random() > KNOWS:
            made_so_far.append(chance.choice(misses))
        yield list(dict.fromkeys([*made_so_far, right]))


def _pairs(task: Step) -> list[str]:
    return [*task.view.controls, *map(" ".join, permutations(task.view.controls, 2))]


def start_full_class(teacher: FlaskClient, database: Database, lesson: Lesson) -> str:
    """Gives the class's code. The pupils are spread over the last ten steps."""
    started = teacher.post("/ru/teach", data={"lesson": f"{lesson.game.id}/{lesson.id}"})
    teacher.post(started.location, data={"to": "own-pace"}, follow_redirects=True)
    code, chance = started.location.split("/")[3], Random(1)
    places = (chance.choice(lesson.steps[-10:]).id for _ in range(PUPILS))
    pupils = [
        {"seat": seat, "key_hash": f"{code}/{seat}", "step": step, "reached": step}
        for seat, step in enumerate(places)
    ]
    with database.transaction() as connection:
        connection.execute(insert(tables.pupils).values(code=code, arrived=now()), pupils)
    answer_everything(database, code, 0, lesson, chance)
    return code


def answer_everything(
    database: Database, code: str, meeting: int, lesson: Lesson, chance: Random
) -> None:
    votes = [
        {"seat": seat, "step": task.id, "vote": made[0], "attempts": "\n".join(made)}
        for task in lesson.tasks
        for seat, made in enumerate(attempts(lesson, task, chance))
    ]
    with database.transaction() as connection:
        connection.execute(insert(tables.votes).values(code=code, meeting=meeting), votes)
        connection.execute(update(tables.pupils).filter_by(code=code).values(meeting=meeting))


def milliseconds(teacher: FlaskClient, address: str) -> float:
    gc.collect()  # So that the page does not pay for the litter of filling the class.
    began = process_time()
    reply = teacher.get(address)
    assert reply.status_code == 200, reply.text
    return (process_time() - began) * 1000


def main() -> None:
    lessons = LessonIndex(GAMES, None).lessons
    with TemporaryDirectory() as folder:
        teacher = create_app(GAMES, Settings(data=Path(folder))).test_client()
        sleep(2)  # Until new files have settled, nothing of them is kept.
        for game in ("lost-cities", "castles"):
            code = start_full_class(teacher, Database(Path(folder)), lessons[game, "walkthrough"])
            for name, page in PAGES.items():
                first, *later = (
                    milliseconds(teacher, f"/ru/teach/{code}/{page}") for _ in range(ROUNDS)
                )
                print(
                    f"  {game}, {PUPILS} pupils, {name}: {first:.0f} ms of CPU at first,"
                    f" then {median(later):.0f} ms (target: {TARGET_MS} ms)"
                )
