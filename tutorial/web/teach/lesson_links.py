"""The addresses of a lesson's slides and printouts, and which tasks those of a drill hold."""

from typing import NamedTuple

from tutorial.classroom.slides import Slide
from tutorial.classroom.worksheet import exercises
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.web.common.screen import Link
from tutorial.web.context import context
from tutorial.web.teach.paper_screens import draws_on_paper


class LessonLinks(NamedTuple):
    """To the tasks of that seed and level, which need not be made until a link is followed."""

    lesson: Lesson
    seed: int | None
    level: int | None

    @staticmethod
    def of(lesson: Lesson) -> "LessonLinks":
        return LessonLinks(lesson, lesson.seed, lesson.level)

    @property
    def query(self) -> dict[str, str]:
        """An address with no seed has seed 1."""
        fields = {"seed": self.seed if self.seed != 1 else None, "level": self.level}
        return {name: str(value) for name, value in fields.items() if value}

    def slide(
        self, window: str = "slides", number: int = 1, phase: str = "", **query: str | None
    ) -> str:
        phase = phase or Slide.first(self.lesson.steps[number - 1]).phase
        which = {"window": window, "number": number, "phase": phase}
        return self._page("teach.without_a_class", **which, **query)

    def printouts(self) -> list[Link]:
        sheets = {"plan": Message("Lesson plan")}
        if draws_on_paper(self.lesson.game):
            if exercises(self.lesson):
                sheets["worksheet"] = Message("Worksheet and key")
            if self.lesson.opening:
                sheets["setup"] = Message("Setting up a real game")
        return [Link(text, self.sheet(name)) for name, text in sheets.items()]

    def sheet(self, name: str) -> str:
        return self._page("teach.on_paper", sheet=name)

    def package(self) -> str | None:
        """Where it is made into a SCORM package, which takes a server."""
        return self._page("export.progress") if context().links.has_server else None

    def _page(self, endpoint: str, **values: object) -> str:
        game, name = self.lesson.game.id, self.lesson.id
        return context().links.page(endpoint, game=game, lesson=name, **self.query, **values)
