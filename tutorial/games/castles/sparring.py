"""What a real game needs beyond the rules: lots, an opponent, advice and prompts."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from tutorial.core import game
from tutorial.core.game import Advice, Option, Spot, View
from tutorial.core.message import Message, Plural
from tutorial.games.castles import book, coach, effects, field, house, names
from tutorial.games.castles.moves import Move
from tutorial.games.castles.state import RULES_VERSION, War


class Sparring(game.Sparring):
    takes_back_one_move = True
    score_name = Message("Fortresses standing")
    levels: Mapping[str, Message] = dict(
        zip(coach.LEVELS, (Message("Easy"), Message("Hard")), strict=True)
    )
    options: Mapping[str, Option] = {
        "players": Option(
            Message("How many players?"),
            {str(n): Plural("{n} player", "{n} players", n=n) for n in field.SEATING},
        ),
        "faction": Option(Message("Which faction do you lead?"), names.FACTIONS),
    }

    def __init__(self, rules_version: int = RULES_VERSION) -> None:
        self.rules_version = rules_version

    def shuffle(self, chance: Random, chosen: Mapping[str, str]) -> Mapping[str, Any]:
        edges = field.SEATING[int(chosen["players"])]
        rivals = [faction for faction in names.FACTIONS if faction != chosen["faction"]]
        draws = house.LAST_ROUND * len(edges)
        return {
            "factions": " ".join([chosen["faction"], *chance.sample(rivals, len(edges) - 1)]),
            "first": chance.choice(edges),
            "troop_upgrades": " ".join(
                chance.choices([*names.TYPES], k=draws * book.TROOP_UPGRADES)
            ),
            "castle_upgrades": " ".join(chance.choices([*names.SHIELDS], k=draws)),
            "whims": {edge: chance.getrandbits(32) for edge in edges},
        }

    def sequel(self, setup: Mapping[str, Any]) -> Mapping[str, Any] | None:
        return setup  # Any position can be played on.

    def choose(self, view: View, level: str) -> Any:
        return coach.advise(view.board.war, level).move

    def advise(self, view: View) -> Advice:
        return coach.advise(view.board.war)

    def shortcut(self, view: View) -> Message | None:
        return None if view.board.war.stage == "march" else Message("Quick preparation")

    def instruct(self, move: Move) -> Message:
        place, to_castle = field.label(move.place), move.place.endswith(".castle")
        match move.verb:
            case "order":
                return Message(
                    "Lay an order on {cell}: {order}.", cell=place, order=names.ORDERS[move.piece]
                )
            case "recruit" if move.place in field.SQUARES:
                return Message("Put {number} in lane {lane}.", number=int(move.piece), lane=place)
            case "recruit":
                return Message("Put {number} in the garrison.", number=int(move.piece))
            case "fortify" if to_castle:
                return Message("Lay “{card}” on the castle.", card=names.CARDS[move.piece])
            case "fortify":
                return Message(
                    "Lay “{card}” on tower {lane}.", card=names.CARDS[move.piece], lane=place
                )
            case "type":
                return Message(
                    "In lane {lane}, choose {type}.", lane=place, type=names.TYPES[move.piece]
                )
            case "upgrade" if move.place == move.piece:
                return Message("Keep this upgrade: {upgrade}.", upgrade=names.UPGRADES[move.piece])
            case "upgrade":
                return Message(
                    "Discard this upgrade: {upgrade}.", upgrade=names.UPGRADES[move.piece]
                )
            case "march" if move.place in field.CELLS:
                return Message("Move the squad on {cell}.", cell=place)
            case "march":
                return Message("Send out the squad in lane {lane}.", lane=place)
            case "pass":
                return Message("Press Pass.")
        return Message("Press Done.")

    def prompt(self, view: View, held: Sequence[str]) -> Message:
        war: War = view.board.war
        if held:
            return _where_to_put(held[-1])
        if fleeing := [squad for squad in war.squads_of(war.mover) if squad.fleeing]:
            if all(map(war.is_cornered, fleeing)):
                return Message("Your fleeing squad waits at your edge until tomorrow. Press Pass.")
            return Message("Your squad is fleeing. Select it: no other may move today.")
        if war.stage == "recruits" and not war.side.garrison:
            return Message(
                "Nobody guards your castle! Select recruits for the garrison: Done would leave it"
                " empty."
            )
        return {
            "orders": Message("Select an order to read what it does and lay it, or press Done."),
            "recruits": Message("Select how many recruits to send to a lane or the garrison."),
            "cards": Message("Select a card to lay on a fortress."),
            "types": Message("Select a troop type for a new squad."),
            "upgrades": Message("Select an upgrade to read what it does, then keep or discard it."),
            "march": Message("Select a squad to move it one square forward."),
        }[war.stage]


def _where_to_put(held: Spot) -> Message:
    match held.split("."):
        case ["order", kind]:
            return Message("{reason} Now select a square for it.", reason=effects.ORDERS[kind])
        case ["upgrade", kind]:
            return Message(
                "{reason} Select its slot, or discard it.", reason=effects.UPGRADES[kind]
            )
    return Message("Now select where it goes.")
