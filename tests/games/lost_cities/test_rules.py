import pytest

from tutorial.core.game import HalfMove, Refusal
from tutorial.core.message import Problem
from tutorial.games.lost_cities.game import LostCities
from tutorial.i18n.translator import in_english

GAME = LostCities()
DEAL = {"you": "RW RW R2 R4 R9 GW G5 B3", "opponent": "YW Y2 Y3 Y4 Y5 Y6 Y7 B4"}
PASS = "draw deck, discard Y2, draw deck"


def after(moves, match=None):
    match = match or GAME.start(DEAL)
    for text in filter(None, moves.split(", ")):
        assert not isinstance(match, Refusal)
        match = GAME.apply(match, GAME.read_move(text))
    return match


def played_out(match):
    """Both players discard until the deck is gone."""
    while match.deck:
        if not match.must_draw:
            match = after(f"discard {match.hands[match.mover][0]}", match)
        match = after("draw deck", match)
    return match


@pytest.mark.parametrize(
    ("moves", "rule", "words"),
    [
        ("draw deck", "lay-first", "begins with playing or discarding"),
        ("play Y2", "not-in-hand", "no yellow 2 in your hand"),
        ("discard Y2", "not-in-hand", "no yellow 2 in your hand"),
        ("play R2, play R4", "one-card-a-turn", "must draw"),
        ("discard R2, discard R4", "one-card-a-turn", "must draw"),
        ("play R2, draw B", "empty-pile", "blue pile is empty"),
        ("discard B3, draw B", "just-discarded", "just discarded the blue 3"),
        (
            f"play R2, {PASS}, play RW",
            "wagers-first",
            "Red 2 is already down, and wagers go before",
        ),
        (f"play R4, {PASS}, play R2", "numbers-rise", "Red 4 is already down"),
        ("deal", "round-not-over", "until the deck runs out"),
    ],
)
def test_a_refusal_names_its_rule_and_the_cards(moves, rule, words):
    refusal = after(moves)
    assert refusal.rule == rule
    assert words in in_english(refusal.reason)


@pytest.mark.parametrize(
    ("moves", "spot", "card"),
    [
        (f"play RW, {PASS}, play RW", "you.column.R.wagers", 2),
        (f"play R2, {PASS}, play R9", "you.column.R.numbers", 11),
        (f"play R2, {PASS}, discard RW", "you.hand.R.wagers", 1),
        (f"discard B3, {PASS}, play R2, draw B", "you.hand.B.numbers", 3),
        (f"discard B3, {PASS}, discard R2, draw B", "you.hand.B.numbers", 3),
        ("discard B3, draw deck, discard B4, draw deck, play R2, draw B", "you.hand.B.numbers", 4),
    ],
)
def test_what_is_allowed(moves, spot, card):
    assert GAME.view(after(moves), 0).facts[spot] == card


def test_a_wager_just_discarded_onto_its_twin_cannot_be_taken():
    assert after(f"discard RW, {PASS}, discard RW, draw R").rule == "just-discarded"


def test_the_last_card_ends_the_game_at_once():
    match = played_out(after("play R2"))
    assert (match.results, match.leader, GAME.standing(match).to_move) == (((-18, 0),), 1, None)
    assert after("deal", match).rule == "game-over"


def test_a_match_keeps_each_round_and_the_leader_on_total_starts():
    match = played_out(after("play RW", GAME.start({**DEAL, "rounds": 3})))
    assert after("draw deck", match).rule == "round-over"
    match = after("deal", match)
    assert (match.round, match.mover, match.played, len(match.deck)) == (2, 1, ((), ()), 44)
    match = after("deal", played_out(after("play R9", match)))  # Seat 0 wins this round only.
    assert (match.round, match.mover) == (3, 1)
    match = played_out(match)
    assert match.results == ((-40, 0), (0, -11), (0, 0))
    assert (match.is_over, match.totals, match.leader, match.round) == (True, (-40, -11), 1, 3)


@pytest.mark.parametrize(("first", "second"), [("you", 1), ("opponent", 0)])
def test_after_a_tie_whoever_went_second_starts(first, second):
    match = played_out(GAME.start({"first": first, "rounds": 3}))
    assert (match.leader, after("deal", match).mover) == (None, second)


@pytest.mark.parametrize(
    ("spots", "outcome"),
    [
        ("you.hand.R2 you.column.R", "play R2"),
        ("you.hand.R2 pile.R", "discard R2"),
        ("you.hand.G5 you.hand.R2 pile.R", "discard R2"),
        ("you.hand.R2 you.column.G", "colours-match"),
        ("you.hand.R2 pile.G", "colours-match"),
        ("you.hand.R2 opponent.column.R", "not-yours"),
        ("you.hand.R2 deck", "lay-first"),
        ("you.column.R", "card-first"),
        ("pile.R", "card-first"),
    ],
)
def test_presses(spots, outcome):
    pressed = GAME.press(after(""), spots.split())
    assert (pressed.rule if isinstance(pressed, Refusal) else str(pressed)) == outcome


def test_a_card_that_cannot_be_played_can_be_picked_for_its_pile():
    match = after(f"play R2, {PASS}")
    assert GAME.press(match, ["you.hand.RW"]) == HalfMove(("you.hand.RW",), ("pile.R",))


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"you": "R2", "deck": "R2"}, "R2 is there too often"),
        ({"you": "R11"}, "no card “R11”"),
        ({"you": "R2 R3 R4 R5 R6 R7 R8 R9 R10"}, "the most is 8"),
        ({"you": ["R2"]}, "must be text"),
        ({"rounds": 2}, "one of: 1, 3"),
        ({"first": "me"}, "one of: you, opponent"),
        ({"hand": "R2"}, "no key “hand”"),
        ({"decks": ["R2"]}, "lacks YW YW YW Y2"),
    ],
)
def test_a_bad_setup(setup, cause):
    with pytest.raises(Problem) as refusal:
        GAME.start(setup)
    assert cause in in_english(refusal.value.message)
