"""Reads the strings out of templates and code: ours, and each installed game's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from babel.messages.extract import extract_python
from jinja2 import Environment
from jinja2.ext import babel_extract, extract_from_ast

from tutorial import game_files, paths
from tutorial.authoring.placeholders import BLANKS
from tutorial.authoring.source_string import Section, SourceString
from tutorial.changes import digest, stamp, until_changed
from tutorial.core.game import Blanks
from tutorial.core.message import Key, Message, Name, Plural, Problem, Unit
from tutorial.discovery import installed_games
from tutorial.i18n.blanks import blank_names
from tutorial.i18n.packages import AUTHORING, INTERFACE, StringGroup, part_of, parts
from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson

_Sort = Literal["sentence", "name", "problem"]


class _Call(NamedTuple):
    sort: _Sort
    text: str
    plural: str | None = None
    kind: str | None = None
    remarks: Sequence[str] = ()


# The calls that hold a string. A file's strings are listed sort by sort, in this order.
_SORTS: dict[str, _Sort] = {
    **dict.fromkeys(("_", "Message", "ngettext", "Plural"), "sentence"),
    **dict.fromkeys(("Name", "Unit"), "name"),
    "Problem": "problem",
}
_ANY_CALL = re.compile(rf"\b({'|'.join(_SORTS)})\(".encode())
_REMARK = "Translators:"
_PROBLEMS = StringGroup(
    AUTHORING, Message("Faults in a lesson, a catalogue or a record").text, None
)
_NAMES = Message("Names and counts").text


def code_version() -> str:
    """Changes whenever a module or a template does."""
    return digest([(file, stamp(file)) for file in _files()])


def code_sections(walkthroughs: Sequence[Lesson]) -> list[Section]:
    """Each game's walkthrough lends its addresses to that game's strings."""
    lessons: dict[str | None, Lesson] = {lesson.game.id: lesson for lesson in walkthroughs}
    lessons[None] = walkthroughs[0]
    found = sorted(
        (pair for pair in _found() if pair[1].game in lessons),
        key=lambda pair: (
            pair[1].catalogue not in (INTERFACE, pair[1].game),
            pair[1].catalogue == AUTHORING,
        ),
    )
    groups: dict[tuple[str, str], list[SourceString]] = {}
    seen: set[tuple[str | None, Key]] = set()
    for call, part in found:
        # A game, like the shared pages, has each string once: in its most needed file.
        if (owned := (part.game, (call.kind, call.text))) not in seen:
            seen.add(owned)
            id = part.catalogue + "--" + re.sub(r"\W+", "-", part.title.lower())
            with suppress(Problem):  # No page can say a text with a stray brace.
                string = _string(call, part, lessons[part.game])
                groups.setdefault((id, part.title), []).append(string)
    return [Section(id, Message(title), tuple(strings)) for (id, title), strings in groups.items()]


def _found() -> Iterator[tuple[_Call, StringGroup]]:
    for file in _files():
        if calls := _calls(file):
            part = part_of(file)
            yield from ((call, _part_for(call, part)) for call in calls)
    ours, titles = part_of(Path(__file__)), {part.title for part in parts() if part.is_ours}
    for part in parts():
        if part.is_ours:
            yield _Call("sentence", part.title), ours
        elif part.title not in titles:
            yield _Call("sentence", part.title), replace(part, page=None)


def _part_for(call: _Call, of_file: StringGroup) -> StringGroup:
    """A game's names and counts have a section of their own, and so have all problems."""
    game = of_file.game
    if call.sort == "problem" and game and not of_file.is_ours:
        return replace(_PROBLEMS, catalogue=game, game=game)
    if call.sort == "problem":
        return _PROBLEMS
    if call.sort == "name" and game:
        return replace(of_file, catalogue=game, title=_NAMES, page="{lesson}")
    return of_file


def _files() -> list[Path]:
    """Our modules and templates, and those of every installed game."""
    games = sorted(installed_games(), key=lambda game: game.id)
    found = (
        paths.PACKAGE.rglob("*.py"),
        *(game_files.folder(game).rglob("*.py") for game in games),
        *(game_files.templates(game).rglob("*.html") for game in games),
        paths.TEMPLATES.rglob("*.html"),
    )
    return [*dict.fromkeys(file for files in found for file in sorted(files, key=Path.as_posix))]


@until_changed
def _calls(path: Path) -> list[_Call]:
    code = path.read_bytes()
    if not _ANY_CALL.search(code):  # Far quicker than parsing it.
        return []
    calls = []
    for _, function, found, comments in _extract(code, path.suffix):
        literals = [*found] if isinstance(found, tuple) else [found]  # None for any other argument.
        kind = literals.pop(0) if function == "Name" else None
        wanted = 2 if function in ("ngettext", "Plural", "Unit") else 1
        if len(texts := [*filter(None, literals[:wanted])]) == wanted:
            remarks = [comment.removeprefix(_REMARK).strip() for comment in comments]
            plural = texts[1] if wanted == 2 else None
            calls.append(_Call(_SORTS[function], texts[0], plural, kind, remarks))
    return sorted(calls, key=lambda call: get_args(_Sort).index(call.sort))


def _extract(code: bytes, suffix: str) -> Iterable[tuple[int, str, Any, list[str]]]:
    """Each call's line, function, literal arguments and comments."""
    if suffix == ".py":
        found: Any = extract_python(BytesIO(code), dict.fromkeys(_SORTS), [_REMARK], {})
        return list(found)  # Babel declares another type than it yields.
    if _REMARK.encode() in code:  # Finding a template's comments doubles the time.
        return babel_extract(BytesIO(code), [*_SORTS], [_REMARK], {"silent": "no"})
    calls = extract_from_ast(Environment().parse(code.decode()), [*_SORTS])
    return ((*call, []) for call in calls)


def _string(call: _Call, part: StringGroup, lesson: Lesson) -> SourceString:
    blanks = {**BLANKS, **(lesson.game.handbook.blanks if part.game else {})}
    message = _sample(call, blanks)
    meanings = {name: blanks[name][0] for name in message.values if name in blanks}
    first, last = (Address(lesson.steps[index].id).path(lesson) for index in (0, -1))
    page = part.page and part.page.format(lesson=first, last=last, game=lesson.game.id)
    where = f"The name of a {call.kind}" if call.kind else part.title
    role = None if call.kind else Message(part.title)
    return SourceString(
        part.catalogue, message, part.game, where, page, meanings, call.remarks, role=role
    )


def _sample(call: _Call, blanks: Blanks) -> Message:
    names = blank_names(call.plural or call.text)
    values = {name: blanks[name][1] if name in blanks else "…" for name in names}
    if call.kind:
        return Name(call.kind, call.text, **values)
    if call.plural:
        values.pop("n", None)
        return (Unit if call.sort == "name" else Plural)(call.text, call.plural, 5, **values)
    return Message(call.text, **values)
