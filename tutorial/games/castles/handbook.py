"""What translators and lesson authors are told about the game."""

from typing import Any

from tutorial.core.game import Handbook
from tutorial.games.castles import book, effects, field, names
from tutorial.games.castles.view import RULE_FACTS

GLOSSARY = {
    "recruit": "one soldier; squads, garrisons and barracks are counted in them",
    "barracks": "where a side's recruits wait until they are placed",
    "income": "the recruits that reach a side's barracks at the end of each day",
    "faction": "the people that a player leads: Vikings, Knights, Samurai or Gladiators",
    "squad": "the recruits on one march token, who move and fight together",
    "march token": "the piece that carries a squad and shows its direction",
    "order": "a command: a face-down token on a square, triggered when its owner steps on it",
    "arrow": "an order that turns a squad: a pointer, not an archer's arrow",
    "lane": "a straight line of squares that leads out from a tower",
    "garrison": "the recruits who defend all of a side's fortresses",
    "fortress": "a tower, or the main castle",
    "main castle": "the castle with the crown; losing it loses the game",
    "breach": "the way to the main castle that opens where a tower has fallen",
    "fortification": "a face-down card on a fortress: standard, reinforced or no defence",
    "troop type": "infantry, cavalry, archers or catapults",
    "upgrade": "a card that improves one troop type, the garrison or income for a round",
    "slot": "the place where a kept upgrade lies",
    "strike": "one blow in a fight; the striker loses one recruit, and the enemy one or more",
    "siege": "a fight against a fortress",
    "merge": "to join two of your own squads into one",
    "phase": "one move by each player; three make a day",
    "round": "a preparation and eight days of marching",
}

_FACTS = {
    "recruits": "how many recruits a side owns",
    "first_recruits": "how many recruits begin in the barracks",
    "garrison_limit": "the most that a garrison holds",
    "order_limit": "the most orders that a side lays before a round",
    "troop_upgrades": "how many troop upgrades are drawn",
    "days": "how many days a round has",
    "phases": "how many phases a day has",
    "lanes": "how many lanes, and so towers, a side has",
    "march_tokens": "how many squads a side can have",
    "rounds": "after how many rounds the game is drawn",
    "income": "the recruits that a side gains each day",
    "advantage": "how many a strike kills of the type that it beats",
    "bonus": "what an upgrade adds",
    "volley": "how many the Samurai's order kills",
    "rally": "how many the Gladiators' order brings",
    "round": "the number of this round",
    "day": "the number of this day",
    "phase": "the number of this phase",
    **{place: f"the size of the squad on {place}, or 0" for place in field.SQUARES},
}
for _edge in field.STEPS:
    _FACTS[field.barracks(_edge)] = f"the recruits in the barracks at the {_edge} edge"
    _FACTS[field.garrison(_edge)] = f"the garrison at the {_edge} edge"
    _FACTS[f"{_edge}.income"] = f"the income of the side at the {_edge} edge"
for _who in ("attacker", "defender"):
    _FACTS[_who] = f"the {_who}'s recruits before the fight"
    _FACTS[f"{_who}.left"] = f"the {_who}'s recruits after the fight"
    _FACTS[f"{_who}.kills"] = f"how many one of the {_who}'s strikes kills"
    _FACTS[f"{_who}.strikes"] = f"how often the {_who} strikes"
_FACTS["attacker.working"] = "the sum that shows how many attackers are left"


def _text(description: str, example: str) -> dict[str, Any]:
    return {"description": description, "type": "string", "examples": [example]}


def _number(description: str) -> dict[str, Any]:
    return {"description": description, "type": "integer"}


_SIDE = {
    "description": "The side at this edge. The learner's is south.",
    "type": "object",
    "additionalProperties": False,
    "properties": {
        "barracks": _number("The recruits in its barracks."),
        "garrison": _number("The recruits in its garrison."),
        "squads": _text("Add “shown” to a type that is face up.", "6 cavalry b2 north"),
        "orders": _text("Its orders on the field.", "east c2, split d3"),
        "fallen": _text("Its lost towers.", "north.c"),
        "reinforced": _text("Where its reinforced card lies, during a march.", "north.castle"),
        "none": _text("Where its “no defence” card lies, during a march.", "north.a"),
        "upgrades": _text("The upgrades that it has kept.", "cavalry income"),
    },
}

HANDBOOK = Handbook(
    glossary=GLOSSARY,
    facts=_FACTS,
    blanks={
        "side": ("a faction's name, which is plural", names.FACTIONS["vikings"]),
        "enemy": ("the name of the faction that is attacked", names.FACTIONS["knights"]),
        "attackers": ("how many attacked, and how many of them are left", "8 → 0"),
        "defenders": ("how many defended, and how many of them are left", "13 → 7"),
        "cell": ("a square of the field", "c3"),
        "lane": ("a lane's letter or number", "c"),
        "card": ("a fortification card's name", names.CARDS["reinforced"]),
        "type": ("a squad's troop type", names.TYPES["cavalry"]),
        "beaten": ("the type that it beats", names.TYPES["infantry"]),
        "heading": ("a direction on the map", names.HEADINGS["east"]),
        "order": ("an order's name", names.ORDERS["split"]),
        "upgrade": ("what an upgrade improves", names.UPGRADES["income"]),
        "stage": ("the name of a part of the round", names.STAGES["orders"]),
        "reason": ("a whole sentence that says what a piece does", effects.ORDERS["charge"]),
        "letter": ("a Cyrillic letter", "с"),
        "latin": ("the Latin letter that it looks like", "c"),
        "type_tokens": ("how many troop type tokens a side owns", book.TYPE_TOKENS),
        "order_tokens": ("how many orders a side owns", book.ORDERS),
        "infantry_tokens": ("how many infantry tokens a side owns", 4),
        "other_tokens": ("how many tokens of each other type a side owns", 3),
        "arrows": ("how many arrows a side owns", 12),
        "splits": ("how many Split orders a side owns", 2),
        "own_orders": ("how many of its faction's own order a side owns", 3),
        "standard_cards": ("how many standard cards a side owns", 4),
        **{name: (_FACTS[name], value) for name, value in RULE_FACTS.items()},
        **{name: (_FACTS[name], 2) for name in ("round", "day", "phase")},
    },
    setup={
        "factions": _text("Two to four, clockwise from the learner's.", "vikings knights"),
        "first": {"description": "The edge that starts.", "enum": list(field.STEPS)},
        "troop_upgrades": _text("In drawing order; it repeats.", "cavalry archers catapult"),
        "castle_upgrades": _text("In drawing order; it repeats.", "garrison income"),
        "round": _number("The round's number."),
        "day": _number("With a day or a phase, the game begins in mid-march."),
        "phase": _number("The phase of that day."),
        **dict.fromkeys(field.STEPS, _SIDE),
    },
)
