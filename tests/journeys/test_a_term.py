"""A teacher who reads only Russian runs a club, from the pages alone."""

import csv
import io
import sqlite3
from contextlib import closing

from sqlalchemy import Date, DateTime

from tests.journeys.person import PHONE, PROJECTOR
from tests.journeys.test_friends_apart import CARD, DECK, press
from tests.journeys.test_teaching import click_on_to
from tutorial.store import tables
from tutorial.store.database import FILE_NAME


def a_week_passes(server, data):
    server.stop()
    with closing(sqlite3.connect(data / FILE_NAME)) as database, database:
        for table in tables.metadata.tables.values():
            for column in table.c:
                if isinstance(column.type, Date | DateTime):
                    earlier = f"{type(column.type).__name__}({column.name}, '-7 days')"
                    database.execute(f"UPDATE {table.name} SET {column.name} = {earlier}")
    server.start()


def answer(pupil, number):
    pupil.fill("[name=answer]", str(number))
    pupil.click("[data-advance]")


def score_of_the_column(pupil):
    """As the pupil works it out, from the one column on the table. A wager has no number."""
    faces = pupil.run("""() => [...document.querySelectorAll('[data-spot^="you.column."] .card')]
        .map(card => card.textContent)""")
    numbers = [int(face) for face in faces if face]
    return (sum(numbers) - 20) * (1 + faces.count("")) + 20 * (len(faces) >= 8)


def do_the_drill(pupil, misses):
    """Gives the answers. The first `misses` tasks get a wrong one first."""
    pupil.click("[data-homework='lost-cities/drill']")
    answers = []
    while pupil.has("[name=answer]"):
        answers.append(score_of_the_column(pupil))
        if len(answers) <= misses:
            answer(pupil, answers[-1] + 1)
        answer(pupil, answers[-1])
        pupil.click("[data-advance]")
    return answers


def put_to_the_vote(teacher, step, votes):
    click_on_to(teacher, step)
    for pupil, number in votes.items():
        pupil.wait_for(f"[data-step={step}] [name=answer]")
        answer(pupil, number)
    teacher.wait_for(f"[data-votes='{len(votes)}']")
    teacher.key("PageDown")


def to_the_class(teacher):
    teacher.open(teacher.attribute("[data-action=class]", "href"))


def test_two_meetings_with_homework_a_new_phone_and_a_round_of_games(tmp_path, serve, in_chromium):
    server = serve("--data", tmp_path)
    teacher = in_chromium("/ru/teach", PROJECTOR, server=server, language="ru")
    teacher.click("[data-action=start-class]")
    door = f"/join/{teacher.hook('class-code')}"

    def phone():
        return in_chromium(door, PHONE, server=server, language="ru", reduced_motion="reduce")

    strong, weak, idle = pupils = phone(), phone(), phone()
    for pupil in pupils:
        pupil.click("[data-action=join]")
    names = [pupil.hook("pupil") for pupil in pupils]
    teacher.key("Digit4")
    put_to_the_vote(teacher, "guess-the-score", {strong: -118, weak: -98})
    to_the_class(teacher)
    teacher.fill("[name=name]", "Кружок 5 «Б»")
    teacher.click("[data-action=rename]")
    teacher.page.select_option("#homework [name=lesson]", "lost-cities/drill")
    teacher.click("[data-action=set-homework]")
    teacher.click("[data-action=end-meeting]")

    for pupil in pupils:
        pupil.wait_for("[data-step=own-page]")
    assert do_the_drill(strong, misses=0) != do_the_drill(weak, misses=3)

    for pupil in pupils:
        pupil.open("about:blank")
    a_week_passes(server, tmp_path)
    teacher.open("/ru/teach")
    teacher.click("[data-action=class]")
    assert teacher.text("h1") == "Кружок 5 «Б»"
    teacher.click(".chips li:nth-child(2) a")
    weak = phone()
    weak.click("[data-action=card]")
    weak.fill("[name=card]", teacher.hook("card"))
    weak.click("[data-action=join]")
    pupils = strong.open(door), weak, idle.open(door)
    assert [pupil.hook("pupil") for pupil in pupils] == names

    to_the_class(teacher)
    teacher.click("[data-action=start-lesson]")
    assert f"/join/{teacher.hook('class-code')}" == door
    teacher.key("PageDown")
    weak.wait_for("[data-step=column-1] [name=answer]")
    right = score_of_the_column(weak)
    put_to_the_vote(teacher, "column-1", {strong: right + 1, weak: right, idle: right})

    idle.click("#pupil-menu summary", stay=True)
    idle.click("[data-homework]")
    to_the_class(teacher)
    teacher.click("[data-action=pair-up]")
    assert len(teacher.attributes("[data-table=playing]", "id")) == 2
    assert not teacher.has("[data-spot], .card")
    for pupil in pupils:
        pupil.wait_for("[data-spot='you.hand']")
    for pupil in sorted(pupils, key=lambda pupil: not pupil.has(CARD)):
        for spot in (CARD, ".column[data-legal]", DECK):
            press(pupil, spot)
    teacher.click("[data-action=end-round]")
    for pupil in pupils:
        pupil.wait_for("[data-result]")

    to_the_class(teacher)
    table = teacher.download("[data-action=export-gradebook]").decode("utf-8-sig")
    _, *rows = csv.reader(io.StringIO(table), delimiter=";")
    assert [row[0] for row in rows] == names
    assert [row[2:6] for row in rows] == [
        ["1", "5", "сделано", "0"],
        ["0", "2", "сделано", "1"],
        ["", "", "не начато", "1"],
    ]
    for pupil, row in zip(pupils, rows, strict=True):
        own, other = (
            int(pupil.attribute(f"[data-spot='{side}.score']", "data-value"))
            for side in ("you", "opponent")
        )
        assert row[6:9] == [str(int(it)) for it in (own > other, own == other, own < other)]
