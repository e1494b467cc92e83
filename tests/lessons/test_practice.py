import pytest

from tests.classroom.room import Room, catch_up
from tests.helpers import lesson_path
from tutorial.core.game import Refusal
from tutorial.games.lost_cities.moves import Play
from tutorial.i18n.translator import in_english
from tutorial.lessons.loader import reseeded

TEST = lesson_path(lesson="test")


@pytest.fixture
def test(lesson_index):
    return lesson_index.lessons["lost-cities", "test"]


def solve(visitor, lesson):
    """Gets the step right, and goes on."""
    question = lesson.by_id[visitor.step].question
    while visitor.verdict != "right":
        visitor.answer(str(question.answer)) if question else visitor.click("[data-advance]")
    return visitor.click("[data-advance]")


def missed(visitor):
    return [task["data-task"] for task in visitor.page.select(".result .missed")]


def test_the_first_two_tasks_have_one_answer_each(test):
    def playable(step):
        outcomes = {card: test.game.apply(step.state, Play(card)) for card in step.state.hands[0]}
        return {str(card) for card, outcome in outcomes.items() if not isinstance(outcome, Refusal)}

    legal, dead = test.steps[:2]
    assert playable(legal) == {"G8"}
    assert set(map(str, dead.state.hands[0])) - playable(dead) == {"BW"}


def test_nothing_is_lit_until_the_second_miss_or_a_request(visitor):
    def lit():
        return [spot["data-spot"] for spot in visitor.page.select("[data-highlight]")]

    visitor.open(TEST)
    assert lit() == visitor.page.select(".dim") == []
    assert (visitor.press("deck").verdict, lit()) == ("illegal", [])
    assert (visitor.press("you.hand.Y3").verdict, lit()) == (None, [])
    assert (visitor.press("pile.Y").verdict, lit()) == ("off-script", ["you.hand.G8"])
    assert (visitor.advance().verdict, lit()) == (None, ["you.column.G"])
    visitor.open(TEST).follow("[href*='show=']").advance()
    assert lit() == ["you.column.G"]


def test_it_ends_with_the_rules_had_and_missed_each_linked_to_its_step(visitor, test):
    visitor.open(TEST)
    while visitor.step != "result":
        if visitor.step == "dead-card":
            visitor.press("you.hand.YW").press("pile.Y")
        if visitor.step == "bonus":
            assert "never multiplied" in visitor.answer("74").text("[data-verdict]")
        solve(visitor, test)
    assert missed(visitor) == missed(visitor.follow("[hreflang=ru]")) == ["dead-card", "bonus"]
    links = [link["href"].partition("?")[0] for link in visitor.page.select(".result a")]
    missed_first = sorted(test.steps[:8], key=lambda task: task.id not in ("dead-card", "bonus"))
    assert links == [f"/ru/lost-cities/{task.taught}" for task in missed_first]
    assert all(visitor.open(link).step for link in links)


def test_a_teacher_can_set_it_to_a_class(app, test):
    room = Room(app, lesson="lost-cities/test")
    pupil = room.join()
    room.go("own-pace")
    assert catch_up(pupil).open(f"/en/class/{room.code}/2").step == "legal-play"
    while pupil.step != "result":
        solve(pupil.answer("0") if pupil.step == "wagers" else pupil, test)
    assert missed(pupil) == ["wagers"]
    assert room.look("results").text(".shaky h3") == "The multiplier is wagers plus one"
    assert len(room.teacher.page.select(".learnt")) == 7


def test_drills_are_a_function_of_their_seed_and_never_end(visitor, lesson_index):
    def column(url):
        return visitor.open(url).text("[data-highlight]"), str(visitor.one("[data-highlight]"))

    url = visitor.open(lesson_path(lesson="drill")).response.request.full_path
    assert "seed=" in url
    assert column(url) == column(url)
    assert len({column(lesson_path(f"?seed={seed}", lesson="drill")) for seed in (1, 2, "7б")}) == 3
    visitor.open(lesson_path("?seed=41", lesson="drill"))
    while visitor.step != "done":
        assert visitor.value("you.score") is None
        solve(visitor, reseeded(lesson_index.lessons["lost-cities", "drill"], 41))
    assert visitor.follow("#controls .quiet").response.request.args["seed"] == "42"


@pytest.mark.parametrize("seed", range(1, 30))
def test_each_misconception_is_diagnosed(lesson_index, seed):
    said = set()
    for step in reseeded(lesson_index.lessons["lost-cities", "drill"], seed).steps[:-1]:
        cards = step.state.played[0]
        total, wagers = sum(card.rank for card in cards), sum(card.is_wager for card in cards)
        bonus = 20 * (len(cards) >= 8)
        answer = (total - 20) * (wagers + 1) + bonus
        guesses = {
            "forgot the cost of 20": total * (wagers + 1) + bonus,
            "got the sign wrong": -answer,
            "answered zero": 0,
            "left out the plus one": (total - 20) * wagers + bonus,
            "multiplied the bonus": (total - 20 + bonus) * (wagers + 1),
        }
        assert step.question.answer == answer
        for mistake, guess in guesses.items():
            if guess != answer:
                diagnosis = in_english(step.question.mistakes[guess])
                assert guesses[diagnosis] == guess
                said.add(mistake)
    assert len(said) == 5


def test_a_doubled_tap_or_a_typing_slip_is_no_miss(visitor):
    visitor.open(TEST).press("you.hand.G8").press("you.hand.G8").advance().advance()
    assert "missed" not in visitor.response.request.args
    visitor.open(lesson_path("total", lesson="test")).answer("-3e").answer("-33").advance()
    assert missed(visitor) == []
