"""The files in `tests/data/format-1/` stand for those that people already have.

Never edit them, nor what they are expected to mean here. If one of these tests fails, mend the
reader. A new format gets a new folder, and these files must still open.
"""

import pytest

from tests.helpers import run
from tests.robustness.odd import FROZEN
from tutorial.core.message import Plural
from tutorial.games import GAMES
from tutorial.games.lost_cities.cards import read_card
from tutorial.games.lost_cities.moves import Play
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.lessons.address import Address
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.page_builder import build_page


@pytest.fixture(scope="module")
def lessons():
    lesson_index = LessonIndex(GAMES, FROZEN / "lessons")
    assert lesson_index.faults == []
    return {name: lesson for (_, name), lesson in lesson_index.own.items()}


def said(step):
    texts = (f"{k}: {Translator(Locales(), p.language).plain(p)}" for k, p in step.passages)
    return " | ".join(sorted(texts))


def test_records():
    assert run("replay", FROZEN / "records.jsonl").stdout == "55 16\n-160 -96\n"


def test_a_lost_cities_lesson(lessons):
    lesson = lessons["cities"]
    assert {step.id: said(step) for step in lesson.steps} == {
        "hand": "chapter: Opening | good: A fine hand. | note: Ask who sees a colour. | say: They"
        " make 22, which is 2 points over the cost. - 43 cards are left. | skip: Skip ahead"
        " | tip: Count first. | title: Three yellow cards | warn: A column costs 20.",
        "play": "do: Play the yellow 3. | prompt: Which card? | right: Low first."
        " | rule: Numbers rise | why: The 3 cannot follow the 9.",
        "guess": "do: What is your score? | hint: It costs 20 first. | mistake: forgot the cost"
        " | right: Yes: −17. | wrong: Add, then subtract.",
        "position": "say: It is −30 to −10, with 3 cards left.",
        "end": "exercise: What does it score? | next: Play on | say: Yellow would score −2."
        " | solution: (19 − 20) × 2 = −2",
    }
    hand, play, guess, position, end = lesson.steps
    assert hand.lights == {
        **dict.fromkeys(["you.hand.Y3", "you.hand.Y9", "you.hand.Y10", "coach"], "show"),
        "pile.Y": "mark",
        "you.hand.B2": "dead",
    }
    assert (hand.skip_to, hand.view.facts["rounds"], lesson.script.next.to) == ("end", 3, "play")
    assert (str(hand.state.deck[0]), str(position.state.discards[0])) == ("G10", "G2")
    assert (play.taught, play.breaks) == ("walkthrough/rising", ("numbers-rise",))
    assert build_page(lesson, Address("play", ("you.hand.Y3", "you.column.Y"))).step is guess
    question = guess.question
    assert (question.answer, [*question.hints]) == (-17, [3])
    assert question.hidden == {"you.score", "you.column.Y"}
    assert end.view.facts["you.hand.Y.numbers"] == 15


def test_a_castles_test_in_russian(lessons):
    lesson = lessons["towers"]
    assert {step.id: said(step) for step in lesson.steps} == {
        "атака": "chapter: Бой | do: Атакуйте. | good: Идёт раунд 2. | note: Проголосуйте."
        " | prompt: Чей ход? | right: Осталось 6? | rule: Марш | say: В казарме 20, а всего в"
        " замке 26. | skip: Пропустить | tip: Сначала посчитайте. | title: Вперёд"
        " | warn: Противников 8. | why: Первый удар ваш.",
        "siege": "do: Сколько атакующих останется? | hint: Удар стоит бойца. | mistake: забыли о"
        " потерях | right: Да: 1. | wrong: Считайте по ударам.",
        "end": "exercise: Сколько их? | next: К уроку | say: День 2, в отряде 4. | solution: 4",
    }
    attack, siege, _ = lesson.steps
    south, west, north = attack.state.sides
    assert (south.faction, west.faction, north.faction) == ("knights", "vikings", "samurai")
    assert (west.fallen, west.cards["west.2"]) == ({"west.1"}, "none")
    assert (north.cards["north.b"], north.whim) == ("reinforced", 7)
    assert [(order.place, order.kind) for order in attack.state.orders] == [("a2", "east")]
    assert [siege.view.facts[f] for f in ("c3", "west.3", "phase", "south.income")] == [1, 3, 3, 3]
    assert build_page(lesson, Address("атака")).lit() == {}
    assert build_page(lesson, Address("атака", ("c2",))).verdict.kind == "right"


def test_a_drill(lessons):
    assert [(step.id, step.is_task) for step in lessons["sums"].steps] == [
        ("column-1", True),
        ("column-2", True),
        ("end", False),
    ]


def test_a_catalogue(lessons):
    locales, lesson = Locales([FROZEN / "locales"]), lessons["cities"]
    say, hand = Translator(locales, "pl").plain, lesson.steps[0]
    assert (locales.faults, locales.menu["pl"].name) == ([], "Po polsku")
    assert say(lesson.title) == 'Zacznij od "niskiej"'
    assert [say(Plural("{n} card", "{n} cards", n)) for n in (1, 22, 12)] == [
        "jedna karta",
        "22 karty",
        "12 kart",
    ]
    assert say(lesson.by_id["position"].texts["say"]) == "Masz 3 karty w talii i −30 do −10."
    allowed = lesson.game.allow(hand.state, Play(read_card("Y3")))
    assert say(allowed) == "Żółtą trójkę wolno zagrać."
    # One is fuzzy, and the other obsolete.
    assert (say(hand.texts["tip"]), say(hand.texts["good"])) == ("Count first.", "A fine hand.")
