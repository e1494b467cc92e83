import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorial.core.message import Problem
from tutorial.lessons.answers import read_number
from tutorial.lessons.arithmetic import calculate

FACTS = {"cost": 20, "you.score": -118, "you.score.formula": "text"}


@pytest.mark.parametrize(
    "text",
    [
        *(
            "-118",
            "−118",
            "–118",
            "—118",
            "- 118",
            " -118 ",
            "-118.0",
            "-118,0",
            "-118.",
            "-118 очков",
            "-118分",
            "-118คะแนน",
            "-118 अंक",
            "-\xa0118",
        ),
        *("－１１８", "－１１８．０", "-١١٨", "-١١٨٫٠", "-۱۱۸", "\u200e-118", "\u061c-١١٨"),
    ],
)
def test_ways_to_type_a_negative_number(text):
    assert read_number(text) == -118


@pytest.mark.parametrize(
    "text", ["", "-", "abc", "-118.5", "1 18", "--118", "1e3", "1O", "1_18", "1,000", "9" * 5000]
)
def test_what_is_no_whole_number(text):
    assert read_number(text) is None


@given(st.integers(-(10**9), 10**9))
def test_a_number_reads_as_itself(number):
    assert read_number(str(number)) == read_number(f"{number:+}") == number


@pytest.mark.parametrize(
    ("text", "value"), [("you.score + cost", -98), ("-you.score", 118), ("(2 − cost) × 3", -54)]
)
def test_a_lessons_arithmetic(text, value):
    assert calculate(text, FACTS) == value


@pytest.mark.parametrize(
    "text",
    [
        "",
        "9**9**9",
        "1/0",
        "1.5",
        "open('x')",
        "cost.real",
        "you.score.formula",
        "-" * 500 + "1",
        "\0",
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(Problem):
        calculate(text, FACTS)
