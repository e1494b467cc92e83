"""What a real game needs beyond the rules: lots, an opponent, advice and prompts."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from tutorial.core.game import Advice, Option, Reviewer, View
from tutorial.core.message import Message, Plural
from tutorial.games.castles import book, coach, field, house, names
from tutorial.games.castles.moves import Move
from tutorial.games.castles.state import RULES_VERSION, War


class Sparring:
    reviewer: Reviewer | None = None
    score_name = Message("Fortresses standing")
    levels: Mapping[str, Message] = dict(
        zip(coach.LEVELS, (Message("Gentle"), Message("Sharp")), strict=True)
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
            return Message("Now press where it goes.")
        if any(squad.fleeing for squad in war.squads_of(war.mover)):
            return Message("Press your fleeing squad.")
        return {
            "orders": Message("Pick an order to lay on a cell, or press Done."),
            "recruits": Message("Pick how many recruits to send to a lane or the garrison."),
            "cards": Message("Pick a card to lay on a fortress."),
            "types": Message("Pick a type for a new squad."),
            "upgrades": Message("Pick an upgrade to keep or discard."),
            "march": Message("Press a squad to move it one cell forward."),
        }[war.stage]
