"""The computer player: it keeps the rules, cannot cheat, and teaches what is true."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from benchmarks.coach_costs import losses, measure
from tutorial.games.lost_cities import rules
from tutorial.games.lost_cities.cards import COLOURS, FULL_DECK, read_cards
from tutorial.games.lost_cities.coach import BLUNDER, LEVELS, advise, assess, choose, sight
from tutorial.games.lost_cities.coach.lookahead import Lookahead, Terms
from tutorial.games.lost_cities.coach.reasons import reason_against
from tutorial.games.lost_cities.coach.weights import FAIR
from tutorial.games.lost_cities.game import LostCities
from tutorial.games.lost_cities.moves import Discard, Draw, Play, read_move


def legal(match):
    lays = [kind(card) for card in match.hands[match.mover] for kind in (Play, Discard)]
    moves = [*lays, *map(Draw, (*COLOURS, None))]
    return [move for move in moves if isinstance(rules.apply(match, move), rules.Match)]


def playout(seed, *levels):
    """Every position of a round. The level `staller` discards, and draws from a pile if it can."""
    match = rules.deal((tuple(random.Random(seed).sample(FULL_DECK, 60)),), seed % 2)
    while not match.is_over:
        assert len(match.deeds) < 1000
        yield match
        if levels[match.mover] == "staller":
            move = next(move for move in legal(match) if not isinstance(move, Play))
        else:
            move = choose(sight(match, match.mover), levels[match.mover])
        match = rules.apply(match, move)
        assert isinstance(match, rules.Match)


def position(hand, mine="", theirs="", piles="", deck=30):
    """What seat 0 sees. With seven cards in hand, it has just played and must draw."""
    return replace(
        sight(LostCities().start({}), 0),
        hand=tuple(sorted(read_cards(hand))),
        played=read_cards(mine),
        their_played=read_cards(theirs),
        discards=read_cards(piles),
        deck=deck,
    )


def opening(hand):
    return sight(LostCities().start({"you": hand}), 0)


def late(hand, mine, deck, theirs="", piles=""):
    """A position with so few cards unseen as the deck needs: the rest lie deep in the piles."""
    spare = Counter(FULL_DECK) - Counter(read_cards(f"{hand} {mine} {theirs} {piles}"))
    buried = sorted(spare.elements(), key=lambda card: -card.rank)[deck + rules.HAND_SIZE :]
    return position(hand, mine, theirs, " ".join([*map(str, buried), piles]), deck)


@pytest.mark.parametrize(
    "levels", list(combinations_with_replacement((*LEVELS, "staller"), 2))[:-1]
)
def test_moves_are_legal_and_rounds_end(levels):
    for seed in range(2):
        assert len(list(playout(seed, *levels))) >= 88


def test_sharp_beats_gentle():
    ends = [list(playout(seed, "sharp", "gentle"))[-1] for seed in range(20)]
    assert sum(rules.apply(match, Draw()).leader == 0 for match in ends) > 12


def test_hidden_cards_change_nothing():
    chance = random.Random(0)
    for match in playout(1, "sharp", "staller"):
        seat = match.mover
        seen = sight(match, seat)
        hidden = list((Counter(match.hands[1 - seat]) - Counter(seen.their_known)).elements())
        size = len(hidden)
        assert size + len(seen.their_known) == rules.HAND_SIZE
        hidden = chance.sample([*hidden, *match.deck], size + len(match.deck))
        hands = {seat: match.hands[seat], 1 - seat: (*seen.their_known, *hidden[:size])}
        deeds = tuple(
            deed._replace(card=chance.choice(FULL_DECK)) if deed[:2] == (1 - seat, Draw()) else deed
            for deed in match.deeds
        )
        other = replace(
            match, decks=((),), hands=(hands[0], hands[1]), deck=tuple(hidden[size:]), deeds=deeds
        )
        assert {sight(other, seat)} == {seen}
        assert advise(sight(other, seat)) == advise(seen)


def test_a_card_taken_from_a_pile_is_remembered_until_it_is_laid():
    match = LostCities().start({"you": "R5", "opponent": "G2"})
    for text in ("discard R5", "draw deck", "play G2", "draw R"):
        match = rules.apply(match, read_move(text))
    assert sight(match, 0).their_known == read_cards("R5")
    for text in ("discard YW", "draw deck", "play R5"):
        match = rules.apply(match, read_move(text))
    assert sight(match, 0).their_known == ()


@pytest.mark.parametrize(
    ("hand", "mine", "deck", "move"),
    [
        ("Y4 B9 W5 G6 G7 R8 R9 R10", "B8", 30, "play B9"),  # The fewest numbers skipped.
        ("Y3 B9 W5 G6 G7 R2 R9 R10", "YW B8", 30, "play R2"),  # Then the lower card.
        ("Y2 BW WW G6 G7 R8 R9 R10", "", 30, "play BW"),  # Then the order of the colours.
        ("Y2 B3 W5 G6 G7 R8 R9 R10", "R2", 12, "play Y2"),
        ("Y2 B3 W5 G6 G7 R8 R9 R10", "R2", 11, "play R8"),  # Too late to open a column.
        ("Y3 B2 W2 G6 G7 R7 R8 R9", "R10", 11, "discard B2"),
        ("Y3 B2 W2 G6 G7 R7 R8", "R2", 30, "draw deck"),
    ],
)
def test_the_plain_player(hand, mine, deck, move):
    assert str(choose(position(hand, mine, piles="R3", deck=deck), "gentle")) == move


@pytest.mark.parametrize(
    ("seen", "move", "words"),
    [
        (opening("GW G4 G6 G8 G10 Y7 B6 R7"), "play GW", "multiplies a gain"),
        (position("R4 R9 Y7 Y8 B7 B9 W8 G9", "RW R3"), "play R4", "skips no number"),
        (
            position("R2 R10 Y7 Y8 B7 B9 W8 G9", "RW R4", "R5", deck=40),
            "discard R2",
            "nobody can use",
        ),
        (late("R7 R9 R10 Y2 Y3 B2 W2 G2", "RW R4", deck=3), "play R7", "cards worth playing"),
        (position("R9 Y7 Y8 B7 B9 W8 G9", "RW R4", piles="R6"), "draw R", "where it would add"),
        (
            position("R9 Y7 Y8 B7 B9 W8 G9", "RW R4", piles="R2"),
            "draw deck",
            "Nothing that you may take",
        ),
        (
            late("R7 R8 R9 R10 Y2 B2 W2", "RW R4", deck=4, piles="Y3"),
            "draw [YBWGR]$",
            "last longer",
        ),
        (
            late("R7 R8 R9 R10 Y2 B2 W2", "RW R4", deck=1),
            "draw deck",
            "your opponent one more turn",
        ),
    ],
)
def test_advice(seen, move, words):
    advice = advise(seen)
    assert re.match(move, str(advice.move))
    assert words in advice.reason.text


@pytest.mark.parametrize(
    ("seen", "move", "words"),
    [
        (opening("G3 G5 G7 G10 Y2 B6 R7 W4"), "play G10", "no longer play your own"),
        (position("R4 R10 Y2 Y8 B7 B9 W8 G9", "RW RW R3"), "discard R10", "where it would add"),
        (position("R4 G9 Y2 Y8 B7 B9 W8 W3", "RW R3", "GW GW G5"), "discard G9", "opponent"),
        (position("R4 R5 Y2 Y8 B7 B9 W8 G10", "RW R3 GW G2"), "play G10", "you could still draw"),
        (
            late("R7 R9 R10 Y2 Y3 B2 W2 G2", "RW R4", deck=3),
            "play G2",
            "cannot make the {card} pay",
        ),
    ],
)
def test_blunders(seen, move, words):
    assessment = assess(seen, read_move(move))
    assert assessment.loss >= BLUNDER
    assert words in assessment.reason.text


@pytest.mark.parametrize("opponent", ["gentle", "fair", "staller"])
def test_every_legal_move_is_assessed_and_advice_loses_nothing(opponent):
    for match in list(playout(2, "sharp", opponent))[::-7]:
        seen = sight(match, match.mover)
        advice = advise(seen)
        assert assess(seen, advice.move)[:3] == (0, *advice)
        for move in legal(match):
            loss, better, *_ = assess(seen, move)
            assert loss >= 0
            assert better == advice.move


def test_a_card_is_not_said_to_earn_points_in_a_column_that_cannot_pay():
    seen = position("R2 R3 Y7 Y8 B7 B9 W8 G9", theirs="R4 R5 R6 R7 R8 R9 R10")
    look = Lookahead(seen, FAIR)
    look.options[read_move("discard R3")] = Terms(own=-20)
    assert reason_against(look, read_move("discard R3"), 20, better=read_move("discard R2")) is None


def test_the_deck_is_not_said_to_end_a_round_that_goes_on():
    seen = replace(position("R9 Y7 Y8 B7 B9 W8 G9", "RW R4", piles="R6"), pile_draws=4)
    assert "closer to its end" in advise(seen).reason.text


def test_rollouts_agree_with_the_coach_on_a_last_turn():
    moves = list(measure(seed=0, deals=2, results={}))
    assert any(move.stated for move in moves)
    assert [move.real for move in moves] == [move.stated for move in moves]


def test_luck_is_not_taken_for_a_loss():
    first, second = losses([[9, 0], [0, 9]])
    assert sum(first) <= 0
    assert sum(second) <= 0


def test_the_advised_discard_is_not_given_the_very_fault_that_it_mends():
    look = Lookahead(position("G9 W9 Y2 Y3 B2 B3 R2 R3", theirs="GW WW"), FAIR)
    green, white = read_move("discard G9"), read_move("discard W9")
    look.options[green], look.options[white] = Terms(gift=-20), Terms(gift=-9)
    assert "could give them" in reason_against(look, green, 11, better=white).words.text
    assert reason_against(look, white, 11, better=green) is None


def test_a_column_that_is_begun_too_late_is_blamed_before_a_card_that_it_shuts_out():
    seen = late("R7 R9 R10 Y2 B6 B8 W2 G2", "RW R4", deck=3)
    assert "cannot make the {card} pay" in assess(seen, read_move("play B8")).reason.text
