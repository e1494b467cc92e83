"""A class's results as the rows of a spreadsheet."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from tutorial.classroom.names import pupil_name
from tutorial.classroom.results import attempts_at
from tutorial.classroom.votes import Group
from tutorial.core.game import Refusal
from tutorial.core.message import Message
from tutorial.lessons.attempt import ILLEGAL, OFF_SCRIPT, RIGHT, SHOWN, WRONG, Attempt, settled
from tutorial.lessons.lesson import LEARNER, Lesson, Step
from tutorial.store.register import Register

Cells = tuple[int | str, ...]
_Words = int | str | Message | tuple[Message, ...]

# These words and the headings are a format that teachers' spreadsheets rely on.
_HEADINGS = (
    Message("Pupil"),
    Message("Number in the register"),
    Message("Step"),
    Message("Rule"),
    Message("Answer"),
    Message("Result"),
    Message("Remark"),
    Message("How many"),
)
_NO_ANSWER = Message("no answer")
_RESULTS = {
    RIGHT: Message("right"),
    OFF_SCRIPT: Message("legal, but another move"),
    ILLEGAL: Message("against the rules"),
    WRONG: Message("wrong"),
    SHOWN: Message("shown"),
}


def rows(lesson: Lesson, register: Register, say: Callable[[Message], str]) -> Iterator[Cells]:
    """Headings, a row for each pupil at each step that anybody answered, and each show of hands.

    Pupils make the same few attempts, so each is judged and worded once for the whole class.
    """
    said: dict[str, str] = {}

    def word(value: _Words) -> int | str:
        if isinstance(value, tuple):
            return " ".join(str(word(sentence)) for sentence in value)
        if not isinstance(value, Message):
            return value
        key = repr(value)
        return said.get(key) or said.setdefault(key, say(value))

    @cache
    def cells(step_id: str, stored: tuple[str, ...], is_late: bool = False) -> Cells:
        return *tasks[step_id], *map(word, _outcome(lesson, lesson.by_id[step_id], stored, is_late))

    yield tuple(map(say, _HEADINGS))
    tasks = {step.id: (step.index + 1, say(step.rule)) for step in lesson.tasks}
    asked = [step_id for step_id in tasks if register.attempts[step_id]]
    for pupil in sorted(register.pupils, key=lambda pupil: (pupil.number or 0, pupil.id)):
        who = say(pupil_name(pupil)), pupil.number or ""
        for step_id in asked:
            stored = tuple(register.attempts[step_id].get(pupil.id, ()))
            yield *who, *cells(step_id, stored, (step_id, pupil.id) in register.after_reveal), 1
        if not asked:
            yield *who, "", "", "", word(_NO_ANSWER), "", 1
    for step_id in tasks:
        for vote, count in register.hands[step_id].items():
            yield word(Message("Show of hands")), "", *cells(step_id, (vote,)), count


def _outcome(
    lesson: Lesson, step: Step, stored: Sequence[str], is_late: bool
) -> tuple[_Words, _Words, _Words]:
    """The first attempt's answer, its result and a remark."""
    attempts = attempts_at(lesson, step, stored)
    if not attempts:
        return "", _NO_ANSWER, ""
    first = attempts[0]
    remark = _remark(step, first, settled(lesson, attempts))
    if is_late and first.kind == RIGHT:
        remark = Message("answered after the class had seen the answer")
    return _answer(lesson, step, first), _RESULTS[first.kind], remark


def _remark(step: Step, first: Attempt, decided: Attempt | None) -> _Words:
    if decided and decided is not first:
        # The summary goes by this later attempt, because the first was beside the point.
        result = decided.mistake or _RESULTS[decided.kind]
        if first.mistake:
            return Message("{mistake} Then: {result}", mistake=first.mistake, result=result)
        return Message("Then: {result}", result=result)
    if first.kind == OFF_SCRIPT and first.keeps_rule is False:
        return Message("a miss, because the task has one right move")
    return Group.of(step, first).remarks if first.kind in (ILLEGAL, WRONG) else ""


def _answer(lesson: Lesson, step: Step, made: Attempt) -> _Words:
    if step.question:
        return int(made.text) if made.text.lstrip("-").isdigit() else ""
    if made.kind == ILLEGAL:
        return _tried(lesson, step, made.text)
    if step.decision:
        return Group.of(step, made).moves
    return _story(lesson, step.index, made.text) if made.kind in (RIGHT, OFF_SCRIPT) else ""


def _tried(lesson: Lesson, step: Step, text: str) -> tuple[Message, ...]:
    """An illegal move, after any right ones. Nothing if the game does not name it."""
    game, state, earlier, presses = lesson.game, step.state, (), tuple(text.split())
    if step.decision:
        position, presses = step.decision.follow(presses)
        state, earlier = position.state, position.line
    refusal = game.press(state, presses)
    if not isinstance(refusal, Refusal) or refusal.move is None:
        return ()
    return tuple(map(game.sparring.instruct, (*earlier, refusal.move)))


@lru_cache(maxsize=1024)  # It takes a whole view of the table to tell one move.
def _story(lesson: Lesson, index: int, presses: str) -> Message:
    """As the game's log tells it; or, if it keeps none, as an instruction."""
    game, step = lesson.game, lesson.steps[index]
    move = game.press(step.state, presses.split())
    log = game.view(game.apply(step.state, move), LEARNER).log
    told = log[len(step.view.log) :] or log  # A new round may have begun a new log.
    return told[0].story if told else game.sparring.instruct(move)
