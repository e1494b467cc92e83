"""Every address on a page comes from `Links`.

This is its live form. `pupil/links.py` keeps a lesson's links inside a class, and `export/links.py`
turns each link into a file.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar
from urllib.parse import quote, urlencode

from flask import request, url_for

from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.web.common.draft_prefix import without_draft

_NOT_PASSED_ON = ("since", "key")  # A poll's version, and the teacher's secret.


@dataclass(frozen=True)
class Links:
    root: str  # The sub-path that the site is served under.
    locale: str
    static_folder: str

    has_server: ClassVar[bool] = True
    has_other_pages: ClassVar[bool] = True  # Besides those of the lesson in hand.
    is_in_class: ClassVar[bool] = False

    def page(self, endpoint: str, **values: Any) -> str:
        """A page in the reader's language, unless another is named."""
        return self._href(url_for(endpoint, **{"locale": self.locale, **values}))

    def served(self, endpoint: str, **values: Any) -> str | None:
        """A page that needs a server, or None where there is none."""
        return self.page(endpoint, **values) if self.has_server else None

    def static(self, name: str) -> str:
        return self._href(f"{self._site_root}/{self.static_folder}/{name}")

    def home(self) -> str:
        return self._in_this_language("")

    def lesson(self, lesson: Lesson, address: Address | str | None = None) -> str:
        """A page of a lesson, by its address or its step's id; by default, the first."""
        if not isinstance(address, Address):
            address = Address(address or lesson.steps[0].id)
        return self._lesson(lesson, address)

    def form_of(self, lesson: Lesson, step: Step) -> str:
        """Where a step's answer or move is sent. The form's own fields make the query."""
        return self.lesson(lesson, step.id).partition("?")[0]

    def rule_to_go_over(self, result: Page, task: Step, taught_at: tuple[Lesson, Step]) -> str:
        """From a test's result to the step that teaches a task's rule, which leads only back."""
        (lesson, step), test = taught_at, result.lesson
        query = urlencode([("from", test.id), *(result.here.fields(test) * self.has_server)])
        return self._in_this_language(f"{quote(f'{lesson.game.id}/{lesson.id}/{step.id}')}?{query}")

    def replies(self, page: Page) -> dict[str, str] | None:
        """A question's reply pages, where no server can judge an answer."""
        return None

    def page_for(self, asked: Page) -> Page:
        """What is drawn at its address. In an export, one page may stand for many."""
        return asked

    def in_language(self, code: str, rest: str) -> str:
        """This page in another language, by way of the redirect that saves the choice."""
        return same_page_under(f"language/{code}", rest)

    def outside_a_class(self) -> "Links":
        return self

    @cached_property
    def _site_root(self) -> str:
        return without_draft(self.root)

    def _lesson(self, lesson: Lesson, address: Address) -> str:
        return self._in_this_language(address.path(lesson))

    def _in_this_language(self, rest: str) -> str:
        return self._href(f"{self.root}/{self.locale}/{rest}")

    def _href(self, url: str) -> str:
        return url


def with_query(url: str, **fields: object) -> str:
    """Adds to the query that it may have, such as a drill's seed."""
    return f"{url}{'&' if '?' in url else '?'}{urlencode(fields)}"


def same_page_under(prefix: str, rest: str) -> str:
    """It always begins with our own prefix, so it cannot lead to another site."""
    query = urlencode(
        [(k, v) for k, v in request.args.items(multi=True) if k not in _NOT_PASSED_ON]
    )
    return f"{request.script_root}/{prefix}/{quote(rest)}{'?' if query else ''}{query}"
