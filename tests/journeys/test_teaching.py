"""A teacher with a clicker, with a pupil's phone and without."""

import csv
import re

from tests.journeys.layout import layout_faults
from tests.journeys.person import PHONE, PROJECTOR
from tutorial.lessons.loader import reseeded


def click_on_to(teacher, step):
    while teacher.step != step:
        teacher.key("PageDown")


def test_a_pupil_follows_the_clicker_and_votes_and_the_results_say_so(person):
    teacher = person("/en/teach", PROJECTOR)
    teacher.click("[data-action=start-class]")
    pupil = person(f"/join/{teacher.hook('class-code')}", PHONE)
    pupil.click("[data-action=join]")

    teacher.key("Digit4")
    click_on_to(teacher, "play-red-2")
    assert layout_faults(teacher) == []
    pupil.wait_for("[data-step=play-red-2]")
    assert layout_faults(pupil) == []
    pupil.click("[data-spot='you.hand.R2']")
    pupil.click("[data-spot='you.column.R']")
    teacher.wait_for("[data-votes='1']")
    teacher.key("PageDown")
    pupil.wait_for("[data-verdict=right]")

    click_on_to(teacher, "guess-the-score")
    pupil.wait_for("[data-step=guess-the-score]")
    pupil.fill("[name=answer]", "-98")
    pupil.click("[data-advance]")
    teacher.wait_for("[data-votes='1']")
    teacher.key("PageDown")
    pupil.wait_for("[data-verdict=wrong]")

    teacher.open(teacher.attribute("[data-action=results]", "href"))
    table = teacher.download("[data-action=export-csv]").decode("utf-8-sig")
    _, move, guess = csv.reader(table.splitlines())
    assert "right" in move
    assert "-98" in guess
    assert "right" not in guess


def test_slides_only_go_on_and_back_and_blank(person):
    teacher = person("/ru/teach", PROJECTOR)
    teacher.click("a[href*='/lost-cities/walkthrough/slides/']")
    first = teacher.step
    teacher.key("PageDown")
    assert teacher.step != first
    teacher.key("PageUp")
    assert teacher.step == first

    def table_is_seen():
        return teacher.run("() => !!document.elementFromPoint(700, 400).closest('#table')")

    teacher.key("Period", stay=True)
    assert not table_is_seen()
    teacher.key("PageDown", stay=True)
    assert table_is_seen()
    assert teacher.step == first

    teacher.key("Digit4")
    click_on_to(teacher, "guess-the-score")
    assert layout_faults(teacher) == []
    assert "118" not in teacher.text()
    teacher.key("PageDown")
    assert "−118" in teacher.text()


def test_a_class_votes_on_a_puzzle_and_sees_what_a_mistake_costs(person, lesson_index):
    task = reseeded(lesson_index.lessons["lost-cities", "puzzles"], 7, 1).tasks[0]
    *first_move, card, _ = task.decision.solutions[0].presses
    teacher = person("/en/teach", PROJECTOR)
    options = "document.getElementById('lost-cities/puzzles').previousElementSibling"
    teacher.run(f"() => {{ {options}.open = true }}")  # Firefox 115 has no `:has()` to select it.
    teacher.fill("[name=seed][form='lost-cities/puzzles']", "7")
    teacher.click("[id='lost-cities/puzzles'] button")
    pupil = person(f"/join/{teacher.hook('class-code')}", PHONE)
    pupil.click("[data-action=join]")

    teacher.key("PageDown")
    pupil.wait_for("#ballot")
    for spot in (*first_move, card, f"pile.{card.removeprefix('you.hand.')[0]}"):
        pupil.click(f"[data-spot='{spot}']")
    teacher.wait_for("[data-votes='1']")
    assert not pupil.has("[data-verdict]")

    teacher.key("PageDown")
    pupil.wait_for("[data-verdict=wrong]")
    cost = re.search(r"This move costs you \d+ points", pupil.text("[data-verdict]"))[0]
    assert cost in teacher.text(".groups .wrong")
    assert layout_faults(teacher) == []
    assert layout_faults(pupil) == []
