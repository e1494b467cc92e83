"""The numbers behind the coach's judgement. docs/coach.md says where they come from."""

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
    last_turn: float = 0  # The share of the least card that there is time for.
    crowding: float = 1  # The turns that a card which is still to be drawn will need.
    # Plays.
    gain: float = 1  # The share of the projection's change that a play is credited with.
    early_gain: float = 0
    play: float = 0  # What any play gains over a discard, beyond that.
    early_play: float = 0
    hurried_play: float = 0
    wager_play: float = 0
    snug_play: float = 0  # For a number that skips nothing.
    crowded: float = 0  # Caution about opening a column, for each that is open already.
    shut_hand: float = 0  # A further charge for shutting out a card in hand,
    shut_pile: float = 0  # or the one on top of the pile.
    # Discards.
    parting: float = 1  # The share of the card's worth that is lost: it may be taken back.
    bury: float = 0  # The same for the card that it covers,
    cover: float = 0  # which the opponent loses too.
    gift: float = 0  # The share of the opponent's gain that a discard is charged.
    early_gift: float = 0
    overlooked: float = 12  # The gain that is missed by one who has yet to draw from a pile.
    gift_floor: float = 2  # A gain too small for the opponent to give up a draw from the deck.
    exposure: float = 0  # The charge for any card that they can play.
    clog: float = 0  # What it is worth to be rid of a card that cannot be played.
    # Draws.
    deck: float = 4  # What a draw from the deck is worth,
    early_deck: float = 0
    rich_deck: float = 0  # and more for each point that an unseen card adds on average.
    take: float = 1  # The share of a pile card's promise that is counted on,
    deny: float = 0  # and of what it offered the opponent.
    dead_draw: float = 0  # The cost of taking a card that nobody can play.
    stall: float = 0  # A pile draw gives the seat one more turn if the deck is even,
    extra_turn: float = 0  # which is worth more when time is short,
    odd_turn: float = 0  # or it may lead to one if the deck is odd,
    their_turn: float = 0  # and then gives the opponent one.
    # All values. A fit to noisy rollouts understates losses, the more so the longer they run.
    scale: float = 1
    early_scale: float = 0


FAIR = Weights()
# Tuned to win. Only the order of its values means anything.
SHARP = Weights(
    held=1.04, luck=0.817, low_luck=0.068, wager_luck=0.036, rival=0.108, rival_wager=0.014,
    spread=11.598, wager_spread=11.924, held_wager=0.899, unseen_wager=0.394, opening=0.122,
    idle=2.663, bonus=0.877, tempo=2.144, early_tempo=-1.882, hurry=0.81, last_turn=0.146,
    crowding=0.424, gain=0.934, early_gain=-0.07, play=1.19, early_play=-2.737, hurried_play=0.086,
    wager_play=3.015, snug_play=3.727, crowded=0.847, shut_hand=0.53, shut_pile=0.411, parting=0.99,
    bury=0.441, cover=0.066, gift=0.961, early_gift=0.782, overlooked=26.952, gift_floor=1.087,
    exposure=2.404, clog=2.459, deck=3.75, early_deck=8.948, rich_deck=0.584, take=0.831,
    deny=0.036, dead_draw=0.366, stall=5.37, extra_turn=1.484, odd_turn=0.506, their_turn=0.481,
)  # fmt: skip
# Fitted to what moves lose in rollouts, so that its values differ by real points.
PRICES = Weights(
    held=1.012, luck=1.017, low_luck=0.07, wager_luck=0.018, rival=0.146, rival_wager=-0.082,
    spread=0.381, wager_spread=9.326, held_wager=1.235, unseen_wager=0.386, opening=1.614,
    idle=2.439, bonus=1.515, tempo=1.816, early_tempo=-0.984, hurry=0.389, last_turn=0.245,
    crowding=0.717, gain=0.876, early_gain=-0.283, play=1.312, early_play=-0.15, hurried_play=-0.09,
    wager_play=1.172, snug_play=-1.584, crowded=0.326, shut_hand=0.372, shut_pile=0.238,
    parting=0.389, bury=0.087, cover=0.35, gift=1.209, early_gift=-0.898, gift_floor=5.321,
    exposure=0.284, clog=4.695, deck=2.523, early_deck=7.243, rich_deck=0.389, take=0.513,
    deny=0.325, dead_draw=1.28, stall=2.699, extra_turn=0.901, odd_turn=0.577, their_turn=0.377,
    scale=1.1, early_scale=0.3,
)  # fmt: skip
