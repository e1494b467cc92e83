"""The numbers behind the coach's judgement. `benchmarks/tune_coach.py` tunes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The defaults are common sense, untuned: a lookahead that minds its own cards."""

    # A column's projection.
    held: float = 0.95  # How surely a card in hand gets played.
    luck: float = 0.8  # How surely a card that is still to be drawn does.
    low_luck: float = 0  # How much less for each rank below 10: low cards often come too late.
    wager_luck: float = 0  # How much more for each wager: such a column is worth waiting for.
    rival: float = 0  # How much less if the opponent collects the colour too,
    rival_wager: float = 0  # and for each of their wagers on it.
    spread: float = 10  # How far a projection may be off, which makes waiting worth something.
    wager_spread: float = 10  # The same for a wager that is not yet played.
    held_wager: float = 0.6  # The share of its promise that a wager in hand has,
    unseen_wager: float = 0  # and one that is still to be drawn.
    opening: float = 0  # Caution about opening a column.
    idle: float = 0  # The cost of a place in hand for a card of an unopened column.
    bonus: float = 0  # The share of the bonus for a long column that is counted on.
    # The price of a turn.
    tempo: float = 1  # With time to spare.
    early_tempo: float = 0  # Each "early" weight is added at the start and fades with the deck.
    hurry: float = 1  # The share of the best card that there is no time for.
    crowding: float = 1  # The turns that a card which is still to be drawn will need.
    # Plays: what they gain over discards, beyond the projection.
    play: float = 0
    early_play: float = 0
    hurried_play: float = 0
    wager_play: float = 0
    snug_play: float = 0  # For a number that skips nothing. Not tuned: it is a habit to teach.
    # Discards.
    gift: float = 0  # The share of the opponent's gain that a discard is charged.
    gift_floor: float = 2  # A gain too small for the opponent to give up a draw from the deck.
    exposure: float = 0  # The charge for any card that they can play.
    clog: float = 0  # What it is worth to be rid of a card that cannot be played.
    # Draws.
    deck: float = 4  # What a draw from the deck is worth,
    early_deck: float = 0
    rich_deck: float = 0  # and more for each point that an unseen card adds on average.
    dead_draw: float = 0  # The cost of taking a card that nobody can play.
    extra_turn: float = 0  # A pile draw gives the seat one more turn if the deck is even,
    odd_turn: float = 0  # may lead to one if it is odd,
    their_turn: float = 0  # and then gives the opponent one.


FAIR = Weights()
SHARP = Weights(
    held=0.97,
    luck=0.67,
    low_luck=0.057,
    wager_luck=0.123,
    rival=0.237,
    rival_wager=0.095,
    spread=12.184,
    wager_spread=13.887,
    held_wager=1.098,
    unseen_wager=0.421,
    opening=5.062,
    idle=3.785,
    bonus=0.813,
    tempo=1.729,
    early_tempo=-3.097,
    hurry=0.883,
    crowding=0.565,
    play=2.481,
    early_play=-4.351,
    hurried_play=0.575,
    wager_play=9.434,
    snug_play=6.25,
    gift=0.688,
    gift_floor=2.813,
    exposure=3.243,
    clog=9.58,
    deck=3.144,
    early_deck=4.884,
    rich_deck=0.177,
    dead_draw=4.757,
    extra_turn=1.4,
    odd_turn=0.416,
    their_turn=0.2,
)
