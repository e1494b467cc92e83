"""The chosen step's fields and buttons."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from tutorial.authoring.lesson_editing.causes import cause_of, is_pinned
from tutorial.authoring.lesson_editing.editing import GUESS
from tutorial.authoring.lesson_editing.fields import value_of
from tutorial.authoring.lesson_editing.tasks import can_show_move
from tutorial.core.game import AnyGame
from tutorial.core.message import Message, Problem, Value
from tutorial.i18n.translator import Translator
from tutorial.lessons.lesson import LEARNER, Step
from tutorial.lessons.moves import news, pressed_in
from tutorial.web.context import context
from tutorial.web.studio.lesson_editor.place import Place, modes_at

_KEYS = ("chapter", "title", "say", "do", "why", "right", "tip", "good", "warn", "rule", "note")
# These have no field, and are kept as they are.
_IN_THE_FILE = {"figure", "let", "pin", "skip", "exercise", "among", "breaks", "taught", "routine"}


@dataclass(frozen=True)
class Field:
    step: str  # Empty for the lesson's own.
    name: str
    value: str
    reading: Markup | None = None  # As the learner reads it, if that differs.


@dataclass(frozen=True, kw_only=True)
class StepForm:
    id: str
    number: int
    fields: Mapping[str, Field]
    cause: Message | None
    is_pinned: bool
    kind: str  # move, decision or question. Empty for a step with only words.
    before: list[Message]  # What happens just before it.
    has_auto: bool
    has_setup: bool
    has_lights: bool
    has_more: bool
    is_fixed: bool  # The game makes up its task.
    is_last: bool
    can_go_up: bool
    can_go_down: bool
    can_be_removed: bool
    can_show_move: bool
    right_moves: list[list[Value]]
    wrong_moves: list[tuple[list[list[Value]], Field]]
    answer: int | None
    is_vague: bool  # Its ready-made instruction does not name the number that it asks for.
    wrong_answers: list[tuple[str, Field]]
    mode_urls: Mapping[str, str]
    position_url: str | None


def step_form(place: Place) -> StepForm:
    outline, index, played, game = place.outline, place.index, place.played, place.outline.game
    written, step = outline.script.step[index], played.outcome
    keys = written.model_dump(exclude_defaults=True)
    readings = _readings(place)

    def field(table: dict[str, Any], key: str, within: str = "") -> Field:
        value = value_of(table, key)
        return Field(written.id, within + key, value, readings.get(value))

    def replies(key: str) -> list[tuple[dict[str, Any], Field]]:
        return [(it, field(it, "say", f"{key}.{i}.")) for i, it in enumerate(keys.get(key, []))]

    fields = [field(keys, key) for key in (*_KEYS, "prompt")]
    fields += [field(keys.get("ask", {}), key, "ask.") for key in ("right", "wrong")]
    is_fixed, task = outline.is_made_up(index), played.written
    is_movable = not (is_fixed or outline.is_last(index))
    lines = [written.move] if written.move else written.accept
    seen = game.view(played.before, LEARNER)
    return StepForm(
        id=written.id,
        number=index + 1,
        fields={it.name: it for it in fields},
        cause=cause_of(game, played),
        is_pinned=is_pinned(played),
        kind="move" if task.move else "decision" if task.accept else "question" * bool(task.ask),
        before=[event.story for event in news(game.view(played.state, LEARNER), seen)],
        has_auto=bool(written.auto),
        has_setup=written.setup is not None,
        has_lights=bool(written.show or written.mark or written.dead),
        has_more=bool(keys.keys() & _IN_THE_FILE),
        is_fixed=is_fixed,
        is_last=outline.is_last(index),
        can_go_up=is_movable and index > 0 and not outline.is_made_up(index - 1),
        can_go_down=is_movable and not outline.is_last(index + 1),
        can_be_removed=is_movable,
        can_show_move=can_show_move(keys),
        right_moves=[_in_words(game, line) for line in lines],
        wrong_moves=[
            ([_in_words(game, line) for line in it["moves"]], reply)
            for it, reply in replies("instead")
        ],
        answer=step.question.answer if isinstance(step, Step) and step.question else None,
        is_vague=written.do == _reader(place).plain(GUESS),
        wrong_answers=[(it["calc"], reply) for it, reply in replies("hint")],
        mode_urls={mode: place.url(mode=mode) for mode in modes_at(outline, index)},
        position_url=None if is_fixed else position_url(place, written.id),
    )


def position_url(place: Place, step: str | None = None) -> str | None:
    """None in a game whose positions cannot be laid out."""
    if place.outline.game.layout is None:
        return None
    return context().links.page("position.page", key=place.draft.key, step=step)


def _reader(place: Place) -> Translator:
    return Translator(context().locales, place.draft.language, place.outline.game.id)


def _readings(place: Place) -> dict[str, Markup]:
    """By their source, for texts that hold a number or emphasis."""
    step = place.played.outcome
    if not isinstance(step, Step):
        return {}
    reader = _reader(place)
    marked = (passage for _, passage in step.passages if {*"{*"} & {*passage.text})
    return {passage.text: reader.html(passage, blocks=True) for passage in marked}


def _in_words(game: AnyGame, line: str) -> list[Value]:
    with suppress(Problem):  # A pattern with a star is no move.
        return [game.sparring.instruct(game.read_move(move)) for move in pressed_in(line)]
    return [line]
