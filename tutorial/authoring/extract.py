"""Reads the strings out of our templates and code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from babel.messages.extract import extract_from_file

from tutorial import paths
from tutorial.authoring import context
from tutorial.authoring.source import Sheet, Source
from tutorial.changes import digest, stamp, until_changed
from tutorial.core.game import Blanks
from tutorial.core.message import Key, Message, Name, Plural, Unit
from tutorial.i18n.blanks import blank_names
from tutorial.i18n.packages import AUTHORING, INTERFACE, Part, part_of, parts
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Address

_Sort = Literal["sentence", "name", "problem"]


class _Call(NamedTuple):
    sort: _Sort
    text: str
    plural: str | None = None
    kind: str | None = None
    remarks: Sequence[str] = ()


# The calls that hold a string, and which of their arguments it is.
_CALLS: dict[_Sort, dict[str, Any]] = {
    "sentence": {"_": None, "Message": None, "ngettext": (1, 2), "Plural": (1, 2)},
    "name": {"Name": ((1, "c"), 2), "Unit": (1, 2)},
    "problem": {"Problem": None},
}
_PROBLEMS = Part(AUTHORING, Message("Faults in a lesson, a catalogue or a record").text, None)
_NAMES = Message("Names and counts").text


def code_version() -> str:
    """Changes whenever a module or a template does."""
    return digest([(file, stamp(file)) for file in _files()])


def code_sheets(walkthroughs: Sequence[Lesson]) -> list[Sheet]:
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
    sheets: dict[str, Sheet] = {}
    seen: set[tuple[str | None, Key]] = set()
    for call, part in found:
        # A game, like the shared pages, has each string once: in its most needed file.
        if (owned := (part.game, (call.kind, call.text))) not in seen:
            seen.add(owned)
            id = part.catalogue + "--" + re.sub(r"\W+", "-", part.title.lower())
            earlier = sheets[id].sources if id in sheets else ()
            source = _source(call, part, lessons[part.game])
            sheets[id] = Sheet(id, None, Message(part.title), (*earlier, source))
    return list(sheets.values())


def _found() -> Iterator[tuple[_Call, Part]]:
    for file in _files():
        calls = _calls(file)
        part = part_of(file) if calls else _PROBLEMS
        for call in calls:
            # A game's names and counts have a sheet of their own, and so have all problems.
            if call.sort == "problem":
                yield call, _PROBLEMS
            elif call.sort == "name" and part.game:
                yield call, replace(part, catalogue=part.game, title=_NAMES, page="{lesson}")
            else:
                yield call, part
    for part in parts():
        yield _Call("sentence", part.title), part_of(Path(__file__))


def _files() -> list[Path]:
    found = (
        paths.PACKAGE.glob("**/*.py"),
        paths.PACKAGE.glob("games/*/templates/*.html"),
        paths.TEMPLATES.glob("**/*.html"),
    )
    return [file for files in found for file in sorted(files, key=Path.as_posix)]


@until_changed
def _calls(path: Path) -> list[_Call]:
    method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
    calls, code = [], path.read_text(encoding="utf-8")
    for sort, keywords in _CALLS.items():
        if not re.search(rf"\b({'|'.join(keywords)})\(", code):  # Far quicker than parsing it.
            continue
        for _, texts, remarks, kind in extract_from_file(
            method, path, keywords, ["Translators:"], {"silent": "false"}, strip_comment_tags=True
        ):
            text, plural = (texts, None) if isinstance(texts, str) else texts
            calls.append(_Call(sort, text, plural, kind, remarks))
    return calls


def _source(call: _Call, part: Part, lesson: Lesson) -> Source:
    blanks = {**context.BLANKS, **(lesson.game.handbook.blanks if part.game else {})}
    message = _sample(call, blanks)
    notes = context.placeholders(message, {name: meaning for name, (meaning, _) in blanks.items()})
    first, last = (Address(lesson.steps[index].id).path(lesson) for index in (0, -1))
    address = part.page and part.page.format(lesson=first, last=last, game=lesson.game.id)
    where = f"The name of a {call.kind}" if call.kind else part.title
    return Source(part.catalogue, message, where, address, (*call.remarks, *notes), part.game)


def _sample(call: _Call, blanks: Blanks) -> Message:
    names = blank_names(call.plural or call.text)
    values = {name: blanks[name][1] if name in blanks else "…" for name in names}
    if call.kind:
        return Name(call.kind, call.text, **values)
    if call.plural:
        values.pop("n", None)
        return (Unit if call.sort == "name" else Plural)(call.text, call.plural, 5, **values)
    return Message(call.text, **values)
