"""Drafts that are put straight into the database."""

from tests.helpers import guide_blocks
from tutorial.authoring.lesson_drafts import FILE
from tutorial.store import drafts
from tutorial.store.drafts import Draft

LESSON = guide_blocks("writing-lessons.md", "toml")[0]
TITLE = "Start low"


def add_lesson(database, text=LESSON, game="lost-cities"):
    draft = Draft(kind="lesson", language="en", game=game, title=TITLE)
    return drafts.add_draft(database, draft, {FILE: text})


def edit(database, draft, old, new):
    latest = drafts.find_draft(database, draft.id)
    text = drafts.files_of(database, latest)[FILE]
    assert old in text
    return drafts.save_draft(database, latest, {FILE: text.replace(old, new)})
