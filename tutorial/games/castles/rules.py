"""The only judge of legality. What a legal move does is in `preparing` and `marching`.

A reason names the side and never says "you": an author may read it of the opponent's move.
"""

from collections.abc import Callable

from tutorial.core.game import Refusal
from tutorial.core.message import Message, Plural
from tutorial.games.castles import book, field, house, marching, names, preparing, turns
from tutorial.games.castles.moves import DISCARD, VERBS, Move
from tutorial.games.castles.state import War

# Every `Refusal.rule`, here and in `pressing`. Lessons hold these names, so none may change.
RULE_NAMES = (
    *("game-over", "in-order", "piece-first", "not-there"),
    *("no-order-left", "one-order-a-cell"),
    *("from-the-barracks", "garrison-limit", "starting-places", "free-places", "march-tokens"),
    *("no-card-left", "own-fortress", "one-card-a-fortress"),
    *("no-type-left", "own-squad", "one-type"),
    *("not-drawn", "own-place", "one-upgrade"),
    *("press-a-squad", "terror"),
)


def apply(war: War, move: Move) -> War | Refusal:
    return refusal(war, move) or turns.settle(_EFFECTS[move.verb](war, move))


def refusal(war: War, move: Move) -> Refusal | None:
    if out_of_order := wrong_time(war, move.verb):
        return out_of_order
    return _CHECKS[move.verb](war, move) if move.verb in _CHECKS else None


def wrong_time(war: War, verb: str) -> Refusal | None:
    if not war.queue:
        return Refusal("game-over", Message("The game is over."))
    if war.stage not in VERBS[verb].stages:
        reason = Message(
            "That belongs to another part of the round. This part is “{stage}”.",
            stage=names.STAGES[war.stage],
        )
        return Refusal("in-order", reason)
    return None


def _order(war: War, move: Move) -> Refusal | None:
    if not war.spare_orders(war.mover).get(move.piece):
        reason = Message(
            "The {side} have no such order left. An order comes back once it is used.",
            side=war.side.name,
        )
        return Refusal("no-order-left", reason)
    if war.order_at(move.place, war.mover):
        reason = Message(
            "The {side} already have an order on {cell}. A square holds one of each colour, and a"
            " laid order cannot be taken back.",
            side=war.side.name,
            cell=move.place,
        )
        return Refusal("one-order-a-cell", reason)
    return None


def _recruit(war: War, move: Move) -> Refusal | None:
    side, squad = war.side, war.squad_at(move.place)
    if int(move.piece) > side.barracks:
        reason = Plural(
            "The {side} have only {n} recruit in their barracks.",
            "The {side} have only {n} recruits in their barracks.",
            side=side.name,
            n=side.barracks,
        )
        return Refusal("from-the-barracks", reason)
    if move.place == field.garrison(side.edge):
        if side.garrison + int(move.piece) <= book.GARRISON_LIMIT:
            return None
        full = Message("A garrison holds {limit} recruits at most.", limit=book.GARRISON_LIMIT)
        return Refusal("garrison-limit", full)
    if move.place not in field.TOWERS[side.edge]:
        return Refusal(
            "starting-places",
            Message(
                "The {side} can send recruits only to their garrison or to one of their towers.",
                side=war.side.name,
            ),
        )
    if squad and squad.type:
        return Refusal(
            "free-places",
            Message("A squad from an earlier round waits there. Choose a free place."),
        )
    if not squad and not war.has_march_token(war.mover):
        spent = Message(
            "Each squad needs a march token, and the {side} are using all {limit} of theirs.",
            side=side.name,
            limit=house.MARCH_TOKENS,
        )
        return Refusal("march-tokens", spent)
    return None


def _fortify(war: War, move: Move) -> Refusal | None:
    if not war.side.spare_cards[move.piece]:
        reason = Message(
            "The {side} have no such card left: it is laid, or was lost with a tower.",
            side=war.side.name,
        )
        return Refusal("no-card-left", reason)
    if move.place not in war.side.fortresses:
        reason = Message(
            "The {side} can lay a card only on a fortress of their own that still stands.",
            side=war.side.name,
        )
        return Refusal("own-fortress", reason)
    if move.place in war.side.cards:
        return Refusal("one-card-a-fortress", Message("That fortress already has its card."))
    return None


def _type(war: War, move: Move) -> Refusal | None:
    squad = war.squad_at(move.place)
    if not war.spare_types(war.mover)[move.piece]:
        return Refusal(
            "no-type-left",
            Message(
                "The {side} are using all their tokens of that troop type.", side=war.side.name
            ),
        )
    if not squad or squad.seat != war.mover:
        return Refusal(
            "own-squad",
            Message(
                "The {side} can give a troop type only to a squad of their own.", side=war.side.name
            ),
        )
    if squad.type:
        return Refusal("one-type", Message("That squad already has its troop type, and keeps it."))
    return None


def _upgrade(war: War, move: Move) -> Refusal | None:
    if move.piece not in war.side.drawn:
        return Refusal(
            "not-drawn", Message("The {side} have not drawn that upgrade.", side=war.side.name)
        )
    if move.place not in (move.piece, DISCARD):
        reason = Message("An upgrade goes only in the slot with its own symbol.")
        return Refusal("own-place", reason)
    if move.place in war.side.upgrades:
        reason = Message("That slot is taken, so a second upgrade of this kind must be discarded.")
        return Refusal("one-upgrade", reason)
    return None


def _march(war: War, move: Move) -> Refusal | None:
    squad = war.squad_at(move.place)
    if not squad:
        reason = Message("No squad stands there. Select the squad itself: it knows its way.")
        return Refusal("press-a-squad", reason, fumble=True)
    if squad.seat != war.mover:
        reason = Message(
            "The {side} can move only their own squads. To attack an enemy, step onto it.",
            side=war.side.name,
        )
        return Refusal("own-squad", reason)
    return None if squad.fleeing else _terror(war, move)


def _pass(war: War, move: Move) -> Refusal | None:
    fleeing = (squad for squad in war.squads_of(war.mover) if squad.fleeing)
    return None if all(map(war.is_cornered, fleeing)) else _terror(war, move)


def _terror(war: War, move: Move) -> Refusal | None:
    if squad := next((squad for squad in war.squads_of(war.mover) if squad.fleeing), None):
        reason = Message(
            "The squad on {cell} is fleeing. Until the day ends, the {side} must move that squad"
            " and no other.",
            side=war.side.name,
            cell=squad.place,
        )
        return Refusal("terror", reason)
    return None


_CHECKS: dict[str, Callable[[War, Move], Refusal | None]] = {
    "order": _order,
    "recruit": _recruit,
    "fortify": _fortify,
    "type": _type,
    "upgrade": _upgrade,
    "march": _march,
    "pass": _pass,
}
_EFFECTS: dict[str, Callable[[War, Move], War]] = {
    "order": preparing.lay_order,
    "recruit": preparing.recruit,
    "done": preparing.finish,
    "fortify": preparing.fortify,
    "type": preparing.give_type,
    "upgrade": preparing.upgrade,
    "march": marching.march,
    "pass": marching.wait,
}
