"""The coach at the end of a round, beside brute force through the engine."""

import json
import random
from dataclasses import replace
from statistics import mean

import pytest

from tests.games.lost_cities.playouts import EVERY_MOVE
from tests.helpers import run
from tutorial.games.lost_cities import records, rules
from tutorial.games.lost_cities.cards import FULL_DECK
from tutorial.games.lost_cities.coach import advise, assess, choose, sight
from tutorial.games.lost_cities.coach.ending import Ending
from tutorial.games.lost_cities.game import LostCities
from tutorial.games.lost_cities.moves import Draw, read_move

GAME = LostCities()
TEN_IN_HAND = {"you": "Y10 B2 B3 W2 W3 G2 G3 R2", "your_columns": "YW YW Y2 Y6 Y8 Y9"}


def outcomes(match):
    tried = {move: rules.apply(match, move) for move in EVERY_MOVE}
    return {move: after for move, after in tried.items() if isinstance(after, rules.Match)}


def near_the_end(seed, deck):
    """A round of Medium's moves and some random ones, up to the first lay at that deck."""
    chance = random.Random(seed)
    match = rules.deal((tuple(chance.sample(FULL_DECK, 60)),), 0)
    while len(match.deck) > deck:
        if chance.random() < 0.15:
            match = chance.choice(list(outcomes(match).values()))
        else:
            match = rules.apply(match, choose(sight(match, match.mover), "fair"))
    return match


def lead(match, seat):
    return match.totals[seat] - match.totals[1 - seat]


def last_turns(match):
    """The mover's final lead after each lay, if the draw ends the round."""
    return {
        lay: lead(rules.apply(laid, Draw()), match.mover) for lay, laid in outcomes(match).items()
    }


def judged(match, move):
    return GAME.sparring.reviewer.assess(GAME.view(match, match.mover), move)


def test_a_ten_left_in_hand_on_the_last_turn_costs_exactly_thirty():
    found = judged(GAME.start({**TEN_IN_HAND, "left": 1}), read_move("discard B2"))
    assert str(found.move) == "play Y10"
    assert found.loss == 30
    assert found.exact
    assert found.loss >= GAME.sparring.reviewer.blunder


def test_it_costs_as_much_when_only_the_opponent_has_a_turn_to_come():
    found = judged(GAME.start({**TEN_IN_HAND, "left": 2}), read_move("discard B2"))
    assert found.loss == 30
    assert found.exact


def test_it_costs_little_while_a_pile_can_buy_the_turn_back():
    match = GAME.start({**TEN_IN_HAND, "left": 2, "piles": "R3"})
    found = judged(match, read_move("discard B2"))
    assert found.loss < GAME.sparring.reviewer.blunder
    assert not found.exact


def test_the_draw_that_gives_up_that_turn_bears_the_cost():
    match = GAME.start({**TEN_IN_HAND, "left": 2, "piles": "R3"})
    found = judged(rules.apply(match, read_move("discard B2")), Draw())
    assert found.move == Draw("R")
    assert found.loss == 30


@pytest.mark.parametrize("seed", range(25))
def test_every_last_lay_is_priced_as_the_engine_scores_it(seed):
    match = near_the_end(seed, deck=1)
    leads = last_turns(match)
    for lay, final in leads.items():
        found = judged(match, lay)
        assert leads[found.move] == max(leads.values())
        assert found.loss == max(leads.values()) - final
        assert found.exact


@pytest.mark.parametrize("seed", range(8))
def test_a_pile_instead_of_the_last_card_costs_the_opponents_best_reply(seed):
    match = near_the_end(seed, deck=1)
    seat, seen = match.mover, sight(match, match.mover)
    laid = random.Random(seed).choice(list(outcomes(match).values()))
    ended = lead(rules.apply(laid, Draw()), seat)
    assert advise(sight(laid, seat)).move == Draw()
    for draw, drawn in outcomes(laid).items():
        if draw.pile:
            replies = []
            for index, last_card in enumerate(seen.unseen):
                theirs = (*seen.their_known, *seen.unseen[:index], *seen.unseen[index + 1 :])
                hands = (theirs, drawn.hands[1]) if seat else (drawn.hands[0], theirs)
                dealt = replace(drawn, hands=hands, deck=(last_card,))
                replies.append(max(last_turns(dealt).values()))
            found = judged(laid, draw)
            assert found.loss == round(ended + mean(replies))
            assert not found.exact


@pytest.mark.parametrize("deck", [1, 2, 3, 4])
def test_a_lay_is_not_charged_for_the_draw_after_it(deck):
    match = near_the_end(deck, deck)
    seat = match.mover
    before = GAME.standing(match).scores[seat]
    for lay, laid in list(outcomes(match).items())[::3]:
        scored = GAME.standing(laid).scores[seat] - before
        best_draw = max(map(Ending(sight(laid, seat)).value, outcomes(laid)))
        assert Ending(sight(match, seat)).value(lay) == pytest.approx(scored + best_draw)


@pytest.mark.parametrize("seed", range(10))
def test_the_last_turns_reason_quotes_the_engine(seed):
    match = near_the_end(seed, deck=1)
    leads = last_turns(match)
    discarding = next(final for lay, final in leads.items() if str(lay).startswith("discard"))
    for lay in (min(leads, key=leads.get), max(leads, key=leads.get)):
        reason = assess(sight(match, match.mover), lay).reason
        lost, passed_up = discarding - leads[lay], max(leads.values()) - discarding
        assert reason.values.get("number", 0) == (lost if lost > 0 else passed_up)


def test_the_hint_command_names_the_best_last_turn():
    matches = [near_the_end(seed, deck=1) for seed in range(10)]
    lines = [
        json.dumps(
            {
                "deck": list(map(str, match.decks[0])),
                "turns": [
                    records.turn_text(lay.move, draw.move)
                    for lay, draw in zip(match.deeds[::2], match.deeds[1::2], strict=True)
                ],
            }
        )
        for match in matches
    ]
    hints = run("hint", input="\n".join(lines)).stdout.splitlines()
    for match, hint in zip(matches, hints, strict=True):
        lay, source = hint.rsplit(" ", 1)
        assert last_turns(match)[read_move(lay)] == max(last_turns(match).values())
        assert source == "deck"


def test_a_lower_card_costs_only_its_difference_when_more_time_would_help_the_opponent():
    match = GAME.start(
        {
            "you": "BW B2 B4 B7 G6 G7 G9 G10",
            "your_columns": "Y5 Y6 Y9 W3 W6 W7 W8 G4 R3 R7 R9",
            "their_columns": "Y4 Y7 Y8 Y10 BW BW B3 B5 WW WW W2 W4 G3 G5 RW R4 R5 R6 R8 R10",
            "piles": "YW YW YW Y2 W5 GW GW GW RW",
        }
    )
    found = judged(match, read_move("play G6"))
    assert str(found.move) == "play G9"
    assert found.loss == 9 - 6
