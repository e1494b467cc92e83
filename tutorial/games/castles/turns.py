"""Whose turn it is: through the five steps of preparation, then the phases, days and rounds."""

from dataclasses import replace

from tutorial.core.message import Message
from tutorial.games.castles import book, house, names
from tutorial.games.castles.state import Deed, War

_STAGES = tuple(names.STAGES)


def next_player(war: War) -> War:
    return replace(war, queue=war.queue[1:])


def settle(war: War) -> War:
    """Goes on to the next player who has something to decide, or to the end of the game."""
    while len(survivors := war.survivors) > 1:
        if not war.queue:
            if (war.round, war.beat + 1) == (house.LAST_ROUND, book.DAYS * book.PHASES):
                return war
            war = _next_phase(war) if war.stage == "march" else _next_stage(war)
            war = replace(war, queue=war.survivors)
        elif war.mover in survivors and _has_a_choice(war):
            return war
        else:
            war = next_player(war)
    return replace(war, queue=())


def _has_a_choice(war: War) -> bool:
    side, squads = war.side, war.squads_of(war.mover)
    match war.stage:
        case "orders":
            return side.laid < book.ORDERS_A_ROUND
        case "recruits":
            return side.barracks > 0
        case "cards":
            return not side.is_fortified
        case "types":
            return any(squad.type is None for squad in squads)
        case "upgrades":
            return bool(side.drawn)
    return bool(squads)


def _next_stage(war: War) -> War:
    stage = _STAGES[_STAGES.index(war.stage) + 1]
    if stage == "upgrades":
        war = _draw_upgrades(war)
    return replace(war, stage=stage)


def _draw_upgrades(war: War) -> War:
    for seat in war.survivors:
        draw = (war.round - 1) * len(war.sides) + seat
        troops = range(draw * book.TROOP_UPGRADES, (draw + 1) * book.TROOP_UPGRADES)
        drawn = [war.troop_deck[index % len(war.troop_deck)] for index in troops]
        war = war.with_side(seat, drawn=(*drawn, war.castle_deck[draw % len(war.castle_deck)]))
    return war


def _next_phase(war: War) -> War:
    if war.phase == book.PHASES:
        war = _end_day(war)
    if war.beat + 1 < book.DAYS * book.PHASES:
        return replace(war, beat=war.beat + 1)
    sides = tuple(
        replace(side, laid=0, cards={}, shown=frozenset(), upgrades=frozenset())
        for side in war.sides
    )
    first = next(seat for seat in war.survivors if seat != war.first)
    war = replace(war, sides=sides, first=first, round=war.round + 1, stage=_STAGES[0], beat=0)
    return war.told(Deed(Message("Round {round} begins.", round=war.round)))


def _end_day(war: War) -> War:
    for seat in war.survivors:
        side = war.sides[seat]
        gain = min(side.income, side.supply)
        war = war.with_side(seat, barracks=side.barracks + gain, supply=side.supply - gain)
    war = replace(war, squads=tuple(squad._replace(fleeing=False) for squad in war.squads))
    return war.told(
        Deed(Message("Day {day} ends: new recruits reach each side’s barracks.", day=war.day))
    )
