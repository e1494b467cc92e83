"""Translators and authors: the Translate page, the workbench, the lesson editor, and drafts."""

from tutorial.web.studio import sharing, translate

BLUEPRINTS = (translate.blueprint, sharing.blueprint)
