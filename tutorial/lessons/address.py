"""Where a learner is in a lesson, and what they have done there."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import quote, urlencode

from tutorial.core.game import Spot
from tutorial.lessons.lesson import Lesson


@dataclass(frozen=True)
class Address:
    """All that a page of a lesson depends on, apart from its language."""

    step: str
    presses: tuple[Spot, ...] = ()  # In a decision, they begin with those of its moves so far.
    answer: str | None = None
    shown: bool = False  # The learner has asked to be shown the answer.
    misses: int = 0  # In a test: at this step, before this press or answer.
    # In a lesson that is scored:
    missed: tuple[str, ...] = ()  # The tasks whose rules are to be gone over.
    known: tuple[str, ...] = ()  # And those whose rules were kept.
    is_alone: bool = False  # Only this task is being done again, and then the path follows.

    @property
    def results(self) -> dict[str, bool]:
        return dict.fromkeys(self.known, True) | dict.fromkeys(self.missed, False)

    def with_results(self, lesson: Lesson, results: Mapping[str, bool | None]) -> "Address":
        return replace(
            self,
            missed=tuple(step for step in lesson.by_id if results.get(step) is False),
            known=tuple(step for step in lesson.by_id if results.get(step)),
        )

    def fields(self, lesson: Lesson) -> list[tuple[str, object]]:
        fields: list[tuple[str, object]] = [("seed", lesson.seed)] if lesson.seed else []
        fields += [("level", lesson.level)] if lesson.level else []
        fields += [("press", spot) for spot in self.presses]
        fields += [("answer", self.answer)] if self.answer is not None else []
        fields += [("show", "answer")] if self.shown else []
        fields += [("misses", self.misses)] if self.misses else []
        fields += [("only", "task")] if self.is_alone else []
        fields += [("missed", step) for step in self.missed]
        return fields + [("known", step) for step in self.known]

    def query(self, lesson: Lesson) -> str:
        return f"?{urlencode(fields)}" if (fields := self.fields(lesson)) else ""

    def path(self, lesson: Lesson) -> str:
        """The URL, from after its locale."""
        return quote(f"{lesson.game.id}/{lesson.id}/{self.step}") + self.query(lesson)
