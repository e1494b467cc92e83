"""Reads the strings out of our templates and code."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.extract import extract_from_file

from tutorial import paths
from tutorial.authoring import context
from tutorial.authoring.context import Place
from tutorial.authoring.source import Sheet, Source
from tutorial.core.game import Blanks
from tutorial.core.message import Message, Name, Plural, Unit
from tutorial.i18n.blanks import blank_names
from tutorial.i18n.po import Key
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.page import Address


class _Call(NamedTuple):
    place: Place | None  # Unless the file decides.
    text: str
    plural: str | None
    kind: str | None
    remarks: list[str]


# The calls that hold a string, and which of their arguments it is.
_CALLS: tuple[tuple[Place | None, dict[str, Any]], ...] = (
    (None, {"_": None, "Message": None, "ngettext": (1, 2), "Plural": (1, 2)}),
    (context.NAMES, {"Name": ((1, "c"), 2), "Unit": (1, 2)}),
    (context.PROBLEMS, {"Problem": None}),
)


def code_sheets(walkthroughs: Sequence[Lesson]) -> list[Sheet]:
    """Each game's walkthrough lends its addresses to that game's strings."""
    games = [lesson.game.id for lesson in walkthroughs]
    found = sorted(
        _found(walkthroughs),
        key=lambda pair: (
            pair[0].catalogue not in (context.INTERFACE, *games),
            pair[0].catalogue == context.AUTHORING,
        ),
    )
    sheets: dict[str, Sheet] = {}
    owners: dict[Key, set[str | None]] = defaultdict(set)  # Games, and None for the app.
    for source, place in found:
        # A string is translated once, in the most needed file; but no game needs another's files.
        known = owners[source.message.key]
        owner = None if place.catalogue else source.catalogue.removesuffix(place.suffix)
        if not known or (owner and not known & {owner, None}):
            known.add(owner)
            id = source.catalogue + "--" + re.sub(r"\W+", "-", place.title.text.lower())
            earlier = sheets[id].sources if id in sheets else ()
            sheets[id] = Sheet(id, None, place.title, (*earlier, source))
    return list(sheets.values())


def _found(walkthroughs: Sequence[Lesson]) -> Iterator[tuple[Source, Place]]:
    for file, path, lesson in _files(walkthroughs):
        for call in _calls(path):
            place = context.place_of(file)
            # A game's names and counts have a sheet of their own, and so have all problems.
            if call.place and (call.place.catalogue or not place.catalogue):
                place = call.place
            yield _source(call, place, lesson), place


def _files(walkthroughs: Sequence[Lesson]) -> Iterator[tuple[str, Path, Lesson]]:
    owners = {paths.game_folder(w.game.id): w for w in walkthroughs}
    owners |= {paths.TEMPLATES / w.game.id: w for w in walkthroughs}
    for root, pattern in (
        (paths.PACKAGE, "**/*.py"),
        (paths.TEMPLATES.parent, "templates/**/*.html"),
    ):
        for path in sorted(root.glob(pattern), key=Path.as_posix):
            file = path.relative_to(root).as_posix()
            if folder := next((parent for parent in path.parents if parent in owners), None):
                file = file.replace(f"/{folder.name}/", "/GAME/", 1)
            yield file, path, owners[folder] if folder else walkthroughs[0]


@cache
def _calls(path: Path) -> list[_Call]:
    method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
    calls, code = [], path.read_text(encoding="utf-8")
    for place, keywords in _CALLS:
        if not re.search(rf"\b({'|'.join(keywords)})\(", code):  # Far quicker than parsing it.
            continue
        for _, texts, remarks, kind in extract_from_file(
            method, path, keywords, ["Translators:"], {"silent": "false"}, strip_comment_tags=True
        ):
            text, plural = (texts, None) if isinstance(texts, str) else texts
            calls.append(_Call(place, text, plural, kind, remarks))
    return calls


def _source(call: _Call, place: Place, lesson: Lesson) -> Source:
    handbook = None if place.catalogue else lesson.game.handbook
    blanks = {**context.BLANKS, **(handbook.blanks if handbook else {})}
    message = _sample(call, blanks)
    meanings = {name: meaning for name, (meaning, _) in blanks.items()}
    notes = context.notes(message, meanings, handbook.glossary if handbook else {})
    first, last = (Address(lesson.steps[index].id).path(lesson) for index in (0, -1))
    address = place.address and place.address.format(lesson=first, last=last, game=lesson.game.id)
    catalogue = place.catalogue or lesson.game.id + place.suffix
    where = f"The name of a {call.kind}" if call.kind else place.title.text
    return Source(catalogue, message, where, address, (*call.remarks, *notes))


def _sample(call: _Call, blanks: Blanks) -> Message:
    values = {name: blanks[name][1] for name in blank_names(call.plural or call.text)}
    if call.kind:
        return Name(call.kind, call.text, **values)
    if call.plural:
        values.pop("n", None)
        return (Unit if call.place else Plural)(call.text, call.plural, 5, **values)
    return Message(call.text, **values)
