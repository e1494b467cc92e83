"""Makes one step of a script into a `Step`: its state, its texts with their facts, its question."""

import fnmatch
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tutorial.core.game import AnyGame, Facts, Puzzle, Spot, View
from tutorial.core.message import Passage, Problem
from tutorial.i18n.blanks import blanks
from tutorial.lessons import checks
from tutorial.lessons.arithmetic import calculate, check_latin, fact
from tutorial.lessons.decision import Decision
from tutorial.lessons.decision_builder import puzzle_decision, scripted_decision
from tutorial.lessons.lesson import LEARNER, PANEL, TEACHERS_KEYS, Question, Step
from tutorial.lessons.moves import after_move, news
from tutorial.lessons.script import Ask, Script, StepScript

_TEXT_KEYS = (
    *("chapter", "title", "say", "tip", "good", "warn", "do", "why", "right"),
    *("note", "rule", "prompt"),
)


@dataclass(frozen=True)
class StepBuilder:
    """Holds what all the steps of a lesson share. Its methods raise `Problem`."""

    game: AnyGame
    script: Script
    language: str
    catalogue: str
    puzzles: Mapping[str, Puzzle]  # By their steps' ids.

    def step(self, written: StepScript, state: Any, last: Step | None) -> tuple[Step, Any]:
        """The step that begins in this state, and the state after its move."""
        for move in written.auto:
            state = after_move(self.game, state, move)
        step = self._before_its_move(written, state, last)
        if step.decision:
            return step, step.decision.solutions[0].state
        if written.ask and written.ask.figure:
            step = replace(step, solved=replace(step, figure=self.game.figure(written.ask.figure)))
        if not written.move:
            return step, state
        state = after_move(self.game, state, written.move)
        if self.script.test:
            view = self.game.view(state, LEARNER)
            solved = replace(step, state=state, view=view, events=news(view, step.view))
            step = replace(step, solved=solved)
        return step, state

    def passage(self, key: str, text: str, facts: Facts) -> Passage:
        """The text under that key of the script, with the facts that it quotes."""
        values = {blank.name: fact(blank.name, facts) for blank in blanks(text)}
        # A translator who wants only the walkthrough need not meet the teacher's notes.
        is_apart = self.catalogue == self.game.id and key in TEACHERS_KEYS
        catalogue = f"{self.catalogue}-teaching" if is_apart else self.catalogue
        passage = Passage(text, values, self.language, catalogue, self.game.units)
        checks.check_units(passage)
        return passage

    def _before_its_move(self, written: StepScript, state: Any, last: Step | None) -> Step:
        game = self.game
        # A view is the dearest part of a step, and many steps only talk about the one before.
        view = last.view if last and last.state is state else game.view(state, LEARNER)
        if written.move and game.standing(state).to_move != LEARNER:
            raise Problem("It is not the learner's turn. Put the opponent's moves in “auto”.")
        figure = game.figure(written.figure) if written.figure else None
        puzzle = self.puzzles.get(written.id)
        added = {**(figure.facts if figure else {}), **(puzzle.facts if puzzle else {})}
        facts = _with_own_facts(written, {**view.facts, **added})
        step = Step(
            id=written.id,
            index=last.index + 1 if last else 0,
            texts=self._texts(written, facts),
            is_fresh=written.setup is not None,
            state=state,
            view=view,
            events=news(view, self._seen(last), written.setup is not None)
            if last
            else tuple(view.log),
            lights={
                spot: light
                for light in ("show", "mark", "dead")
                for spot in _spots(getattr(written, light), view)
            },
            figure=figure,
            move=game.read_move(written.move) if written.move else None,
            decision=self._decision(written, state, facts) if written.accept else None,
            question=self._question(written.ask, written, view, facts) if written.ask else None,
            skip_to=written.skip.to if written.skip else None,
            taught=written.taught,
            breaks=tuple(written.breaks),
            is_routine=written.routine,
            meanings={name: let.means or let.calc for name, let in written.let.items()},
        )
        if written.ask:
            checks.check_secret(written.ask.fact, step)
        return step

    def _seen(self, last: Step) -> View:
        """A decision has told of its own moves, on the page that solved it."""
        if last.decision:
            return self.game.view(last.decision.solutions[0].state, LEARNER)
        return last.view

    def _texts(self, written: StepScript, facts: Facts) -> dict[str, Passage]:
        texts = {key: text for key in _TEXT_KEYS if (text := getattr(written, key))}
        if written.skip:
            texts["skip"] = written.skip.say
        if written.exercise:
            texts |= {"exercise": written.exercise.ask, "solution": written.exercise.answer}
        return {key: self.passage(key, text, facts) for key, text in texts.items()}

    def _question(self, ask: Ask, written: StepScript, view: View, facts: Facts) -> Question:
        answer = calculate(ask.fact, facts)
        if ask.is_ is not None:
            checks.check_pin(ask.fact, ask.is_, {ask.fact: answer})
        facts = {**facts, "answer": answer}
        hints: dict[int, Passage] = {}
        mistakes: dict[int, Passage] = {}
        for hint in written.hint:
            guess = calculate(hint.calc, facts)
            if guess == answer or guess in hints:
                if self.script.drill:  # Made-up numbers may well collide.
                    continue
                raise Problem(
                    "The hint “{calc}” comes to {guess}, like the answer or an earlier hint.",
                    calc=hint.calc,
                    guess=guess,
                )
            hints[guess] = self.passage("hint", hint.say, facts)
            if hint.mistake:
                mistakes[guess] = self.passage("mistake", hint.mistake, facts)
        right, wrong = (
            self.passage("ask", text, facts) if text else None for text in (ask.right, ask.wrong)
        )
        hidden = frozenset([ask.fact, *_spots(ask.hide, view)])
        return Question(answer, hidden, hints, mistakes, right, wrong)

    def _decision(self, written: StepScript, state: Any, facts: Facts) -> Decision:
        if puzzle := self.puzzles.get(written.id):
            return puzzle_decision(self.game, state, puzzle)
        return scripted_decision(
            self.game, state, written, lambda text: self.passage("instead", text, facts)
        )


def _with_own_facts(written: StepScript, given: Facts) -> Facts:
    """Adds the step's `let`, and holds its `pin` against the engine."""
    facts = dict(given)
    for name, let in written.let.items():
        if name in facts:
            raise Problem("“{name}” is already a fact. Choose another name.", name=name)
        facts[name] = calculate(let.calc, facts)
    for name, expected in checks.flat(written.pin):
        checks.check_pin(name, expected, facts)
    return facts


def _spots(patterns: list[str], view: View) -> Iterator[Spot]:
    for pattern in dict.fromkeys(patterns):
        found = list(filter(re.compile(fnmatch.translate(pattern)).match, (*view.spots, PANEL)))
        if not found:
            check_latin(pattern)
            raise Problem("There is no spot “{spot}” on the board at this step.", spot=pattern)
        yield from found
