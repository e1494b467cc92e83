"""Translators and authors: the Translate page, the workbench, the lesson editor, and drafts."""

from tutorial.web.studio import from_game, position, sharing, start, translate

BLUEPRINTS = (
    translate.blueprint,
    sharing.blueprint,
    start.blueprint,
    from_game.blueprint,
    position.blueprint,
)
