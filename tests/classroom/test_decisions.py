"""Decisions in a class. `choices.toml` asks for one move, and then for a line of them."""

import re
import shutil

import pytest

from tests.classroom.room import Room, catch_up, groups
from tests.helpers import ROOT, Visitor
from tutorial.classroom import alternatives, lines, votes
from tutorial.games import GAMES
from tutorial.lessons.attempt import OTHER, RIGHT, WRONG
from tutorial.lessons.loader import reseeded
from tutorial.settings import Settings
from tutorial.web.app import create_app

PLAY_R5, PLAY_R9 = ("you.hand.R5", "you.column.R"), ("you.hand.R9", "you.column.R")
PLAY_G4, PLAY_G8 = ("you.hand.G4", "you.column.G"), ("you.hand.G8", "you.column.G")
DISCARD_R9 = "you.hand.R9", "pile.R"
SHUTS_OUT = "That shuts out a card in your hand."
COSTS_7 = "This move costs you about 7 points."
SLIDES = "/en/teach/lost-cities/choices/slides"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    shutil.copy(ROOT / "tests/lessons/choices.toml", folder)
    return create_app(GAMES, Settings(data=folder / "data", lessons=folder))


@pytest.fixture
def room(app):
    room = Room(app, lesson="lost-cities/choices")
    room.lead_to("one")
    return room


def make(pupil, *spots):
    for spot in spots:
        pupil.press(spot)
    return pupil


def outcomes(room):
    return [(row["Answer"], row["Result"], row["Remark"]) for row in room.csv()]


def controls(pupil):
    """Which of the table's spots are links and which are buttons."""
    return {spot["id"]: spot.name for spot in pupil.page.select("[data-spot]")}


def test_before_the_reveal_no_page_tells_right_from_wrong(room):
    right, wrong = make(room.join(), *PLAY_R5), make(room.join(), *PLAY_R9)
    assert right.text("#coach") == wrong.text("#coach")
    for somebody in (right, wrong, room.look()):
        assert somebody.page.select("[data-verdict], [data-spot][data-advance], .groups") == []
        assert [lit["id"] for lit in somebody.page.select("[data-highlight]")] == ["you.column.R"]
        assert not re.search("skips nothing|shuts out|own columns", somebody.response.text)
    assert room.votes() == 2


def test_the_reveal_has_each_right_move_and_each_mistake_with_its_reason_and_cost(room):
    pupils = [make(room.join(), *move) for move in (PLAY_R5, PLAY_R9, PLAY_R9, PLAY_G8)]
    assert groups(room.look().advance()) == [
        "1 Play the red 5.",
        f"2 Play the red 9. {SHUTS_OUT} {COSTS_7}",
        f"1 Play the green 8. The reason is the same. {COSTS_7}",
        "0 Play the green 4.",
    ]
    assert room.teacher.text("#reply") == "It skips nothing."
    assert catch_up(pupils[0]).verdict == "right"
    assert catch_up(pupils[1]).text("[data-verdict]").endswith(f"{SHUTS_OUT} {COSTS_7}")
    assert pupils[1].text("#task") == "One of the right answers: Play the red 5."


def test_a_move_that_the_task_does_not_ask_about_is_no_vote(room):
    assert make(room.join(), *DISCARD_R9).text("#reply") == "This task is about other moves."
    assert room.votes() == 0


def test_the_results_name_the_move_that_was_made_and_what_it_cost(room):
    for move in (PLAY_G4, PLAY_R9, ("you.hand.B2", "you.column.R")):
        make(room.join(), *move)
    assert room.look().advance().page.select(".groups .illegal .cross")
    right, wrong, illegal = outcomes(room)
    assert right == ("Play the green 4.", "right", "")
    assert wrong == ("Play the red 9.", "wrong", f"{SHUTS_OUT} {COSTS_7}")
    assert illegal[1] == "against the rules"
    assert f"1 Play the red 9. {SHUTS_OUT} {COSTS_7}" in groups(room.look("results"))


def test_the_csv_names_an_illegal_move_too(app):
    room = Room(app, lesson="lost-cities/test")
    room.lead_to("legal-play")
    make(room.join(), "you.hand.Y3", "you.column.Y")
    room.look().advance()
    assert outcomes(room)[0][:2] == ("Play the yellow 3.", "against the rules")


def test_a_line_goes_on_after_a_wrong_move_as_after_a_right_one(room):
    room.lead_to("two")
    right, wrong = make(room.join(), "deck", *PLAY_R9), make(room.join(), "deck", *DISCARD_R9)
    assert right.value("deck") == wrong.value("deck") == 4
    assert right.value("you.column.R") > wrong.value("you.column.R")
    assert right.text("#reply") == wrong.text("#reply")
    assert room.votes() == 0

    make(right, "deck"), make(wrong, "deck")
    assert wrong.text("#reply q").endswith("Discard the red 9. Draw from the deck.")
    assert room.votes() == 2
    assert groups(room.look().advance()) == [
        "1 Draw from the deck. Play the red 9. There are other right answers too.",
        "1 Draw from the deck. Discard the red 9. You can play it. This move costs you 18 points.",
    ]
    assert [result for _, result, _ in outcomes(room)[-2:]] == ["right", "wrong"]


def test_a_line_can_be_taken_back_and_a_vote_changed(room):
    room.lead_to("two")
    pupil = make(room.join(), "deck").follow("#controls a")
    assert pupil.value("deck") == 6
    make(pupil, "deck", *DISCARD_R9, "deck", "pile.B", *PLAY_G4, "deck")
    room.look().advance()
    assert catch_up(pupil).verdict == "right"
    assert room.votes() == 1


def test_in_mid_line_a_phone_says_that_nothing_is_sent_and_that_an_earlier_vote_stands(room):
    room.lead_to("two")
    pupil = make(room.join(), "deck")
    assert pupil.text("#reply").endswith("Your answer is not sent until your last move.")
    assert "not sent" not in make(pupil, *DISCARD_R9, "deck").text("#reply")
    assert make(pupil, "pile.B").text("#reply").endswith("Your earlier answer still counts.")


def test_only_a_pupil_who_was_right_is_spoken_to_as_if_they_were(room):
    right, wrong, silent = make(room.join(), *PLAY_R5), make(room.join(), *PLAY_R9), room.join()
    room.look().advance()
    assert catch_up(right).text("#reply") == "Exactly! It skips nothing."
    for pupil in (wrong, silent):
        assert catch_up(pupil).text("#reply").endswith("a right answer gives. It skips nothing.")


def test_an_illegal_move_within_a_line_is_explained_and_is_no_vote(room):
    room.lead_to("two")
    pupil = make(room.join(), "deck", "you.hand.R9", "you.column.G")
    assert "Colours never mix" in pupil.text("#reply")
    assert room.votes() == 0


def test_an_address_with_a_whole_line_in_it_neither_votes_nor_tells(room):
    room.lead_to("two")
    presses = [("press", spot) for spot in ("deck", *PLAY_R9, "deck", "no such spot")]
    pupil = room.join().open(f"/en/class/{room.code}/2", query_string=presses)
    assert pupil.text("#reply") == ""
    assert room.votes() == 0


def test_hands_are_counted_with_the_votes_and_reach_the_results(room):
    teacher = room.look().advance()
    choices = [" ".join(label.get_text().split()) for label in teacher.page.select(".choices b")]
    hands = {"Play the red 5.": 3, "Play the red 9.": 2}
    teacher.click("[data-advance]", hands=[*(hands.get(choice, 0) for choice in choices), 1])
    assert groups(teacher)[:3] == [
        "3 Play the red 5.",
        f"2 Play the red 9. {SHUTS_OUT} {COSTS_7}",
        "1 gave another answer",
    ]
    counted = [(row["Result"], row["How many"]) for row in room.csv()]
    assert sorted(counted) == [("right", "3"), ("wrong", "1"), ("wrong", "2")]


def test_slides_with_no_class_show_the_choices_and_then_why(app):
    teacher = Visitor(app).open(f"{SLIDES}/1/open").advance()
    assert "Play the red 9." in teacher.text(".choices")
    assert SHUTS_OUT not in teacher.response.text
    teacher.advance()
    assert teacher.text("#reply") == "It skips nothing."
    assert SHUTS_OUT in teacher.text(".groups")


def test_the_choices_have_the_mistake_that_follows_a_right_first_move(app):
    teacher = Visitor(app).open("/en/teach/lost-cities/buying-time/slides/5/choices")
    assert "Play the blue 8. Draw from the deck." in teacher.text(".choices")


def test_the_notes_have_the_answers_before_the_class_does(room):
    answers = room.look("notes").text(".lines")
    assert answers.startswith("Play the red 5. Play the green 4. It skips nothing.")
    assert f"{SHUTS_OUT} {COSTS_7}" in answers


def test_at_their_own_pace_pupils_are_answered_at_once_and_the_first_attempt_counts(room):
    pupil = room.join()
    room.go("own-pace")
    assert SHUTS_OUT in make(catch_up(pupil), *PLAY_R9).text("[data-verdict=wrong]")
    assert "Play the red 9." in room.look("notes").text(".grid")
    assert "red 9" not in room.look().text(".grid")

    make(pupil, *PLAY_R5).advance()
    assert controls(pupil)["deck"] == controls(pupil)["pile.R"] == "button"
    assert make(pupil, "deck", *PLAY_R9).verdict == "right"
    pupil.advance()
    assert [rule["data-task"] for rule in pupil.page.select(".result .missed")] == ["one"]
    assert [result for _, result, _ in outcomes(room)] == ["wrong", "right"]


def test_being_shown_the_answer_within_a_line_keeps_its_place_and_is_recorded(room):
    room.lead_to("two")
    pupil = room.join()
    room.go("own-pace")
    make(catch_up(pupil), "deck").click("[name=show]")
    assert pupil.text("#reply") == "Play the red 9."
    assert outcomes(room)[-1][1] == "shown"


def test_the_worksheet_has_each_position_and_only_its_key_has_the_answers(app):
    sheet = Visitor(app).open("/en/teach/lost-cities/choices/worksheet")
    assert len(sheet.page.select(".exercises .position")) == 2
    assert "Deck: 6" in sheet.text(".exercises")
    assert "Your moves, in order:" in sheet.text(".exercises")
    assert "red 9." not in sheet.text(".exercises")
    assert "Play the green 4. It skips nothing." in sheet.text(".key")
    assert "Discard the red 9. You can play it. This move costs you 18 points." in sheet.text(
        ".key"
    )
    assert "Play the red 5." in sheet.open("/en/teach/lost-cities/choices/plan").text(".plan")


def test_every_shipped_decision_can_be_voted_on_by_phone_and_by_hand(lesson_index):
    lessons = [*lesson_index.lessons.values()]
    lessons += [reseeded(lesson_index.lessons["lost-cities", "puzzles"], 2, n) for n in (2, 3)]
    for lesson, step in ((each, task) for each in lessons for task in each.tasks if task.decision):
        for vote in alternatives.right(step.decision):
            position, left = lines.follow(step.decision, vote.split())
            assert (" ".join(position.presses), left) == (vote, ())
            assert lines.judged(lesson, step.index, vote).kind == RIGHT
        named = [choice for choice in votes.choices(step) if choice != OTHER]
        assert {lines.judged(lesson, step.index, vote).kind for vote in named} == {RIGHT, WRONG}
        assert len({len(lines.in_words(step.decision, vote)) for vote in named}) == 1


def test_a_changed_vote_is_not_called_a_first_try(app):
    room = Room(app, lesson="lost-cities/buying-time")
    room.lead_to("which-pile")
    pupil = room.join().press("pile.R").press("pile.B")
    room.look().advance()
    room.lead_to("remember")
    assert catch_up(pupil).text(".test-score") == "Tasks that count as right: 1 of 5"
