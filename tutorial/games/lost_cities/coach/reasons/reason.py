"""A reason, and the lessons that it can lead to."""

from typing import NamedTuple

from tutorial.core.message import Message

WHEN_TO_OPEN = "when-to-open"
WHEN_TO_WAGER = "when-to-wager"
WHEN_TO_SKIP = "when-to-skip"
SAFE_DISCARDS = "safe-discards"
TURNS_LEFT = "turns-left"
BUYING_TIME = "buying-time"


class Reason(NamedTuple):
    words: Message
    lesson: str  # The one that teaches its idea.
