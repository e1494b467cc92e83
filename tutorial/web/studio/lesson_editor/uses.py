"""What can be done with a draft lesson at once."""

from dataclasses import dataclass

from tutorial import game_files
from tutorial.authoring.lesson_drafts import name_of, read_draft
from tutorial.classroom.slides import Slide
from tutorial.classroom.worksheet import exercises
from tutorial.core.message import Message
from tutorial.web.common.screen import Link
from tutorial.web.context import context
from tutorial.web.studio.lesson_editor.place import Place


@dataclass(frozen=True, kw_only=True)
class Uses:
    lesson: str  # As a class's forms name it.
    try_url: str
    try_step_url: str
    slides_url: str
    teach_url: str
    start_url: str
    printouts: list[Link]
    package_url: str
    translate_url: str


def uses_of(place: Place) -> Uses | None:
    """None while a step is impossible."""
    if place.outline.broken:
        return None
    links, game, name = context().links, place.outline.game, name_of(place.draft.id)
    lesson = read_draft(place.outline.text, name, context().games[game.id])

    def url(endpoint: str, **values: object) -> str:
        return links.page(endpoint, game=game.id, lesson=name, **values)

    sheets = {"plan": Message("Lesson plan")}
    if game_files.has_template(game, "paper.html") and exercises(lesson):
        sheets["worksheet"] = Message("Worksheet and key")
    phase = Slide.first(lesson.steps[0]).phase
    return Uses(
        lesson=f"{game.id}/{name}",
        try_url=url("learn.step"),
        try_step_url=links.lesson(lesson, place.played.written.id),
        slides_url=url("teach.without_a_class", window="slides", number=1, phase=phase),
        teach_url=f"{links.home()}teach",
        start_url=links.page("present.start"),
        printouts=[Link(text, url("teach.on_paper", sheet=it)) for it, text in sheets.items()],
        package_url=url("export.progress"),
        translate_url=links.page("translate.choose", lesson=place.draft.id),
    )
