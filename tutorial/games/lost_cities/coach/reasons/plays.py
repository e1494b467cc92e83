"""Why to play a card, and why not."""

from tutorial.core.message import Message, Plural
from tutorial.games.lost_cities.cards import Card, of_colour
from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.reasons import columns
from tutorial.games.lost_cities.coach.reasons.counts import (
    adds,
    numbers,
    scoring,
    skipped,
    top,
    turns,
    worth_playing,
)
from tutorial.games.lost_cities.coach.reasons.reason import (
    SAFE_DISCARDS,
    TURNS_LEFT,
    WHEN_TO_OPEN,
    WHEN_TO_SKIP,
    WHEN_TO_WAGER,
    Reason,
)
from tutorial.games.lost_cities.coach.seeing import Sight
from tutorial.games.lost_cities.moves import Discard, Play
from tutorial.games.lost_cities.scoring import BONUS, BONUS_LENGTH, COST


def reason_for(look: Lookahead, card: Card) -> Reason:
    sight = look.sight
    if card.is_wager:
        return columns.backed_wager(sight, card)
    if (last := top(sight.played, card.colour)) is None:
        return _instead_of_a_gift(look, card) or Reason(_for_opening(sight, card), WHEN_TO_OPEN)
    return (
        columns.no_time_to_spare(sight)
        or _instead_of_a_gift(look, card)
        or Reason(_for_adding(sight, card, last), WHEN_TO_SKIP)
    )


def reason_against(look: Lookahead, card: Card) -> Reason | None:
    sight = look.sight
    if card.is_wager:
        return columns.unbacked_wager(sight, card)
    # If the column cannot pay even with the lower cards, the fault is to have begun it.
    if not top(sight.played, card.colour) and (thin := _against_opening(sight, card)):
        return thin
    if held := skipped(sight, card, sight.hand):
        words = Message(
            "After the {card}, you can no longer play your own {lower}.",
            card=card.name,
            lower=held[-1].name,
        )
        return Reason(words, WHEN_TO_WAGER if held[-1].is_wager else WHEN_TO_SKIP)
    awaited = numbers(skipped(sight, card, (*sight.unseen, *sight.tops)), card.colour)
    if not awaited or turns(sight) == 1:
        return None
    words = Plural(
        "The {card} skips {n} number that you could still draw, and the deck leaves you {number}"
        " turns.",
        "The {card} skips {n} numbers that you could still draw, and the deck leaves you {number}"
        " turns.",
        n=len(awaited),
        card=card.name,
        number=turns(sight),
    )
    return Reason(words, WHEN_TO_SKIP)


def outscored(sight: Sight, card: Card, better: HalfTurn) -> Reason | None:
    """Says so, if there is no time for every good card, and the better play scores more."""
    if not isinstance(better, Play) or worth_playing(sight) <= turns(sight):
        return None
    gain, more = adds(sight.played, card), adds(sight.played, better.card)
    if not 0 < gain < more:
        return None
    words = Plural(
        "You hold more cards worth playing than you have turns. The {better} adds {n} point, and"
        " the {card} only {gain}.",
        "You hold more cards worth playing than you have turns. The {better} adds {n} points, and"
        " the {card} only {gain}.",
        n=more,
        better=better.card.name,
        card=card.name,
        gain=gain,
    )
    return Reason(words, TURNS_LEFT)


def _instead_of_a_gift(look: Lookahead, card: Card) -> Reason | None:
    """Says so, if the play does harm, and a discard would beat it but for what that gives away."""
    play = look.options[Play(card)]
    if play.own >= 0:
        return None
    for spare in scoring(look.sight.their_played, look.sight.hand):
        discard = look.options[Discard(spare)]
        if spare != card and sum(discard) <= sum(play) < sum(discard) - discard.gift:
            words = Plural(
                "You could spare the {spare}, but on a pile it could give your opponent {n} point.",
                "You could spare the {spare}, but on a pile it could give your opponent {n}"
                " points.",
                n=adds(look.sight.their_played, spare),
                spare=spare.name,
            )
            return Reason(words, SAFE_DISCARDS)
    return None


def _for_opening(sight: Sight, card: Card) -> Message:
    run = numbers(sight.hand, card.colour, card.rank)
    if sum(run) > COST:
        return Message(
            "From the {card} up, your numbers add up to {total}, more than the {cost} that a"
            " column costs.",
            card=card.name,
            total=sum(run),
            cost=COST,
        )
    to_come = sum(numbers(sight.unseen, card.colour, card.rank))
    if not to_come:
        return Plural(
            "From the {card} up, you hold {total} of the {cost} that a column costs, so those"
            " cards lose only {n} point while you wait for others.",
            "From the {card} up, you hold {total} of the {cost} that a column costs, so those"
            " cards lose only {n} points while you wait for others.",
            n=COST - sum(run),
            card=card.name,
            total=sum(run),
            cost=COST,
        )
    return Message(
        "From the {card} up, you hold {total} of the {cost} that a column costs, and the higher"
        " cards that you have not seen add up to {number}.",
        card=card.name,
        total=sum(run),
        cost=COST,
        number=to_come,
    )


def _for_adding(sight: Sight, card: Card, last: Card) -> Message:
    if len(of_colour(sight.played, card.colour)) == BONUS_LENGTH - 1:
        return Message(
            "The {card} makes your column {bonus_length} cards long, which earns a bonus of"
            " {bonus}.",
            card=card.name,
            bonus_length=BONUS_LENGTH,
            bonus=BONUS,
        )
    points = adds(sight.played, card)
    is_next = card.rank == max(last.rank, 1) + 1
    if is_next and points > card.rank:
        return Plural(
            "The {card} skips no number, and in a column with a wager it adds {n} point.",
            "The {card} skips no number, and in a column with a wager it adds {n} points.",
            n=points,
            card=card.name,
        )
    if is_next:
        return Message(
            "The {card} comes right after your {top}, so it shuts out no card.",
            card=card.name,
            top=last.name,
        )
    within_reach = (*sight.hand, *sight.unseen, *sight.tops)
    match numbers(skipped(sight, card, within_reach), card.colour):
        case []:
            return Message(
                "Every number between your {top} and the {card} is with your opponent or buried"
                " in the pile, so there is none to wait for.",
                top=last.name,
                card=card.name,
            )
        case [only]:
            return Plural(
                "The {card} adds {n} point, and the only number that you give up is the {lower}.",
                "The {card} adds {n} points, and the only number that you give up is the {lower}.",
                n=points,
                card=card.name,
                lower=Card(card.colour, only).name,
            )
    return Plural(
        "The {card} adds {n} point now. For each lower card that you have not seen, the chance"
        " of drawing it in time is only {percent}%.",
        "The {card} adds {n} points now. For each lower card that you have not seen, the chance"
        " of drawing it in time is only {percent}%.",
        n=points,
        card=card.name,
        percent=round(100 * (turns(sight) - 1) / len(sight.unseen)),
    )


def _against_opening(sight: Sight, card: Card) -> Reason | None:
    held = numbers(sight.hand, card.colour)
    if late := columns.too_late(sight, card):
        return late
    if sum(held) >= COST or (skipped(sight, card, sight.hand) and sum(held) >= columns.BACKING):
        return None
    return columns.thin_colour(sight, card.colour)
