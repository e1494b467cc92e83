"""A game at one moment, and the pieces that are still in the box."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from tutorial.core.game import Seat
from tutorial.core.log import extended
from tutorial.core.message import Message, Name
from tutorial.games.castles import book, house, names
from tutorial.games.castles.field import CELLS, STEPS, Compass, Place, ahead, castle, fortresses
from tutorial.games.castles.fights import Fight

OWN_ORDER = {"vikings": "terror", "knights": "charge", "samurai": "volley", "gladiators": "rally"}
HIDDEN = "hidden"  # Stands for another side's type, card or order in what one seat sees.
# Under version 1, a lost fortress cost its card only from the next round, and a fleeing squad
# triggered orders and was disbanded at its own edge. Games that began so are still played so.
RULES_VERSION = 2


class Squad(NamedTuple):
    seat: Seat
    place: Place
    size: int
    heading: Compass
    type: str | None = None
    shown: bool = False  # A fight has turned its type face up.
    fleeing: bool = False


class Order(NamedTuple):
    seat: Seat
    place: Place
    kind: str


class Clash(NamedTuple):
    fight: Fight
    attacker: Seat
    defender: Seat


class Deed(NamedTuple):
    """Something that every side saw."""

    story: Message
    seat: Seat | None = None  # Whose move it was. None for what came of a move.
    source: Place = ""
    target: Place = ""
    clash: Clash | None = None
    loser: Seat | None = None  # Who lost a fortress by it, or the game.


@dataclass(frozen=True)
class Side:
    faction: str
    edge: Compass
    barracks: int = book.BARRACKS
    supply: int = book.RECRUITS - book.BARRACKS
    garrison: int = 0
    fallen: frozenset[Place] = frozenset()
    whim: int = 0  # The computer's secret, from which it varies its plans.
    # For this round:
    laid: int = 0
    cards: Mapping[Place, str] = field(default_factory=dict)
    shown: frozenset[Place] = frozenset()
    drawn: tuple[str, ...] = ()
    upgrades: frozenset[str] = frozenset()

    @property
    def name(self) -> Name:
        return names.FACTIONS[self.faction]

    @property
    def stands(self) -> bool:
        return castle(self.edge) not in self.fallen

    @property
    def fortresses(self) -> list[Place]:
        return [place for place in fortresses(self.edge) if place not in self.fallen]

    @property
    def is_fortified(self) -> bool:
        return all(fortress in self.cards for fortress in self.fortresses)

    @property
    def income(self) -> int:
        return house.INCOME + house.UPGRADE * ("income" in self.upgrades)

    @property
    def spare_cards(self) -> Counter[str]:
        """The reinforced card goes with the first lost fortress, a standard one with each other."""
        lost = len(self.fallen)
        owned = Counter(
            standard=house.STANDARD_CARDS - max(lost - 1, 0), reinforced=int(not lost), none=1
        )
        return owned - Counter(self.cards.values())

    @property
    def forfeit(self) -> str:
        """The card that its latest lost fortress costs."""
        return "reinforced" if len(self.fallen) == 1 else "standard"

    def after_forfeit(self, tower: Place) -> "Side":
        """If the forfeited card lay elsewhere, the card of the fallen tower takes its place."""
        cards = dict(self.cards)
        freed = cards.pop(tower)
        holder = next((f for f in self.fortresses if cards.get(f) == self.forfeit), None)
        if freed == self.forfeit or holder is None:  # The computer may not see where it lies.
            return replace(self, cards=cards)
        shown = self.shown if tower in self.shown else self.shown - {holder}
        return replace(self, cards={**cards, holder: freed}, shown=shown)


@dataclass(frozen=True)
class War:
    sides: tuple[Side, ...]
    troop_deck: tuple[str, ...]  # Upgrades in drawing order, gone through again and again.
    castle_deck: tuple[str, ...]
    first: Seat
    round: int = 1
    stage: str = "orders"
    beat: int = 0  # How many of the round's phases are over.
    queue: tuple[Seat, ...] = ()  # Who is still to act in this step or phase. Empty at the end.
    squads: tuple[Squad, ...] = ()
    orders: tuple[Order, ...] = ()
    deeds: Sequence[Deed] = ()  # Of the whole game.
    rules_version: int = RULES_VERSION

    @property
    def mover(self) -> Seat:
        return self.queue[0]

    @property
    def side(self) -> Side:
        return self.sides[self.mover]

    @property
    def day(self) -> int:
        return self.beat // book.PHASES + 1

    @property
    def phase(self) -> int:
        return self.beat % book.PHASES + 1

    @property
    def survivors(self) -> tuple[Seat, ...]:
        """In this round's order of turns."""
        seats = (*range(self.first, len(self.sides)), *range(self.first))
        return tuple(seat for seat in seats if self.sides[seat].stands)

    def squad_at(self, place: Place) -> Squad | None:
        return next((squad for squad in self.squads if squad.place == place), None)

    def squads_of(self, seat: Seat) -> list[Squad]:
        return [squad for squad in self.squads if squad.seat == seat]

    def order_at(self, place: Place, seat: Seat) -> Order | None:
        return next((o for o in self.orders if o.place == place and o.seat == seat), None)

    def orders_at(self, place: Place) -> tuple[Order, ...]:
        return tuple(order for order in self.orders if order.place == place)

    def holder(self, edge: Compass) -> Seat | None:
        return next(
            (s for s, side in enumerate(self.sides) if side.edge == edge and side.stands), None
        )

    def course(self, squad: Squad) -> Compass:
        """A fleeing squad keeps its heading for the next day."""
        return self.sides[squad.seat].edge if squad.fleeing else squad.heading

    def is_cornered(self, squad: Squad) -> bool:
        """A fleeing squad stops at its own edge."""
        at_edge = ahead(squad.place, self.course(squad)) not in CELLS
        return squad.fleeing and at_edge and self.rules_version > 1

    def spare_orders(self, seat: Seat) -> dict[str, int]:
        """An arrow can be laid pointing any way."""
        out = Counter(order.kind for order in self.orders if order.seat == seat)
        own = OWN_ORDER[self.sides[seat].faction]
        return {
            **dict.fromkeys(STEPS, house.ARROWS - sum(out[way] for way in STEPS)),
            "split": house.SPLITS - out["split"],
            own: house.OWN_ORDERS - out[own],
        }

    def spare_types(self, seat: Seat) -> dict[str, int]:
        out = Counter(squad.type for squad in self.squads_of(seat))
        return {kind: count - out[kind] for kind, count in house.TYPE_TOKENS.items()}

    def has_march_token(self, seat: Seat) -> bool:
        return len(self.squads_of(seat)) < house.MARCH_TOKENS

    def with_side(self, seat: Seat, **changes: Any) -> "War":
        sides = list(self.sides)
        sides[seat] = replace(sides[seat], **changes)
        return replace(self, sides=tuple(sides))

    def with_squads(self, *new: Squad, without: Place = "") -> "War":
        """Each takes the place of whichever stood there. One with nobody left is gone."""
        places = (without, *(squad.place for squad in new))
        kept = (squad for squad in self.squads if squad.place not in places)
        return replace(self, squads=(*kept, *(squad for squad in new if squad.size)))

    def with_losses(self, seat: Seat, count: int) -> "War":
        return self.with_side(seat, supply=self.sides[seat].supply + count)

    def told(self, deed: Deed) -> "War":
        return replace(self, deeds=extended(self.deeds, deed))
