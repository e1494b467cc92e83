"""One step of a squad, and what it runs into: an edge, a squad or its owner's order."""

from dataclasses import replace

from tutorial.core.log import extended
from tutorial.core.message import Message, Plural
from tutorial.games.castles import battles, effects, field, house, names
from tutorial.games.castles.field import Place
from tutorial.games.castles.moves import Move
from tutorial.games.castles.state import Deed, Squad, War
from tutorial.games.castles.turns import next_player


def wait(war: War, move: Move) -> War:
    return next_player(war.told(Deed(Message("{Side} pass.", side=war.side.name), war.mover)))


def march(war: War, move: Move) -> War:
    squad = war.squad_at(move.place)
    assert squad
    before, after = len(war.deeds), _step(war, squad)
    # The first thing that happens is the move itself.
    own, *outcomes = after.deeds[before:]
    deeds = extended(war.deeds, own._replace(seat=war.mover), *outcomes)
    return next_player(replace(after, deeds=deeds))


def _step(war: War, squad: Squad) -> War:
    course, name = war.course(squad), war.side.name
    there = field.ahead(squad.place, course)
    if war.is_cornered(squad):
        story = Message(
            "The fleeing squad on {cell} has reached its own edge, and waits there.",
            cell=squad.place,
        )
        return war.told(Deed(story))
    if there not in field.CELLS:
        return _at_the_edge(war, squad, there)
    met, moved = war.squad_at(there), squad._replace(place=there)
    war = war.with_squads(without=squad.place)
    if met is None:
        if squad.fleeing:
            story = Message("{Side} flee to {cell}.", side=name, cell=there)
        else:
            story = Message("{Side} march to {cell}.", side=name, cell=there)
        war = war.with_squads(moved).told(Deed(story, None, squad.place, there))
    elif met.seat == squad.seat:
        story = Message("{Side} merge two squads on {cell}.", side=name, cell=there)
        war = war.with_squads(met._replace(size=met.size + squad.size))
        war = war.told(Deed(story, None, squad.place, there))
    else:
        war = battles.field_battle(war, squad, met)
    return war if squad.fleeing and war.rules_version > 1 else _trigger_order(war, there, squad)


def _at_the_edge(war: War, squad: Squad, tower: Place) -> War:
    edge, side = war.course(squad), war.side
    holder = war.holder(edge)
    if holder is None:
        story = Message("{Side} turn back at an edge with no enemy.", side=side.name)
        return war.with_squads(squad._replace(heading=field.OPPOSITE[edge])).told(Deed(story))
    if holder != squad.seat:
        return battles.siege(war, squad, holder, tower)
    war = war.with_squads(without=squad.place)
    story = Message("{Side} bring a squad back to the barracks.", side=side.name)
    return war.with_side(holder, barracks=side.barracks + squad.size).told(Deed(story))


def _trigger_order(war: War, cell: Place, came: Squad) -> War:
    squad, order = war.squad_at(cell), war.order_at(cell, war.mover)
    if not (order and squad and squad.seat == war.mover):
        return war
    war = replace(war, orders=tuple(other for other in war.orders if other != order))
    war = war.told(Deed(_order_story(order.kind)))
    match order.kind:
        case "split":
            return _split(war, squad, came)
        case "terror" | "volley":
            return _harry(war, squad, order.kind)
        case "charge":
            return _step(war, squad)
        case "rally":
            return _rally(war, squad)
    return war.with_squads(squad._replace(heading=order.kind))


def _order_story(kind: str) -> Message:
    name = names.ORDERS[kind]
    if kind in field.STEPS:
        return Message("An order is triggered: {order}.", order=name)
    return Message(
        "An order is triggered: {order}. {reason}", order=name, reason=effects.ORDERS[kind]
    )


def _split(war: War, squad: Squad, came: Squad) -> War:
    half = squad.size // 2
    if not (
        half and war.has_march_token(squad.seat) and war.spare_types(squad.seat)[str(squad.type)]
    ):
        story = Message(
            "The squad cannot split. That takes two recruits, a free march token and a free troop"
            " type token."
        )
        return war.told(Deed(story))
    behind = squad._replace(place=came.place, size=half, heading=came.heading, fleeing=False)
    story = Plural("{n} recruit stays behind.", "{n} recruits stay behind.", n=half)
    return war.with_squads(behind, squad._replace(size=squad.size - half)).told(Deed(story))


def _harry(war: War, squad: Squad, order: str) -> War:
    """The Vikings' order and the Samurai's both fall on the largest neighbour."""
    neighbours = [
        other
        for other in war.squads
        if other.seat != squad.seat
        and other.place in field.CELLS
        and field.are_neighbours(other.place, squad.place)
    ]
    if not neighbours:
        return war.told(Deed(Message("No enemy squad is on a neighbouring square.")))
    victim = max(neighbours, key=lambda other: (other.size, other.place))
    if order == "terror":
        story = Message(
            "The squad on {cell} flees towards its own edge until the day ends.", cell=victim.place
        )
        return war.with_squads(victim._replace(fleeing=True)).told(Deed(story))
    killed = min(house.VOLLEY, victim.size)
    war = war.with_squads(victim._replace(size=victim.size - killed))
    story = Plural(
        "The squad on {cell} loses {n} recruit.",
        "The squad on {cell} loses {n} recruits.",
        n=killed,
        cell=victim.place,
    )
    return war.with_losses(victim.seat, killed).told(Deed(story))


def _rally(war: War, squad: Squad) -> War:
    count = min(house.RALLY, war.side.barracks)
    if not count:
        return war.told(Deed(Message("The barracks are empty, so nobody joins the squad.")))
    war = war.with_side(squad.seat, barracks=war.side.barracks - count)
    story = Plural(
        "{n} recruit joins it from the barracks.",
        "{n} recruits join it from the barracks.",
        n=count,
    )
    return war.with_squads(squad._replace(size=squad.size + count)).told(Deed(story))
