import re

import pytest

from tests.lessons.test_walkthrough import words
from tutorial.i18n.translator import in_english
from tutorial.lessons.judge import judge_answer
from tutorial.lessons.loader import reseeded

VIKINGS, KNIGHTS = 0, 1


@pytest.fixture
def campaign(lesson_index):
    return lesson_index.lessons["castles", "walkthrough"]


def squad(step, place):
    found = step.state.squad_at(place)
    return found and (found.seat, found.size, found.type, found.heading)


def fought(step):
    (clash,) = step.view.board.clashes
    fight = clash.fight
    return fight.attacker.kind, fight.defender.kind, "won" if fight.attackers else "lost"


def test_the_learner_takes_part_in_every_step_of_a_round(campaign):
    stages = dict.fromkeys(step.state.stage for step in campaign.steps if step.move)
    assert list(stages) == ["orders", "recruits", "cards", "types", "upgrades", "march"]


def test_a_squad_turns_merges_and_splits(campaign):
    at = campaign.by_id
    assert squad(at["merge"], "b1") == (VIKINGS, 10, "cavalry", "east")
    assert squad(at["split"], "c1") == (VIKINGS, 15, "infantry", "north")
    assert squad(at["days"], "c1") == (VIKINGS, 7, "infantry", "north")
    assert squad(at["days"], "c2") == (VIKINGS, 8, "infantry", "north")


def test_the_fights_are_those_that_the_text_tells_of(campaign):
    told = {
        "strikes": ("cavalry", "infantry", "won"),
        "ambush": ("cavalry", "archers", "lost"),
        "tower-falls": ("infantry", "standard", "won"),
        "gap": ("catapult", "standard", "won"),
        "victory": ("catapult", "standard", "won"),
    }
    assert {id: fought(campaign.by_id[id]) for id in told} == told
    assert campaign.game.standing(campaign.steps[-1].state).winner == VIKINGS


def test_the_terrified_squad_is_still_fleeing_when_it_is_shown(campaign):
    fled = campaign.by_id["flight"].state.squad_at("e4")
    assert (fled.seat, fled.fleeing) == (KNIGHTS, True)


def test_the_siege_that_is_predicted_is_the_one_that_follows(campaign):
    (clash,) = campaign.by_id["tower-falls"].view.board.clashes
    assert campaign.by_id["predict"].figure.content == clash.fight


def survivors(spent=1, their_kills=2, first=0):
    """The siege that is predicted, as a learner who has a rule wrong would count it."""
    left, kills, striker = [15, 7], (1, their_kills), first
    while min(left) > 0:
        left[striker] -= spent
        left[1 - striker] -= kills[striker]
        striker = 1 - striker
    return left[0]


@pytest.mark.parametrize(
    ("guess", "reply"),
    [
        (survivors(), "15 − 4 − 3 × 2 = 5"),
        (survivors(their_kills=1), "losses are not equal"),
        (survivors(their_kills=0), "defenders strike back"),
        (survivors(first=1), "attacker strikes first"),
        (survivors(spent=0), "not free"),
        (99, "14 against 6"),
    ],
)
def test_a_guess_at_the_siege_is_diagnosed(campaign, guess, reply):
    (reason,) = judge_answer(campaign.by_id["predict"].question, str(guess)).reasons
    assert reply in in_english(reason)


def test_only_one_squad_in_the_test_can_win_its_fight(lesson_index):
    test = lesson_index.lessons["castles", "test"]
    step, game = test.by_id["pick-a-fight"], test.game
    marches = [game.read_move(f"march {own.place}") for own in step.state.squads_of(VIKINGS)]
    wins = [m for m in marches if game.apply(step.state, m).deeds[0].clash.fight.attackers]
    assert wins == [step.move]


@pytest.mark.parametrize("task", ["arrow", "merge", "pick-a-fight", "terror", "castle"])
def test_a_task_does_not_give_its_move_away_and_a_wrong_choice_counts(lesson_index, task):
    step = lesson_index.lessons["castles", "test"].by_id[task]
    asked = [in_english(step.texts[key]) for key in ("title", "say", "do", "exercise")]
    assert step.move.place not in " ".join(asked)
    assert step.move.place in in_english(step.texts["solution"])
    assert step.breaks == ("off-script",)


def test_the_worksheet_of_the_test_holds_every_task(visitor):
    visitor.open("/en/teach/castles/test/worksheet")
    assert len(visitor.page.select(".exercises > li")) == 7


@pytest.mark.parametrize(
    "page", ["castles/test/pick-a-fight", "teach/castles/walkthrough/worksheet"]
)
def test_the_wheel_is_not_drawn_beside_a_question_that_it_answers(visitor, page):
    assert visitor.open(f"/en/{page}").page.select(".wheel") == []


def test_a_worked_sum_reads_left_to_right_in_a_right_to_left_language(visitor):
    visitor.open("/ar-XB/castles/walkthrough/predict?answer=5")
    assert visitor.text("[data-verdict] [dir=ltr]") == "15 − 4 − 3 × 2 = 5"


def test_the_working_of_every_drill_comes_to_its_answer(lesson_index):
    drill = lesson_index.lessons["castles", "drill"]
    for seed in range(60):
        for step in reseeded(drill, seed).steps[:-1]:
            working = in_english(step.question.right).partition("(")[2]
            size, strikes, blows, kills, answer = map(int, re.findall(r"\d+", working))
            assert size - strikes - blows * kills == answer == step.question.answer > 0


def test_it_is_short(campaign):
    assert max(map(words, campaign.steps)) <= 45
    assert sum(map(words, campaign.steps)) <= 1300


def test_the_english_pages_lead_to_the_fall_of_the_castle(visitor):
    *_, last = visitor.walk("/en/castles/walkthrough/", answer="5")
    assert (last.step, last.one(".castle.fallen")["data-spot"]) == ("finish", "north.castle")
