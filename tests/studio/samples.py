"""Drafts that are put straight into the database."""

from dataclasses import dataclass

from tests.helpers import guide_blocks
from tutorial.authoring.lesson_drafts import FILE, read_draft
from tutorial.games import GAMES
from tutorial.store import drafts
from tutorial.store.drafts import Draft
from tutorial.web.app import services_of

LESSON = guide_blocks("lesson-format.md", "toml")[0]
TITLE = "Start low"


def add_lesson(database, text=LESSON, game="lost-cities"):
    draft = Draft(kind="lesson", language="en", game=game, title=TITLE)
    return drafts.add_draft(database, draft, {FILE: text})


def edit(database, draft, old, new):
    latest = drafts.find_draft(database, draft.id)
    text = drafts.files_of(database, latest)[FILE]
    assert old in text
    return drafts.save_draft(database, latest, {FILE: text.replace(old, new)})


@dataclass
class Begun:
    draft: Draft
    text: str

    @property
    def lesson(self):
        return read_draft(self.text, "draft", next(g for g in GAMES if g.id == self.draft.game))


def begun(visitor, url, form):
    """The draft that a form makes, and leads to the editor of."""
    reply = visitor.client.post(url, data=form)
    assert reply.status_code == 303
    database = services_of(visitor.client.application).database
    draft = drafts.draft_with_key(database, reply.location.split("/")[-2])
    return Begun(draft, drafts.files_of(database, draft)[FILE])
