"""The models of the workbench's pages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from flask import request

from tutorial.authoring.source_string import Section, SourceString
from tutorial.authoring.workbench import StringEdit, Submission, Workbench
from tutorial.core.message import Fault, Message
from tutorial.i18n.language import Language
from tutorial.web.common.screen import Part, Screen
from tutorial.web.context import context
from tutorial.web.studio.string_row import StringRow, preview_url, string_row
from tutorial.web.studio.translate_screen import FAULTS_SHOWN


@dataclass(frozen=True)
class Progress:
    catalogue: str
    done: int
    count: int


@dataclass(frozen=True)
class SectionLink:
    title: Message
    url: str
    left: int  # How many of its strings are not done.
    is_current: bool


@dataclass(frozen=True)
class SecondSource:
    """A language whose translations can be shown under the source."""

    language: Language | None  # None is the choice to show none.
    url: str
    is_current: bool


@dataclass(frozen=True, kw_only=True)
class WorkbenchScreen(Screen):
    template = "studio/workbench.html"
    language: Language
    title: Message
    path: Path
    progress: Sequence[Progress]
    faults: Sequence[Fault]
    is_template: bool  # Its strings are in their own language, and can only be reworded.
    is_finished: bool
    rows: Sequence[StringRow]
    replies: Sequence[StringRow]
    glossary: Mapping[str, str]
    second_sources: Sequence[SecondSource]
    contents: Mapping[str, Sequence[SectionLink]]  # By catalogue.
    preview_url: str
    previous_url: str
    following_url: str
    missing_url: str
    check_url: str
    changes_url: str


@dataclass(frozen=True, kw_only=True)
class CheckedRow(Part):
    """One row alone, for the script that checks a text as it is typed."""

    template = "studio/string_row.html"
    row: StringRow


@dataclass(frozen=True, kw_only=True)
class GoneScreen(Screen):
    template = "studio/gone.html"
    unsaved: Sequence[str]
    workbench_url: str


def workbench_screen(
    workbench: Workbench, section: Section, refused: StringEdit | None = None
) -> WorkbenchScreen:
    """With the texts that a save has `refused` still in their fields."""
    files, links = workbench.files, context().links
    locales, second = files.locales, workbench.second_source(request.args.get("also"))

    def row(string: SourceString) -> StringRow:
        edit = refused if refused and refused.string.id == string.id else None
        return string_row(workbench, section, string, edit or workbench.untouched(string), second)

    return WorkbenchScreen(
        language=workbench.language,
        title=section.title,
        path=files.path(section.catalogue, workbench.folder),
        progress=[Progress(name, *counts) for name, counts in workbench.progress().items()],
        faults=[
            *context().lesson_index.broken,
            *map(locales.shortened, locales.unread(files.code)[:FAULTS_SHOWN]),
        ],
        is_template=files.is_template(section.catalogue),
        is_finished=workbench.next_missing() is None,
        rows=[*map(row, section.strings)],
        replies=[*map(row, workbench.replies(section))],
        glossary=files.strings.glossaries.get(section.catalogue, {}),
        second_sources=[
            SecondSource(other, _url(section, also=other and other.code), other == second)
            for other in (None, *workbench.second_sources)
        ],
        contents={
            catalogue: [SectionLink(s.title, _url(s), workbench.left(s), s is section) for s in its]
            for catalogue, its in groupby(workbench.sections, lambda other: other.catalogue)
        },
        preview_url=preview_url(workbench, section.strings[0]),
        previous_url=_url(workbench.neighbour(section, -1)),
        following_url=_url(workbench.neighbour(section, 1)),
        missing_url=links.page("workbench.next_missing"),
        check_url=links.page("workbench.check"),
        changes_url=links.page("workbench.changes", locale=None),
    )


def checked_row(workbench: Workbench, edit: StringEdit) -> CheckedRow:
    section, second = workbench.section_of(edit.string), request.args.get("also")
    row = string_row(workbench, section, edit.string, edit, workbench.second_source(second))
    return CheckedRow(row=row)


def gone_screen(sent: Submission) -> GoneScreen:
    return GoneScreen(unsaved=sent.texts, workbench_url=context().links.page("workbench.section"))


def _url(section: Section, **query: object) -> str:
    return context().links.page("workbench.section", name=section.id, **query)
