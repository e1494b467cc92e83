"""What a Lost Cities move leads to: the round, played out on a deal of the hidden cards."""

from dataclasses import replace
from functools import cache
from random import Random

from tutorial.games.lost_cities import coach, rules
from tutorial.games.lost_cities.cards import COLOURS
from tutorial.games.lost_cities.coach.ending import SEARCHED_DECK, Table, suits
from tutorial.games.lost_cities.coach.lookahead import HalfTurn, Lookahead
from tutorial.games.lost_cities.coach.weights import SHARP
from tutorial.games.lost_cities.moves import Draw, Play
from tutorial.games.lost_cities.rules import Match


def after(match: Match, move: HalfTurn) -> Match:
    outcome = rules.apply(match, move)
    assert isinstance(outcome, Match), outcome
    return outcome


@cache
def draw(seen: coach.Sight) -> HalfTurn:
    """The hard level's draw, which is the same on every deal."""
    return coach.choose(seen, "sharp")


def rollout(match: Match, move: HalfTurn, chance: Random, then: Draw | None = None) -> int:
    """The mover's final lead, on one deal of the cards that it cannot see.

    A lay is followed by the draw `then`, or else by the hard level's.
    """
    seat, seen = match.mover, coach.sight(match, match.mover)
    hidden = tuple(chance.sample(seen.unseen, len(seen.unseen)))
    theirs = (*seen.their_known, *hidden[seen.deck :])
    hands = (theirs, seen.hand) if seat else (seen.hand, theirs)
    match = after(replace(match, hands=hands, deck=hidden[: seen.deck]), move)
    if match.must_draw:
        match = after(match, then or draw(coach.sight(match, seat)))
    return play_out(match) * (1 if match.mover == seat else -1)


def play_out(match: Match) -> int:
    """The final lead of the seat to move. For speed it needs no engine, and one look a turn."""
    seats = match.mover, 1 - match.mover
    hands = [list(match.hands[seat]) for seat in seats]
    played = [match.played[seat] for seat in seats]
    known = [list(coach.sight(match, 1 - seat).their_known) for seat in seats]
    deck, discards, pile_draws, me = list(match.deck), list(match.discards), [0, 0], 0
    while len(deck) > SEARCHED_DECK:
        you = 1 - me
        seen = coach.Sight(
            tuple(sorted(hands[me])), played[me], played[you], tuple(sorted(known[you])),
            tuple(discards), len(deck), None, pile_draws[me], they_take=True,
        )  # fmt: skip
        look = Lookahead(seen, SHARP)
        lay = look.best()
        assert not isinstance(lay, Draw)
        hands[me].remove(lay.card)
        if lay.card in known[me]:
            known[me].remove(lay.card)
        if isinstance(lay, Play):
            played[me] += (lay.card,)
        else:
            discards.append(lay.card)
        if pile := look.draw_after(lay):
            top = max(index for index, card in enumerate(discards) if card.colour == pile)
            known[me].append(card := discards.pop(top))
        else:
            # Each seat draws from its own end, so that a pile draw does not swap all later cards.
            card = deck.pop(-seats[me])
        hands[me].append(card)
        pile_draws[me] = pile_draws[me] + 1 if pile else 0
        me = you
    table = Table(
        [suits(cards) for cards in played],
        [suits(sorted(hand)) for hand in hands],
        suits(discards),
        [(COLOURS.index(colour), rank) for colour, rank in deck],
    )
    return table.finish(me)
