"""A fight, strike by strike. It holds no chance."""

from typing import NamedTuple

from tutorial.core.game import Facts
from tutorial.core.message import Formula, Message
from tutorial.games.castles import book, house
from tutorial.games.castles.book import Kills


class Force(NamedTuple):
    size: int
    kind: str  # A squad's type, or a garrison's fortification card.
    upgraded: bool = False


class Strike(NamedTuple):
    by_attacker: bool
    kills: int
    attackers: int  # Left after it.
    defenders: int


class Fight(NamedTuple):
    attacker: Force
    defender: Force
    strikes: tuple[Strike, ...]
    attackers: int  # Left at the end.
    defenders: int

    @property
    def kills(self) -> Kills:
        return kills(self.attacker.kind, self.defender.kind)

    @property
    def formula(self) -> Formula:
        before = f"{self.attacker.size} : {self.defender.size}"
        return Formula(f"{before} → {self.attackers} : {self.defenders}")

    @property
    def in_words(self) -> Message:
        return Message(
            "Attackers: {attackers}. Defenders: {defenders}.",
            attackers=Formula(f"{self.attacker.size} → {self.attackers}"),
            defenders=Formula(f"{self.defender.size} → {self.defenders}"),
        )

    @property
    def working(self) -> Formula:
        """The attackers, less their own strikes, less those whom the defenders killed."""
        blows = [strike.kills for strike in self.strikes if not strike.by_attacker]
        killed = f"{len(blows)} × {blows[0]}" if len(set(blows)) == 1 else sum(blows)
        attacks = len(self.strikes) - len(blows)
        return Formula(f"{self.attacker.size} − {attacks} − {killed} = {self.attackers}")

    @property
    def facts(self) -> Facts:
        attacks = sum(strike.by_attacker for strike in self.strikes)
        return {
            "attacker": self.attacker.size,
            "attacker.left": self.attackers,
            "attacker.kills": self.kills.attacker,
            "attacker.strikes": attacks,
            "attacker.working": self.working,
            "defender": self.defender.size,
            "defender.left": self.defenders,
            "defender.kills": self.kills.defender,
            "defender.strikes": len(self.strikes) - attacks,
        }


def kills(attacker: str, defender: str) -> Kills:
    if defender in book.SIEGES:
        return book.SIEGES[defender][attacker == "catapult"]
    return Kills(
        house.ADVANTAGE if book.BEATS[attacker] == defender else 1,
        house.ADVANTAGE if book.BEATS[defender] == attacker else 1,
    )


def fight(attacker: Force, defender: Force) -> Fight:
    forces, rates = (attacker, defender), kills(attacker.kind, defender.kind)
    left = [attacker.size, defender.size]
    strikes: list[Strike] = []
    while all(left):
        striker = len(strikes) % 2
        bonus = house.UPGRADE if forces[striker].upgraded and len(strikes) < 2 else 0
        killed = min(rates[striker] + bonus, left[1 - striker])
        left[striker] -= 1
        left[1 - striker] -= killed
        strikes.append(Strike(striker == 0, killed, *left))
    return Fight(attacker, defender, tuple(strikes), *left)
