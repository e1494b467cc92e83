"""A round as one line of JSON: its deck and its turns."""

import json

from tutorial.core.game import Refusal
from tutorial.core.message import Problem
from tutorial.games.lost_cities import rules
from tutorial.games.lost_cities.cards import read_card
from tutorial.games.lost_cities.moves import Move, read_move
from tutorial.games.lost_cities.rules import Match
from tutorial.games.lost_cities.setup import whole_deck

LINE_LIMIT = 1_000_000
TURN_LIMIT = 5000  # Draws from the piles can keep a round going for ever.


def replay(line: str) -> Match:
    """The round after the record's last turn, with the first mover in seat 0."""
    if len(line) > LINE_LIMIT:
        raise Problem("Please shorten it: the limit is {n} characters.", n=LINE_LIMIT)
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise Problem("This is not a record. A record is one JSON object on one line.")
    deck = whole_deck(tuple(map(read_card, _texts(record, "deck"))))
    match = rules.deal((deck,), starter=0)
    for number, turn in enumerate(_texts(record, "turns"), 1):
        try:
            match = _take_turn(match, turn)
        except Problem as problem:
            raise Problem(
                "At turn {number}, “{turn}”: {cause}",
                number=number,
                turn=turn,
                cause=problem.message,
            ) from None
    return match


def _texts(record: dict[str, object], key: str) -> list[str]:
    texts = record.get(key)
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise Problem("“{key}” must be a list of texts in quotes.", key=key)
    if len(texts) > TURN_LIMIT:
        raise Problem("“{key}” is longer than the limit of {limit}.", key=key, limit=TURN_LIMIT)
    return texts


def _take_turn(match: Match, turn: str) -> Match:
    words = turn.lower().split()
    if len(words) != 3 or words[0] not in ("play", "discard"):
        raise Problem("A turn looks like “play RW deck” or “discard Y3 B”.")
    for text in (f"{words[0]} {words[1]}", f"draw {words[2]}"):
        outcome = rules.apply(match, read_move(text))
        if isinstance(outcome, Refusal):
            raise Problem(
                "The rule “{rule}” forbids it. {reason}", rule=outcome.rule, reason=outcome.reason
            )
        match = outcome
    return match


def write(match: Match) -> str:
    """The record of the round that has just ended."""
    lays, draws = match.deeds[::2], match.deeds[1::2]
    turns = [turn_text(lay.move, draw.move) for lay, draw in zip(lays, draws, strict=True)]
    first, second = match.results[-1]
    deck = list(map(str, match.decks[len(match.results) - 1]))
    scores = [second, first] if match.starter else [first, second]
    return json.dumps({"deck": deck, "turns": turns, "scores": scores})


def turn_text(lay: Move, draw: Move) -> str:
    return f"{lay} {str(draw).removeprefix('draw ')}"
