"""The next move, and the reason for it."""

from tutorial.core.game import Advice
from tutorial.core.message import Message
from tutorial.games.castles.coach import plans
from tutorial.games.castles.coach.prospects import Prospect, prospect
from tutorial.games.castles.moves import Move
from tutorial.games.castles.state import War

LEVELS = ("gentle", "sharp")  # The first does not look at what is marching on it.


def advise(sight: War, level: str = LEVELS[-1]) -> Advice:
    return _STAGES[sight.stage](sight, level != LEVELS[0])


def _march(war: War, wary: bool) -> Advice:
    squads = war.squads_of(war.mover)
    if fleeing := [squad for squad in squads if squad.fleeing]:
        squad = min(fleeing, key=war.is_cornered)
        if war.is_cornered(squad):
            reason = Message(
                "Your fleeing squad has stopped at your edge, and no other may move today."
            )
            return Advice(Move("pass"), reason)
        return Advice(Move("march", place=squad.place), Message("A fleeing squad must be moved."))
    prospects = {squad.place: prospect(war, squad, wary) for squad in squads}
    place, best = max(prospects.items(), key=lambda pair: pair[1].urgency)
    if best.worth <= 0:
        reason = Message("Every squad is heading for a bad fight. Wait for more recruits.")
        return Advice(Move("pass"), reason)
    return Advice(Move("march", place=place), _why(best))


def _why(best: Prospect) -> Message:
    if best.end == "nothing":
        return Message("It has no enemy ahead, and can be used again once it is home.")
    if best.end == "battle":
        if True not in best.wins:
            return Message("It cannot beat the squad ahead, but it can wear that squad down.")
        return Message("It is on its way to a squad that is worth attacking.")
    if True not in best.wins:
        return Message("It cannot take the fortress ahead, but it can wear the garrison down.")
    if False in best.wins:
        return Message(
            "The face-down card decides: it takes the fortress, or wears the garrison down."
        )
    return Message("It is on its way to a fortress that is worth attacking.")


_STAGES = {
    "orders": plans.orders,
    "recruits": plans.recruits,
    "cards": plans.cards,
    "types": plans.types,
    "upgrades": plans.upgrades,
    "march": _march,
}
