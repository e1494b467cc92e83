"""One edit under way: the file's tables, what the engine made of them, and ready-made words."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

from tutorial.authoring.lesson_editing.document import Document, Table
from tutorial.authoring.lesson_editing.outline import Outline
from tutorial.core.message import Message, Problem
from tutorial.i18n.codes import tidy_code
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator

FIND = Message("Find the best move.")
GUESS = Message("Work out the number that is hidden on the table.")
LOOK = Message("Look at the table.")
CLOSING = Message("That is the end of this lesson. Well done!")
REPLY = Message("Have another look and try again.")


class Editing:
    def __init__(self, outline: Outline, locales: Locales, version: int) -> None:
        self.outline, self.game = outline, outline.game
        self._document, self._locales, self._version = Document(outline.text), locales, version
        self.lesson, self.steps = self._document.lesson, self._document.steps

    def text(self) -> str:
        """The last step leads nowhere, so one with a task gets a closing step after it."""
        if any(self.steps[-1].get(key) for key in ("move", "accept", "ask")):
            self.insert(len(self.steps), good=self.say(CLOSING))
        return self._document.text()

    def say(self, message: Message) -> str:
        """In the lesson's own language."""
        code = tidy_code(self.lesson["language"]) or ""
        return Translator(self._locales, self._locales.best([code]), self.game.id).plain(message)

    def insert(self, index: int, **keys: Any) -> Table:
        """Its id comes from the draft's version, so it tells no move and is never used again."""
        taken = {step["id"] for step in self.steps}
        ids = (f"step-{number}" for number in count(self._version + 1))
        self.steps.insert(index, Table({"id": next(id for id in ids if id not in taken), **keys}))
        return self.steps[index]

    def instruction(self, step: Table) -> Message | None:
        """The ready-made one. It names the move only if the learner is not to find it."""
        if step.get("accept") or (step.get("move") and self.lesson.get("test")):
            return FIND
        with suppress(Problem, KeyError):
            return self.game.sparring.instruct(self.game.read_move(step["move"]))
        return (
            (self.game.ask_about(step["ask"].get("fact", "")) or GUESS) if "ask" in step else None
        )

    def ready_made(self, step: Table) -> list[tuple[dict[str, Any], str, Message | None]]:
        """Where it has words that the author has not changed, to pass to `reword` after an edit."""
        return [
            (table, key, None if key == "do" else message)
            for table, key, message in self._stock(step)
            if message and key in table and table[key] == self.say(message)
        ]

    def reword(self, step: Table, places: list[tuple[dict[str, Any], str, Message | None]]) -> None:
        for table, key, message in places:
            table[key] = self.say(message or self.instruction(step) or LOOK)

    def _stock(self, step: Table) -> Iterator[tuple[dict[str, Any], str, Message | None]]:
        yield from ((step, "do", self.instruction(step)), (step, "say", LOOK))
        yield step, "good", CLOSING
        for reply in (*step.get("instead", ()), *step.get("hint", ())):
            yield reply, "say", REPLY
