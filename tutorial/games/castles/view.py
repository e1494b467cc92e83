"""The map as one seat sees it: never another side's types, cards or orders while face down."""

from dataclasses import dataclass, replace
from functools import partial

from tutorial.core.game import Event, Facts, Seat, Standing, View
from tutorial.core.log import LazyLog
from tutorial.core.message import Value
from tutorial.games.castles import book, field, house, names, pressing
from tutorial.games.castles.field import Place
from tutorial.games.castles.state import HIDDEN, Clash, Deed, Side, War

NOBODY: Seat = -1
RULE_FACTS: Facts = {
    "recruits": book.RECRUITS,
    "first_recruits": book.BARRACKS,
    "garrison_limit": book.GARRISON_LIMIT,
    "order_limit": book.ORDERS_A_ROUND,
    "troop_upgrades": book.TROOP_UPGRADES,
    "days": book.DAYS,
    "phases": book.PHASES,
    "lanes": house.LANES,
    "march_tokens": house.MARCH_TOKENS,
    "rounds": house.LAST_ROUND,
    "income": house.INCOME,
    "advantage": house.ADVANTAGE,
    "bonus": house.UPGRADE,
    "volley": house.VOLLEY,
    "rally": house.RALLY,
}


@dataclass(frozen=True)
class Map:
    war: War  # With all that the seat cannot know taken out.
    seat: Seat
    clashes: tuple[Clash, ...]  # From the seat's latest move on.

    # For the templates.
    field = field
    names = names
    beats = book.BEATS

    @property
    def neutral(self) -> "Map":
        """The table as a bystander sees it: no side is “own”."""
        return Map(sight(self.war, NOBODY), NOBODY, self.clashes)

    @property
    def survivors(self) -> list[Place]:
        """Where the winner of the fight in the facts stands. It may have marched on since."""
        left = [
            (seat, force.kind, size)
            for fight, attacker, defender in self.clashes[:1]
            for seat, force, size in (
                (attacker, fight.attacker, fight.attackers),
                (defender, fight.defender, fight.defenders),
            )
        ]
        return [s.place for s in self.war.squads if s.shown and (s.seat, s.type, s.size) in left]


def sight(war: War, seat: Seat) -> War:
    return replace(
        war,
        troop_deck=(),
        castle_deck=(),
        sides=tuple(s if i == seat else _from_afar(s) for i, s in enumerate(war.sides)),
        squads=tuple(
            s if s.seat == seat or s.shown or not s.type else s._replace(type=HIDDEN)
            for s in war.squads
        ),
        orders=tuple(o if o.seat == seat else o._replace(kind=HIDDEN) for o in war.orders),
    )


def _from_afar(side: Side) -> Side:
    # The order in which cards are laid would tell which is which, so they appear together.
    laid = sorted(side.cards) if side.is_fortified else []
    cards = {f: side.cards[f] if f in side.shown else HIDDEN for f in laid}
    return replace(side, cards=cards, drawn=(), whim=0)


def view(war: War, seat: Seat) -> View:
    seen = sight(war, seat)
    clashes = _latest_clashes(seen, seat)
    controls = (*pressing.tray(seen, seat), *pressing.targets(seen, seat))
    homes = (
        place
        for edge in (side.edge for side in seen.sides)
        for place in (*field.fortresses(edge), field.barracks(edge), field.garrison(edge))
    )
    return View(
        board=Map(seen, seat, clashes),
        spots=tuple(dict.fromkeys((*controls, *field.CELLS, *homes, "days", "tray", "fight"))),
        controls=controls,
        facts=_facts(seen, clashes),
        log=LazyLog(len(seen.deeds), partial(_event, seen, seat)),
    )


def _latest_clashes(war: War, seat: Seat) -> tuple[Clash, ...]:
    clashes = []
    for deed in reversed(war.deeds):
        if deed.clash:
            clashes.append(deed.clash)
        if deed.seat == seat:
            break
    return tuple(reversed(clashes))


def _event(war: War, seat: Seat, index: int) -> Event:
    deed = war.deeds[index]
    fought = deed.clash.fight if deed.clash and deed.clash.fight.strikes else None
    return Event(
        deed.story,
        deed.source,
        deed.target,
        deed.seat == seat,
        formula=fought.formula if fought else None,
        in_words=fought.in_words if fought else None,
        importance=_importance(deed, seat),
    )


def _importance(deed: Deed, seat: Seat) -> int:
    """A side's end matters more than a tower, and one's own loss more than another's."""
    if deed.loser is None:
        return 0
    is_final = not deed.clash or deed.target.endswith(".castle")
    return 1 + 2 * is_final + (deed.loser == seat)


def standing(war: War) -> Standing:
    """The whole game is what a review would call one round: secrets outlast a round of marching."""
    towers = tuple(len(side.fortresses) for side in war.sides)
    winner = war.survivors[0] if len(war.survivors) == 1 else None
    factions = tuple(side.name for side in war.sides)
    to_move = war.mover if war.queue else None
    out = tuple(seat for seat, side in enumerate(war.sides) if not side.stands)
    return Standing(to_move, to_move is None, towers, towers, winner, factions, out)


def _facts(war: War, clashes: tuple[Clash, ...]) -> Facts:
    facts: dict[str, Value] = {**RULE_FACTS, "round": war.round, "day": war.day, "phase": war.phase}
    facts |= dict.fromkeys(field.SQUARES, 0) | {squad.place: squad.size for squad in war.squads}
    for side in war.sides:
        facts[field.barracks(side.edge)] = side.barracks
        facts[field.garrison(side.edge)] = side.garrison
        facts[f"{side.edge}.income"] = side.income
    return {**facts, **(clashes[0].fight.facts if clashes else {})}
