import pytest

from tutorial.games.lost_cities.cards import read_cards
from tutorial.games.lost_cities.scoring import Column, score_formula


@pytest.mark.parametrize(
    ("cards", "score", "formula"),
    [
        ("", 0, "0"),
        ("YW", -40, "(0 − 20) × 2 = −40"),
        ("Y2", -18, "(2 − 20) × 1 = −18"),
        ("YW Y5 Y10", -10, "(15 − 20) × 2 = −10"),
        ("Y8 Y9 Y10", 7, "(27 − 20) × 1 = 7"),
        ("Y2 Y3 Y4 Y5 Y6 Y7 Y8", 15, "(35 − 20) × 1 = 15"),
        ("YW YW YW Y2 Y3 Y4 Y5 Y6", 20, "(20 − 20) × 4 + 20 = 20"),
        ("YW Y2 Y3 Y4 Y5 Y6 Y7 Y8", 50, "(35 − 20) × 2 + 20 = 50"),
        ("YW YW YW Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10", 156, "(54 − 20) × 4 + 20 = 156"),
    ],
)
def test_a_column(cards, score, formula):
    column = Column("Y", read_cards(cards))
    assert (column.score, column.formula) == (score, formula)


@pytest.mark.parametrize(
    ("cards", "formula"),
    [
        ("", "0"),
        ("R2", "−18"),
        ("WW WW GW R2", "−60 − 40 − 18 = −118"),
        ("Y2 R8 R9 R10", "−18 + 7 = −11"),
    ],
)
def test_the_columns_added_up(cards, formula):
    assert score_formula(read_cards(cards)) == formula
