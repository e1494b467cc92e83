"""The sixty keys on which a player taps their cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tutorial.games.lost_cities.cards import COLOURS, FULL_DECK, Card, Cards, of_colour


class Key(NamedTuple):
    """A colour's three wagers differ only in their `place`."""

    card: Card
    place: int  # In its colour, from 1.

    @property
    def query(self) -> dict[str, str]:
        """What it adds to the address while it is selected."""
        wager = {"wagers": f"{self.card.colour}{self.place}"} if self.card.is_wager else {}
        return {"cards": str(self.card), **wager}


KEYS = tuple(
    Key(card, place)
    for colour in COLOURS
    for place, card in enumerate(of_colour(FULL_DECK, colour), 1)
)


@dataclass(frozen=True)
class Keypad:
    selected: frozenset[Key]
    taken: frozenset[Key]  # By the other player.

    @staticmethod
    def showing(own: Cards, others: Cards, wagers: str) -> "Keypad":
        """`wagers` names the wager keys that were tapped. Otherwise the first ones are used."""
        # A card that both claim stays with this player, who can then give it up with a tap.
        not_own = Counter(FULL_DECK) - Counter(own)
        taken = _keys_for((Counter(others) & not_own).elements(), reversed(KEYS))
        tapped = wagers.split(",")
        free = [key for key in KEYS if key not in taken]
        free.sort(key=lambda key: key.query.get("wagers") not in tapped)
        return Keypad(_keys_for(own, free), taken)

    @property
    def query(self) -> dict[str, str]:
        parts = [key.query for key in KEYS if key in self.selected]
        joined = {n: ",".join(p[n] for p in parts if n in p) for n in ("wagers", "cards")}
        return {name: text for name, text in joined.items() if text}

    def after(self, key: Key) -> "Keypad":
        return Keypad(self.selected ^ {key}, self.taken)


def _keys_for(cards: Iterable[Card], keys: Iterable[Key]) -> frozenset[Key]:
    """The first of the keys for each card, as far as they go."""
    wanted, found = list(cards), set()
    for key in keys:
        if key.card in wanted:
            wanted.remove(key.card)
            found.add(key)
    return frozenset(found)
