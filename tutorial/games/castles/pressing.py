"""From presses to moves: a piece in the tray and then its place, or a squad that is to march."""

from collections.abc import Sequence
from dataclasses import replace

from tutorial.core.game import HalfMove, Refusal, Seat, Spot
from tutorial.core.message import Message
from tutorial.games.castles import field, names, rules
from tutorial.games.castles.moves import DISCARD, HANDFULS, VERBS, Move
from tutorial.games.castles.state import War

_SLOTS = {f"place.{upgrade}": upgrade for upgrade in names.UPGRADES}
# What a spot in the tray begins.
_TRAY = {
    f"{verb}.{piece}": Move(verb, piece)
    for verb, grammar in VERBS.items()
    for piece in filter(None, grammar.pieces)
}


def presses(move: Move) -> tuple[Spot, ...]:
    if not move.piece:
        return (move.place or move.verb,)
    place = f"place.{move.place}" if move.place in names.UPGRADES else move.place
    return f"{move.verb}.{move.piece}", place


def tray(war: War, seat: Seat) -> tuple[Spot, ...]:
    """The pieces that this part of the round offers."""
    verb, pieces = {
        "orders": ("order", war.spare_orders(seat)),
        "recruits": ("recruit", HANDFULS),
        "cards": ("fortify", names.CARDS),
        "types": ("type", names.TYPES),
        "upgrades": ("upgrade", war.sides[seat].drawn),
    }.get(war.stage, ("", ()))
    return tuple(dict.fromkeys(f"{verb}.{piece}" for piece in pieces))


def targets(war: War, seat: Seat) -> tuple[Spot, ...]:
    """The spots that end a move in this part of the round, and those that a newcomer will try."""
    edge = war.sides[seat].edge
    match war.stage:
        case "orders":
            return *field.CELLS, "done"
        case "recruits":
            return *field.TOWERS[edge], field.garrison(edge), *field.CELLS, "done"
        case "cards":
            return field.fortresses(edge)
        case "types":
            return tuple(field.TOWERS[edge])
        case "upgrades":
            return *_SLOTS, DISCARD
    return *(f for side in war.sides for f in field.fortresses(side.edge)), *field.CELLS, "pass"


def press(war: War, spots: Sequence[Spot]) -> Move | HalfMove | Refusal:
    if not spots:
        return HalfMove((), _openings(war))
    spot = spots[-1]
    if spot in _TRAY:  # Picking a piece puts down the one that was held.
        return _pick(war, spot)
    return _finish(war, _TRAY.get(spots[-2]) if len(spots) > 1 else None, spot)


def allow(war: War, pressed: Move | HalfMove) -> Message:
    match pressed:
        case HalfMove():
            return Message("The rules let you select that.")
        case Move("march"):
            return Message("The rules let you move any one of your squads.")
        case Move("pass"):
            return Message("The rules let you pass.")
        case Move("done"):
            return Message("The rules let you stop here.")
        case Move("upgrade", _, "discard"):
            return Message("The rules let you discard any upgrade.")
    return Message("The rules let you put it there.")


def _pick(war: War, spot: Spot) -> HalfMove | Refusal:
    if refusal := rules.wrong_time(war, _TRAY[spot].verb):
        return replace(refusal, fumble=True)
    outcomes = {to: _finish(war, _TRAY[spot], to) for to in targets(war, war.mover) if to != "done"}
    onward = tuple(to for to, outcome in outcomes.items() if isinstance(outcome, Move))
    first = next(iter(outcomes.values()))
    if isinstance(first, Refusal) and not onward:
        return replace(first, fumble=True)
    return HalfMove((spot,), onward)


def _finish(war: War, begun: Move | None, spot: Spot) -> Move | Refusal:
    if spot in ("done", "pass"):
        move = Move(spot)
    elif begun or war.stage == "march":
        move = (begun or Move("march"))._replace(place=_SLOTS.get(spot, spot))
        if move.place not in VERBS[move.verb].places:
            return Refusal(
                "not-there",
                Message("It cannot go there. Select another place for it."),
                fumble=True,
            )
    else:
        reason = Message("First select something in your tray, and then select where it goes.")
        return Refusal("piece-first", reason, fumble=True)
    return rules.refusal(war, move) or move


def _openings(war: War) -> tuple[Spot, ...]:
    if not war.queue:
        return ()
    spots = (*tray(war, war.mover), *targets(war, war.mover))
    return tuple(spot for spot in spots if not isinstance(press(war, (spot,)), Refusal))
