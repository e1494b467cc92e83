"""Why a move of a puzzle is not the best. Each sentence is given only where it is true."""

from collections.abc import Sequence

from tutorial.core.game import Mistake
from tutorial.core.message import Formula, Message, Plural, signed
from tutorial.games.lost_cities.cards import COLOURS, Card, Cards, column_name, of_colour
from tutorial.games.lost_cities.moves import Discard, Play
from tutorial.games.lost_cities.puzzles.solver import Position, orders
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
    reason = next(filter(None, reasons), None) or _falls_short(position, wrong.card)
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
    column, score = column_name(card.colour), max(_runs_after(position, card).values())
    if score <= 0:
        return Message(
            "Starting your {column} costs {cost}. After the {card}, it can end on {score} at best.",
            column=column,
            cost=COST,
            card=card.name,
            score=score,
        )
    return Message(
        "Starting your {column} costs {cost}. After the {card}, it can end on {score} at best, and"
        " other cards earn more.",
        column=column,
        cost=COST,
        card=card.name,
        score=score,
    )


def _wagers_too_late(position: Position, card: Card) -> Message | None:
    if not card.is_wager:
        return None
    runs = _runs_after(position, card)
    most = max(position.column_after(card.colour, run).numbers for run in runs)
    if not most:
        return Message(
            "No number can follow the {card} in time, so it would only multiply a loss.",
            card=card.name,
        )
    return Message(
        "A wager takes a turn too. The numbers in your {column} could then add up to {sum} at"
        " most, so this wager adds {gain} at best.",
        column=column_name(card.colour),
        sum=most,
        gain=Formula(f"{most} − {COST} = {signed(most - COST)}"),
    )


def _misses_bonus(position: Position, card: Card) -> Message | None:
    after = position.after(Play(card))
    for colour in COLOURS:
        is_wanted = position.earns_bonus(colour, _plan(position))
        if is_wanted and not any(after.column_after(colour, r).bonus for r in after.runs(colour)):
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


def _misses_second_bonus(position: Position, card: Card) -> Message | None:
    wanted = [colour for colour in COLOURS if position.earns_bonus(colour, _plan(position))]
    plans = ((card, *plan) for plan in position.after(Play(card)).plans)
    if len(wanted) != 2 or any(all(position.earns_bonus(c, p) for c in wanted) for p in plans):
        return None
    return Message("There is time to earn two bonuses, but not after the {card}.", card=card.name)


def _chases_bonus(position: Position, card: Card) -> Message | None:
    colour, after = card.colour, position.after(Play(card))
    scores = [score for plan, score in after.plans.items() if after.earns_bonus(colour, plan)]
    if not scores or position.earns_bonus(colour, _plan(position)):
        return None
    return Plural(
        "The bonus in your {column} would take {n} turn, and you would end the round on {score}"
        " at best. Other cards earn more in that time.",
        "The bonus in your {column} would take {n} turns, and you would end the round on {score}"
        " at best. Other cards earn more in that time.",
        n=BONUS_LENGTH - len(position.columns[colour].cards),
        column=column_name(colour),
        score=max(scores),
    )


def _adds_less(position: Position, card: Card) -> Message | None:
    """Names a card that is right now, and only one whose sum accounts for the whole cost."""
    cost = position.best_score - position.after(Play(card)).best_score
    for better, *_ in orders(_plan(position)):
        is_simple = all(position.is_started(c.colour) and not c.is_wager for c in (card, better))
        if is_simple and position.gain(better) - position.gain(card) == cost:
            return Message(
                "The {card} adds only {gain}. This turn is better spent on the {better}, which"
                " adds {better_gain}.",
                card=card.name,
                gain=_gain_worked_out(position, card),
                better=better.name,
                better_gain=_gain_worked_out(position, better),
            )
    return None


def _takes_a_needed_turn(position: Position, card: Card) -> Message | None:
    plan = _plan(position)
    colour = plan[0].colour
    if colour == card.colour or of_colour(plan, colour) != plan:
        return None
    return Plural(
        "Your {column} can climb from {start} to {score}, but it needs the {n} turn that is left.",
        "Your {column} can climb from {start} to {score}, but it needs all {n} turns for that.",
        n=position.turns,
        column=column_name(colour),
        start=position.columns[colour].score,
        score=position.column_after(colour, plan).score,
    )


def _falls_short(position: Position, card: Card) -> Message:
    return Message(
        "The {card} takes a turn that a better card needs. After it, you can end the round on"
        " {score} at best.",
        card=card.name,
        score=position.after(Play(card)).best_score,
    )


# The first that applies is the reason.
_FAULTS = (
    _shuts_out,
    _starts_too_late,
    _wagers_too_late,
    _misses_bonus,
    _misses_second_bonus,
    _chases_bonus,
    _adds_less,
    _takes_a_needed_turn,
)


def _plan(position: Position) -> Cards:
    [plan] = position.best_plans
    return plan


def _runs_after(position: Position, card: Card) -> dict[Cards, int]:
    return position.after(Play(card)).runs(card.colour)


def _gain_worked_out(position: Position, card: Card) -> Formula:
    """What a number adds to a started column: `7`, `7 × 3 = 21` or `7 × 3 + 20 = 41`."""
    column = position.columns[card.colour]
    times = f" × {column.multiplier}" if column.wagers else ""
    bonus = f" + {BONUS}" if position.earns_bonus(card.colour, (card,)) else ""
    result = f" = {position.gain(card)}" if times or bonus else ""
    return Formula(f"{card.rank}{times}{bonus}{result}")
