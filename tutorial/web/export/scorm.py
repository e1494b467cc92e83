"""One lesson as a SCORM 1.2 package: its exported pages, a launcher around them, and a manifest."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from flask import Flask

from tutorial.changes import digest
from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.loader import reseeded
from tutorial.lessons.page import Page
from tutorial.web.common.lessons import find_lesson
from tutorial.web.common.screen import draw
from tutorial.web.context import Services, context
from tutorial.web.export.crawler import Crawler, File
from tutorial.web.export.fonts import UsedLetters
from tutorial.web.export.links import ExportLinks
from tutorial.web.export.screens import LauncherScreen

_LAUNCHER = "index.html"
_TITLE_LIMIT = 200  # SCORM's.
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


class OneLesson(NamedTuple):
    """What a package holds."""

    game: str
    lesson: str
    language: str
    seed: int | None
    level: int | None


@dataclass(frozen=True)
class PackageLinks(ExportLinks):
    has_other_pages: ClassVar[bool] = False

    @staticmethod
    def file_name(url: str) -> str:
        """Short and in ASCII, whatever the lesson and its steps are called."""
        return url[1:] if url.startswith("/static/") else f"pages/{digest(url)}.html"

    def static(self, name: str) -> str:
        """Pupils share browsers, so the pages ask the launcher what to remember."""
        return super().static("export/packaged.js" if name == "common/memory.js" else name)

    def rule_to_go_over(self, result: Page, task: Step, taught_at: tuple[Lesson, Step]) -> str:
        """It names the test's seed and level, so that the way back leads to the same tasks."""
        (lesson, step), test = taught_at, result.lesson
        return self.page(
            "learn.step",
            game=lesson.game.id,
            lesson=lesson.id,
            step=step.id,
            **{"from": test.id, **dict(Address(task.id).fields(test))},
        )


def package_files(app: Flask, wanted: OneLesson) -> Iterator[File]:
    """Each file once. Raises `RuntimeError` if a page links to one that cannot be drawn."""
    services: Services = app.extensions["firstturn"]
    content = services.watcher.content().only(wanted.game, wanted.language)
    crawler, start = Crawler(app, content, PackageLinks), f"/{wanted.language}/{wanted.game}/"

    with crawler.visiting(start, folder="") as links:
        lesson = find_lesson(wanted.game, wanted.lesson)
        if wanted.seed and (wanted.seed, wanted.level) != (lesson.seed, lesson.level):
            lesson = reseeded(lesson, wanted.seed, wanted.level)
        for step in lesson.steps:
            crawler.step = step.index
            links.lesson(lesson, step.id)
    names, letters = [], UsedLetters()
    for page in crawler.pages(len(lesson.steps)):
        names.append(page.name)
        letters.note(page.content)
        yield page

    with crawler.visiting(start, folder=""):
        title = _title(lesson)
        version = digest((sorted(names), list(lesson.by_id)))
        launcher = draw(LauncherScreen.of(lesson, title, version))
    yield File(_LAUNCHER, launcher.encode(), 99)
    letters.note(launcher.encode())
    for name, body in _static(services.static_files.files, crawler.linked, wanted.game, letters):
        names.append(f"static/{name}")
        yield File(names[-1], body, 99)
    yield File("imsmanifest.xml", _manifest(digest(wanted), title, [_LAUNCHER, *names]), 99)


def _static(
    files: Mapping[str, Path], linked: Container[str], game: str, letters: UsedLetters
) -> Iterator[tuple[str, bytes]]:
    """Style sheets lead to the fonts and to the game's art."""
    sheets = ""
    for name, path in files.items():
        if f"/static/{name}" in linked and (name == "site.css" or name.startswith("fonts/")):
            sheet = letters.trimmed(path.read_text(encoding="utf-8"))
            sheets += sheet
            yield name, sheet.encode()
        elif f"/static/{name}" in linked or name.startswith(f"{game}/"):
            yield name, path.read_bytes()
    for name, path in files.items():
        if name.startswith("fonts/") and (path.suffix == ".LICENSE" or f"{path.name})" in sheets):
            yield name, path.read_bytes()


def _title(lesson: Lesson) -> str:
    say = context().translator.html
    return " · ".join(say(title).striptags() for title in (lesson.game.title, lesson.title))


def _manifest(identifier: str, title: str, names: list[str]) -> bytes:
    """The item's identifier is fixed: by it, an LMS keeps results when a package is replaced."""
    title = _NOT_IN_XML.sub(" ", title)[:_TITLE_LIMIT]
    root = Element(
        "manifest",
        {
            "identifier": f"first-turn-{identifier}",
            "version": "1",
            "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
            "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
        },
    )
    metadata = SubElement(root, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"
    courses = SubElement(root, "organizations", default="course")
    course = SubElement(courses, "organization", identifier="course")
    SubElement(course, "title").text = title
    item = SubElement(course, "item", identifier="lesson", identifierref="pages")
    SubElement(item, "title").text = title
    sco = {"identifier": "pages", "type": "webcontent", "adlcp:scormtype": "sco", "href": _LAUNCHER}
    resource = SubElement(SubElement(root, "resources"), "resource", sco)
    for name in names:
        SubElement(resource, "file", href=quote(name))
    indent(root)
    xml: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return xml
