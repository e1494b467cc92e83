from pathlib import Path
from types import MappingProxyType

import pytest

from tests.helpers import SAVED_AS, lesson_path, run, visitor_with
from tutorial.core.game import Refusal
from tutorial.core.message import Message
from tutorial.games import GAMES
from tutorial.games.lost_cities.game import LostCities
from tutorial.i18n.translator import describe
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.loader import read_lesson

SCRIPT = """\
game = "lost-cities"
language = "en"
title = "Tiny"

[setup]
you = "RW RW R2"

[[step]]
id = "bet"
say = "Café: {deck:cards} to go."
move = "play RW"

[[step]]
id = "guess"
do = "Your score?"
ask = { fact = "you.score", is = -40 }
hint = [{ calc = "-cost", say = "The wager doubles it." }]

[[step]]
id = "end"
say = "Done."
show = ["deck"]
"""


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("play RW", "play B10", "step “bet”", "no blue 10 in your hand"),
        ("play RW", "jump", "step “bet”", "“jump” is not a move"),
        ('show = ["deck"]', 'auto = ["draw B"]', "step “end”", "blue pile is empty"),
        (
            'move = "',
            'auto = ["play R2", "draw deck"]\nmove = "',
            "step “bet”",
            "not the learner's",
        ),
        ('["deck"]', '["dek"]', "step “end”", "no spot “dek”"),
        ('["deck"]', '["you.hand.B10"]', "step “end”", "no spot “you.hand.B10”"),
        ('id = "end"', 'id = "bet"', "step “bet”", "already has this id"),
        ('id = "end"', 'id = "the end"', "step “the end”", "no spaces"),
        ('id = "end"', "", "step “#3”", "“id” is missing"),
        ("is = -40", "is = -20", "step “guess”", "is -20, but the engine makes it -40"),
        ("is = -40", 'is = "-40"', "step “guess”", "whole number"),
        ('show = ["deck"]', "pin.you.score = 5", "step “end”", "is 5, but the engine makes it -40"),
        ("{deck:cards}", "{dek}", "step “bet”", "no fact “dek”"),
        ("{deck:cards}", "{deck:cats}", ":10: step “bet”", "“cats”. It can count only: points"),
        ('"Done."', '"Play the "yellow" 3."', ":21:", "inside a text ends it too soon"),
        ("{deck:cards}", "{deck", "step “bet”", "not a whole placeholder"),
        ("Your score?", "Is it {you.score}?", "step “guess”", "gives the answer away"),
        ('"-cost"', '"-2 * cost"', "step “guess”", "like the answer"),
        ('show = ["deck"]', 'move = "draw deck"', "step “end”", "last step"),
        ('show = ["deck"]', 'figure = "column Y8 Y6"', "step “end”", "rising numbers"),
        ('show = ["deck"]', 'skip = { to = "x", say = "X" }', "step “end”", "no step “x”"),
        ('show = ["deck"]', 'show = "deck"', "step “end”", "square brackets"),
        ('say = "Done."', 'sey = "Done."', "step “end”", "no key “sey”"),
        ('say = "Done."', 'say = "Done.', ":21:", "not closed"),
        ('say = "Done."', "say = «Done»", ":21:", "straight quotation marks"),
        ('say = "Done."', 'текст = "Done."', ":21:", "“текст” in Latin letters"),
        ('say = "Done."', "say = Done", ":21:", "not valid TOML"),
        ("is = -40", "is = −40", ":16:", "plain hyphen"),
        ('[[step]]\nid = "end"', 'id = "end"', ":19:", "Begin each step with [[step]]"),
        (
            'move = "play RW"',
            'auto = ["play RW", "draw deck", "play R2"]',
            ":11:",
            "opponent’s turn",
        ),
        ('say = "Café: {deck:cards} to go."', 'say = """Café', ":10:", "never closed"),
        ('[[step]]\nid = "end"', '[[шаг]]\nid = "end"', ":19:", "write [[step]]"),
        (", is = -40", ",\nis = -40", ":16:", "like this: ask = {"),
        (
            '[{ calc = "-cost", say = "The wager doubles it." }]',
            '"текст"',
            ":17:",
            "hint = [{ calc",
        ),
        ('["deck"]', '["deсk"]', ":22:", "“с” is Cyrillic"),
        ("{deck:cards}", "{dek:cards}", ":10:", "no fact “dek”"),
        ('"en"', '"english"', "tiny.toml:2:", "not a language code"),
        ("lost-cities", "chess", "tiny.toml:", "one of: lost-cities"),
        ("RW RW R2", "R2 R2", "In [setup]", "R2 is there too often"),
        ("title", "format = 2\ntitle", "tiny.toml:", "format = 1"),
    ],
)
def test_a_fault_is_refused_with_file_step_and_cause(tmp_path, old, new, place, cause):
    (tmp_path / "tiny.toml").write_text(SCRIPT.replace(old, new), encoding="utf-8")
    result = run("check", "--lessons", tmp_path)
    assert result.exit_code == 1
    assert all(words in result.stderr for words in ("tiny.toml", place, cause)), result.stderr


@pytest.mark.parametrize("form", [*SAVED_AS, "declared"])
def test_a_script_as_editors_save_it(tmp_path, form):
    save = SAVED_AS.get(form, lambda text: f"# charset: windows-1252\n{text}".encode("cp1252"))
    (tmp_path / "tiny.toml").write_bytes(save(SCRIPT))
    visitor = visitor_with(tmp_path, lessons=tmp_path).open(lesson_path(lesson="tiny"))
    assert visitor.text("#explanation") == "Café: 44 cards to go."


def test_a_script_copied_from_a_web_page_into_notepad(tmp_path):
    (tmp_path / "tiny.toml.txt").write_text(
        SCRIPT.replace("say = ", "say\xa0=\xa0", 1), encoding="utf-8"
    )
    assert "lost-cities/tiny: 3 steps" in run("check", "--lessons", tmp_path).stdout


@pytest.mark.parametrize("twin", [0, 1])
def test_two_identical_wagers_are_interchangeable(tmp_path, twin):
    (tmp_path / "tiny.toml").write_text(SCRIPT, encoding="utf-8")
    visitor = visitor_with(tmp_path, lessons=tmp_path).open(lesson_path(lesson="tiny"))
    assert visitor.one("[data-advance]")["data-spot"] == "you.hand.RW"
    visitor.open(visitor.page.select('[data-spot="you.hand.RW"]')[twin]["href"])
    assert visitor.press("you.column.R").answer("-40").verdict == "right"


def test_an_unclosed_text_is_found_though_a_later_one_seems_to_close_it(tmp_path):
    text = SCRIPT.replace('"Café: {deck:cards} to go."', '"""Café').replace('"Done."', '"""\nA"""')
    (tmp_path / "tiny.toml").write_text(text, encoding="utf-8")
    assert "tiny.toml:10: " in run("check", "--lessons", tmp_path).stderr


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("[setup]", 'next = { to = "tset", say = "On" }\n[setup]', 5, "mean “test”"),
        ("move =", 'breaks = ["off-script", "number-rise"]\nmove =', 11, "mean “numbers-rise”"),
        ("move =", 'taught = "walktrough/deck"\nmove =', 11, "mean “walkthrough”"),
        ("ask =", 'right = "Yes."\nask =', 16, "goes inside “ask”"),
        ('"en"', '"ua"', 2, "is “uk”"),
    ],
)
def test_a_slip_is_named_beside_a_lesson_that_still_opens(tmp_path, old, new, line, cause):
    (tmp_path / "tiny.toml").write_text(SCRIPT.replace(old, new), encoding="utf-8")
    lesson_index = LessonIndex(GAMES, tmp_path)
    (fault,) = lesson_index.faults
    assert fault.line == line
    assert cause in describe(fault)
    assert ("lost-cities", "tiny") in lesson_index.lessons


def test_a_slip_fails_the_check_and_is_shown_to_the_author(tmp_path):
    text = SCRIPT.replace("ask =", 'right = "Yes."\nask =')
    (tmp_path / "tiny.toml").write_text(text, encoding="utf-8")
    assert run("check", "--lessons", tmp_path).exit_code == 1
    visitor = visitor_with(tmp_path, lessons=tmp_path)
    assert "goes inside “ask”" in visitor.open("/en/").text(".faults")
    assert visitor.open(lesson_path(lesson="tiny")).step == "bet"


class Stricter(LostCities):
    """Under its new rules no wager can be played."""

    earlier_rules = MappingProxyType({1: LostCities()})

    def apply(self, state, move):
        return Refusal("no-wagers", Message("No."))


def test_a_script_that_holds_only_under_earlier_rules_is_played_by_them():
    lesson = read_lesson(SCRIPT, Path("tiny.toml"), {"lost-cities": Stricter()}, None)
    assert lesson.game is Stricter.earlier_rules[1]


def test_our_own_lessons_hold_under_todays_rules(lesson_index):
    assert [key for key, lesson in lesson_index.lessons.items() if lesson.game not in GAMES] == []


def test_a_lesson_named_as_a_page_of_the_game_is_told_so(tmp_path):
    (tmp_path / "play.toml").write_text(SCRIPT, encoding="utf-8")
    assert "“play.toml” is taken" in run("check", "--lessons", tmp_path).stderr


def test_a_step_tells_only_what_is_new_but_all_of_a_new_setup():
    script = """
    game = "lost-cities"
    language = "en"
    title = "Twice"
    setup = { you = "R2 R3" }
    step = [
        { id = "first", say = ".", auto = ["play R2", "draw deck"] },
        { id = "talk", say = "." },
        { id = "anew", say = ".", setup = { you = "R2 R3" }, auto = ["play R3", "draw deck"] },
        { id = "reply", say = ".", auto = ["discard Y5"] },
    ]
    """
    lesson = read_lesson(script, Path("twice.toml"), {"lost-cities": LostCities()}, None)
    assert [len(step.events) for step in lesson.steps] == [2, 0, 2, 1]
