"""What each order and upgrade does, in a sentence: for whoever holds one, and for the log."""

from collections.abc import Mapping

from tutorial.core.message import Message, Plural
from tutorial.games.castles import field, house, names

ORDERS: Mapping[str, Message] = {
    **dict.fromkeys(field.STEPS, Message("An arrow turns your squad when it steps onto it.")),
    "split": Message("This order leaves half of the squad behind, as a new squad."),
    "terror": Message("This order makes the largest enemy squad next to it flee."),
    "charge": Message("This order makes the squad take one more step at once."),
    "volley": Plural(
        "This order kills {n} recruit in the largest enemy squad next to it.",
        "This order kills {n} recruits in the largest enemy squad next to it.",
        n=house.VOLLEY,
    ),
    "rally": Plural(
        "This order adds up to {n} recruit from the barracks to the squad.",
        "This order adds up to {n} recruits from the barracks to the squad.",
        n=house.RALLY,
    ),
}
UPGRADES: Mapping[str, Message] = {
    **{
        kind: Message(
            "This round, a squad of {type} kills {bonus} more with its first strike in a fight.",
            type=name,
            bonus=house.UPGRADE,
        )
        for kind, name in names.TYPES.items()
    },
    "garrison": Message(
        "This round, the garrison kills {bonus} more with its first strike in a siege.",
        bonus=house.UPGRADE,
    ),
    "income": Plural(
        "This round, the barracks gain {n} extra recruit every day.",
        "This round, the barracks gain {n} extra recruits every day.",
        n=house.UPGRADE,
    ),
}
