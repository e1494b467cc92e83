"""What each move of the preparation does. The stories name nothing that lies face down."""

from dataclasses import replace

from tutorial.core.message import Message, Plural
from tutorial.games.castles import effects, field, names
from tutorial.games.castles.moves import DISCARD, Move
from tutorial.games.castles.state import Deed, Order, Side, Squad, War
from tutorial.games.castles.turns import next_player


def lay_order(war: War, move: Move) -> War:
    seat, side = war.mover, war.side
    orders = (*war.orders, Order(seat, move.place, move.piece))
    war = replace(war, orders=orders, queue=(*war.queue[1:], seat))
    story = Message("{Side} lay an order on {cell}.", side=side.name, cell=move.place)
    return war.with_side(seat, laid=side.laid + 1).told(Deed(story, seat))


def finish(war: War, move: Move) -> War:
    if war.stage == "orders":
        story = Message("{Side} lay no more orders.", side=war.side.name)
    else:
        story = Message("{Side} keep the rest in the barracks.", side=war.side.name)
    return next_player(war.told(Deed(story, war.mover)))


def recruit(war: War, move: Move) -> War:
    seat, side, count = war.mover, war.side, int(move.piece)
    war = war.with_side(seat, barracks=side.barracks - count)
    if move.place == field.garrison(side.edge):
        war = war.with_side(seat, garrison=side.garrison + count)
        story = Plural(
            "{Side} put {n} recruit in the garrison.",
            "{Side} put {n} recruits in the garrison.",
            n=count,
            side=side.name,
        )
    else:
        squad = war.squad_at(move.place) or Squad(seat, move.place, 0, field.OPPOSITE[side.edge])
        war = war.with_squads(squad._replace(size=squad.size + count))
        story = Plural(
            "{Side} put {n} recruit in lane {lane}.",
            "{Side} put {n} recruits in lane {lane}.",
            n=count,
            side=side.name,
            lane=field.label(move.place),
        )
    return war.told(Deed(story, seat, field.barracks(side.edge), move.place))


def fortify(war: War, move: Move) -> War:
    side = with_card(war.side, move.place, move.piece)
    war = war.with_side(war.mover, cards=side.cards)
    if not side.is_fortified:
        return war
    return war.told(
        Deed(Message("{Side} lay their fortification cards.", side=side.name), war.mover)
    )


def with_card(side: Side, fortress: field.Place, card: str) -> Side:
    """Once the cards that are left are all alike, there is no choice, and they are laid too."""
    side = replace(side, cards={**side.cards, fortress: card})
    if len(side.spare_cards) == 1:
        (last,) = side.spare_cards
        return replace(side, cards={f: side.cards.get(f, last) for f in side.fortresses})
    return side


def give_type(war: War, move: Move) -> War:
    squad = war.squad_at(move.place)
    assert squad
    story = Message(
        "{Side} choose a troop type for the squad in lane {lane}.",
        side=war.side.name,
        lane=field.label(move.place),
    )
    return war.with_squads(squad._replace(type=move.piece)).told(Deed(story, war.mover))


def upgrade(war: War, move: Move) -> War:
    seat, side = war.mover, war.side
    drawn = list(side.drawn)
    drawn.remove(move.piece)
    war = war.with_side(seat, drawn=tuple(drawn))
    if move.place == DISCARD:
        return war.told(Deed(Message("{Side} discard an upgrade.", side=side.name), seat))
    story = Message(
        "{Side} keep an upgrade: {upgrade}. {reason}",
        side=side.name,
        upgrade=names.UPGRADES[move.piece],
        reason=effects.UPGRADES[move.piece],
    )
    return war.with_side(seat, upgrades=side.upgrades | {move.piece}).told(Deed(story, seat))
