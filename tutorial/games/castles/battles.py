"""What a fight does to the game: losses, types and cards turned up, and fallen fortresses."""

from dataclasses import replace

from tutorial.core.game import Facts, Seat
from tutorial.core.message import Message, Name, Plural
from tutorial.games.castles import field
from tutorial.games.castles.field import Place
from tutorial.games.castles.fights import Fight, Force, fight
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
    clash = Clash(fought, attacker.seat, defender.seat)
    war = _count_losses(war, clash).with_squads(left)
    story = _battle_story(fought, war.side.name, war.sides[defender.seat].name, defender.place)
    return war.told(Deed(story, None, attacker.place, defender.place, clash))


def _battle_story(fought: Fight, side: Name, enemy: Name, cell: Place) -> Message:
    who: Facts = {"side": side, "enemy": enemy, "cell": cell}
    if fought.attackers:
        return Message("{Side} attack the {enemy} on {cell}, and win.", **who)
    if fought.defenders:
        return Message("{Side} attack the {enemy} on {cell}, and lose.", **who)
    return Message("{Side} attack the {enemy} on {cell}. Nobody is left on either side.", **who)


def siege(war: War, squad: Squad, seat: Seat, tower: Place) -> War:
    """The squad fights from its cell, and stays there."""
    side = war.sides[seat]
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
    story = _siege_story(fought, war.side.name, side, fortress)
    war = war.told(Deed(story, None, "", fortress, clash, seat if fought.attackers else None))
    if not war.sides[seat].stands:
        return _knock_out(war, seat)
    if refill:
        story = Plural(
            "{Side} refill the garrison with {n} recruit.",
            "{Side} refill the garrison with {n} recruits.",
            n=refill,
            side=side.name,
        )
        war = war.told(Deed(story))
    return _forfeit_card(war, seat, tower) if fought.attackers and war.rules_version > 1 else war


def _siege_story(fought: Fight, side: Name, enemy: Side, fortress: Place) -> Message:
    who: Facts = {"side": side, "enemy": enemy.name}
    if fortress == field.castle(enemy.edge):
        if not fought.strikes:
            return Message(
                "{Side} take the main castle from the {enemy}, who have no garrison!", **who
            )
        if fought.attackers:
            return Message("{Side} take the main castle from the {enemy}!", **who)
        return Message("{Side} fail to take the main castle from the {enemy}.", **who)
    who = {**who, "lane": field.label(fortress)}
    if not fought.strikes:
        return Message("{Side} take tower {lane} from the {enemy}, who have no garrison.", **who)
    if fought.attackers:
        return Message("{Side} take tower {lane} from the {enemy}.", **who)
    return Message("{Side} fail to take tower {lane} from the {enemy}.", **who)


def _forfeit_card(war: War, seat: Seat, tower: Place) -> War:
    """The story does not say where the card lay, which is a secret."""
    side = war.sides[seat].after_forfeit(tower)
    if side.forfeit == "reinforced":
        story = Message(
            "{Side} have lost their first tower, so they give up their reinforced card.",
            side=side.name,
        )
    else:
        story = Message(
            "{Side} have lost another tower, so they give up a standard card.", side=side.name
        )
    return war.with_side(seat, cards=side.cards, shown=side.shown).told(Deed(story))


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
    return war.told(Deed(Message("{Side} are out of the game.", side=side.name), loser=seat))
