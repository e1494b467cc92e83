"""The numbers that the surviving rulebook does not give. `benchmarks/castles.py` tests them."""

LANES = 5
MARCH_TOKENS = 5
LAST_ROUND = 10
INCOME = 2

TYPE_TOKENS = {"infantry": 4, "cavalry": 3, "archers": 3, "catapult": 3}
ARROWS, SPLITS, OWN_ORDERS = 12, 2, 3
STANDARD_CARDS = 4  # Beside one reinforced card and one "none".

ADVANTAGE = 2  # What a strike kills of the type that it beats.
UPGRADE = 1  # What an upgrade adds to a first strike, or to income.
VOLLEY = 2  # What the Samurai's order kills.
RALLY = 3  # What the Gladiators' order brings from the barracks.
