"""Makes a draft of a new lesson's text, wherever that came from."""

from collections.abc import Mapping, Sequence
from typing import Any

from tutorial.authoring.lesson_drafts import FILE
from tutorial.authoring.new_lessons import lesson_text
from tutorial.core.game import AnyGame
from tutorial.core.message import Message
from tutorial.i18n.codes import tidy_code
from tutorial.lessons.script import read_script
from tutorial.store.drafts import Draft
from tutorial.web.context import context
from tutorial.web.studio.editing import start_draft


def new_text(game: AnyGame, setup: Mapping[str, Any], steps: Sequence[Mapping[str, Any]]) -> str:
    """In the page's language."""
    title = context().translator.plain(Message("My lesson"))
    return lesson_text(game, context().links.locale, title, setup, steps)


def draft_of(text: str) -> Draft:
    """The text is a readable script, though a step of it may be impossible."""
    script = read_script(text)
    language = tidy_code(script.language) or context().links.locale
    title = script.title.replace("\0", "")  # PostgreSQL cannot store it.
    draft = Draft(kind="lesson", language=language, game=script.game, title=title)
    return start_draft(draft, {FILE: text})
