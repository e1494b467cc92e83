"""A show of hands: the counts that a teacher types, and how addresses carry them with no class."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from tutorial.classroom.votes import CHOICE_LIMIT, choices
from tutorial.core.message import Message
from tutorial.lessons.answers import read_number
from tutorial.lessons.lesson import Step

HANDS_LIMIT = 999
NOT_A_COUNT = Message("Count hands in whole numbers, up to {limit}.", limit=HANDS_LIMIT)
_AT_ONE_STEP = re.compile(r"[0-9]{1,4}(-[0-9]{1,3}){1,8}")

Counts = Sequence[int]  # One for each of a task's choices, in their order.
Tally = Mapping[int, Counts]  # By the step's number.


def read_counts(typed: Sequence[str]) -> Counts | None:
    """An empty field is no hands. None if any other is not a count."""
    counts = [read_number(text.strip() or "0") for text in typed[: CHOICE_LIMIT + 1]]
    if any(count is None or not 0 <= count <= HANDS_LIMIT for count in counts):
        return None
    return [count or 0 for count in counts]


def as_votes(step: Step, counts: Counts) -> Counter[str]:
    """The hands by the answer that they were raised for, like the votes of phones."""
    pairs = zip(choices(step), counts, strict=False)
    return Counter({choice: count for choice, count in pairs if count})


def read_tally(text: str) -> Tally:
    """`32-0-4_35-2` is 0 and 4 hands at step 32, and 2 at step 35. Anything else is left out."""
    found = (part.split("-") for part in text.split("_") if _AT_ONE_STEP.fullmatch(part))
    return {int(number): list(map(int, counts)) for number, *counts in found}


def write_tally(tally: Tally) -> str:
    parts = ([number, *counts] for number, counts in tally.items() if any(counts))
    return "_".join("-".join(map(str, part)) for part in parts)
