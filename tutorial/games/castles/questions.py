"""Questions for the numbers that the board can hide. The learner's edge is the south."""

from tutorial.core.message import Message
from tutorial.games.castles.field import CELLS

_QUESTIONS = {
    "south.barracks": Message("How many recruits are in your barracks now?"),
    "south.garrison": Message("How many recruits are in your garrison now?"),
    "north.barracks": Message("How many recruits are in the barracks of the enemy opposite you?"),
    "north.garrison": Message("How many recruits are in the garrison of the enemy opposite you?"),
    "attacker.left": Message("How many of the attackers are left after this fight?"),
    "defender.left": Message("How many of the defenders are left after this fight?"),
}


def ask_about(fact: str) -> Message | None:
    if fact in CELLS:
        return Message("How many recruits are on {cell} now?", cell=fact)
    return _QUESTIONS.get(fact)
