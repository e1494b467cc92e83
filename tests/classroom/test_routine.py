"""A class votes on a routine move only if the teacher asks."""

import pytest

from tests.classroom.room import Room, catch_up
from tests.helpers import Visitor, lesson_path, visitor_with
from tutorial.classroom.plan import plan_of
from tutorial.games import GAMES
from tutorial.lessons.loader import load_lesson
from tutorial.lessons.toml_reader import ScriptProblem

DRAW = "draw-after-white-wager"
ASK = "[data-keys=KeyV]"
OWN = """
format = 1
game = "lost-cities"
language = "en"
title = "Drawing"
setup = { you = "R9" }

[[step]]
id = "draw"
auto = ["play R9"]
do = "Take a card."
move = "draw deck"
routine = true
rule = "A turn ends with a draw"

[[step]]
id = "end"
say = "Done."
"""


@pytest.fixture
def room(app):
    """At the walkthrough's first routine draw."""
    room = Room(app)
    room.lead_to("play-white-wager", "revealed").advance()
    return room


def own_lesson(folder, text=OWN):
    (folder / "drawing.toml").write_text(text, encoding="utf-8")
    return load_lesson(folder / "drawing.toml", {game.id: game for game in GAMES})


def test_only_draws_that_repeat_a_rule_are_routine(lesson_index):
    routine = [(it, s) for it in lesson_index.lessons.values() for s in it.steps if s.is_routine]
    assert len(routine) == 5
    for lesson, step in routine:
        voted_on = [s.rule.text for s in lesson.steps[: step.index] if s.is_put_to_class]
        assert str(step.move) == "draw deck"
        assert step.rule.text in voted_on


def test_one_click_passes_it_either_way(room):
    teacher = room.teacher
    assert teacher.step == DRAW
    assert "A second column costs" in teacher.text("#explanation")
    assert teacher.advance().step == "two-wagers"
    assert teacher.click(".previous").one(ASK)
    assert teacher.click(".previous").step == "play-white-wager"


def test_a_phone_is_not_asked_and_cannot_vote(room, walkthrough):
    pupil = room.join()
    assert pupil.step == DRAW
    assert pupil.page.select("#instruction, button[data-spot], a[data-spot]") == []
    assert room.look().text("[data-votes]") == "Joined: 1"

    url = f"/en/class/{room.code}/{walkthrough.by_id[DRAW].index + 1}"
    pupil.open(url, method="POST", data={"press": "deck"})
    assert room.votes() == 0


def test_the_teacher_can_ask_for_a_vote_whose_answer_is_not_yet_shown(room):
    pupil = room.join()
    assert room.look().page.select("#instruction, [data-highlight=press]") == []
    room.teacher.click(ASK)
    catch_up(pupil).press("deck")
    assert room.votes() == 1
    assert room.teacher.advance().text("#instruction") == "Draw from the deck."
    assert catch_up(pupil).verdict == "right"
    assert [row["Result"] for row in room.csv()] == ["right"]
    assert room.teacher.advance().step == "two-wagers"


def test_a_vote_that_is_called_off_gives_no_verdict(room):
    room.look("notes").click(ASK)
    pupil = room.join().press("deck")
    assert room.look().click(".previous").one(ASK)
    assert catch_up(pupil).page.select("[data-verdict]") == []


def test_a_program_opens_the_vote_by_number(room, walkthrough):
    room.go(f"{walkthrough.by_id[DRAW].index + 1}/open")
    room.join().press("deck")
    assert room.votes() == 1


def test_it_is_made_as_ever_alone_and_at_ones_own_pace(app, room):
    room.go("own-pace")
    for learner in (Visitor(app).open(lesson_path(DRAW)), room.join()):
        assert learner.text("#instruction") == "Draw from the deck."
        assert learner.press("deck").step == "two-wagers"


def test_the_plan_does_not_count_it(tmp_path):
    routine = plan_of(own_lesson(tmp_path), can_print_worksheet=True)
    voted = plan_of(own_lesson(tmp_path, OWN.replace("true", "false")), can_print_worksheet=True)
    assert routine.minutes == voted.minutes - 1
    assert routine.chapters[0].decisions == 0
    assert routine.rules == []
    assert len(voted.rules) == 1


def test_the_results_name_its_rule_only_after_a_vote(tmp_path):
    own_lesson(tmp_path)
    app = visitor_with(tmp_path, lessons=tmp_path).client.application
    room = Room(app, lesson="lost-cities/drawing")
    assert room.teacher.advance().text("#instruction") == "Take a card."
    assert "A turn ends with a draw" not in room.look("results").text("main")

    room.look().click(ASK)
    room.join().press("deck")
    room.look().advance()
    assert "A turn ends with a draw" in room.look("results").text("main")


def test_slides_with_no_class_pass_it_too(tmp_path):
    own_lesson(tmp_path)
    teacher = visitor_with(tmp_path, lessons=tmp_path).open("/en/teach")
    assert teacher.follow("[href*='drawing/slides']").advance().step == "end"
    assert teacher.follow(".previous").follow(ASK).text("[data-advance]") == "Show the answer"


@pytest.mark.parametrize(
    "text", [OWN.replace('move = "draw deck"', ""), OWN.replace("setup =", "test = true\nsetup =")]
)
def test_it_needs_a_move_and_has_no_place_in_a_test(tmp_path, text):
    with pytest.raises(ScriptProblem) as refused:
        own_lesson(tmp_path, text)
    assert refused.value.step == "draw"
    assert "“routine” is only for" in refused.value.problem.message.text
