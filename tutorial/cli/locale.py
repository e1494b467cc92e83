"""`firstturn locale`"""

import click

from tutorial import paths
from tutorial.authoring import catalogues
from tutorial.authoring.strings import find_sources
from tutorial.games import GAMES
from tutorial.i18n.catalogue import Catalogue
from tutorial.i18n.locales import Locales
from tutorial.lessons.shelf import Shelf


@click.group()
def locale() -> None:
    """Work on translations."""


@locale.command()
def update() -> None:
    """Bring the PO files up to date with the source text."""
    sources = find_sources(Shelf(GAMES))
    for code in Locales([paths.LOCALES]).languages:
        for name, strings in sources.items():
            path = paths.LOCALES / code / f"{name}.po"
            old = Catalogue(path, code)
            catalogues.save(catalogues.merge(old.po, strings, code, old.rule), path)
