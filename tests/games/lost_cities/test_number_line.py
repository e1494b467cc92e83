"""A drill's sums, drawn once it is answered."""

import re
from itertools import combinations

import pytest

from tests.helpers import lesson_path
from tutorial.core.message import signed
from tutorial.games.lost_cities.cards import NUMBERS, WAGER, Card
from tutorial.games.lost_cities.number_line import working
from tutorial.games.lost_cities.scoring import Column
from tutorial.lessons.loader import reseeded


def number(label):
    return int(label.text.replace("−", "-"))


def test_every_column_hops_to_its_score_with_no_label_over_another():
    runs = [run for size in range(1, 10) for run in combinations(NUMBERS, size)]
    for ranks in ((*[WAGER] * wagers, *run) for wagers in range(4) for run in runs):
        column = Column("G", tuple(Card("G", rank) for rank in ranks))
        drawn = working(column)
        lines = [line for line in (drawn.adding, drawn.finishing) if line]
        assert number(lines[-1].stops[-1]) == column.score
        for line in lines:
            for hop, start, end in zip(line.hops, line.stops, line.stops[1:], strict=False):
                assert number(start) + number(hop.label) == number(end)
                assert (hop.start, hop.end) == (start.x, end.x)
                assert (end.x > line.zero.x) == (number(end) > 0)
            labels = {*line.stops, line.zero, *(hop.label for hop in line.hops)}
            assert all(a.width / 2 <= a.x <= line.width - a.width / 2 for a in labels)
            for a, b in combinations(labels, 2):
                assert a.y != b.y or abs(a.x - b.x) >= (a.width + b.width) / 2


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_line_and_the_answer_come_only_with_the_right_answer(visitor, lesson_index, level):
    for task in reseeded(lesson_index.lessons["lost-cities", "drill"], 3, level).tasks:
        answer = task.question.answer
        visitor.open(lesson_path(f"{task.id}?seed=3&level={level}", lesson="drill"))
        for _ in range(2):  # As it is asked, and after a miss.
            assert not visitor.page.select(".number-line")
            assert visitor.value("you.score") is None
            assert visitor.value(f"you.column.{task.state.played[0][0].colour}") is None
            assert not re.search(rf"= {signed(answer)}\b", visitor.response.text)
            visitor.answer("999")
        visitor.answer(str(answer))
        assert visitor.text(".number-line .result") == signed(answer)


def test_two_sentences_over_a_line_have_a_space_between_them(visitor):
    visitor.open(lesson_path("column-5?seed=5&level=3&show=answer", lesson="drill"))
    assert "make 3 hops of 16. The column has 9 cards" in visitor.text(".number-line")
