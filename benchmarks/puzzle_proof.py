"""Checks all that a Lost Cities puzzle says, by trying every play and discard in the engine.

It shares nothing with the puzzles' solver, and it reads their sentences as a learner would.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from benchmarks.puzzle_claims import Ends, WrongMove, claim_in, is_borne_out
from tutorial.core.game import Puzzle
from tutorial.core.message import Message
from tutorial.games.lost_cities import rules, setup
from tutorial.games.lost_cities.moves import Discard, Move, Play, read_move
from tutorial.games.lost_cities.rules import Match
from tutorial.i18n.translator import in_english

Lay = Play | Discard


class Proof:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.start = setup.start(puzzle.setup)
        self.made = [moves_of(text) for text in re.findall(r"\((.*?)\)", puzzle.lines[0])]
        self.checked = Counter[str]()  # Replies, by their kind.
        self._known: dict[object, Ends] = {}

    def errors(self) -> Iterator[str]:
        """Each thing that the puzzle says and the engine does not bear out."""
        yield from self._errors_of_statement()
        best, lines = max(self.ends(self.start, 0).values()), set()
        queue: list[tuple[Match, tuple[Lay, ...]]] = [(self.start, ())]
        for match, line in queue:
            if match.is_over:
                lines.add(tuple(deed.move for deed in match.deeds))
                continue
            after = {move: self._ends_after(laid, len(line)) for move, laid in lays(match)}
            right = [move for move, ends in after.items() if max(ends.values()) == best]
            for move, laid in lays(match):
                if move in right:
                    queue.append((played_on(laid, self.made[len(line)]), (*line, move)))
                else:
                    turns, before = len(self.made) - len(line), self.ends(match, len(line))
                    wrong = WrongMove(move, match.played[0], turns, right, before, after[move])
                    yield from self._errors_of_reply(line, wrong)
        if lines != {tuple(moves_of(line)) for line in self.puzzle.lines}:
            yield f"there are {len(lines)} best lines"

    def _errors_of_statement(self) -> Iterator[str]:
        facts, played, ends = self.puzzle.facts, self.start.played[0], self.ends(self.start, 0)
        best = max(ends, key=ends.__getitem__)
        if facts["puzzle.score"] != ends[best]:
            yield f"the best score is {ends[best]}"
        if facts["puzzle.turns"] != len(drawn := self.start.deck[::2]):
            yield f"there are {len(drawn)} turns"
        if not all(rules.unplayable(card, played) for card in drawn):
            yield "a drawn card can be played"
        moral = facts["puzzle.moral"]
        assert isinstance(moral, Message)
        if not is_borne_out(in_english(moral), self.start, best):
            yield f"it does not show that: {in_english(moral)}"

    def _errors_of_reply(self, line: Sequence[Lay], wrong: WrongMove) -> Iterator[str]:
        name = ", ".join(map(str, (*line, wrong.move)))
        said = self.puzzle.mistake((*line, wrong.move))
        if (said.cost, said.exact) != (wrong.cost, True):
            yield f"{name} costs exactly {wrong.cost}"
        kind, is_true = claim_in(in_english(said.reason), wrong)
        self.checked[kind] += 1
        if not is_true:
            yield f"after {name}, it is untrue that: {in_english(said.reason)}"

    def ends(self, match: Match, turn: int) -> Ends:
        if match.is_over:
            return {tuple(sorted(match.played[0])): match.totals[0]}
        found = (self._ends_after(laid, turn) for _, laid in lays(match))
        return {played: score for ends in found for played, score in ends.items()}

    def _ends_after(self, laid: Match, turn: int) -> Ends:
        # Tables are alike that differ only in cards which will never be played.
        played = tuple(sorted(laid.played[0]))
        held = laid.hands[0] if len(laid.deck) > 1 else ()
        live = tuple(sorted(card for card in held if not rules.unplayable(card, played)))
        if (key := (turn, played, live)) not in self._known:
            self._known[key] = self.ends(played_on(laid, self.made[turn]), turn + 1)
        return self._known[key]


def moves_of(text: str) -> list[Move]:
    return [read_move(move.strip("() ")) for move in text.split(",")]


def lays(match: Match) -> Iterator[tuple[Lay, Match]]:
    """Each legal play and discard of the learner's, and the table after it."""
    for card in dict.fromkeys(match.hands[0]):
        for move in (Play(card), Discard(card)):
            if isinstance(after := rules.apply(match, move), Match):
                yield move, after


def played_on(match: Match, moves: Sequence[Move]) -> Match:
    for move in moves:
        after = rules.apply(match, move)
        assert isinstance(after, Match), after
        match = after
    return match
