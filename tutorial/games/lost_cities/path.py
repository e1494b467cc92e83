"""The order of the lessons. With the real game there are five stages, one for each place."""

from tutorial.core.game import PathStage
from tutorial.core.message import Message

STAGES = (
    PathStage(Message("Learn the rules"), ("walkthrough", "quick-start")),
    PathStage(Message("Check what you know"), ("test", "drill")),
    PathStage(
        Message("Learn to play well"),
        (
            "when-to-open",
            "when-to-wager",
            "when-to-skip",
            "safe-discards",
            "turns-left",
            "buying-time",
        ),
    ),
    PathStage(Message("Solve puzzles"), ("puzzles",)),
)
PANORAMAS = tuple(
    f"art/{place}.svg" for place in ("desert", "atlantis", "himalayas", "rainforest", "volcano")
)
