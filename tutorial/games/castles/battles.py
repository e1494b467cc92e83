"""What a fight does to the game: losses, types and cards turned up, and fallen fortresses."""

from dataclasses import replace

from tutorial.core.game import Seat
from tutorial.core.message import Message
from tutorial.games.castles import field
from tutorial.games.castles.field import Place
from tutorial.games.castles.fights import Force, fight
from tutorial.games.castles.state import Clash, Deed, Side, Squad, War


def force_of(war: War, squad: Squad) -> Force:
    return Force(squad.size, str(squad.type), squad.type in war.sides[squad.seat].upgrades)


def besieged(side: Side, tower: Place) -> Place:
    """The castle is attacked through the gap of a fallen tower."""
    return field.castle(side.edge) if tower in side.fallen else tower


def field_battle(war: War, attacker: Squad, defender: Squad) -> War:
    fought = fight(force_of(war, attacker), force_of(war, defender))
    winner = attacker if fought.attackers else defender
    left = winner._replace(
        place=defender.place, size=fought.attackers or fought.defenders, shown=True
    )
    story = Message("{Side} attack on {cell}.", side=war.side.name, cell=defender.place)
    clash = Clash(fought, attacker.seat, defender.seat)
    war = _count_losses(war, clash).with_squads(left)
    return war.told(Deed(story, None, attacker.place, defender.place, clash))


def siege(war: War, squad: Squad, seat: Seat, tower: Place) -> War:
    """The squad fights from its cell, and stays there."""
    side, attackers = war.sides[seat], war.side.name
    fortress = besieged(side, tower)
    # A card works only with a garrison, so without one it is not even turned up.
    card = side.cards[fortress] if side.garrison else "none"
    fought = fight(force_of(war, squad), Force(side.garrison, card, "garrison" in side.upgrades))
    refill = min(side.garrison - fought.defenders, side.barracks)
    war = war.with_side(
        seat,
        garrison=fought.defenders + refill,
        barracks=side.barracks - refill,
        shown=side.shown | {fortress} if side.garrison else side.shown,
        fallen=side.fallen | {fortress} if fought.attackers else side.fallen,
    )
    clash = Clash(fought, squad.seat, seat)
    war = _count_losses(war, clash).with_squads(squad._replace(size=fought.attackers, shown=True))
    lane = field.label(tower)
    if fortress == tower and fought.attackers:
        story = Message("{Side} take tower {lane}.", side=attackers, lane=lane)
    elif fortress == tower:
        story = Message("{Side} fail to take tower {lane}.", side=attackers, lane=lane)
    elif fought.attackers:
        story = Message("{Side} take the crowned castle!", side=attackers)
    else:
        story = Message("{Side} fail to take the crowned castle.", side=attackers)
    war = war.told(Deed(story, None, "", fortress, clash))
    return war if war.sides[seat].stands else _knock_out(war, seat)


def _count_losses(war: War, clash: Clash) -> War:
    fought = clash.fight
    war = war.with_losses(clash.attacker, fought.attacker.size - fought.attackers)
    return war.with_losses(clash.defender, fought.defender.size - fought.defenders)


def _knock_out(war: War, seat: Seat) -> War:
    side = war.sides[seat]
    army = side.barracks + side.garrison + sum(squad.size for squad in war.squads_of(seat))
    war = replace(
        war.with_losses(seat, army).with_side(seat, barracks=0, garrison=0),
        squads=tuple(squad for squad in war.squads if squad.seat != seat),
        orders=tuple(order for order in war.orders if order.seat != seat),
    )
    return war.told(Deed(Message("{Side} are out of the game.", side=side.name)))
