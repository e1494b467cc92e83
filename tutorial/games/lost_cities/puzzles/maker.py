"""Deals late positions of a round until one is worth solving."""

from dataclasses import dataclass, replace
from itertools import chain, repeat
from random import Random

from tutorial.games.lost_cities.cards import (
    COLOURS,
    FULL_DECK,
    NUMBERS,
    WAGER,
    Card,
    Cards,
    of_colour,
    rest_of_deck,
)
from tutorial.games.lost_cities.chance import one_of, shuffled
from tutorial.games.lost_cities.puzzles.solver import Position, orders
from tutorial.games.lost_cities.puzzles.themes import Theme
from tutorial.games.lost_cities.rules import HAND_SIZE
from tutorial.games.lost_cities.scoring import score

TRIES = 200
LOWEST_SCORE = 20  # That an answer may end on.
MOST_COLOURS = 2  # In an answer, so that its sums are few.
MOST_LINES = 6  # The export has pages for every point of every line.
TURNS_IN_A_ROUND = (len(FULL_DECK) - 2 * HAND_SIZE) // 2  # For each player.
MOST_PILED = 18

# The opponent has started each colour in which they had so much, and played most of its cards.
WORTH_STARTING = 15
NUMBER_PLAYED, WAGER_PLAYED = 0.75, 0.35


@dataclass(frozen=True)
class Ending:
    """All sixty cards, at the learner's turn. The learner will draw the last card of the deck."""

    position: Position
    drawn: Cards  # By the learner, one a turn.
    their_played: Cards
    their_hand: Cards
    their_drawn: Cards
    replies: Cards  # What the opponent will play, one after each turn but the last.
    piles: Cards


def make_ending(chance: Random, theme: Theme) -> Ending:
    """An ending with one best plan, which plays on every turn, escapes the traps, and wins.

    After `TRIES` deals it gives the theme's fixed ending, so that no seed takes long.
    """
    chances = chain(repeat(chance, TRIES), repeat(Random(0)))
    return next(filter(None, (try_ending(each, theme) for each in chances)))


def try_ending(chance: Random, theme: Theme) -> Ending | None:
    position = _position(chance, theme)
    return _rest_of_table(chance, position) if _is_worth_solving(position, theme) else None


def _position(chance: Random, theme: Theme) -> Position:
    played: list[Card] = []
    hand: list[Card] = []
    for colour, shapes in zip(shuffled(chance, COLOURS), theme.colours, strict=False):
        shape = one_of(chance, shapes)
        numbers = iter(sorted(shuffled(chance, NUMBERS)[: shape.count("n") + shape.count(".")]))
        for cards, signs in zip((played, hand), shape.split("|"), strict=True):
            ranks = [(sign, WAGER if sign == "W" else next(numbers)) for sign in signs]
            cards.extend(Card(colour, rank) for sign, rank in ranks if sign != ".")
    return Position(tuple(played), tuple(hand), theme.turns)


def _is_worth_solving(position: Position, theme: Theme) -> bool:
    plan, *equals = position.best_plans
    return (
        not equals
        and len(plan) == position.turns
        and position.best_score >= LOWEST_SCORE
        and len({card.colour for card in plan}) <= MOST_COLOURS
        and len(orders(plan)) <= MOST_LINES
        and all(trap(position) != plan for trap in theme.traps)
    )


def _rest_of_table(chance: Random, position: Position) -> Ending | None:
    """None if the other cards cannot lie as a real round would have left them."""
    turns, own = position.turns, position.played + position.hand
    # Cards that the learner cannot play are all that they draw, and fill up their hand.
    dead = shuffled(chance, (card for card in rest_of_deck(own) if not position.fits(card)))
    drawn, filling = dead[:turns], dead[turns:][: HAND_SIZE - len(position.hand)]
    own += (*drawn, *filling)
    theirs = _their_columns(chance, rest_of_deck(own), below=position.best_score)
    by_rank = sorted(theirs, key=lambda card: card.rank)
    their_played, replies = tuple(by_rank[: 1 - turns]), tuple(by_rank[1 - turns :])
    # Nobody leaves a card on a pile that the learner is waiting for.
    spare = shuffled(chance, rest_of_deck(own + theirs))
    spare.sort(key=lambda card: not (position.is_started(card.colour) and position.fits(card)))
    unseen, piles = tuple(spare[:HAND_SIZE]), tuple(spare[HAND_SIZE:])
    is_real = (
        len(position.hand) + len(filling) == HAND_SIZE
        and len(drawn) == turns
        and max(len(position.played) + turns, len(theirs)) <= TURNS_IN_A_ROUND
        and len(piles) <= MOST_PILED
        and all(of_colour(their_played, card.colour) for card in replies)
    )
    if not is_real:
        return None
    return Ending(
        position=replace(position, hand=(*position.hand, *filling)),
        drawn=tuple(drawn),
        their_played=their_played,
        their_hand=replies + unseen[len(replies) :],
        their_drawn=unseen[: len(replies)],
        replies=replies,
        piles=piles,
    )


def _their_columns(chance: Random, cards: Cards, below: int) -> Cards:
    """The opponent's cards on the table when the round ends, which score less than `below`."""
    played = [c for c in cards if chance.random() < (WAGER_PLAYED if c.is_wager else NUMBER_PLAYED)]
    columns = [list(of_colour(played, colour)) for colour in COLOURS]
    columns = [column for column in columns if sum(c.rank for c in column) >= WORTH_STARTING]
    while score(tuple(chain(*columns))) >= below:
        best = max(columns, key=lambda column: score(tuple(column)))
        best.remove(one_of(chance, best))
    return tuple(chain(*columns))
