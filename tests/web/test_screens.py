"""Templates only draw: each reads nothing but its page model."""

import dataclasses
import pkgutil
from importlib import import_module

import pytest
from jinja2 import meta, nodes

from tutorial import paths, web
from tutorial.web.common.screen import Part
from tutorial.web.teach.presenter_screen import Overlay

for module in pkgutil.walk_packages(web.__path__, "tutorial.web."):
    import_module(module.name)

FOR_DRAWING = {"_", "ngettext", "static_url", "game_styles", "fell_back", "once"}
JINJAS_OWN = {"caller", "loop", "namespace", "range", "self", "super"}
# These are drawn with a game's own templates and variables.
FOR_GAMES = {"spot.html", "no_connection.html", "play/rules.html"}
CHOSEN_BY = {"teach/presenter.html": [overlay.template for overlay in Overlay.__subclasses__()]}


def models(base=Part):
    for model in base.__subclasses__():
        yield from [model] * ("template" in vars(model))
        yield from models(model)


MODELS = sorted(set(models()), key=lambda model: model.template)


def family(jinja, name):
    """A template, parsed, and all of ours that it extends, includes or imports."""
    tree = jinja.parse(jinja.loader.get_source(jinja, name)[0])
    found = {name: tree}
    for other in filter(None, (*meta.find_referenced_templates(tree), *CHOSEN_BY.get(name, ()))):
        found |= family(jinja, other)
    return found


def names_read(trees):
    """Those that no template of the family sets for itself."""
    names = [name for tree in trees for name in tree.find_all(nodes.Name)]
    made = {name.name for name in names if name.ctx != "load"}
    for tree in trees:
        made |= {macro.name for macro in tree.find_all(nodes.Macro)}
        made |= {imported.target for imported in tree.find_all(nodes.Import)}
        made |= {name for imported in tree.find_all(nodes.FromImport) for name in imported.names}
    return {name.name for name in names} - made


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)
def test_a_template_reads_only_its_model(app, model):
    read = names_read(family(app.jinja_env, model.template).values())
    fields = {field.name for field in dataclasses.fields(model)}
    assert read - fields - FOR_DRAWING - JINJAS_OWN == set()


def test_every_shared_template_is_drawn_from_a_model(app):
    drawn = {name for model in MODELS for name in family(app.jinja_env, model.template)}
    shipped = {f.relative_to(paths.TEMPLATES).as_posix() for f in paths.TEMPLATES.rglob("*.html")}
    assert shipped - drawn - FOR_GAMES == set()
