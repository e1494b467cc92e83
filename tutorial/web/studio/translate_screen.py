"""The Translate page's model."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutorial.authoring.language_files import LanguageFiles
from tutorial.authoring.strings import find_strings
from tutorial.authoring.targets import known_targets, target_code
from tutorial.core.message import Fault, Message, Problem
from tutorial.i18n.codes import mistake_in
from tutorial.i18n.language import Language
from tutorial.i18n.packages import INTERFACE
from tutorial.web.common.content import Content
from tutorial.web.common.errors import excerpt
from tutorial.web.common.ownership import may_see_paths
from tutorial.web.common.screen import Screen
from tutorial.web.context import context

FAULTS_SHOWN = 20


@dataclass(frozen=True)
class Download:
    name: str
    url: str
    done: int
    count: int


@dataclass(frozen=True)
class Handout:
    """The files for one language, and what to do with them."""

    language: Language
    first: Sequence[Download]  # The two that give a whole walkthrough.
    others: Sequence[Download]
    folder: Path | None  # Where they go, and
    command: str | None  # what opens the workbench: both for the server's owner alone.


@dataclass(frozen=True, kw_only=True)
class TranslateScreen(Screen):
    template = "studio/translate.html"
    faults: Sequence[Fault]
    form_url: str
    choices: Sequence[tuple[str, str]]  # Each language's code and name.
    mistyped: str
    mistake: Message | None
    handout: Handout | None


def translate_screen(content: Content, typed: str) -> TranslateScreen:
    """With the files for the language whose code was typed or chosen, if any."""
    links, locales = context().links, content.locales
    code = target_code(typed, locales)
    mistyped = "" if code else excerpt(typed)
    # The server's folders are its owner's business.
    is_owner = may_see_paths()
    return TranslateScreen(
        faults=[*map(locales.shortened, locales.faults[:FAULTS_SHOWN])] if is_owner else (),
        form_url=links.page("translate.choose"),
        choices=known_targets(links.locale),
        mistyped=mistyped,
        mistake=_mistake(mistyped) if mistyped else None,
        handout=_handout(content, code, is_owner) if code else None,
    )


def _mistake(typed: str) -> Message:
    unknown = Problem("“{code}” is not a language code such as de or pt-BR.", code=typed)
    return (mistake_in(typed) or unknown).message


def _handout(content: Content, code: str, is_owner: bool) -> Handout:
    links, settings = context().links, context().settings
    downloads = {
        name: Download(name, links.page("translate.download", code=code, name=name), *progress)
        for name, progress in _progress(content, code).items()
    }
    first = [downloads.pop(name) for name in (INTERFACE, next(iter(content.lesson_index.games)))]
    return Handout(
        language=content.locales.language(code),
        first=first,
        others=[*downloads.values()],
        folder=settings.own_locales if is_owner else None,
        command=settings.command("translate", code) if is_owner else None,
    )


def _progress(content: Content, code: str) -> dict[str, tuple[int, int]]:
    """How many of each file's strings are done, and how many it has."""
    found: dict[str, tuple[int, int]] | None = content.recall(key := ("progress", code))
    if found is None:
        files = LanguageFiles(find_strings(content.lesson_index), content.locales, code)
        found = {n: (files.tally(n)["done"], len(all)) for n, all in files.catalogues.items()}
        content.keep(key, found, sys.getsizeof(found))
    return found
