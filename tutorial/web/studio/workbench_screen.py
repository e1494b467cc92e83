"""The models of the workbench's pages."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from flask import request
from werkzeug.datastructures import MultiDict

from tutorial.authoring.grammar import kind_of
from tutorial.authoring.milestones import Milestone
from tutorial.authoring.po_exchange import Intake
from tutorial.authoring.source_string import Section, SourceString
from tutorial.authoring.workbench import StringEdit, Submission, Workbench
from tutorial.core.message import Fault, Message
from tutorial.i18n.language import Language
from tutorial.store.drafts import Draft
from tutorial.web.common.screen import Part, Screen
from tutorial.web.context import context
from tutorial.web.studio.desk import Desk
from tutorial.web.studio.po_files import UPLOAD_LIMIT_KB, report
from tutorial.web.studio.sharing import Sharing
from tutorial.web.studio.string_row import StringRow, columns, string_row
from tutorial.web.studio.translate_screen import FAULTS_SHOWN

FOUND_SHOWN = 30


@dataclass(frozen=True)
class SectionLink:
    title: Message
    url: str
    left: int  # How many of its strings are not done.
    is_current: bool


@dataclass(frozen=True)
class MilestoneView:
    title: Message
    done: int
    count: int
    play_url: str | None
    sections: Sequence[SectionLink]


@dataclass(frozen=True)
class SecondSource:
    """A language whose translations can be shown under the source."""

    language: Language | None  # None is the choice to show none.
    url: str
    is_current: bool


@dataclass(frozen=True)
class NameTable:
    """The names of one kind, with a column for each of their forms."""

    kind: str
    examples: Sequence[Message]
    forms: Sequence[str]
    rows: Sequence[StringRow]


@dataclass(frozen=True)
class OwnFile:
    """The file that the page is saved in, on the translator's own computer."""

    path: Path
    done: int
    count: int


@dataclass(frozen=True)
class DraftPanels:
    sharing: Sharing
    report: Sequence[Message]  # Of the files that have just been imported.
    import_url: str
    files_url: str
    file_urls: Mapping[str, str]
    replaced: Sequence[tuple[str, str, Sequence[str]]] = ()  # Source, address, earlier texts.
    upload_limit = UPLOAD_LIMIT_KB


@dataclass(frozen=True, kw_only=True)
class WorkbenchScreen(Screen):
    template = "studio/workbench.html"
    language: Language
    title: Message
    own_file: OwnFile | None
    panels: DraftPanels | None
    faults: Sequence[Fault]
    is_template: bool  # Its strings are in their own language, and can only be reworded.
    is_finished: bool
    tables: Sequence[NameTable]
    rows: Sequence[StringRow]
    replies: Sequence[StringRow]
    glossary: Mapping[str, str]
    second_sources: Sequence[SecondSource]
    also: str | None  # The second source, as the page's own forms pass it on.
    milestones: Sequence[MilestoneView]
    milestone: MilestoneView  # This page's.
    sought: str
    found: Sequence[tuple[str, str]]  # Each string's text, and its address.
    found_count: int
    own_url: str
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
    desk: Desk, section: Section, refused: StringEdit | None = None
) -> WorkbenchScreen:
    """With the texts that a save has `refused` still in their fields."""
    workbench, draft, links = desk.workbench, desk.draft, context().links
    files, sought = workbench.files, request.args.get("find", "").strip()
    found = workbench.search(sought) if sought else []
    views = {it: _milestone(desk, it, section) for it in workbench.milestones}
    names: dict[str, list[SourceString]] = defaultdict(list)
    for string in section.strings:
        if string.is_name:
            names[kind_of(string.message)].append(string)

    def row(string: SourceString) -> StringRow:
        edit = refused if refused and refused.string.id == string.id else None
        return string_row(desk, section, string, edit or workbench.untouched(string))

    return WorkbenchScreen(
        language=workbench.language,
        title=section.title,
        own_file=None if draft else _own_file(workbench, section.catalogue),
        panels=_panels(workbench, draft) if draft else None,
        faults=() if draft else _faults(workbench),
        is_template=files.is_template(section.catalogue),
        is_finished=all(view.done == view.count for view in views.values()),
        tables=[
            NameTable(kind, [s.message for s in its[:3]], columns(desk, its[0]), [*map(row, its)])
            for kind, its in names.items()
        ],
        rows=[row(string) for string in section.strings if not string.is_name],
        replies=[*map(row, workbench.replies(section))],
        glossary=files.strings.glossaries.get(section.catalogue, {}),
        second_sources=[
            SecondSource(it, _url(section, also=it.code if it else ""), it == desk.second)
            for it in (None, *workbench.second_sources)
        ],
        also=request.args.get("also"),
        milestones=[*views.values()],
        milestone=views[workbench.milestone_of(section)],
        sought=sought,
        found=[(_text(workbench, s), _url(part, _anchor=s.id)) for part, s in found[:FOUND_SHOWN]],
        found_count=len(found),
        own_url=_url(section, also=None),
        preview_url=desk.preview_url(section.strings[0]),
        previous_url=_url(workbench.neighbour(section, -1)),
        following_url=_url(workbench.neighbour(section, 1)),
        missing_url=links.page(".next_missing", section=section.id),
        check_url=links.page(".check"),
        changes_url=links.page(".changes", locale=links.locale if draft else None),
    )


def imported_screen(desk: Desk, intake: Intake, query: MultiDict[str, str]) -> WorkbenchScreen:
    """The first page, with the texts that an import has replaced."""
    sections = desk.workbench.sections
    screen = workbench_screen(desk, sections[0])
    homes = {string.id: part for part in reversed(sections) for string in part.strings}
    replaced = [
        (string.message.text, _url(homes.get(string.id, sections[0]), _anchor=string.id), texts)
        for string, texts in intake.replaced
    ]
    panels = screen.panels and replace(screen.panels, report=report(query), replaced=replaced)
    return replace(screen, panels=panels)


def checked_row(desk: Desk, edit: StringEdit) -> CheckedRow:
    section = desk.workbench.section_of(edit.string, preferred=request.form.get("section"))
    return CheckedRow(
        row=string_row(desk, section, desk.workbench.placed(edit.string, section), edit)
    )


def gone_screen(sent: Submission) -> GoneScreen:
    return GoneScreen(unsaved=sent.texts, workbench_url=context().links.page(".section"))


def _milestone(desk: Desk, milestone: Milestone, current: Section) -> MilestoneView:
    left = desk.workbench.left
    return MilestoneView(
        milestone.title,
        *desk.workbench.tally(milestone),
        play_url=milestone.page and desk.home_url + milestone.page,
        sections=[SectionLink(s.title, _url(s), left(s), s is current) for s in milestone.sections],
    )


def _own_file(workbench: Workbench, name: str) -> OwnFile:
    return OwnFile(workbench.files.path(name, workbench.folder), *workbench.progress(name))


def _panels(workbench: Workbench, draft: Draft) -> DraftPanels:
    links = context().links
    urls = {name: links.page(".export", name=name) for name in workbench.files.catalogues}
    take, give = links.page(".take_files"), links.page(".export")
    return DraftPanels(Sharing.of(draft), report(request.args), take, give, urls)


def _faults(workbench: Workbench) -> list[Fault]:
    locales = workbench.files.locales
    unread = locales.unread(workbench.files.code)[:FAULTS_SHOWN]
    return [*context().lesson_index.broken, *map(locales.shortened, unread)]


def _text(workbench: Workbench, string: SourceString) -> str:
    known = workbench.files.locales.find(workbench.files.code, string.message, string.game)
    return (known.plurals[0][""] if known else string.message.text).replace("**", "")


def _url(section: Section, **query: object) -> str:
    return context().links.page(".section", name=section.id, **query)
