"""A lesson whose script has been played through the engine: each step has its state and numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tutorial.changes import digest
from tutorial.core.game import AnyGame, Event, Figure, Spot, View
from tutorial.core.message import Message, Passage
from tutorial.lessons.decision import Decision
from tutorial.lessons.script import Script

LEARNER = 0  # The learner's seat.
PANEL: Spot = "coach"  # The explanation panel, which a step can point at like a spot.
TEACHERS_KEYS = ("note", "rule", "prompt", "mistake", "exercise", "solution")


@dataclass(frozen=True)
class Question:
    answer: int
    hidden: frozenset[Spot]
    hints: Mapping[int, Passage]  # By the wrong guess.
    mistakes: Mapping[int, Passage]
    right: Passage | None
    wrong: Passage | None

    @property
    def unexpected(self) -> int:
        """A wrong guess that has no hint."""
        return max([self.answer, *self.hints]) + 1


@dataclass(frozen=True)
class Step:
    id: str
    index: int
    texts: Mapping[str, Passage]  # By their key in the script.
    is_fresh: bool  # It has a setup of its own, and does not go on from the step before.
    state: Any
    view: View
    events: tuple[Event, ...]  # What has happened since the step before.
    lights: Mapping[Spot, str]
    figure: Figure | None
    move: Any | None
    decision: Decision | None
    question: Question | None
    skip_to: str | None
    taught: str | None
    breaks: tuple[str, ...]
    is_routine: bool  # A class passes its move without a vote, unless the teacher asks for one.
    meanings: Mapping[str, str]  # Of the step's own facts, for translators.
    solved: "Step | None" = None  # As it looks after a test's move, or with an answer's figure.

    @property
    def is_task(self) -> bool:
        return self.move is not None or bool(self.decision or self.question)

    @property
    def is_put_to_class(self) -> bool:
        return self.is_task and not self.is_routine

    @property
    def names_rule(self) -> bool:
        return "rule" in self.texts or "title" in self.texts

    @property
    def rule(self) -> Message:
        named = self.texts.get("rule") or self.texts.get("title")
        return named or Message("Step {number}", number=self.index + 1)

    @property
    def passages(self) -> list[tuple[str, Passage]]:
        """Every text that the step can show, with its key in the script."""
        found = list(self.texts.items())
        if question := self.question:
            replies = (("right", question.right), ("wrong", question.wrong))
            found += [(key, reply) for key, reply in replies if reply]
            found += [("hint", hint) for hint in question.hints.values()]
            found += [("mistake", mistake) for mistake in question.mistakes.values()]
        if self.decision:
            found += [("instead", reply) for reply in self.decision.replies]
        return found


@dataclass(frozen=True)
class Chapter:
    title: Passage
    steps: tuple[Step, ...]

    def reached(self, current: Step) -> int:
        """How many of its steps a learner at the current one has seen."""
        return min(max(current.index + 1 - self.steps[0].index, 0), len(self.steps))


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    path: Path
    game: AnyGame
    title: Passage
    summary: Passage | None
    start: Any  # The state before any move.
    steps: tuple[Step, ...]
    chapters: tuple[Chapter, ...]
    by_id: Mapping[str, Step]
    source: str  # The text of its file.
    script: Script
    seed: int | None  # Of a drill or puzzles.
    level: int | None  # Of those that have levels. A drill without one mixes them.

    @property
    def is_test(self) -> bool:
        return self.script.test

    @cached_property
    def scored_tasks(self) -> list[Step]:
        """Those whose first attempts make the result. Outside a test, a lit move is no feat."""
        if self.is_test:
            return self.tasks
        is_scored = self.seed or any(step.decision for step in self.steps)
        return [step for step in self.tasks if is_scored and step.move is None]

    @property
    def marked_tasks(self) -> list[Step]:
        """In a gradebook, which must agree with the result that the pupil was shown."""
        return self.scored_tasks or self.tasks

    @property
    def is_scored(self) -> bool:
        return self.is_test or bool(self.scored_tasks)

    @property
    def levels(self) -> range:
        return range(1, (self.script.levels or 0) + 1)

    def step_number(self, number: int) -> Step | None:
        """Counting from 1, as a class's addresses do."""
        return self.steps[number - 1] if 0 < number <= len(self.steps) else None

    @property
    def can_be_resumed(self) -> bool:
        """One that is scored is begun afresh."""
        return not self.is_scored

    @property
    def can_be_played_on(self) -> bool:
        """Whether it ends in the middle of a real game's round."""
        return bool(self.opening) and not self.game.standing(self.steps[-1].state).round_over

    @cached_property
    def version(self) -> str:
        """Differs between any two lessons that could draw different pages."""
        return digest((self.id, self.source, self.seed, self.level))

    @cached_property
    def tasks(self) -> list[Step]:
        return [step for step in self.steps if step.is_task]

    @cached_property
    def opening(self) -> tuple[Mapping[str, Any], tuple[str, ...]] | None:
        """The setup and the moves, if the lesson is the start of one real game."""
        script, setup = self.script, self.game.sparring.sequel(self.script.setup)
        restarts = any(step.setup is not None for step in script.step)
        if setup is None or restarts or self.is_scored:
            return None
        moves = (move for step in script.step for move in (*step.auto, step.move) if move)
        return setup, tuple(moves)

    @cached_property
    def passages(self) -> list[Passage]:
        """What a learner reads."""
        found = (pair for step in self.steps for pair in step.passages)
        return [self.title, *(passage for key, passage in found if key not in TEACHERS_KEYS)]
