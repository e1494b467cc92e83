"""The last turns of a round, made from a seed, each with a proved answer."""

from functools import partial
from itertools import chain, zip_longest
from random import Random

from tutorial.core.game import Facts, Puzzle
from tutorial.core.message import Message, Plural, Problem
from tutorial.games.lost_cities.cards import Cards, column_name
from tutorial.games.lost_cities.chance import one_of
from tutorial.games.lost_cities.moves import Draw, Play
from tutorial.games.lost_cities.puzzles.maker import Ending, make_ending
from tutorial.games.lost_cities.puzzles.mistakes import mistake
from tutorial.games.lost_cities.puzzles.solver import Position, orders
from tutorial.games.lost_cities.puzzles.themes import LEVELS, Theme
from tutorial.games.lost_cities.scoring import score_formula


def puzzle(chance: Random, level: int, index: int) -> Puzzle:
    """Raises `Problem` at a level that has no puzzles."""
    if level not in LEVELS:
        choices = ", ".join(map(str, LEVELS))
        raise Problem("“{key}” must be one of: {choices}.", key="levels", choices=choices)
    groups = LEVELS[level]
    return themed(chance, one_of(chance, groups[index % len(groups)]))


def themed(chance: Random, theme: Theme) -> Puzzle:
    ending = make_ending(chance, theme)
    [plan] = ending.position.best_plans
    return Puzzle(
        setup=_setup(ending),
        facts={**_facts(ending.position, plan), "puzzle.moral": theme.moral},
        lines=[_line(order, ending.replies) for order in orders(plan)],
        mistake=partial(mistake, ending.position),
        progress=lambda moves: _turns_left(theme.turns - len(moves)),
    )


def _turns_left(turns: int) -> Message:
    return Plural("You have {n} turn left.", "You have {n} turns left.", n=turns)


def _setup(ending: Ending) -> dict[str, str]:
    in_turn = chain(*zip_longest(ending.drawn, ending.their_drawn))
    parts = {
        "you": ending.position.hand,
        "your_columns": ending.position.played,
        "opponent": ending.their_hand,
        "their_columns": ending.their_played,
        "piles": ending.piles,
        "deck": tuple(filter(None, in_turn)),
    }
    return {key: " ".join(map(str, cards)) for key, cards in parts.items()}


def _line(order: Cards, replies: Cards) -> str:
    made = [*(f"{Draw()}, {Play(card)}, {Draw()}" for card in replies), Draw()]
    return ", ".join(f"{Play(card)}, ({rest})" for card, rest in zip(order, made, strict=True))


def _facts(position: Position, plan: Cards) -> Facts:
    return {
        "puzzle.turns": position.turns,
        "puzzle.score": position.best_score,
        "puzzle.score.formula": score_formula(position.played + plan),
        "puzzle.sums": _sums(position, plan),
    }


def _sums(position: Position, plan: Cards) -> Message:
    """Of the one or two columns that the plan adds to."""
    first, last = (position.column_after(card.colour, plan) for card in (plan[0], plan[-1]))
    if first == last:
        return Message(
            "{Column}: {formula}.", column=column_name(first.colour), formula=first.formula
        )
    return Message(
        "{Column}: {formula}. {Second}: {second_formula}.",
        column=column_name(first.colour),
        formula=first.formula,
        second=column_name(last.colour),
        second_formula=last.formula,
    )
