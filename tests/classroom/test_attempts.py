"""What a pupil did, as the pupil, the grid, the summary and the CSV each tell it."""

import pytest

from tests.classroom.room import Room, catch_up, groups

SHOW = "[name=show]"


@pytest.fixture
def testing(app):
    return Room(app, lesson="lost-cities/test")


@pytest.fixture
def pupil(testing):
    joined = testing.join()
    testing.go("own-pace")
    return catch_up(joined)


def results(room):
    return [row["Result"] for row in room.csv()]


def ask_for_every_answer(pupil):
    while pupil.step != "result":
        pupil.click(SHOW if pupil.page.select(SHOW) else "[data-advance]")
    return pupil


def to_go_over(pupil):
    return [task["data-task"] for task in pupil.page.select(".result .missed")]


def test_a_pupil_who_asks_for_every_answer_is_reported_so(testing, pupil):
    assert len(to_go_over(ask_for_every_answer(pupil))) == 8
    assert results(testing) == ["shown"] * 8
    assert len(testing.look("results").page.select(".shaky")) == 8


def test_the_misses_are_still_there_after_joining_again(testing, pupil):
    ask_for_every_answer(pupil)
    assert len(to_go_over(pupil.open(f"/join/{testing.code}"))) == 8


def test_selecting_a_card_is_no_attempt_and_tells_nothing(testing, pupil):
    assert pupil.press("you.hand.Y3").verdict is None
    assert results(testing) == ["no answer"]
    assert pupil.press("you.column.Y").verdict == "illegal"
    assert results(testing) == ["against the rules"]
    assert testing.look("results").text(".shaky h3") == "Numbers only rise"


def test_a_fumble_is_no_attempt(testing, pupil):
    pupil.press("you.column.G").press("you.hand.G8").press("you.column.G")
    assert results(testing) == ["right"]


@pytest.mark.parametrize(
    ("task", "presses", "is_missed"),
    [("dead-card", ["you.hand.YW", "pile.Y"], True), ("just-discarded", ["deck"], False)],
)
def test_pupil_and_teacher_agree_on_another_legal_move(testing, task, presses, is_missed):
    testing.lead_to(task)
    testing.go("own-pace")
    pupil = testing.join()
    for spot in presses:
        pupil.press(spot)
    while pupil.step == task:
        pupil.advance()
    assert results(testing) == ["legal, but another move"]
    assert bool(testing.look("results").page.select(".shaky")) == is_missed
    assert (task in to_go_over(ask_for_every_answer(pupil))) == is_missed


def test_a_first_attempt_that_is_beside_the_point_does_not_hide_the_next(testing, pupil):
    pupil.press("deck").press("you.hand.Y3").press("you.column.Y")
    (row,) = testing.csv()
    assert "Then: Yellow 6 is already down" in row["Remark"]
    assert testing.look("results").text(".shaky h3") == "Numbers only rise"


@pytest.mark.parametrize(
    "query",
    ["show=answer", "press=you.hand.G8&press=you.column.G", "press=you.hand.Y3&press=pile.Y"],
)
def test_a_link_neither_answers_for_a_pupil_nor_tells_them_anything(testing, pupil, query):
    pupil.open(f"/en/class/{testing.code}/1?{query}")
    assert pupil.page.select("[data-verdict], [data-highlight]") == []
    assert results(testing) == ["no answer"]


def test_the_next_chapter_makes_no_move(room):
    room.lead_to("draw-after-red-4")
    pupil = room.join()
    room.go("own-pace")
    step = catch_up(pupil).step
    assert pupil.follow(".chapters [aria-current] + a").step == step
    assert results(room) == ["no answer"]


def test_a_first_attempt_outlasts_a_call_back(testing, pupil):
    pupil.press("you.hand.Y3").press("you.column.Y")
    testing.call_back()
    catch_up(pupil).press("you.hand.G8").press("you.column.G")
    assert groups(testing.look().advance()) == ["1 found this move"]
    assert results(testing) == ["against the rules"]


def test_and_a_second_vote_after_the_answer_was_shown(room):
    room.lead_to("guess-the-score")
    pupil = room.join().answer("-98")
    room.lead_to("guess-the-score", "revealed")
    room.lead_to("guess-the-score")
    catch_up(pupil).answer("-118")
    assert results(room) == ["wrong"]


@pytest.mark.parametrize(
    ("step", "presses", "held", "result"),
    [
        ("draw-after-discard", ["deck", "pile.B"], ["pile.B"], "against the rules"),
        (
            "play-white-wager",
            ["you.hand.WW", "pile.W", "you.column.W"],
            ["you.column.W", "you.hand.WW"],
            "right",
        ),
    ],
)
def test_the_latest_vote_counts_and_the_phone_shows_it(room, step, presses, held, result):
    room.lead_to(step)
    pupil = room.join()
    for spot in presses:
        pupil.press(spot)
    assert sorted(spot["data-spot"] for spot in pupil.page.select(".held")) == held
    assert results(room) == [result]


def test_no_key_calls_the_class_back_and_pupils_resume_afterwards(testing, pupil):
    stale = testing.lead_to("legal-play").page
    testing.go("own-pace")
    catch_up(pupil).advance().advance().advance()
    assert testing.look().page.select("#controls [data-keys], [data-advance]") == []
    testing.teacher.page = stale
    assert testing.teacher.advance().page.select(".grid")
    testing.call_back()
    testing.go("own-pace")
    assert catch_up(pupil).step == "dead-card"


def test_a_finished_pupil_who_goes_back_stays_finished_and_has_a_way_on(testing, pupil):
    ask_for_every_answer(pupil).follow("[rel=prev]")
    assert testing.look().page.select(".grid .finished")
    assert pupil.follow("[data-advance]").step == "result"


def test_going_over_a_rule_stays_in_the_class_and_leads_back(testing, pupil):
    ask_for_every_answer(pupil).follow("[data-task=legal-play] a")
    assert pupil.step == "rising"
    assert pupil.page.select(".name-tag")
    assert testing.look().page.select(".grid .finished")
    assert len(to_go_over(pupil.advance())) == 8


def test_a_led_test_ends_with_each_pupils_own_result(testing):
    testing.lead_to("plain-column")
    right, wrong = testing.join().answer("-5"), testing.join().answer("15")
    testing.lead_to("result")
    assert to_go_over(catch_up(right)) == []
    assert to_go_over(catch_up(wrong)) == ["plain-column"]
    assert len(wrong.page.select(".result .skipped")) == 7


def test_a_right_answer_that_came_after_it_was_shown_is_marked(testing):
    testing.lead_to("plain-column")
    testing.join().answer("-5")
    testing.lead_to("plain-column", "revealed")
    testing.lead_to("plain-column")
    testing.join().answer("-5")
    remarks = [row["Remark"] for row in testing.csv()]
    assert remarks == ["", "answered after the class had seen the answer"]


def test_a_pupil_is_told_when_a_button_has_changed_their_vote(app):
    room = Room(app, lesson="castles/test")
    room.lead_to("arrow")
    pupil = room.join().press("order.east").press("b3").press("done")
    assert "You have changed your answer" in pupil.text("#reply")
    badges = room.look().advance().page.select("[data-badge]")
    assert [badge.parent["data-spot"] for badge in badges] == ["done"]


def test_once_the_answer_is_shown_it_is_in_words_and_nobody_is_asked_to_try_again(testing):
    testing.lead_to("legal-play")
    pupil = testing.join().press("you.hand.Y3").press("pile.Y")
    assert "green 8" in testing.look().advance().text("#instruction")
    assert "Try" not in catch_up(pupil).text("#reply")
    testing.lead_to("plain-column")
    catch_up(pupil).answer("3")
    testing.lead_to("plain-column", "revealed")
    assert catch_up(pupil).text("[data-verdict]") == "Not quite. Your answer was 3."


def test_the_projector_ends_a_test_with_the_classs_rules(testing):
    testing.lead_to("plain-column")
    testing.join().answer("15")
    assert testing.lead_to("result").text(".to-go-over > b") == "0 of 1"


def test_a_second_card_is_a_vote_where_the_step_teaches_that_a_draw_is_due(app):
    room = Room(app)
    room.lead_to("first-draw")
    pupil = room.join()
    pupil.press(pupil.page.select_one("[data-spot^='you.hand.']")["data-spot"])
    room.look().advance()
    assert results(room) == ["against the rules"]


def test_elsewhere_a_card_or_a_column_neither_votes_nor_changes_a_vote(app):
    room = Room(app, lesson="lost-cities/buying-time")
    room.lead_to("one-more-turn")
    pupil = room.join()
    card = pupil.page.select_one("[data-spot^='you.hand.']")["data-spot"]
    pupil.press(card).press("you.column.R")
    assert "only one card a turn" in pupil.text("#reply")
    assert room.votes() == 0
    assert "Your answer is in" in pupil.press("pile.Y").text("#reply")
    assert "earlier answer still counts" in pupil.press(card).text("#reply")
    assert groups(room.look().advance())[0].startswith("1 ")
    assert (catch_up(pupil).verdict, results(room)) == ("right", ["right"])


def test_a_pupil_whose_only_vote_broke_another_rule_is_not_told_that_they_gave_none(testing):
    testing.lead_to("legal-play")
    pupil = testing.join().press("deck")
    testing.lead_to("result")
    assert to_go_over(catch_up(pupil)) == ["legal-play"]
