"""Why a move of a puzzle is not the best. Each sentence is given only where it is true."""

from collections.abc import Sequence

from tutorial.core.game import Mistake
from tutorial.core.message import Message, Plural
from tutorial.games.lost_cities.cards import COLOURS, Card, Cards, column_name, of_colour
from tutorial.games.lost_cities.moves import Discard, Play
from tutorial.games.lost_cities.puzzles.solver import Position
from tutorial.games.lost_cities.scoring import BONUS, BONUS_LENGTH, COST


def mistake(position: Position, moves: Sequence[Play | Discard]) -> Mistake:
    """For the last of the moves, which is the first that no best line has.

    Its cost is what the best line scores, less the best that is still possible after it.
    """
    *right, wrong = moves
    for move in right:
        position = position.after(move)
    cost = position.best_score - position.after(wrong).best_score
    if isinstance(wrong, Discard):
        return Mistake(_against_discard(position, wrong.card), cost, exact=True)
    reasons = (fault(position, wrong.card) for fault in _FAULTS)
    reason = next(filter(None, reasons), None) or _too_small(position, wrong.card)
    return Mistake(reason, cost, exact=True)


def _against_discard(position: Position, card: Card) -> Message:
    if position.turns == 1:
        return Message(
            "Discarding the {card} scores nothing, and you hold a card that is worth playing.",
            card=card.name,
        )
    return Plural(
        "Discarding scores nothing. You have {n} turn left, and a card worth playing on it.",
        "Discarding scores nothing. You have {n} turns left, and a card worth playing on each.",
        n=position.turns,
    )


def _shuts_out(position: Position, card: Card) -> Message | None:
    lower = [c for c in of_colour(_plan(position), card.colour) if c.rank < card.rank]
    if not lower:
        return None
    if lower[0].is_wager:
        return Message(
            "Wagers go before numbers. After the {card}, it is too late for your {better}.",
            card=card.name,
            better=lower[0].name,
        )
    return Message(
        "Numbers only rise. After the {card}, it is too late for your {better}.",
        card=card.name,
        better=lower[-1].name,
    )


def _starts_too_late(position: Position, card: Card) -> Message | None:
    if position.is_started(card.colour) or of_colour(_plan(position), card.colour):
        return None
    return Message(
        "Starting your {column} costs {cost}. After the {card}, it can end on {score} at best.",
        column=column_name(card.colour),
        cost=COST,
        card=card.name,
        score=max(position.after(Play(card)).runs(card.colour).values()),
    )


def _wagers_too_late(position: Position, card: Card) -> Message | None:
    if not card.is_wager:
        return None
    after = position.after(Play(card))
    most = max(after.column_after(card.colour, run).numbers for run in after.runs(card.colour))
    return Message(
        "A wager takes a turn too. After it, the numbers in your {column} can add up to {sum} at"
        " most. Take away {cost}, and there is too little to be worth that turn.",
        column=column_name(card.colour),
        sum=most,
        cost=COST,
    )


def _misses_bonus(position: Position, card: Card) -> Message | None:
    after = position.after(Play(card))
    for colour in COLOURS:
        if position.earns_bonus(colour, _plan(position)) and not _can_be_long(after, colour):
            return Plural(
                "Your {column} is {n} card short of the bonus of {bonus}. After the {card}, there"
                " is no time to reach it.",
                "Your {column} is {n} cards short of the bonus of {bonus}. After the {card}, there"
                " is no time to reach it.",
                n=BONUS_LENGTH - len(position.columns[colour].cards),
                column=column_name(colour),
                bonus=BONUS,
                card=card.name,
            )
    return None


def _chases_bonus(position: Position, card: Card) -> Message | None:
    colour = card.colour
    short = BONUS_LENGTH - len(position.columns[colour].cards)
    is_wanted = position.earns_bonus(colour, _plan(position))
    if is_wanted or short < 2 or not _can_be_long(position.after(Play(card)), colour):
        return None
    return Plural(
        "The {card} adds only {gain}. The bonus in your {column} would take {n} turn, and other"
        " cards earn more in that time.",
        "The {card} adds only {gain}. The bonus in your {column} would take {n} turns, and other"
        " cards earn more in that time.",
        n=short,
        card=card.name,
        gain=_worth(position, card),
        column=column_name(colour),
    )


def _overlooks_multiplier(position: Position, card: Card) -> Message | None:
    for better in _plan(position):
        column = position.columns[better.colour]
        if better.rank <= card.rank and better.rank * column.multiplier > _worth(position, card):
            return Message(
                "The {card} adds only {gain}. In your {column}, every number is multiplied by"
                " {multiplier}.",
                card=card.name,
                gain=_worth(position, card),
                column=column_name(better.colour),
                multiplier=column.multiplier,
            )
    return None


def _too_small(position: Position, card: Card) -> Message:
    if position.turns == 1:
        return Message(
            "The {card} adds only {gain}, and you hold a card that adds more.",
            card=card.name,
            gain=_worth(position, card),
        )
    return Plural(
        "The {card} adds only {gain}. You have {n} turn left, and a better card for it.",
        "The {card} adds only {gain}. You have {n} turns left, and a better card for each.",
        n=position.turns,
        card=card.name,
        gain=_worth(position, card),
    )


# The first that applies is the reason.
_FAULTS = (
    _shuts_out,
    _starts_too_late,
    _wagers_too_late,
    _misses_bonus,
    _chases_bonus,
    _overlooks_multiplier,
)


def _plan(position: Position) -> Cards:
    [plan] = position.best_plans
    return plan


def _can_be_long(position: Position, colour: str) -> bool:
    return any(position.column_after(colour, run).bonus for run in position.runs(colour))


def _worth(position: Position, card: Card) -> int:
    """What a number adds to its column, apart from the cost of starting it."""
    bonus = BONUS if position.earns_bonus(card.colour, (card,)) else 0
    return card.rank * position.columns[card.colour].multiplier + bonus
