"""The table as one seat sees it: never the other hand, nor the order of the deck."""

from dataclasses import dataclass
from functools import lru_cache, partial

from tutorial.core.game import Event, Facts, Seat, Standing, View
from tutorial.core.log import LazyLog
from tutorial.core.message import Message, Name, Value
from tutorial.games.lost_cities import cards, scoring
from tutorial.games.lost_cities.cards import COLOURS, Card, Cards, of_colour
from tutorial.games.lost_cities.coach import Sight, sight
from tutorial.games.lost_cities.moves import Discard, Draw, Play
from tutorial.games.lost_cities.pressing import COLUMNS, PILES
from tutorial.games.lost_cities.rules import HAND_SIZE, Deed, Match
from tutorial.games.lost_cities.scoring import Column

KEPT = 2000  # A page reads several states, and most moves leave the columns or the hand alone.
_columns = lru_cache(maxsize=KEPT)(scoring.columns)

RULE_FACTS: Facts = {
    "cost": scoring.COST,
    "bonus": scoring.BONUS,
    "bonus_length": scoring.BONUS_LENGTH,
    "hand_size": HAND_SIZE,
    "all_cards": len(cards.FULL_DECK),
    "colour_cards": len(cards.FULL_DECK) // len(COLOURS),
    "colour_routes": len(cards.NUMBERS),
    "colour_wagers": cards.WAGERS_PER_COLOUR,
    "lowest": cards.NUMBERS[0],
    "highest": cards.NUMBERS[-1],
}


@dataclass(frozen=True)
class Lane:
    """One colour's strip of the table, from the opponent's column over the pile to yours."""

    colour: str
    colour_name: Name
    place: Name
    column_name: Name
    pile_name: Name
    opponent: Column
    top_discard: Card | None
    you: Column


@dataclass(frozen=True)
class Table:
    lanes: tuple[Lane, ...]
    hand: Cards
    opponent_hand_size: int
    drawn: Card | None  # The newest card of the hand.
    sight: Sight  # The same, with what can be remembered, for the coach.


def view(match: Match, seat: Seat) -> View:
    yours, theirs = _columns(match.played[seat]), _columns(match.played[1 - seat])
    lanes = tuple(
        Lane(
            colour,
            cards.COLOUR_NAMES[colour],
            cards.PLACE_NAMES[colour],
            cards.column_name(colour),
            cards.pile_name(colour),
            opponent,
            next(reversed(of_colour(match.discards, colour)), None),
            you,
        )
        for colour, opponent, you in zip(COLOURS, theirs, yours, strict=True)
    )
    hand = cards.in_table_order(match.hands[seat])
    draws = (d.card for d in reversed(match.deeds) if d.seat == seat and isinstance(d.move, Draw))
    controls = (
        *dict.fromkeys(f"you.hand.{card}" for card in hand),
        *(*COLUMNS, *PILES, "deck"),
        *(f"opponent.column.{colour}" for colour in COLOURS),  # A newcomer will try these too.
    )
    return View(
        board=Table(
            lanes,
            hand,
            len(match.hands[1 - seat]),
            next(draws, None),
            sight(match, seat),
        ),
        spots=(*controls, "you.hand", "opponent.hand", "you.score", "opponent.score", "round"),
        controls=controls,
        facts=_facts(match, seat),
        log=LazyLog(len(match.deeds), partial(_event, match, seat)),
    )


def standing(match: Match) -> Standing:
    scores = _scores(match.played)
    if not match.is_over:
        return Standing(match.mover, not match.deck, scores, match.totals, None)
    return Standing(None, True, scores, match.totals, match.leader)


@lru_cache(maxsize=64)  # A replay asks after every move, and most moves leave the columns alone.
def _scores(played: tuple[Cards, Cards]) -> tuple[int, ...]:
    return tuple(map(scoring.score, played))


def column_facts(name: str, column: Column) -> Facts:
    return {
        name: column.score,
        f"{name}.numbers": column.numbers,
        f"{name}.wagers": column.wagers,
        f"{name}.multiplier": column.multiplier,
        f"{name}.bonus": column.bonus,
        f"{name}.length": len(column.cards),
        f"{name}.top": column.cards[-1].rank if column.cards else 0,
        f"{name}.formula": column.formula,
    }


def _facts(match: Match, seat: Seat) -> Facts:
    facts: dict[str, Value] = {
        **RULE_FACTS,
        "deck": len(match.deck),
        "you.turns": _turns_left(match, seat),
        "round": match.round,
        "rounds": len(match.decks),
    }
    for who, whose in (("you", seat), ("opponent", 1 - seat)):
        facts[f"{who}.hand"] = len(match.hands[whose])
        facts[f"{who}.total"] = match.totals[whose]
        facts |= _played_facts(who, match.played[whose])
    return {**facts, **_hand_facts(match.hands[seat])}


@lru_cache(maxsize=KEPT)
def _played_facts(who: str, played: Cards) -> Facts:
    columns = _columns(played)
    facts: dict[str, Value] = {
        f"{who}.score": scoring.score(played),
        f"{who}.score.formula": scoring.score_formula(played),
    }
    for column in columns:
        facts |= column_facts(f"{who}.column.{column.colour}", column)
    if who == "you":
        facts |= column_facts("you.longest", max(columns, key=lambda column: len(column.cards)))
    return facts


@lru_cache(maxsize=KEPT)
def _hand_facts(hand: Cards) -> Facts:
    facts: dict[str, Value] = {}
    for suit in scoring.columns(hand):
        facts[f"you.hand.{suit.colour}.numbers"] = suit.numbers
        facts[f"you.hand.{suit.colour}.wagers"] = suit.wagers
    return facts


def _turns_left(match: Match, seat: Seat) -> int:
    """The cards that the seat will still lay, if both players draw only from the deck."""
    turns = len(match.deck)  # Of both players. A turn whose card is laid counts until its draw.
    return (turns + 1) // 2 - match.must_draw if match.mover == seat else turns // 2


def _event(match: Match, seat: Seat, index: int) -> Event:
    deed = match.deeds[index]
    mine, colour = deed.seat == seat, deed.card.colour
    who, story = ("you", _your_story(deed)) if mine else ("opponent", _their_story(deed))
    event = partial(Event, story, mine=mine, neutral=_neutral_story(deed))
    match deed.move:
        case Play():
            formula = _column_after(match, index).formula
            return event(f"{who}.hand", f"{who}.column.{colour}", formula=formula)
        case Discard():
            return event(f"{who}.hand", f"pile.{colour}")
        case Draw(pile):
            return event(f"pile.{pile}" if pile else "deck", f"{who}.hand")


def _column_after(match: Match, index: int) -> Column:
    """Counted back from now, since a lesson's position may begin with cards on the table."""
    seat, _, card = match.deeds[index]
    since = sum(d.seat == seat and isinstance(d.move, Play) for d in match.deeds[index + 1 :])
    played = match.played[seat]
    return Column(card.colour, of_colour(played[: len(played) - since], card.colour))


def _your_story(deed: Deed) -> Message:
    match deed.move:
        case Play():
            return Message("You played the {card}.", card=deed.card.name)
        case Discard():
            return Message("You discarded the {card}.", card=deed.card.name)
        case Draw(pile) if pile:
            return Message("You took the {card} from its pile.", card=deed.card.name)
        case _:
            return Message("You drew the {card}.", card=deed.card.name)


def _their_story(deed: Deed) -> Message:
    match deed.move:
        case Play():
            return Message("Your opponent played the {card}.", card=deed.card.name)
        case Discard():
            return Message("Your opponent discarded the {card}.", card=deed.card.name)
        case Draw(pile) if pile:
            return Message("Your opponent took the {card} from its pile.", card=deed.card.name)
        case _:
            return Message("Your opponent drew from the deck.")


def _neutral_story(deed: Deed) -> Message:
    match deed.move:
        case Play():
            return Message("Played the {card}.", card=deed.card.name)
        case Discard():
            return Message("Discarded the {card}.", card=deed.card.name)
        case Draw(pile) if pile:
            return Message("Took the {card} from its pile.", card=deed.card.name)
        case _:
            return Message("Drew from the deck.")
