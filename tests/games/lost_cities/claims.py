"""Each phrase of the coach's reasons, and how to check it against the real match.

Nothing here uses the coach's own counting: the engine is asked, or the round is played out.
"""

import re
from collections import Counter

from tutorial.games.lost_cities import rules
from tutorial.games.lost_cities.cards import COLOURS, FULL_DECK, Card, column_name, of_colour
from tutorial.games.lost_cities.moves import Discard, Draw
from tutorial.games.lost_cities.scoring import Column, score

CARDS = ("card", "top", "rival", "lower", "spare", "better")
LINKS = ("and", "but", "so")


class Said:
    """A reason's values, as cards and numbers, beside the match that it was said of."""

    def __init__(self, reason, match):
        self.match, seat = match, match.mover
        self.hand, self.mine, self.theirs = (
            match.hands[seat],
            match.played[seat],
            match.played[1 - seat],
        )
        self.their_takings = match.takings[1 - seat]
        hidden = Counter((*match.deck, *match.hands[1 - seat])) - Counter(self.their_takings.held)
        self.unseen = tuple(hidden.elements())
        self.tops = tuple(
            card for colour in COLOURS for card in of_colour(match.discards, colour)[-1:]
        )
        self.offered = [card for card in self.tops if self._may_draw(card.colour)]
        for name, value in reason.values.items():
            setattr(
                self,
                name,
                next(c for c in FULL_DECK if c.name == value) if name in CARDS else value,
            )
        named = (colour for colour in COLOURS if column_name(colour) == reason.values.get("column"))
        self.colour = next(named, None) or ("card" in reason.values and self.card.colour)

    def _may_draw(self, colour):
        return isinstance(rules.apply(self.match, Draw(colour)), rules.Match)

    def turns(self, first_draw=Draw()):  # noqa: B008
        """The mover's and the other's further lays, if every later draw is from the deck."""
        match, lays = self.match, Counter()
        if match.must_draw:
            match = rules.apply(match, first_draw)
        while match.deck:
            lays[match.mover] += 1
            match = rules.apply(rules.apply(match, Discard(match.hands[match.mover][0])), Draw())
        return lays[self.match.mover], lays[1 - self.match.mover]

    def bought(self):
        """The turns that a draw from a pile adds for each."""
        by_pile = self.turns(Draw(self.offered[0].colour))
        return tuple(more - less for more, less in zip(by_pile, self.turns(), strict=True))

    def ranks(self, cards, lowest=2):
        return sorted(c.rank for c in of_colour(cards, self.colour) if c.rank >= lowest)

    def adds(self, card, played=None):
        played = self.mine if played is None else played
        return score((*played, card)) - score(played) if fits(card, played) else 0

    def worth(self, card):
        return self.adds(card) if of_colour(self.mine, card.colour) else card.rank

    def worth_playing(self):
        count = sum(self.adds(card) > 0 for card in self.hand if of_colour(self.mine, card.colour))
        for colour in set(COLOURS) - {card.colour for card in self.mine}:
            run = sorted((c for c in of_colour(self.hand, colour) if c.rank), reverse=True)
            run = run[: self.turns()[0]]
            count += len(run) * (score(tuple(run)) > 0)
        return count

    def skipped(self):
        """The numbers below the card that fit now, and are in hand or could be drawn."""
        within_reach = of_colour((*self.hand, *self.unseen, *self.tops), self.colour)
        return [c for c in within_reach if 0 < c.rank < self.card.rank and fits(c, self.mine)]

    def best_with(self, card):
        """The most that its colour can come to in the turns left, with it and the numbers held."""
        others = [Card(self.colour, rank) for rank in reversed(self.ranks(self.hand))]
        others = [other for other in others if other != card][: self.turns()[0] - 1]
        return Column(self.colour, (card, *others)).score

    def wager_wins(self):
        """What one more wager adds, once every number held of its colour is played."""
        held = tuple(Card(self.colour, rank) for rank in self.ranks(self.hand))
        return score((self.card, *held)) - score(held)

    def is_last_turn(self):
        lays = (rules.apply(self.match, Discard(card)) for card in self.hand)
        draws = (rules.apply(laid, Draw(pile)) for laid in lays for pile in (None, *COLOURS))
        decks = {len(drawn.deck) for drawn in draws if isinstance(drawn, rules.Match)}
        return max(decks) <= 1


def fits(card, played):
    return rules.unplayable(card, played) is None


def is_last(card, played):
    return of_colour(played, card.colour)[-1:] == (card,)


def has_number(played, colour):
    return any(card.rank for card in of_colour(played, colour))


# fmt: off
CLAIMS = {
    # Time.
    "this is your last turn": Said.is_last_turn,
    "the deck leaves you (only )?{n} (more )?turn( to build on it| to find more)?":
        lambda s: s.n == s.turns()[0] > 0,
    "the deck leaves you {number} turns": lambda s: s.number == s.turns()[0] > 1,
    "you hold {number} cards worth playing": lambda s: s.number == s.worth_playing() > 1,
    "you hold more cards worth playing than you have turns":
        lambda s: s.worth_playing() > s.turns()[0],
    "you need no extra turn for the cards in your hand":
        lambda s: s.worth_playing() <= s.turns()[0],
    "in that time the cards that you hold cannot make the {card} pay":
        lambda s: s.best_with(s.card) <= 0 and not has_number(s.mine, s.colour),
    "(with|the deck is down to) {n} card( in the deck)?": lambda s: s.n == len(s.match.deck),
    "a draw from a pile gives you one more turn, and your opponent none":
        lambda s: s.bought() == (1, 0),
    "a draw from a pile gives your opponent one more turn, and you none":
        lambda s: s.bought() == (0, 1),
    "a draw from a pile (makes the round last longer"
    "|uses none of them, so your columns get longer to grow)":
        lambda s: sum(s.bought()) == 1,
    "you have drawn from the piles {n} time in a row,"
    " and only the deck brings the round closer to its end":
        lambda s: s.n == s.match.takings[s.match.mover].in_a_row,
    # What a card adds.
    "the {card} raises your score by {number}": lambda s: s.adds(s.card) == s.number > 0,
    "the {card} lowers your score by {number}": lambda s: -s.adds(s.card) == s.number > 0,
    "none of your cards can raise your score": lambda s: max(map(s.adds, s.hand)) <= 0,
    "(the {card} adds|where it would add) {n} point( now)?": lambda s: s.adds(s.card) == s.n > 0,
    "the {better} adds {n} point, and the {card} only {gain}":
        lambda s: s.better in s.hand and s.n == s.adds(s.better) > s.gain == s.adds(s.card) > 0,
    "in a column with a wager it adds {n} point":
        lambda s: s.adds(s.card) == s.n and Card(s.colour, 0) in s.mine,
    "the {card} would add only {n} point to the {column}, and would take a turn to play":
        lambda s: s.worth(s.card) == s.n > 0 and s.card.colour == s.colour,
    "the {card} on the pile would add {n} point":
        lambda s: s.worth(s.card) == s.n > 0 and s.card in s.offered,
    "{number} of the cards that you have not seen would add more":
        lambda s: s.number == sum(s.adds(card) > s.n for card in s.unseen) > 0,
    "the {card} makes your column {bonus_length} cards long, which earns a bonus of {bonus}":
        lambda s: Column(s.colour, of_colour((*s.mine, s.card), s.colour)).bonus == s.bonus
        and len(of_colour(s.mine, s.colour)) + 1 == s.bonus_length,
    # Skipping.
    "the {card} fits after your {top}": lambda s: is_last(s.top, s.mine) and fits(s.card, s.mine),
    "the {card} comes right after your {top}, so it shuts out no card":
        lambda s: is_last(s.top, s.mine) and s.card == (s.top.colour, s.top.rank + 1),
    "the {card} skips no number":
        lambda s: not any(fits(Card(s.colour, rank), s.mine) and Card(s.colour, rank) not in s.mine
                          for rank in range(2, s.card.rank)),
    "every number between your {top} and the {card} is with your opponent or buried in the pile,"
    " so there is none to wait for":
        lambda s: is_last(s.top, s.mine) and not s.skipped(),
    "the only number that you give up is the {lower}": lambda s: s.skipped() == [s.lower],
    "the {card} skips {n} number that you could still draw":
        lambda s: s.n == len(set(s.skipped()) - set(s.hand)) > 0,
    "for each lower card that you have not seen,"
    " the chance of drawing it in time is only {percent}%":
        lambda s: s.percent == round(100 * (s.turns()[0] - 1) / len(s.unseen)) < 50
        and set(s.skipped()) & set(s.unseen),
    "after the {card}, you can no longer play your own {lower}":
        lambda s: s.lower in s.hand and fits(s.lower, s.mine) and not fits(s.lower, (s.card,)),
    # Whether a column pays.
    "you hold no number to back the {card} on the pile":
        lambda s: s.card in s.offered and not s.ranks(s.hand),
    "the {card} on the pile pays only if its column passes {cost},"
    " and your numbers for it add up to {total}":
        lambda s: s.card in s.offered and s.card.is_wager and fits(s.card, s.mine)
        and s.cost == 20 >= s.total == sum(s.ranks(s.hand)),
    "with the numbers that you hold, the {card} on the pile would win only {n} point":
        lambda s: s.card in s.offered and s.n == s.wager_wins() > 0,
    "(a column costs {cost}( to begin)?|the {column} costs {cost} to begin)":
        lambda s: s.cost == 20 and not has_number(s.mine, s.colour),
    "your numbers (for it|for the {column}|for the {card}) add up to only {total}":
        lambda s: 20 > s.total == sum(s.ranks(s.hand)) > 0 and not has_number(s.mine, s.colour),
    "your numbers for the {card} add up to {total}":
        lambda s: s.total == sum(s.ranks(s.hand)) > 0 and s.card.is_wager and fits(s.card, s.mine),
    "the wager multiplies a gain": lambda s: s.best_with(s.card) > 0,
    "on those it would win only {n} point": lambda s: s.n == s.wager_wins() >= 0,
    "a wager multiplies a loss too": lambda s: s.card.is_wager and fits(s.card, s.mine),
    "you hold no number to back the {card}": lambda s: not s.ranks(s.hand),
    "numbers worth {total} may yet come to back the {card}":
        lambda s: s.total == sum(s.ranks(s.unseen)) > 0 and fits(s.card, s.mine),
    "even with the {card} from the pile, your numbers of that colour add up to only {total}":
        lambda s: s.card in s.offered and 20 > s.total == sum(s.ranks((*s.hand, s.card))),
    "with the {card}, (your numbers of that colour add up to|you hold) {total}":
        lambda s: s.total == sum(s.ranks({*s.hand, s.card})),
    "from the {card} up, (your numbers add up to|you hold) {total}":
        lambda s: s.total == sum(s.ranks(s.hand, s.card.rank)),
    "more than the {cost} that a column costs":
        lambda s: s.total > s.cost == 20 and not of_colour(s.mine, s.colour),
    "of the {cost} that a column costs":
        lambda s: s.total <= s.cost == 20 and not of_colour(s.mine, s.colour),
    "those cards lose only {n} point while you wait for others":
        lambda s: -s.n == score(tuple(Card(s.colour, r) for r in s.ranks(s.hand, s.card.rank))),
    "the higher cards that you have not seen add up to {number}":
        lambda s: s.number == sum(s.ranks(s.unseen, s.card.rank)) > 0,
    "the {card} is your only card of its colour":
        lambda s: of_colour((*s.hand, *s.mine), s.colour) == (s.card,),
    # Who can use a card.
    "you have played the {top} and your opponent the {rival}":
        lambda s: is_last(s.top, s.mine) and is_last(s.rival, s.theirs),
    "wagers go before numbers, and you both have a number in that colour":
        lambda s: s.card.is_wager and has_number(s.mine, s.colour)
        and has_number(s.theirs, s.colour),
    "nobody can use the {card}": lambda s: not fits(s.card, s.mine) and not fits(s.card, s.theirs),
    "your opponent has already played the {rival}, so the {card} is no use to them":
        lambda s: s.rival in s.theirs and not fits(s.card, (s.rival,)),
    "the {card} cannot follow your {top}": lambda s: s.top in s.mine and not fits(s.card, (s.top,)),
    "you give up a new card for one that you cannot play": lambda s: s.card in s.offered,
    "keeping it blocks a place in your hand": lambda s: s.card in s.hand,
    "your opponent has not begun (that colour|the {column})":
        lambda s: not of_colour(s.theirs, s.colour),
    "your opponent could play (it|the {card})"
    "|could take the {card} (to begin it|and multiply it further)":
        lambda s: fits(s.card, s.theirs),
    "has taken nothing from the piles so far":
        lambda s: not any(deed.seat != s.match.mover and getattr(deed.move, "pile", None)
                          for deed in s.match.deeds),
    "your opponent’s {column} has no number yet, so they":
        lambda s: of_colour(s.theirs, s.colour) and not has_number(s.theirs, s.colour),
    "the {card} fits after your opponent’s {rival}, and could give them {n} point":
        lambda s: is_last(s.rival, s.theirs) and s.adds(s.card, s.theirs) == s.n > 0,
    "left on its pile, the {card} could give your opponent {n} point":
        lambda s: s.card in s.offered and s.adds(s.card, s.theirs) == s.n > 0,
    "you could spare the {spare}, but on a pile it could give your opponent {n} point":
        lambda s: s.spare in s.hand and s.adds(s.spare, s.theirs) == s.n > 0,
    "the {card} covers the {spare}, which you could have taken and played":
        lambda s: s.spare in s.tops and s.spare.colour == s.colour and fits(s.spare, s.mine),
    # The piles.
    "all five piles are empty|the piles are empty, so you cannot buy time": lambda s: not s.tops,
    "you may not take the {card} straight back, and the other piles are empty":
        lambda s: s.tops == (s.card,) and not s.offered,
    "nothing that you may take from the piles would raise your score":
        lambda s: max(map(s.adds, s.offered)) <= 0,
    "{number} of the {count} cards that you have not seen would":
        lambda s: (s.number, s.count) == (sum(s.adds(c) > 0 for c in s.unseen), len(s.unseen)),
    "or go with the numbers in your hand":
        lambda s: not any(fits(c, s.mine) and not has_number(s.mine, c.colour)
                          and has_number(s.hand, c.colour) for c in s.offered),
}
# fmt: on


def phrases(text):
    """The claims that a sentence makes, and any words of it that no claim covers."""
    rest, found = text.lower(), []
    for phrase in CLAIMS:
        rest, count = re.subn(phrase, "", rest)
        if count:
            found.append(phrase)
    return found, [word for word in re.findall(r"[\w{}]+", rest) if word not in LINKS]


def doubts(reason, match):
    """The reason's phrases that are false or unknown."""
    said, (known, unknown) = Said(reason, match), phrases(reason.text)
    return [phrase for phrase in known if not CLAIMS[phrase](said)] + unknown
