"""`firstturn check`"""

import click

from tutorial.authoring import check as checks
from tutorial.cli import options
from tutorial.discovery import installed_games
from tutorial.i18n.folders import locale_folders
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import describe
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings


@click.command()
@options.folders(to_write=False)
def check(settings: Settings) -> None:
    """Play every lesson in every language, and name each fault."""
    lesson_index = LessonIndex(installed_games(), settings.own_lessons)
    languages = Locales(locale_folders(settings.own_locales))
    if faults := checks.check(lesson_index, languages):
        for fault in faults:
            click.echo(describe(fault), err=True)
        raise SystemExit(1)
    for (game, name), lesson in lesson_index.lessons.items():
        codes = ", ".join(languages.menu)
        click.echo(f"{game}/{name}: {len(lesson.steps)} steps, sound in {codes}")
        if lesson.game is not lesson_index.games[game]:
            click.echo(f"{game}/{name} holds only under earlier rules, and is played by them.")
