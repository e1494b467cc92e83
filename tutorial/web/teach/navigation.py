"""How the teacher's two windows go from slide to slide, and keep in step with each other.

With a class, each button is a POST and both windows follow the server. With none, each is a link,
and the windows tell each other where they are.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal, TypeAlias

from tutorial.classroom.presenting import Presentation, Stage
from tutorial.classroom.slides import CHOICES, Slide
from tutorial.core.message import Message
from tutorial.web.common.lessons import lesson_today
from tutorial.web.common.screen import Link
from tutorial.web.context import context
from tutorial.web.teach.dealing import deal_url
from tutorial.web.teach.lesson_links import LessonLinks

PRESENTER, NOTES = "presenter", "notes"  # The windows.
Show: TypeAlias = Literal["join", "notes"] | None  # What the teacher has laid over the table.


@dataclass(frozen=True)
class Control:
    """A link; or, if it has a method, a button that sends these fields."""

    url: str
    method: Literal["get", "post"] | None = None
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ClickerControls:
    """The row at the foot of either window."""

    back: Control | None
    onward: Control | None
    onward_label: Message | None
    call_back: Control | None
    vote: Control | None  # On a routine move.


@dataclass(frozen=True)
class Navigation(ABC):
    presentation: Presentation
    window: str

    scripts: ClassVar[tuple[str, ...]]

    @abstractmethod
    def url(self, window: str, show: Show = None) -> str:
        """That window at this slide."""

    @abstractmethod
    def to(self, slide: Slide) -> Control:
        """Takes both windows to that slide."""

    @abstractmethod
    def hooks(self) -> dict[str, object]:
        """The attributes that the scripts read."""

    def onward(self, slide: Slide) -> Control:
        """The control that also takes along the hands on this page."""
        return self.to(slide)

    def printouts(self) -> list[Link]:
        """With this very seed's tasks. None once a class's lesson has been changed or deleted."""
        lesson = self.presentation.lesson
        today = lesson_today(lesson.game.id, lesson.id)
        return LessonLinks.of(lesson).printouts() if today and today.source == lesson.source else []

    def deal_url(self) -> str | None:
        """Begins again with new tasks. A class keeps those that its results are about."""
        return None

    def controls(self) -> ClickerControls:
        now = self.presentation
        back, onward, vote = now.back, now.onward, now.optional_vote
        return ClickerControls(
            back=self.to(back) if back else None,
            onward=self.onward(onward.slide) if onward else None,
            onward_label=onward.label if onward else None,
            call_back=self.to(now.slide) if now.stage is Stage.OWN_PACE else None,
            vote=self.to(vote) if vote else None,
        )


@dataclass(frozen=True)
class WithoutClass(Navigation):
    tally: str  # Nothing is stored, so every address carries each show of hands.

    scripts = ("teach/tally.js", "teach/twin.js")

    def url(self, window: str, show: Show = None) -> str:
        return self._url(window, self.presentation.slide, tally=self.tally or None, show=show)

    def to(self, slide: Slide) -> Control:
        return Control(self._url(self.window, slide, tally=self.tally or None))

    def onward(self, slide: Slide) -> Control:
        if self.window == PRESENTER and self.presentation.slide.phase == CHOICES:
            fields = {**LessonLinks.of(self.presentation.lesson).query, "tally": self.tally}
            return Control(self._url(PRESENTER, slide).partition("?")[0], "get", fields)
        return self.to(slide)

    def deal_url(self) -> str | None:
        return deal_url(self.presentation.lesson, "slides")

    def hooks(self) -> dict[str, object]:
        lesson = self.presentation.lesson
        return {
            "data-window": self.window,
            "data-slides": f"{lesson.game.id}/{lesson.id}",
            "data-number": self.presentation.slide.number,
            "data-twin": self.url(NOTES if self.window == PRESENTER else PRESENTER),
        }

    def _url(self, window: str, slide: Slide, **query: str | None) -> str:
        name = "slides" if window == PRESENTER else window
        links = LessonLinks.of(self.presentation.lesson)
        return links.slide(name, slide.number, slide.phase, **query)


@dataclass(frozen=True)
class WithClass(Navigation):
    code: str
    poll_url: str

    scripts = ("common/follow.js", "teach/save_hands.js")

    def url(self, window: str, show: Show = None) -> str:
        return context().links.page("present.window", code=self.code, window=window, show=show)

    def to(self, slide: Slide) -> Control:
        """The step's id is only ever posted, so no address on the projector shows it."""
        return self.post("step", step=slide.step.id, phase=slide.phase)

    def hooks(self) -> dict[str, object]:
        return {"data-window": self.window, "data-poll": self.poll_url}

    def post(self, to: str, **fields: str) -> Control:
        """A button that `present.steer` understands."""
        leading = {} if self.presentation.stage is Stage.OWN_PACE else {"leading": "1"}
        return Control(self._here, "post", {**leading, "to": to, **fields})

    @cached_property
    def _here(self) -> str:
        return self.url(self.window)
