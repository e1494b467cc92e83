"""What each English sentence of a puzzle claims, in terms of the ways that its round can end."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tutorial.games.lost_cities import rules
from tutorial.games.lost_cities.cards import COLOURS, FULL_DECK, Card, Cards, column_name, of_colour
from tutorial.games.lost_cities.moves import Discard, Play
from tutorial.games.lost_cities.scoring import BONUS, BONUS_LENGTH, COST, Column, columns, score
from tutorial.i18n.translator import in_english
from tutorial.lessons.arithmetic import calculate

Ends: TypeAlias = dict[Cards, int]
"""The learner's cards on the table at each possible end of the round, and their score."""

_CARDS = {in_english(card.name): card for card in FULL_DECK}
_COLOURS = {in_english(column_name(colour)): colour for colour in COLOURS}


@dataclass(frozen=True)
class WrongMove:
    move: Play | Discard
    played: Cards  # Before it, as are the next three.
    turns: int
    right: Sequence[Play | Discard]
    before: Ends
    after: Ends

    @property
    def best(self) -> Cards:
        return max(self.before, key=self.before.__getitem__)

    @property
    def plan(self) -> Cards:
        return _added(self.played, self.best)

    @property
    def cost(self) -> int:
        return max(self.before.values()) - max(self.after.values())

    def columns_after(self, colour: str) -> list[Column]:
        return [_column(end, colour) for end in self.after]


def discards(wrong: WrongMove, turns: str | None) -> bool:
    return isinstance(wrong.move, Discard) and len(wrong.plan) == wrong.turns == int(turns or 1)


def shuts_out(wrong: WrongMove, rule: str, better: str) -> bool:
    card = _CARDS[better]
    return (
        card in wrong.plan
        and card.is_wager == (rule == "Wagers go before numbers")
        and all(card not in _added(wrong.played, end) for end in wrong.after)
    )


def starts_late(wrong: WrongMove, column: str, most: str, earn_more: str | None) -> bool:
    colour = _COLOURS[column]
    ends = wrong.columns_after(colour)
    return (
        colour == wrong.move.card.colour
        and not of_colour(wrong.best, colour)
        and max(end.score for end in ends) == int(most)
        and bool(earn_more) == (int(most) > 0)
    )


def wagers_alone(wrong: WrongMove) -> bool:
    ends = wrong.columns_after(wrong.move.card.colour)
    return wrong.move.card.is_wager and not any(end.numbers for end in ends)


def wagers_late(wrong: WrongMove, column: str, most: str, adds: str) -> bool:
    ends = wrong.columns_after(_COLOURS[column])
    gains = (end.score - score(_added((wrong.move.card,), end.cards)) for end in ends)
    return max(end.numbers for end in ends) == int(most) and max(gains) == _worked_out(adds)


def misses_bonus(wrong: WrongMove, column: str, short: str) -> bool:
    colour = _COLOURS[column]
    return (
        len(of_colour(wrong.played, colour)) + int(short) == BONUS_LENGTH
        and _column(wrong.best, colour).bonus == BONUS
        and not any(end.bonus for end in wrong.columns_after(colour))
    )


def misses_second_bonus(wrong: WrongMove) -> bool:
    most = max(_new_bonuses(wrong.played, end) for end in wrong.after)
    return most < _new_bonuses(wrong.played, wrong.best) == 2


def chases_bonus(wrong: WrongMove, column: str, turns: str, most: str) -> bool:
    colour = _COLOURS[column]
    scores = [total for end, total in wrong.after.items() if _column(end, colour).bonus]
    return (
        len(of_colour(wrong.played, colour)) + int(turns) == BONUS_LENGTH
        and not _column(wrong.best, colour).bonus
        and max(scores) == int(most)
    )


def adds_less(wrong: WrongMove, adds: str, better: str, better_adds: str) -> bool:
    less, more = (
        score((*wrong.played, card)) - score(wrong.played)
        for card in (wrong.move.card, _CARDS[better])
    )
    return (
        (less, more) == (_worked_out(adds), _worked_out(better_adds))
        and more - less == wrong.cost
        and Play(_CARDS[better]) in wrong.right
    )


def takes_a_turn(wrong: WrongMove, column: str, start: str, end: str, turns: str | None) -> bool:
    colour = _COLOURS[column]
    return (
        _column(wrong.played, colour).score == int(start)
        and _column(wrong.best, colour).score == int(end)
        and len(of_colour(wrong.plan, colour)) == wrong.turns == int(turns or 1)
        and all(column.score < int(end) for column in wrong.columns_after(colour))
    )


def falls_short(wrong: WrongMove, most: str) -> bool:
    is_busy = len(wrong.plan) == wrong.turns and wrong.move.card not in wrong.plan
    return is_busy and max(wrong.after.values()) == int(most)


# CARD stands for the name of the card that was moved, and N for a number.
CLAIMS: dict[Callable[..., bool], str] = {
    discards: r"Discarding (?:the CARD )?scores nothing"
    r"(?:, and you hold a card that is worth playing|\. You have N turns left, and a card .* each)",
    shuts_out: r"(.*)\. After the CARD, it is too late for your (.*)",
    starts_late: rf"Starting your (.*) costs {COST}\. After the CARD, it can end on N at best"
    r"(, and other cards earn more)?",
    wagers_alone: r"No number can follow the CARD in time, so it would only multiply a loss",
    wagers_late: r"A wager takes a turn too\. The numbers in your (.*) could then add up to N at"
    r" most, so this wager adds (.*) at best",
    misses_bonus: rf"Your (.*) is N cards? short of the bonus of {BONUS}\. After the CARD, there"
    r" is no time to reach it",
    misses_second_bonus: r"There is time to earn two bonuses, but not after the CARD",
    chases_bonus: r"The bonus in your (.*) would take N turns?, and you would end the round on N"
    r" at best\. Other cards earn more in that time",
    adds_less: r"The CARD adds only (.*)\. This turn is better spent on the (.*), which adds (.*)",
    takes_a_turn: r"Your (.*) can climb from N to N, but it needs (?:all N turns for that|the .*)",
    falls_short: r"The CARD takes a turn that a better card needs\. After it, you can end the"
    r" round on N at best",
}


def claim_in(reply: str, wrong: WrongMove) -> tuple[str, bool]:
    """The kind of the reply, and whether it is true. One that is not listed here is not."""
    reply = " ".join(reply.replace("−", "-").split())
    for holds, pattern in CLAIMS.items():
        pattern = pattern.replace("CARD", in_english(wrong.move.card.name))
        if found := re.fullmatch(re.sub(r"\bN\b", r"(-?\\d+)", pattern) + r"\.", reply):
            is_in_place = (holds is discards) == isinstance(wrong.move, Discard)
            return holds.__name__, is_in_place and holds(wrong, *found.groups())
    return "unknown", False


def is_borne_out(moral: str, start: rules.Match, best: Cards) -> bool:
    """Whether the best end is an example of the sentence that sums the puzzle up."""
    played, plan = start.played[0], _added(start.played[0], best)
    fitting = tuple(card for card in start.hands[0] if not rules.unplayable(card, played))
    left = _added(plan, fitting)
    could_be_long = [c for c in columns(played + fitting) if c.bonus]
    passed_over = [c.colour for c in could_be_long if not _column(best, c.colour).bonus]

    def is_started(card: Card) -> bool:
        return bool(of_colour(played, card.colour))

    def length(colour: str) -> int:
        return len(of_colour(played, colour))

    examples = {
        "play the lower card first": len({card.colour for card in plan}) < len(plan),
        "more good cards than turns": any(map(is_started, left)),
        "can beat a big number": any(
            _column(played, small.colour).wagers and small.rank < big.rank
            for small in plan
            for big in left
        ),
        "below zero is still worth": any(_column(best, c.colour).score < 0 for c in plan),
        "cannot earn back the cost": any(c.rank >= 7 and not is_started(c) for c in left),
        "bring a column to": _new_bonuses(played, best) > 0,
        "other cards can be worth more": bool(passed_over),
        "nearest bonus is not always": _new_bonuses(played, best) > 0
        and any(length(near) > length(card.colour) for near in passed_over for card in plan),
        "multiplies its whole column": any(card.is_wager for card in plan),
        "a number earns more in that turn": any(card.is_wager for card in left),
    }
    return any(is_example for words, is_example in examples.items() if words in moral)


def _added(before: Cards, after: Cards) -> Cards:
    return tuple((Counter(after) - Counter(before)).elements())


def _column(played: Cards, colour: str) -> Column:
    return Column(colour, of_colour(played, colour))


def _new_bonuses(played: Cards, end: Cards) -> int:
    return sum(a.bonus > b.bonus for a, b in zip(columns(end), columns(played), strict=True))


def _worked_out(text: str) -> int | None:
    """The result of `7` or `7 × 3 = 21`. None if the arithmetic is false."""
    sides = {calculate(side.strip().replace("×", "*"), {}) for side in text.split("=")}
    return sides.pop() if len(sides) == 1 else None
