"""Where an author is: a draft, one of its steps, and what a press on the table does."""

from dataclasses import dataclass
from typing import Any

from flask import abort, redirect, request

from tutorial.authoring.lesson_drafts import FILE
from tutorial.authoring.lesson_editing.outline import Outline, outline_of
from tutorial.core.message import Problem
from tutorial.lessons.lesson import LEARNER
from tutorial.lessons.lesson_builder import Played
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.store.drafts import Draft, files_of
from tutorial.web.context import context

MOVING = ("move", "right", "wrong", "again")  # The modes in which presses make a move.


@dataclass(frozen=True)
class Place:
    draft: Draft
    outline: Outline
    index: int
    mode: str

    @staticmethod
    def of(draft: Draft, step: str, mode: str) -> "Place":
        """A step that is gone gives way to the last, and a mode that does not fit to the usual."""
        try:
            outline = outline_of(text_of(draft), context().games)
        except ScriptProblem:
            abort(redirect(context().links.page("lesson_editor.file", key=draft.key), 303))
        context().speak_of(outline.game.id)
        found = outline.index(step)
        index = len(outline.steps) - 1 if found is None else found
        fits = mode in modes_at(outline, index)
        return Place(draft, outline, index, mode if fits else _usual_mode(outline, index))

    @staticmethod
    def asked(draft: Draft) -> "Place":
        return Place.of(draft, request.args.get("step", ""), request.args.get("mode", ""))

    @property
    def id(self) -> str:
        return self.outline.script.step[self.index].id

    @property
    def played(self) -> Played:
        return self.outline.steps[self.index]

    @property
    def state(self) -> Any:
        """The one that is on the table."""
        if self.mode == "move":
            return self.outline.onward(self.index)
        return self.played.after if self.mode == "ask" else self.played.state

    def url(self, **query: Any) -> str:
        return editor_url(self.draft, **{"step": self.id, "mode": self.mode, **query})


def editor_url(draft: Draft, **query: Any) -> str:
    return context().links.page("lesson_editor.page", key=draft.key, **query)


def text_of(draft: Draft) -> str:
    return files_of(context().database, draft).get(FILE, "")


def modes_at(outline: Outline, index: int) -> list[str]:
    if outline.is_made_up(index):
        return ["quote"]
    modes = ["move", "show", "quote", "ask"]
    if outline.has_move(index):
        is_learners = outline.game.standing(outline.steps[index].state).to_move == LEARNER
        modes += ["right", "wrong", "again"] if is_learners else ["again"]
    return modes


def _usual_mode(outline: Outline, index: int) -> str:
    """The step as the learner meets it. From the last, the author plays on."""
    if outline.is_made_up(index):
        return "quote"
    if outline.has_move(index) and isinstance(outline.steps[index].outcome, Problem):
        return "again"
    return "move" if outline.is_last(index) else "show"
