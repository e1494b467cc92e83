"""What holds at every moment of any game."""

import random
from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from tutorial.core.game import HalfMove, Refusal
from tutorial.games.lost_cities.cards import COLOURS, FULL_DECK
from tutorial.games.lost_cities.game import LostCities
from tutorial.games.lost_cities.moves import Deal, Discard, Draw, Play
from tutorial.lessons.page import Address, Page
from tutorial.web.learn import render_page

GAME = LostCities()
EVERY_MOVE = [
    *(kind(card) for kind in (Play, Discard) for card in dict.fromkeys(FULL_DECK)),
    *map(Draw, (None, *COLOURS)),
    Deal(),
]
seeds = st.integers(0, 2**32)


def whole_moves(match, held=()):
    """Every move that can be made by pressing the spots that the engine offers."""
    outcome = GAME.press(match, held)
    if not isinstance(outcome, HalfMove):
        return [outcome]
    return [move for spot in outcome.onward for move in whole_moves(match, (*held, spot))]


def playout(seed, rounds=1):
    chance = random.Random(seed)
    decks = [" ".join(map(str, chance.sample(FULL_DECK, 60))) for _ in range(rounds)]
    match = GAME.start({"decks": decks, "first": chance.choice(["you", "opponent"])})
    while not match.is_over:
        yield match
        moves = whole_moves(match)
        match = GAME.apply(match, moves[0] if chance.random() < 0.3 else chance.choice(moves))
    yield match


def reshuffled(match, seat, chance):
    """The same position, as far as the seat can tell."""
    hidden = [*match.hands[1 - seat], *match.deck]
    chance.shuffle(hidden)
    size = len(match.hands[1 - seat])
    hands = {seat: match.hands[seat], 1 - seat: tuple(hidden[:size])}
    deeds = tuple(
        deed._replace(card=chance.choice(FULL_DECK))
        if (deed.seat, deed.move) == (1 - seat, Draw())
        else deed
        for deed in match.deeds
    )
    return replace(
        match, decks=((),), hands=(hands[0], hands[1]), deck=tuple(hidden[size:]), deeds=deeds
    )


@settings(max_examples=10)
@given(seeds)
def test_cards_are_conserved_through_a_match(seed):
    for match in playout(seed, rounds=3):
        places = (*match.hands, *match.played, match.deck, match.discards)
        assert Counter(card for place in places for card in place) == Counter(FULL_DECK)
    assert len(match.results) == 3


@settings(max_examples=6)
@given(seeds)
def test_press_and_apply_agree(seed):
    for match in playout(seed):
        legal = [move for move in EVERY_MOVE if not isinstance(GAME.apply(match, move), Refusal)]
        assert set(whole_moves(match)) == set(legal)
        for move in EVERY_MOVE:
            assert (GAME.press(match, GAME.presses(move)) == move) == (move in legal)


def test_every_move_has_a_text_form():
    assert [GAME.read_move(str(move)) for move in EVERY_MOVE] == EVERY_MOVE


@settings(max_examples=8)
@given(seeds, st.sampled_from([0, 1]))
def test_no_hidden_card_reaches_a_page(app, walkthrough, seed, seat):
    def page(match):
        view = GAME.view(match, seat)
        step = replace(walkthrough.by_id["hand"], state=match, view=view, events=view.log)
        with app.test_request_context("/en/"):
            model = Page(walkthrough, step, Address(step.id))
            return view, render_page(model)

    chance = random.Random(seed)
    for match in list(playout(seed))[::12]:
        assert page(match) == page(reshuffled(match, seat, chance))
