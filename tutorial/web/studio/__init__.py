"""Translators and authors: the Translate page, the workbench, the lesson editor, and drafts."""

from tutorial.web.studio import from_game, position, sharing, start, translate, translation_draft
from tutorial.web.studio.lesson_editor import routes as lesson_editor

BLUEPRINTS = (
    translate.blueprint,
    translation_draft.blueprint,
    sharing.blueprint,
    start.blueprint,
    from_game.blueprint,
    position.blueprint,
    lesson_editor.blueprint,
)
