"""The translator: the Translate page and the workbench."""

from tutorial.web.studio import translate

BLUEPRINTS = (translate.blueprint,)
