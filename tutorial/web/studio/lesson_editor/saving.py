"""Each edit is one save: the new text, and the old one for undo."""

from functools import partial

from tutorial.authoring.lesson_drafts import FILE
from tutorial.authoring.lesson_editing.fields import tidy
from tutorial.authoring.lesson_editing.outline import outline_of
from tutorial.core.message import Message, Problem
from tutorial.i18n.codes import tidy_code
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.store import draft_history
from tutorial.store.draft_history import Earlier
from tutorial.store.drafts import Draft
from tutorial.web.context import context
from tutorial.web.studio.editing import save

CHANGED = Message(
    "The lesson has changed in the meantime, perhaps in another tab. Here it is as it is now. If"
    " your last change is missing, make it again."
)


class Overtaken(Exception):
    """Another save came first, and nothing was written."""


def save_text(draft: Draft, old: str, new: str, step: str = "", field: str | None = None) -> None:
    """Raises `Overtaken`, or `ScriptProblem` at a text that the editor could not open."""
    if new != old:
        left = Earlier(draft.version, "undo", old, step, field)
        _save(draft, new, partial(draft_history.note_edit, draft, left))


def go_back(draft: Draft, text: str, way: str) -> str:
    """By undo or redo. Gives the step at which that edit was made."""
    reached = draft_history.nearest(context().database, draft, way)
    if reached is None:
        raise ScriptProblem(Problem("There is nothing more to undo or redo."))
    _save(draft, reached.text, partial(draft_history.note_return, draft, text, reached))
    return reached.step


def _save(draft: Draft, text: str, history: partial[None]) -> None:
    script = outline_of(text, context().games).script
    about = {"title": tidy(script.title), "language": tidy_code(script.language)}
    if not save(draft, {FILE: text}, also=history, game=script.game, **about):
        raise Overtaken
