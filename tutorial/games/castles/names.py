"""What the pieces are called."""

from tutorial.core.message import Name

FACTIONS = {
    "vikings": Name("faction", "Vikings"),
    "knights": Name("faction", "Knights"),
    "samurai": Name("faction", "Samurai"),
    "gladiators": Name("faction", "Gladiators"),
}
TYPES = {
    "infantry": Name("type", "infantry"),
    "cavalry": Name("type", "cavalry"),
    "archers": Name("type", "archers"),
    "catapult": Name("type", "catapults"),
}
CARDS = {
    "standard": Name("fortification", "standard"),
    "reinforced": Name("fortification", "reinforced"),
    "none": Name("fortification", "no defence"),
}
HEADINGS = {
    "north": Name("heading", "up"),
    "east": Name("heading", "right"),
    "south": Name("heading", "down"),
    "west": Name("heading", "left"),
}
ORDERS = {
    **{way: Name("order", "arrow {heading}", heading=name) for way, name in HEADINGS.items()},
    "split": Name("order", "Split"),
    "terror": Name("order", "Sow Terror"),
    "charge": Name("order", "Charge"),
    "volley": Name("order", "Volley"),
    "rally": Name("order", "Rally"),
}
SHIELDS = {"garrison": Name("shield", "garrison"), "income": Name("shield", "income")}
UPGRADES = TYPES | SHIELDS
STAGES = {
    "orders": Name("stage", "Orders"),
    "recruits": Name("stage", "Recruits"),
    "cards": Name("stage", "Fortifications"),
    "types": Name("stage", "Troop types"),
    "upgrades": Name("stage", "Upgrades"),
    "march": Name("stage", "The march"),
}
