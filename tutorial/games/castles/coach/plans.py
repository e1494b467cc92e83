"""The five steps of preparation. A plan is made afresh for each move, from the same dice."""

from collections.abc import Iterator
from math import ceil
from random import Random

from tutorial.core.game import Advice
from tutorial.core.message import Message
from tutorial.games.castles import book, field, names, rules
from tutorial.games.castles.coach.prospects import prospect, tower_ahead
from tutorial.games.castles.field import Place
from tutorial.games.castles.moves import DISCARD, HANDFULS, Move
from tutorial.games.castles.state import OWN_ORDER, Side, Squad, War


def _dice(war: War) -> Random:
    return Random(f"{war.side.whim} {war.round} {war.stage}")


def orders(war: War, wary: bool) -> Advice:
    for move in _route(war, _dice(war)):
        if not rules.refusal(war, move):
            if move.piece in field.STEPS:
                return Advice(move, Message("This arrow will turn a squad towards an enemy tower."))
            return Advice(move, Message("Lay your faction’s own order where your squad will pass."))
    return Advice(Move("done"), Message("Your route needs no more orders."))


def _route(war: War, dice: Random) -> Iterator[Move]:
    """The orders along a way from a starting place to an enemy's tower, or to a gap."""
    side = war.side
    enemies = [war.sides[seat] for seat in war.survivors if seat != war.mover]
    enemy = max(enemies, key=lambda enemy: len(enemy.fallen) + 2 * dice.random())
    tower = max(field.TOWERS[enemy.edge], key=lambda t: (t in enemy.fallen) + dice.random())
    approach = _lane(tower, enemy.edge)
    lane = _lane(dice.choice(list(field.TOWERS[side.edge])), side.edge)
    if enemy.edge != field.OPPOSITE[side.edge]:
        (crossing,) = set(lane) & set(approach)
        yield Move("order", enemy.edge, crossing)
        way = lane[: lane.index(crossing)] + approach[: approach.index(crossing)][::-1]
    elif field.are_neighbours(lane[2], approach[2]):  # A feint from the next lane.
        sideways = next(way for way in field.STEPS if field.ahead(lane[2], way) == approach[2])
        yield from (Move("order", sideways, lane[2]), Move("order", enemy.edge, approach[2]))
        way = lane[:2] + approach[1::-1]
    else:
        way = approach[::-1]
    own = OWN_ORDER[side.faction]
    # A rally is wasted on the first day, when the barracks are still empty.
    for cell in way[-2:] if own == "rally" else way[1:3]:
        yield Move("order", own, cell)
    for squad in war.squads_of(war.mover):
        if war.holder(squad.heading) is None and prospect(war, squad, False).end == "nothing":
            ahead = field.ahead(squad.place, squad.heading)
            behind = (
                field.ahead(squad.place, field.OPPOSITE[squad.heading])
                if ahead not in field.CELLS
                else ahead
            )
            yield Move("order", enemy.edge, behind)


def _lane(tower: Place, edge: field.Compass) -> list[Place]:
    """Its cells, the nearest to the tower first."""
    cells = [field.ahead(tower, field.OPPOSITE[edge])]
    while (cell := field.ahead(cells[-1], field.OPPOSITE[edge])) in field.CELLS:
        cells.append(cell)
    return cells


def recruits(war: War, wary: bool) -> Advice:
    side, dice = war.side, _dice(war)
    new = [squad for squad in war.squads_of(war.mover) if not squad.type]
    army = side.barracks + side.garrison + sum(squad.size for squad in new)
    garrison = min(ceil(army * dice.uniform(0.5, 0.7)), book.GARRISON_LIMIT)
    if (wanted := min(garrison - side.garrison, side.barracks)) > 0:
        reason = Message("Without a garrison, your fortresses fall to a single recruit.")
        return Advice(_handful(wanted, field.garrison(side.edge)), reason)
    starts = [s for s in field.TOWERS[side.edge] if not rules.refusal(war, _handful(1, s))]
    if not starts:
        return Advice(Move("done"), Message("The rest will refill the garrison after a siege."))

    def promise(start: Place) -> float:
        squad = Squad(war.mover, start, side.barracks, field.OPPOSITE[side.edge])
        return max(prospect(war, squad._replace(type=t), wary).worth for t in names.TYPES)

    ordered = {order.place for order in war.orders if order.seat == war.mover}
    start = (
        new[0].place
        if new
        else max(
            starts,
            key=lambda s: promise(s) + len(ordered & set(_lane(s, side.edge)[:3])) + dice.random(),
        )
    )
    reason = Message("One strong squad achieves more than several weak ones.")
    return Advice(_handful(side.barracks, start), reason)


def _handful(wanted: int, place: Place) -> Move:
    return Move("recruit", max((h for h in HANDFULS if int(h) <= wanted), key=int), place)


def cards(war: War, wary: bool) -> Advice:
    side, dice = war.side, _dice(war)
    free = [fortress for fortress in side.fortresses if fortress not in side.cards]
    danger = {fortress: _danger(war, side, fortress) * wary + dice.random() for fortress in free}
    if side.spare_cards["none"]:
        safest = min(free, key=lambda f: (f == field.castle(side.edge), danger[f]))
        reason = Message("The weakest card goes where an attack is least likely.")
        return Advice(Move("fortify", "none", safest), reason)
    card = "reinforced" if side.spare_cards["reinforced"] else "standard"
    if card == "reinforced" and war.rules_version > 1:
        reason = Message("This card is lost with your first tower, so it can help only on a tower.")
        tower = max(free, key=lambda f: (f != field.castle(side.edge), danger[f]))
        return Advice(Move("fortify", card, tower), reason)
    dearest = max(free, key=lambda f: (f == field.castle(side.edge), danger[f]))
    return Advice(
        Move("fortify", card, dearest), Message("Guard best what you can least afford to lose.")
    )


def _danger(war: War, side: Side, fortress: Place) -> int:
    enemies = (squad for squad in war.squads if squad.seat != war.mover)
    return sum(squad.size for squad in enemies if tower_ahead(squad) == fortress)


def types(war: War, wary: bool) -> Advice:
    squad, dice = next(s for s in war.squads_of(war.mover) if not s.type), _dice(war)
    noise = 3 if wary else 15  # A type that can be foreseen can be countered.
    kind = max(
        (kind for kind, count in war.spare_types(war.mover).items() if count),
        key=lambda k: prospect(war, squad._replace(type=k), wary).worth + noise * dice.random(),
    )
    if kind == "catapult":
        reason = Message("Catapults are best against walls.")
    else:
        reason = Message(
            "In the field, this troop type beats {type}.", type=names.TYPES[book.BEATS[kind]]
        )
    return Advice(Move("type", kind, squad.place), reason)


def upgrades(war: War, wary: bool) -> Advice:
    card = war.side.drawn[0]
    if card in war.side.upgrades:
        return Advice(Move("upgrade", card, DISCARD), Message("Its slot is taken."))
    return Advice(Move("upgrade", card, card), Message("Keeping an upgrade costs nothing."))
