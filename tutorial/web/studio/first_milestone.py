"""The workbench's milestones. The first is whatever the quick start's pages are heard to say."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from flask import current_app, request

from tutorial.authoring.milestones import Milestone, by_catalogue, whole_lesson
from tutorial.authoring.step_pages import step_pages
from tutorial.authoring.strings import Strings
from tutorial.core.message import SOURCE_LANGUAGE, Key, Message
from tutorial.i18n.locales import Locales
from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.path import QUICK_START
from tutorial.web.common.content import CACHE_BYTES, CONTENT, Content

_known: WeakKeyDictionary[Strings, list[Milestone]] = WeakKeyDictionary()


class _Listener(Locales):
    """It has no translations, and notes each that a page asks for."""

    def __init__(self) -> None:
        super().__init__()
        self.asked: list[Key] = []

    def find(self, code: str, message: Message, game: str | None = None) -> None:
        self.asked.append(message.key)


def milestones(strings: Strings, content: Content) -> list[Milestone]:
    if strings not in _known:
        index = content.lesson_index
        quick = [lesson for (_, id), lesson in index.lessons.items() if id == QUICK_START][:1]
        first = (whole_lesson(strings, lesson, _said(lesson, content)) for lesson in quick)
        _known[strings] = [*first, *by_catalogue(strings, index)]
    return _known[strings]


def _said(lesson: Lesson, content: Content) -> dict[Key, Address]:
    """Each string on the way through the lesson, with the first page that says it."""
    listener, said = _Listener(), dict[Key, Address]()
    listened_to = content.speaking(listener, CACHE_BYTES)

    def visit(address: Address, query: str = "", method: str = "GET") -> None:
        url = f"/{SOURCE_LANGUAGE}/{address.path(lesson)}{query}"
        with current_app.test_request_context(url, method=method):
            request.environ[CONTENT] = listened_to
            current_app.full_dispatch_request()
        while listener.asked:
            said.setdefault(listener.asked.pop(0), address)

    for step in lesson.steps:
        for address in _different_pages(lesson, step):
            visit(address)
    last = Address(lesson.steps[-1].id)
    visit(last, method="POST")  # An empty rating, which is turned down and stores nothing.
    visit(last, "?thanks=1")
    # Without any of these, the lesson would call itself partly translated.
    return said | {text.key: last for text in lesson.passages if text.key not in said}


def _different_pages(lesson: Lesson, step: Step) -> Iterator[Address]:
    """Of the hundreds of wrong presses, one for each thing that can be said to them."""
    seen: set[object] = set()
    for page in step_pages(lesson, step):
        replies = (page.verdict.label, *page.verdict.reasons) if page.verdict else ()
        look = bool(page.held), *(key for reply in replies for key in _sentences(reply))
        if look not in seen:
            seen.add(look)
            yield page.address
    if step.question:
        yield Address(step.id, shown=True)


def _sentences(message: Message) -> Iterator[Key]:
    """Not its names, which the table says too."""
    if not message.context:
        yield message.key
    for value in message.values.values():
        if isinstance(value, Message):
            yield from _sentences(value)
