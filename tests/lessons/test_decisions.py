"""A task with several right moves, or a line of them, and a reply to each tempting wrong one."""

import shutil
from pathlib import Path

import pytest

from tests.helpers import lesson_path, run, visitor_with
from tutorial.games import GAMES
from tutorial.i18n.translator import in_english
from tutorial.lessons.attempt import attempt
from tutorial.lessons.loader import read_lesson
from tutorial.lessons.toml_reader import ScriptProblem

FILE = Path(__file__).with_name("choices.toml")


def read(text):
    return read_lesson(text, FILE, {game.id: game for game in GAMES}, None)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    shutil.copy(FILE, folder)
    return folder


@pytest.fixture
def learner(tmp_path, folder):
    return visitor_with(tmp_path, lessons=folder).open(lesson_path(lesson="choices"))


def play(learner, card):
    return learner.press(f"you.hand.{card}").press(f"you.column.{card[0]}")


def to_the_second(learner):
    return play(learner, "R5").advance()


@pytest.mark.parametrize("card", ["R5", "G4"])
def test_each_accepted_move_is_right_and_is_made(learner, card):
    play(learner, card)
    assert learner.verdict == "right"
    assert "It skips nothing." in learner.text("#reply")
    assert not learner.page.select(f'[data-spot="you.hand.{card}"]')


def test_the_learner_is_told_when_the_lesson_goes_on_from_another_move(learner):
    assert "goes on from" in play(learner, "G4").text("#reply")
    learner.open(lesson_path(lesson="choices"))
    assert "goes on from" not in play(learner, "R5").text("#reply")


def test_only_what_the_script_marks_is_lit(learner):
    lit = [spot["data-spot"] for spot in learner.page.select("[data-highlight]")]
    assert lit == ["you.column.R"]


@pytest.mark.parametrize("card", ["R5", "R9"])
def test_picking_a_card_tells_nothing(learner, card):
    assert learner.press(f"you.hand.{card}").verdict is None


def test_a_tempting_move_gets_its_own_reason_and_its_cost(learner):
    play(learner, "G8")
    assert learner.verdict == "wrong"
    assert "shuts out a card in your hand. This move costs you about 7 points." in learner.text(
        "#reply"
    )


def test_the_coach_prices_a_move_that_the_script_does_not(learner):
    lesson = read(FILE.read_text())
    view, game = lesson.steps[0].view, lesson.game
    wrong, right = (
        game.sparring.reviewer.assess(view, game.read_move(move)).loss
        for move in ("play Y2", "play R5")
    )
    reply = play(learner, "Y2").text("#reply")
    assert "With 6 cards left" in reply
    assert f"about {wrong - right} points" in reply


def test_any_other_wrong_move_gets_the_general_reason_and_no_cost(learner):
    assert play(learner, "W2").text("#reply") == "You can do better. Keep to your own columns."


def test_a_move_outside_the_question_is_legal_and_no_miss(learner):
    assert learner.press("you.hand.W2").press("pile.W").verdict == "off-script"
    assert "known=one" in play(learner, "R5").one("[data-advance]")["href"]


def test_a_slip_in_the_rules_is_no_miss(learner):
    assert learner.press("you.hand.R5").press("you.column.G").verdict == "illegal"
    assert "known=one" in learner.press("you.column.R").one("[data-advance]")["href"]


def test_a_first_miss_is_never_overwritten(learner):
    play(learner, "R9")
    assert "missed=one" in play(learner, "R5").one("[data-advance]")["href"]


def test_a_line_goes_on_after_the_moves_in_brackets(learner):
    to_the_second(learner).press("deck")
    assert learner.verdict == "right"
    assert learner.value("deck") == 4
    assert "blue 3" in learner.text("#log")
    assert "Well done." in play(learner, "R9").text("#reply")


def test_a_wrong_move_within_a_line_keeps_the_moves_before_it(learner):
    to_the_second(learner).press("deck").press("you.hand.R9").press("pile.R")
    assert "You can play it. This move costs you 18 points." in learner.text("#reply")
    assert "Well done." in learner.press("you.column.R").text("#reply")


def test_a_move_is_shown_until_it_is_made_and_that_is_a_miss(learner):
    to_the_second(learner).press("pile.B").follow(".reveal")
    assert learner.text("#reply") == "Play the green 4."
    assert learner.advance().one("[data-highlight]")["data-spot"] == "you.column.G"
    assert not learner.advance().page.select("[data-highlight]")
    assert "missed=two" in learner.advance().one("[data-advance]")["href"]


def test_the_way_on_finishes_the_lesson_from_any_wrong_press(learner):
    learner.press("you.hand.G8").press("you.column.G")
    for _ in learner.walk(learner.response.request.url):
        pass
    assert learner.step == "end"


def test_a_spot_that_is_not_there_is_named(learner):
    learner.open(lesson_path("two?press=deck&press=you.hand.R5", lesson="choices"), 404)
    assert "you.hand.R5" in learner.text("main")


@pytest.mark.parametrize(
    ("presses", "kind"),
    [
        ("deck", None),
        ("deck you.hand.R9", None),
        ("deck you.hand.G4 you.hand.R9 you.column.R", "right"),
        ("deck you.hand.G4 you.column.G", "wrong"),
        ("pile.B you.hand.G4 you.column.G", None),
        ("pile.B you.hand.G4 you.column.G deck", "right"),
        ("pile.R", "illegal"),
    ],
)
def test_only_a_whole_line_or_a_wrong_move_is_an_attempt(presses, kind):
    lesson = read(FILE.read_text())
    made = attempt(lesson, lesson.by_id["two"], presses)
    assert (made and made.kind) == kind


def test_every_legal_move_is_right_or_wrong():
    decision = read(FILE.read_text().replace("among =", "# ")).steps[0].decision
    assert len(decision.wrong_moves(decision.start)) == 8 + 8 - 2


def test_check_plays_it(folder):
    assert run("check", "--lessons", folder).exit_code == 0


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"play G4"]', '"play G3"]', "no green 3 in your hand"),
        ('"play G4"]', '"discard G4"]', "is not in “among”"),
        ('"play G4"]', '"play R5, draw deck"]', "ends where another line goes on"),
        ('"play G4"]', '"(play G4)"]', "is not a line of moves"),
        ('"play G4"]', '"play G4, (draw deck"]', "is not a line of moves"),
        ('"play G4"]', '"play R5, (draw deck)"]', "different moves in brackets"),
        ("(play B3, draw deck), play R9", "play B3", "opponent’s moves in brackets"),
        ('"play G8"', '"play G4"', "“play G4” is in both “accept” and “instead”"),
        ('"play G8"', '"play G9"', "“play G9” is not a wrong move"),
        ("play Y*", "paly Y*", "is not a wrong move"),
        ("draw deck, discard R9", "discard R9", "is not a wrong move"),
        ("cost = 7", "cost = -7", "above 0"),
        ('accept = ["play R5", "play G4"]', 'accept = "play R5"', "Write “accept” like this"),
        ('accept = ["play R5", "play G4"]', 'move = "play R5"', "needs the right moves"),
        ("among =", 'move = "play R5"\namong =', "not both"),
        ('say = "That is all."', 'say = "Hm."\naccept = ["draw deck"]', "last step"),
        ('title = "Choices"', 'title = "X"\nlevels = 3', "Only a drill or puzzles"),
        ('title = "Choices"', 'title = "X"\npuzzles = 3', "no move or question"),
    ],
)
def test_a_bad_decision_is_refused_with_its_cause(old, new, cause):
    assert old in FILE.read_text()
    with pytest.raises(ScriptProblem) as refused:
        read(FILE.read_text().replace(old, new))
    assert cause in in_english(refused.value.problem.message)
    assert refused.value.line or "title" in old


@pytest.mark.parametrize("above", ["why = ", "# why = "])
def test_a_steps_key_below_a_reply_is_named_at_its_own_line(above):
    text = FILE.read_text().replace("why = ", above).replace("cost = 7", 'cost = 7\nwhy = "Hm."')
    with pytest.raises(ScriptProblem) as refused:
        read(text)
    assert "Move it up, above the line [[step.instead]]" in in_english(
        refused.value.problem.message
    )
    assert text.split("\n")[refused.value.line - 1] == 'why = "Hm."'
