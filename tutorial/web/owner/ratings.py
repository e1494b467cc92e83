"""The section on what learners said at the end of a lesson."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import mean

from babel.numbers import format_decimal

from tutorial.core.message import Message
from tutorial.i18n.language import cldr
from tutorial.store.database import DatabaseDown
from tutorial.store.feedback import Feedback, all_feedback
from tutorial.web.context import context

COMMENTS_SHOWN = 20


@dataclass(frozen=True)
class Rated:
    game: Message | str  # Its id, if it is no longer here.
    lesson: Message | str
    count: int
    average: str


@dataclass(frozen=True)
class Comment:
    game: Message | str
    lesson: Message | str
    feedback: Feedback


@dataclass(frozen=True)
class Ratings:
    lessons: list[Rated]  # The most rated first.
    comments: list[Comment]  # The latest first.
    has_older_comments: bool
    csv_url: str


def ratings_section() -> Ratings | None:
    try:
        everything = all_feedback(context().database)
    except DatabaseDown:
        return None
    stars: dict[tuple[str, str], list[int]] = defaultdict(list)
    for each in everything:
        if each.rating:
            stars[each.game, each.lesson].append(each.rating)
    rated = (Rated(*_titles(*key), len(given), _average(given)) for key, given in stars.items())
    said = [each for each in reversed(everything) if each.comment]
    return Ratings(
        lessons=sorted(rated, key=lambda lesson: -lesson.count),
        comments=[Comment(*_titles(c.game, c.lesson), c) for c in said[:COMMENTS_SHOWN]],
        has_older_comments=len(said) > COMMENTS_SHOWN,
        csv_url=context().links.page("owner.ratings"),
    )


def _titles(game: str, lesson: str) -> tuple[Message | str, Message | str]:
    found = context().lesson_index.lessons.get((game, lesson))
    return (found.game.title, found.title) if found else (game, lesson)


def _average(stars: list[int]) -> str:
    return format_decimal(mean(stars), "0.0", locale=cldr(context().links.locale) or "en")
