"""A workbench, and where its work is kept: in the owner's files, or in a draft."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from cachetools import LRUCache
from flask import request

from tutorial.authoring.grammar import Grammar
from tutorial.authoring.language_files import LanguageFiles
from tutorial.authoring.milestones import draft_lesson
from tutorial.authoring.source_string import SourceString
from tutorial.authoring.strings import Strings, find_strings, with_lesson
from tutorial.authoring.suggestions import Suggestions
from tutorial.authoring.translation_drafts import DraftFiles, read_files
from tutorial.authoring.workbench import Workbench
from tutorial.i18n.language import Language
from tutorial.i18n.locales import DRAFT_FOLDER
from tutorial.i18n.packages import AUTHORING
from tutorial.lessons.lesson import Lesson
from tutorial.store import drafts
from tutorial.store.drafts import Draft
from tutorial.web.common.content import Content
from tutorial.web.common.drafts import lesson_in, translated_home
from tutorial.web.common.errors import Refused
from tutorial.web.context import context
from tutorial.web.studio.first_milestone import milestones

DRAFTS_IN_MEMORY = 16  # The most recently used,
_CACHE_BYTES = 2**20  # each with this much for the drawn parts of its pages.

_contents: LRUCache[str, tuple[Content, int, Content]] = LRUCache(DRAFTS_IN_MEMORY)
_lock = threading.Lock()


@dataclass(frozen=True)
class Desk:
    workbench: Workbench
    home_url: str  # Of the site in this translation.
    draft: Draft | None = None

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.workbench)

    @cached_property
    def suggestions(self) -> Suggestions:
        return Suggestions(self.workbench.files)

    @cached_property
    def second(self) -> Language | None:
        """Unless they choose otherwise, whoever reads this page in Russian sees Russian too."""
        code = request.args.get("also", context().links.locale)
        return self.workbench.second_source(code)

    def preview_url(self, string: SourceString) -> str:
        """The page that shows the string, in the language of the translation."""
        address = self.workbench.files.strings.notes.on(string).address or ""
        is_the_sites = string.catalogue == AUTHORING or address.startswith(("owner", "studio"))
        return self.home_url + ("" if self.draft and is_the_sites else address)


def desk_of_files(code: str) -> Desk:
    """From a fresh look at the files, since its language is not the one in the address."""
    here = context()
    content = here.watcher.content()
    strings = find_strings(content.lesson_index)
    files = LanguageFiles(strings, content.locales, code)
    workbench = Workbench(files, here.settings.own_locales, milestones(strings, content))
    return Desk(workbench, here.links.page("site.home", locale=code))


def desk_of(draft: Draft, files: DraftFiles) -> Desk:
    site = _site(draft)
    plan = milestones(_strings(site), site)
    if lesson := _lesson(draft):
        plan = [draft_lesson(files.strings, lesson), *plan]
    return Desk(Workbench(files, DRAFT_FOLDER, plan), translated_home(draft), draft)


def files_of(draft: Draft) -> DraftFiles:
    site, lesson = _site(draft), _lesson(draft)
    strings = with_lesson(_strings(site), lesson) if lesson else _strings(site)
    return DraftFiles(strings, site.locales, content_of(draft).locales, draft.language)


def content_of(draft: Draft) -> Content:
    """The site in the draft's words. Nothing that is drawn from it reaches the site's cache."""
    site = _site(draft)
    with _lock:
        known = _contents.get(draft.id)
    if known and known[:2] == (site, draft.version):
        return known[2]
    files = read_files(draft.language, drafts.files_of(context().database, draft))
    content = site.speaking(site.locales.with_draft(draft.language, files), _CACHE_BYTES)
    with _lock:
        _contents[draft.id] = site, draft.version, content
    return content


def _site(draft: Draft) -> Content:
    return context().watcher.content(f"/{draft.language}/")


def _strings(site: Content) -> Strings:
    """A server's own code does not change, so unlike `desk_of_files` this need not look at it."""
    strings: Strings | None = site.recall("strings")
    if strings is None:
        site.keep("strings", strings := find_strings(site.lesson_index), 0)
    return strings


def _lesson(draft: Draft) -> Lesson | None:
    """While it is deleted or unfinished, its translations wait in the draft."""
    with suppress(Refused):
        found = draft.lesson and drafts.find_draft(context().database, draft.lesson)
        return lesson_in(found) if found else None
    return None
