"""The way from a printout or from slides to new tasks. Only a server can deal them."""

from dataclasses import dataclass

from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.web.common.screen import Link
from tutorial.web.context import context


@dataclass(frozen=True)
class FixedTasks:
    """A worksheet that cannot be dealt afresh offers that of its game's drill, if there is one."""

    drill: Link | None


def deal_url(lesson: Lesson, sheet: str) -> str | None:
    """To that plan, worksheet or slides with new tasks at the same level, if it can have any."""
    which = {"game": lesson.game.id, "lesson": lesson.id, "level": lesson.level}
    return (
        context().links.served("teach.deal_afresh", sheet=sheet, **which) if lesson.seed else None
    )


def fixed_tasks(lesson: Lesson) -> FixedTasks | None:
    here = context()
    if lesson.seed or not here.links.has_server:
        return None
    for other in here.lesson_index.lessons.values():
        is_its_drill = other.game.id == lesson.game.id and other.script.drill
        if is_its_drill and (url := deal_url(other, "worksheet")):
            text = Message("Deal a new worksheet of “{title}”", title=other.title)
            return FixedTasks(Link(text, url))
    return FixedTasks(None)
