"""A game's finished rounds as lines of a file."""

import json

from tutorial.core.game import Reviewer
from tutorial.play.history import History


def records(history: History, reviewer: Reviewer) -> list[str]:
    """The lead changes from round to round, so each record says who moved first."""
    starts = [0, *(end + 1 for end in history.round_ends)]
    lines = []
    for start, end in zip(starts, history.round_ends, strict=False):
        line = reviewer.record(history.states[end])
        if line.startswith("{"):  # A game need not write JSON.
            name = history.players[history.movers[start] or 0].name
            line = json.dumps({"first_mover": name.text.format(**name.values), **json.loads(line)})
        lines.append(line)
    return lines
