"""What a squad can expect at the end of its route, counted in recruits, if nobody else moves."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from tutorial.games.castles import field, names
from tutorial.games.castles.battles import besieged
from tutorial.games.castles.field import Place
from tutorial.games.castles.fights import Force, fight
from tutorial.games.castles.state import HIDDEN, Side, Squad, War

TOWER, CASTLE = 6, 60  # What taking one is worth.
_LATER = 0.85  # A castle next turn is worth less than a castle now, even with a tower thrown in.
_FARTHEST = 16  # Steps: a route may run to and fro between two empty edges.

_fight = lru_cache(maxsize=4096)(fight)


class Prospect(NamedTuple):
    end: str  # siege, battle or nothing
    steps: int
    worth: float
    wins: frozenset[bool] = frozenset()  # Both, if a face-down piece decides the fight.

    @property
    def urgency(self) -> float:
        return self.worth / (self.steps + 2)


def prospect(war: War, squad: Squad, wary: bool) -> Prospect:
    """A `wary` player also counts the harm that a squad would do if it were not stopped."""
    orders = {order.place: order.kind for order in war.orders if order.seat == squad.seat}
    others = {other.place: other for other in war.squads if other.place != squad.place}
    for steps in range(1, _FARTHEST):
        there = field.ahead(squad.place, squad.heading)
        if there not in field.CELLS:
            holder = war.holder(squad.heading)
            if holder == squad.seat:
                break
            if holder is not None:
                side = war.sides[holder]
                wins = _wins(war, squad, _garrisons(side, besieged(side, there)))
                return Prospect("siege", steps, _siege(war, squad, side, there), wins)
            squad = squad._replace(heading=field.OPPOSITE[squad.heading])
            continue
        met = others.pop(there, None)
        if met and met.seat != squad.seat:
            kinds = [str(met.type)] if met.type in names.TYPES else list(names.TYPES)
            wins = _wins(war, squad, [_force(war, met, kind) for kind in kinds])
            return Prospect("battle", steps, _battle(war, squad, met, wary), wins)
        squad = met._replace(size=met.size + squad.size) if met else squad._replace(place=there)
        if (order := orders.pop(there, None)) in field.STEPS:
            squad = squad._replace(heading=str(order))
    return Prospect("nothing", steps, squad.size / 4)  # At home they can be used again.


def tower_ahead(squad: Squad) -> Place:
    place = field.ahead(squad.place, squad.heading)
    while place in field.CELLS:
        place = field.ahead(place, squad.heading)
    return place


def _force(war: War, squad: Squad, kind: str) -> Force:
    return Force(squad.size, kind, kind in war.sides[squad.seat].upgrades)


def _wins(war: War, squad: Squad, defenders: list[Force]) -> frozenset[bool]:
    force = _force(war, squad, str(squad.type) if squad.type in names.TYPES else "catapult")
    return frozenset(_fight(force, defender).attackers > 0 for defender in defenders)


def _garrisons(side: Side, fortress: Place) -> list[Force]:
    """The garrison under each card that may lie on the fortress, however unlikely."""
    card = side.cards.get(fortress, HIDDEN)
    cards = side.spare_cards if card == HIDDEN else [card]
    return [Force(side.garrison, card, "garrison" in side.upgrades) for card in cards]


def _battle(war: War, squad: Squad, enemy: Squad, wary: bool) -> float:
    home = war.sides[squad.seat]

    def harm(size: int) -> float:
        if not (wary and size and enemy.heading == home.edge):
            return 0
        return max(_siege(war, enemy._replace(size=size), home, tower_ahead(enemy)), 0)

    def outcome(kind: str) -> float:
        fought = _fight(_force(war, squad, str(squad.type)), _force(war, enemy, kind))
        exchange = (enemy.size - fought.defenders) - (squad.size - fought.attackers)
        return exchange + harm(enemy.size) - harm(fought.defenders)

    # Whoever marches on a fortress has most likely brought catapults.
    kinds = [enemy.type] if enemy.type in names.TYPES else [*names.TYPES, "catapult"]
    return fmean(outcome(str(kind)) for kind in kinds)


def _siege(war: War, squad: Squad, side: Side, tower: Place) -> float:
    force = _force(war, squad, str(squad.type) if squad.type in names.TYPES else "catapult")
    return _assault(war, force, side, besieged(side, tower), side.garrison, side.barracks)


def _assault(
    war: War, force: Force, side: Side, fortress: Place, garrison: int, reserve: int
) -> float:
    def outcome(card: str) -> float:
        fought = _fight(force, Force(garrison, card, "garrison" in side.upgrades))
        exchange = (garrison - fought.defenders) - (force.size - fought.attackers)
        if not fought.attackers:
            return exchange
        if fortress == field.castle(side.edge):
            return exchange + CASTLE
        survivors, refill = force._replace(size=fought.attackers), min(garrison, reserve)
        breached = _breached(side, fortress, card) if war.rules_version > 1 else side
        sequel = _assault(war, survivors, breached, field.castle(side.edge), refill, 0)
        return exchange + TOWER + _LATER * max(sequel, 0)

    return fmean(map(outcome, _likely_cards(side, fortress)))


def _breached(side: Side, tower: Place, card: str) -> Side:
    """The side as it would be, had the tower fallen with that card on it."""
    side = replace(side, cards={**side.cards, tower: card}, fallen=side.fallen | {tower})
    return side.after_forfeit(tower)


def _likely_cards(side: Side, fortress: Place) -> Iterator[str]:
    if (card := side.cards.get(fortress, HIDDEN)) != HIDDEN:
        yield card
        return
    yield from ("standard", "standard")
    # Under version 1, a tower that fell in this round still has its card: none is given up yet.
    if side.fallen <= side.cards.keys() and "reinforced" not in side.cards.values():
        yield "reinforced"
    if fortress != field.castle(side.edge):
        yield "none"
