"""What a teacher reads at a step, and the class does not."""

from collections.abc import Sequence
from typing import NamedTuple

from tutorial.classroom import votes
from tutorial.classroom.votes import Group
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson, Step

_READ_ALOUD = ("say", "tip", "good", "warn", "do")


class ExpectedNumber(NamedTuple):
    answer: int
    mistakes: dict[int, Message]  # By the wrong guess.


class ExpectedMove(NamedTuple):
    instruction: Message | None
    notation: str  # For a step with no instruction.
    why: Message | None


class ExpectedLines(NamedTuple):
    question: Sequence[Message]
    answers: list[Group]  # The right ones, and then the tempting ones.
    why: Message | None


class Preview(NamedTuple):
    title: Message | None
    texts: list[Message]


class TeachersNote(NamedTuple):
    step_id: str
    text: Message | None
    number: ExpectedNumber | None
    move: ExpectedMove | None
    lines: ExpectedLines | None
    next_step: Preview | None


def note_at(lesson: Lesson, step: Step) -> TeachersNote:
    texts, number, move, lines, preview = step.texts, None, None, None, None
    if question := step.question:
        number = ExpectedNumber(question.answer, {**question.hints, **question.mistakes})
    elif step.decision:
        asked = [texts[key] for key in ("say", "do") if key in texts]
        lines = ExpectedLines(asked, votes.expected(lesson, step), texts.get("right"))
    elif step.is_task:
        move = ExpectedMove(texts.get("do"), str(step.move), texts.get("why"))
    if step is not lesson.steps[-1]:
        ahead = lesson.steps[step.index + 1].texts
        preview = Preview(ahead.get("title"), [ahead[key] for key in _READ_ALOUD if key in ahead])
    return TeachersNote(step.id, texts.get("note"), number, move, lines, preview)
