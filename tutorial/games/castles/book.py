"""The numbers that the rulebook gives."""

from typing import NamedTuple

RECRUITS = 100
BARRACKS = 20
TYPE_TOKENS, ORDERS = 13, 17  # The book does not say how many of each kind.
GARRISON_LIMIT = 15
ORDERS_A_ROUND = 8
TROOP_UPGRADES = 3
DAYS, PHASES = 8, 3

# The book names the first two; each type beats one and loses to one, so the others follow.
BEATS = {"archers": "cavalry", "cavalry": "infantry", "infantry": "catapult", "catapult": "archers"}


class Kills(NamedTuple):
    attacker: int
    defender: int


# By the fortification card: against any other type, and against catapults.
SIEGES = {
    "standard": (Kills(1, 2), Kills(2, 1)),
    "reinforced": (Kills(1, 4), Kills(1, 2)),
    "none": (Kills(2, 1), Kills(4, 1)),
}
