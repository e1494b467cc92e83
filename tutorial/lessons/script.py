"""The format of a lesson script, and its reader. `lesson_builder.py` then plays it."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from tutorial.core.message import Problem
from tutorial.lessons.toml_reader import LIST_LIMIT, ScriptProblem, read_toml

SIZE_LIMIT_MB = 1
TEXT_LIMIT = 5000
ID_PATTERN = r"^\w[\w-]{0,63}$"
OFF_SCRIPT = "off-script"  # In `breaks`: any legal move but the step's own.
Text = Annotated[str, Field(min_length=1, max_length=TEXT_LIMIT)]


_EXAMPLES = {
    "accept": 'accept = ["…", "…"]',
    "ask": 'ask = { fact = "you.score" }',
    "exercise": 'exercise = { ask = "…", answer = "…" }',
    "hint": 'hint = [{ calc = "answer + 1", say = "…" }]',
    "instead": 'instead = [{ moves = ["…"], say = "…" }]',
    "let": 'let.rest = { calc = "20 - 3" }',
    "next": 'next = { to = "play", say = "…" }',
    "pin": "pin.you.score = -17",
    "skip": 'skip = { to = "end", say = "…" }',
    "step": "[[step]]",
}


class _Table(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, str_strip_whitespace=True, use_attribute_docstrings=True
    )


class Ask(_Table):
    fact: Text
    """The number to guess: a fact, such as you.score."""
    is_: int | None = Field(None, alias="is")
    """The answer that you expect. The lesson is refused if the engine disagrees."""
    hide: list[Text] = []
    """Further spots whose numbers would give the answer away."""
    right: Text | None = None
    """Said once the answer is found or shown. It may quote {answer}."""
    wrong: Text | None = None
    """Said to a guess that no hint expects."""
    figure: Text | None = None
    """A picture that the game draws once the answer is found or shown."""


class Hint(_Table):
    calc: Text
    """The guess that a misunderstanding leads to, such as "answer + cost"."""
    say: Text
    """Said to that guess."""
    mistake: Text | None = None
    """For a class's results: what those who guessed so did, such as "forgot the cost"."""


class Instead(_Table):
    moves: list[Text] = Field(min_length=1, max_length=LIST_LIMIT)
    """Tempting wrong moves, each after the learner's right moves so far. A * is anything."""
    say: Text
    """Why they are wrong."""
    cost: int | None = Field(None, ge=1)
    """The points that they lose. Without it, the game's coach works that out, if it can."""
    exact: bool = False
    """The cost is certain, and is stated without "about"."""


class Exercise(_Table):
    ask: Text
    """The task. The step's position, or its example, is printed with it."""
    answer: Text
    """For the answer key."""


class Let(_Table):
    calc: Text
    """How it is worked out from other facts, such as "you.score - you.column.R"."""
    means: Text | None = None
    """What it is, for translators."""


class Skip(_Table):
    to: Text
    """The id of a step."""
    say: Text
    """The link's text."""


class StepScript(_Table):
    id: str = Field(pattern=ID_PATTERN)
    """The step's address: letters, digits and hyphens. Keep it once the lesson is shared."""
    chapter: Text | None = None
    """Begins a chapter of this name."""
    title: Text | None = None
    """A heading."""
    say: Text | None = None
    """The explanation. It may hold **bold**, *italics*, lists, and facts such as {you.score}."""
    tip: Text | None = None
    """A piece of advice."""
    good: Text | None = None
    """A goal, or good news."""
    warn: Text | None = None
    """A warning."""
    do: Text | None = None
    """The action to take. It stays in view when the explanation is folded."""
    setup: dict[str, Any] | None = None
    """A fresh deal or position, in place of the game so far."""
    auto: list[Text] = []
    """Moves that are made before the step is shown, usually the opponent's."""
    move: Text | None = None
    """The one move that the learner must make."""
    accept: list[Text] = Field([], max_length=LIST_LIMIT)
    """A decision: each right move, or line of moves. Those in brackets are made for the learner."""
    among: list[Text] = Field([], max_length=LIST_LIMIT)
    """The only first moves that a decision asks about. A * stands for anything."""
    instead: list[Instead] = Field([], max_length=LIST_LIMIT)
    """A reply for each tempting wrong move of a decision."""
    why: Text | None = None
    """Why this move, said to a learner who tries another legal one."""
    right: Text | None = None
    """In a test or a decision: said once the move is found."""
    taught: Text | None = None
    """The lesson and step that teach a task's rule, such as "walkthrough/rising"."""
    show: list[Text] = []
    """Spots to highlight. A * stands for anything; "coach" is the explanation panel."""
    mark: list[Text] = []
    """Spots to mark more quietly."""
    dead: list[Text] = []
    """Spots to cross out."""
    figure: Text | None = None
    """A picture or an example that the game draws."""
    let: dict[str, Let] = {}
    """Further facts for this step's texts, each worked out from others."""
    pin: dict[str, Any] = {}
    """Facts that the wording relies on. The lesson is refused if the engine disagrees."""
    ask: Ask | None = None
    """A question whose answer is a whole number."""
    hint: list[Hint] = []
    """A reply for each wrong guess that you expect."""
    skip: Skip | None = None
    """A quiet link to another step."""
    note: Text | None = None
    """For the teacher alone: what to ask, and what pupils get wrong."""
    rule: Text | None = None
    """The rule that this move or question tests, for a class's results."""
    breaks: list[Text] = []
    """What counts against that rule: the engine's rule names, and "off-script" for a legal move."""
    prompt: Text | None = None
    """What a class sees while it chooses the move, if the heading or text would give it away."""
    routine: bool = False
    """The move teaches nothing new, so a class votes on it only if the teacher asks."""
    exercise: Exercise | None = None
    """A task for the worksheet. A question is one already."""

    @property
    def is_task(self) -> bool:
        return bool(self.move or self.accept or self.ask)


class Script(_Table):
    format: Literal[1] = 1
    """The version of the script format."""
    game: Text
    """The game's id, as it stands in the addresses of its lessons."""
    language: Text
    """The code of the language that the lesson is written in."""
    title: Text
    """The lesson's name."""
    summary: Text | None = None
    """A sentence or two for the home page."""
    test: bool = False
    """No move is highlighted until the learner asks or misses twice, and the last step sums up."""
    drill: int | None = Field(None, ge=1, le=20)
    """The first step is repeated this often, each time on a task that the game makes up."""
    puzzles: int | None = Field(None, ge=1, le=20)
    """The first step is repeated this often, each time as a decision that the game makes up."""
    levels: int | None = Field(None, ge=1, le=20)
    """How many levels a drill or the puzzles have."""
    next: Skip | None = None
    """The last step's way on: `to` is another lesson of the game, or "play"."""
    setup: dict[str, Any] = {}
    """The deal or position, in the game's own terms."""
    step: list[StepScript] = Field(min_length=1, max_length=LIST_LIMIT)
    """The steps, in order."""


def read_script(text: str) -> Script:
    tables = read_toml(text)
    try:
        return Script.model_validate(tables)
    except ValidationError as invalid:
        # A misspelt key is also a missing one, and the misspelling is the cause.
        first = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
        raise ScriptProblem(_explain(first), step=_step_at(tables, first["loc"])) from None


def _step_at(tables: dict[str, Any], path: tuple[int | str, ...]) -> str | None:
    match path:
        case ("step", int(index), *_):
            step = tables["step"][index]
            return str(step["id"]) if isinstance(step, dict) and "id" in step else f"#{index + 1}"
    return None


def _explain(error: ErrorDetails) -> Problem:
    key = [part for part in error["loc"] if isinstance(part, str)][-1]
    if key in _EXAMPLES and error["type"] in ("list_type", "model_type", "dict_type"):
        return Problem("Write “{key}” like this: {example}", key=key, example=_EXAMPLES[key])
    match error["loc"]:
        # In TOML, every key below such a heading is that table's.
        case ("step", _, "instead" | "hint" as table, _, str()) if (
            error["type"] == "extra_forbidden" and key in StepScript.model_fields
        ):
            heading = f"[[step.{table}]]"
            return Problem(
                "“{key}” belongs to the step. Move it up, above the line {heading}.",
                key=key,
                heading=heading,
            )
    match error["type"]:
        case "extra_forbidden":
            return Problem("A lesson has no key “{key}” here.", key=key)
        case "missing" | "too_short" | "string_too_short":
            return Problem("“{key}” is missing or empty.", key=key)
        case "too_long" | "string_too_long":
            limit = error["ctx"]["max_length"]
            return Problem("“{key}” is longer than the limit of {limit}.", key=key, limit=limit)
        case "string_type":
            return Problem("“{key}” must be text in quotes.", key=key)
        case "int_type":
            return Problem("“{key}” must be a whole number, without quotes.", key=key)
        case "bool_type":
            return Problem("“{key}” must be one of: {choices}.", key=key, choices="true, false")
        case "greater_than_equal" if key == "cost":
            return Problem("“{key}” counts the points that are lost, so it is above 0.", key=key)
        case "greater_than_equal" | "less_than_equal":
            return Problem("“{key}” must be one of: {choices}.", key=key, choices="1–20")
        case "list_type":
            return Problem("“{key}” must be a list in square brackets.", key=key)
        case "string_pattern_mismatch":
            return Problem("An id is up to 64 letters, digits and hyphens, with no spaces.")
        case "literal_error":
            return Problem("This version of First Turn reads only lessons with “format = 1”.")
    return Problem("“{key}” must be a table of keys and values.", key=key)
