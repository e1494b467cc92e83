"""An export's front page, and the page that a teacher watches while a ZIP is made."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from tutorial.core.message import Message
from tutorial.i18n.language import Language
from tutorial.i18n.translator import Translator
from tutorial.web.common.screen import Screen
from tutorial.web.context import context


class Entrance(NamedTuple):
    language: Language
    url: str
    slogan: Markup


@dataclass(frozen=True, kw_only=True)
class IndexScreen(Screen):
    """`index.html` cannot know its reader, so it speaks every language at once."""

    template = "export/index.html"
    entrances: list[Entrance]

    @staticmethod
    def of_this_export() -> "IndexScreen":
        locales, slogan = context().locales, Message("Learn a board game by playing it")
        entrances = [
            Entrance(
                language,
                context().links.page("site.home", locale=code),
                Translator(locales, code).html(slogan),
            )
            for code, language in locales.menu.items()
        ]
        return IndexScreen(entrances=entrances)


@dataclass(frozen=True, kw_only=True)
class ProgressScreen(Screen):
    template = "export/progress.html"
    contents: Message
    percent: int | None  # None while it waits for another ZIP.
    again_url: str


@dataclass(frozen=True, kw_only=True)
class ReadyScreen(Screen):
    template = "export/ready.html"
    contents: Message
    zip_url: str
    teach_url: str
