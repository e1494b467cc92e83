import re
from datetime import timedelta
from itertools import groupby

import pytest

from tests.classroom.room import Room, catch_up, groups, is_current
from tests.helpers import SCORES, is_russian

QUESTION = "guess-the-score"
QUESTION_NUMBER = 32  # In the addresses of slides with no class.


@pytest.mark.parametrize("way", ["class", "slides"])
def test_the_clicker_alone_drives_the_whole_lesson(app, visitor, walkthrough, way):
    teacher = Room(app, "ru").teacher if way == "class" else visitor
    url = (
        teacher.response.request.path
        if way == "class"
        else "/ru/teach/lost-cities/walkthrough/slides/1/open"
    )
    seen = [
        (teacher.step, teacher.value("you.score"), bool(teacher.page.select(".choices")))
        for _ in teacher.walk(url)
    ]
    steps, scores, choices = zip(*seen, strict=True)
    assert [step for step, _ in groupby(steps)] == list(walkthrough.by_id)
    assert [score for score, _ in groupby(s for s in scores if s is not None)] == SCORES
    assert sum(choices) == 1


def test_every_step_has_a_note_in_both_languages(visitor, walkthrough):
    assert [step.id for step in walkthrough.steps if "note" not in step.texts] == []
    visitor.open(f"/ru/teach/lost-cities/walkthrough/notes/{QUESTION_NUMBER}/open")
    assert is_russian(visitor.text("main"))
    assert all(words in visitor.text("main") for words in ("целую минуту", "−118", "Выходит"))


def test_a_button_pressed_twice_moves_the_class_once(room):
    page = room.teacher.page
    room.teacher.advance().page = page
    assert room.teacher.advance().step == "welcome"


def test_a_phone_follows_the_teacher_and_only_the_teacher(room):
    pupil = room.join("ru")
    assert (is_current(pupil), is_current(room.teacher), pupil.page.html["lang"]) == (
        True,
        False,
        "ru",
    )
    room.join()
    assert is_current(pupil)
    room.look().advance()
    assert not is_current(pupil)
    assert (catch_up(pupil).step, is_current(pupil), room.join().step) == (
        "welcome",
        True,
        "welcome",
    )


def test_votes_at_a_move_are_secret_until_revealed_on_the_board(room):
    room.lead_to("play-red-4")
    pupils = [room.join() for _ in range(4)]
    for pupil, card in zip(pupils, ["R4", "RW", "RW", "W2"], strict=True):
        pupil.press(f"you.hand.{card}").press(f"you.column.{card[0]}")
    assert room.votes() == 4
    for seen in (room.teacher, *pupils):
        assert seen.page.select("[data-highlight], [data-verdict], [data-badge], .dim, .warn") == []
        assert "Play the red 4" not in seen.response.text
    room.teacher.advance()
    badges = {
        b.parent["data-spot"]: b["data-badge"] for b in room.teacher.page.select("[data-badge]")
    }
    assert badges == {
        "you.hand.R4": "1",
        "you.hand.RW": "2",
        "you.hand.W2": "1",
        "you.column.R": "3",
        "you.column.W": "1",
    }
    assert groups(room.teacher) == [
        "1 found this move",
        "2 Red 2 is already down, and wagers go before numbers.",
        "1 chose another legal move",
    ]
    assert [catch_up(pupil).verdict for pupil in pupils] == [
        "right",
        "illegal",
        "illegal",
        "off-script",
    ]
    assert room.teacher.advance().value("you.score") == -114


def test_guesses_are_grouped_by_misconception_with_the_show_of_hands(room):
    room.lead_to(QUESTION)
    pupils = [room.join().answer(guess) for guess in ("– 118", "-98", "−98", "5", "6")]
    assert not re.search("[-−]1?18|forgot", room.look().response.text + pupils[1].response.text)
    room.teacher.click("[data-keys=KeyC]")
    assert room.teacher.text(".choices label:nth-of-type(5)") == "E −98"
    assert not re.search("[-−]118", catch_up(pupils[1]).response.text)
    room.teacher.click("[data-advance]", hands=["", "", "", "2", "5", "", "0"])
    assert groups(room.teacher) == [
        "3 got it right −118",
        "7 forgot the cost of 20 −98",
        "2 gave another answer",
    ]


def test_a_show_of_hands_needs_no_class(visitor):
    visitor.open(f"/en/teach/lost-cities/walkthrough/slides/{QUESTION_NUMBER}/choices")
    page = visitor.page
    assert groups(visitor.click("[data-advance]", hands=["4"])) == [
        "4 used the opponent’s wagers −154"
    ]
    visitor.page = page
    assert "whole numbers" in visitor.click("[data-advance]", 422, hands=["-1"]).text("main")


def test_a_vote_can_be_changed_but_counts_once_and_not_after_the_reveal(room):
    room.lead_to(QUESTION)
    pupil = room.join().answer("-98").answer("-120")
    assert "whole number" in pupil.click("[data-advance]", 422, answer="many").text("#reply")
    assert room.votes() == 1
    room.teacher.advance()
    assert "not counted" in pupil.answer("-118").text("#reply")
    assert groups(room.look()) == ["1 forgot to add the card −120"]


def test_a_vote_from_an_old_page_never_lands_on_the_next_step(room):
    room.lead_to("first-draw")
    pupil = room.join()
    room.lead_to("draw-after-white-wager")
    assert (pupil.press("deck").step, room.votes()) == ("draw-after-white-wager", 0)


def test_at_their_own_pace_and_back(room):
    room.lead_to("play-green-wager")
    quick, stuck, idle = room.join(), room.join(), room.join()
    room.go("own-pace")
    url = catch_up(quick).response.request.path
    assert [quick.step for _ in quick.walk(url)][-1] == "finish"
    catch_up(stuck).press("deck").open(stuck.response.request.full_path)  # A reload is no miss.
    assert room.look().page.select(".grid .stuck") == []
    stuck.press("you.hand.GW").press("pile.Y")
    cells = [
        (cell["class"], cell.p.get_text().strip()) for cell in room.look().page.select(".grid li")
    ]
    assert cells == [
        (["stuck"], "Step 20 Stuck"),
        (["working"], "Step 20"),
        (["finished"], "Finished"),
    ]
    assert stuck.open(f"/join/{room.code}").step == "play-green-wager"

    room.call_back()
    assert {catch_up(pupil).step for pupil in (quick, stuck, idle)} == {"play-green-wager"}
    assert quick.page.select("[data-advance]") == []


def test_a_pupil_who_stays_long_on_a_step_is_stuck(room, monkeypatch):
    room.join()
    room.go("own-pace")
    monkeypatch.setattr("tutorial.classroom.pace.STUCK_AFTER", timedelta(seconds=-1))
    assert len(room.look().page.select(".grid .stuck")) == 1


def test_a_doubled_tap_does_not_spoil_a_vote(room):
    room.lead_to("play-green-wager")
    room.join().press("you.hand.GW").press("you.column.G").press("you.column.G")
    assert groups(room.look().advance()) == ["1 found this move"]


def test_a_text_that_names_the_move_waits_for_the_reveal(room):
    assert "Time to discard" not in room.lead_to("discard-blue-wager").response.text
    assert "Nobody wants blue" not in room.join().response.text
    assert room.teacher.advance().text("h1") == "Nobody wants blue"


@pytest.mark.parametrize("lesson", ["lost-cities/test", "lost-cities/drill", "castles/walkthrough"])
def test_the_lobby_is_a_screen_of_its_own(app, lesson_index, lesson):
    room = Room(app, lesson=lesson)
    pupil = room.join()
    assert room.teacher.page.select(".lobby")
    assert pupil.page.select("[data-spot], [name=answer]") == []
    assert room.look().advance().step == lesson_index.lessons[*lesson.split("/")].steps[0].id
    assert room.teacher.page.select(".lobby") == []
    assert catch_up(pupil).page.select("[data-spot]")


def test_a_tests_task_is_stated_before_its_answer_is_shown(app):
    room = Room(app, lesson="castles/test")
    assert room.lead_to("castle").text("#instruction") == "Win the game in one move."
    assert room.join().text("#instruction") == "Win the game in one move."
    assert room.teacher.page.select("[data-highlight]") == []


def test_slides_keep_a_show_of_hands_on_the_way_on_and_back(visitor):
    visitor.open(f"/en/teach/lost-cities/walkthrough/slides/{QUESTION_NUMBER}/choices")
    counted = groups(visitor.click("[data-advance]", hands=["4", "", "", "", "", "", "", "2"]))
    assert counted == ["4 used the opponent’s wagers −154", "2 gave another answer"]
    assert groups(visitor.advance().follow(".previous")) == counted
    assert visitor.follow(".previous").advance().page.select("[name=hands]")[0]["value"] == "4"


def test_a_silent_phone_shows_beside_the_hands(room):
    room.lead_to(QUESTION, "choices")
    for pupil in [room.join() for _ in range(5)][:4]:
        pupil.answer("-118")
    hands = {"to": "stay", "step": QUESTION, "hands": ["3"]}
    room.teacher.client.post(f"{room.url}/presenter", data=hands)
    assert room.look().text("[data-votes]") == "Answered: 4 of 5 Hands: 3"


def test_one_broken_rule_is_one_group_whichever_card_broke_it(room):
    room.lead_to("play-red-4")
    for card in ("R4", "R4", "W2", "G9"):
        room.join().press(f"you.hand.{card}").press("you.column.Y")
    (group,) = groups(room.look().advance())
    assert group.startswith("4 For example: “Colours never mix: the red 4")


def test_a_late_answer_is_told_only_until_the_teacher_goes_on(room):
    room.lead_to(QUESTION)
    pupil = room.join()
    room.look().advance()
    address = pupil.answer("-118").response.request.full_path
    room.teacher.advance()
    assert "not counted" not in pupil.open(address).text("#reply")
