"""`Links` in a class: a lesson's pages are the pupil's own, and there is no way out of them."""

from dataclasses import dataclass
from typing import ClassVar
from urllib.parse import urlencode

from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.web.links import Links, with_query

_OF_ONE_PAGE = ("press", "answer", "show")


@dataclass(frozen=True)
class ClassLinks(Links):
    code: str
    meeting: int  # Its number, or the homework's.
    is_homework: bool = False

    is_in_class: ClassVar[bool] = True

    def home(self) -> str:
        folder = f"homework/{self.meeting}/" if self.is_homework else ""
        return self._in_this_language(f"class/{self.code}/{folder}")

    def own_page(self) -> str:
        return self.page("pupil.me", code=self.code)

    def form_of(self, lesson: Lesson, step: Step) -> str:
        """The next meeting may have a step with the same id, and other numbers."""
        return with_query(self.home(), step=step.id, meeting=self.meeting)

    def rule_to_go_over(self, result: Page, task: Step, taught_at: tuple[Lesson, Step]) -> str:
        return with_query(self.lesson(result.lesson, result.step.id), over=task.id)

    def outside_a_class(self) -> Links:
        return Links(self.root, self.locale, self.static_folder)

    def _lesson(self, lesson: Lesson, address: Address) -> str:
        """By number, because an id such as `play-red-2` in the address bar would tell the move.

        The class keeps the results, and the seed, with which a pupil could try its tasks alone.
        """
        query = urlencode([pair for pair in address.fields(lesson) if pair[0] in _OF_ONE_PAGE])
        return f"{self.home()}{lesson.by_id[address.step].index + 1}{'?' if query else ''}{query}"
