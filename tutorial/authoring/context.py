"""What a translator is told about a string: where it appears, its placeholders and its terms."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from tutorial.core.game import Blanks
from tutorial.core.message import Message, Name, Passage, Unit
from tutorial.i18n.blanks import braced
from tutorial.i18n.translator import in_english

INTERFACE = "interface"
TEACHING = "teaching"  # What only a teacher and a class read.
PLAYING = "playing"
AUTHORING = "authoring"  # What only translators and lesson authors read.


class Place(NamedTuple):
    catalogue: str | None  # None for the game's own.
    title: Message
    address: str | None  # After the locale. `{lesson}` is a walkthrough, `{last}` its last step.
    suffix: str = ""  # Of a game's further catalogue.


PROBLEMS = Place(AUTHORING, Message("Faults in a lesson, a catalogue or a record"), None)
NAMES = Place(None, Message("Names and counts"), "{lesson}")
_REPLIES = Message("Replies to a press or an answer")
_ERRORS = Place(INTERFACE, Message("Error pages"), "no-such-page")
_HOME = Place(INTERFACE, Message("The home page"), "")
_RATING = Place(INTERFACE, Message("The closing rating"), "{last}")
_CLASS = Place(TEACHING, Message("A running class"), "teach")
_PLAYING = Place(PLAYING, Message("A real game and its review"), "{game}/play")
_COACH = Place(None, Message("The coach’s advice"), "{game}/play", "-practice")
_TRANSLATING = Place(AUTHORING, Message("Pages for translators and authors"), "translate")

# By the file that holds the string; the first match wins. `GAME` is any game's folder.
_PLACES = {
    "templates/GAME/paper.html": Place(None, Message("The game on paper"), "teach", "-teaching"),
    "templates/GAME/rules.html": Place(
        None, Message("The rules page"), "{game}/rules", "-practice"
    ),
    "templates/GAME/calculator.html": Place(
        None, Message("The calculator"), "{game}/calculator", "-practice"
    ),
    "games/GAME/coach/*": _COACH,
    "games/GAME/sparring.py": _COACH,
    **dict.fromkeys(
        ("templates/play/*", "play/*", "web/play.py", "templates/lesson/result.html"), _PLAYING
    ),
    "templates/GAME/*": Place(None, Message("Labels on the table"), "{lesson}"),
    "games/GAME/game.py": Place(None, Message("The game on the home page"), ""),
    "games/GAME/*": Place(None, Message("The game’s rules and its log"), "{lesson}"),
    "templates/authoring/*": _TRANSLATING,
    "authoring/*": _TRANSLATING,
    "web/translate.py": _TRANSLATING,
    "web/workbench.py": _TRANSLATING,
    "templates/teach/home.html": Place(TEACHING, Message("The teacher’s first page"), "teach"),
    **dict.fromkeys(
        (f"templates/teach/{sheet}.html" for sheet in ("plan", "worksheet", "setup")),
        Place(TEACHING, Message("On paper"), "teach"),
    ),
    "templates/teach/*": _CLASS,
    "classroom/names.py": Place(TEACHING, Message("Pupils’ names: kind ones only"), "teach"),
    "classroom/*": _CLASS,
    **{f"web/{job}.py": _CLASS for job in ("teach", "teacher_key", "present", "join", "pupil")},
    "templates/home.html": _HOME,
    "web/export.py": _HOME,
    "templates/lesson/rating.html": _RATING,
    "web/rate.py": _RATING,
    "templates/error.html": _ERRORS,
    "web/*": _ERRORS,
    "lessons/*": Place(INTERFACE, _REPLIES, "{lesson}"),
    "*": Place(INTERFACE, Message("Around every lesson"), "{lesson}"),
}

# A game adds its own, in its handbook.
BLANKS: Blanks = {
    "address": ("an address to type in a browser", "192.168.1.20:8000/join"),
    "first": ("the first step's number", 8),
    "last": ("the last step's number", 15),
    "level": ("the name of the computer's level", "Gentle"),
    "other": ("the other side's score", -12),
    "own": ("the reader's own score", 30),
    "minutes": ("a number of minutes", 5),
    "percent": ("a percentage, without its sign", 75),
    "pupil": ("a pupil's generated name", "Lynx"),
    "sound": ("how many answers kept to the rule", 21),
    "actual": ("the number that the engine gives", "-118"),
    "answer": ("the right answer", -118),
    "calc": ("a hint's arithmetic", "answer + cost"),
    "card": ("a card's code", "R2"),
    "cards": ("a list of card codes", "R2 B8"),
    "cause": ("why, as the system or another message says it", "No such file"),
    "chapter": ("a chapter's name", "Wagers"),
    "choices": ("a list of the values that are allowed", "1, 3"),
    "code": ("a language code", "pt-BR"),
    "count": ("how many there are in all", 48),
    "done": ("how many strings are translated", 12),
    "expected": ("the number that the lesson states", "-98"),
    "file": ("a file's name", "my-lesson.toml"),
    "folder": ("a folder's name", "de"),
    "form": ("the name of a word's form", "acc"),
    "guess": ("a wrong guess", -98),
    "id": ("the name of a lesson or a step in its address", "first-wager"),
    "key": ("a key in a lesson's file", "say"),
    "keys": ("a list of keys", "you, opponent"),
    "language": ("a language's own name", "Deutsch"),
    "limit": ("the most that is allowed", 2000),
    "line": ("a line's number", 12),
    "move": ("a move as a lesson writes it", "play R2"),
    "n": ("the count", 5),
    "name": ("the name of a placeholder, a fact or a thing", "cost"),
    "number": ("a number: of a step, a turn, a round, a player or some cards", 7),
    "numbers": ("the first counts that take this plural form", "2, 3, 4"),
    "reason": ("a whole sentence that gives the rule", "Wagers go first."),
    "rule": ("a rule's code name", "wagers-first"),
    "size": ("the most cards that are allowed", 8),
    "spot": ("the code name of a part of the board", "pile.B"),
    "text": ("what was written", "R11"),
    "title": ("a step's heading, or a button's label", "Your first bet"),
    "turn": ("a turn as a record writes it", "play RW deck"),
    "units": ("a list of code names", "points, cards"),
}

ROLES = {
    "chapter": "the chapter's name in the progress bar; keep it short",
    "title": "the heading",
    "say": "the explanation",
    "tip": "a tip",
    "good": "a goal or good news",
    "warn": "a warning",
    "do": "the instruction",
    "why": "said after a move that is legal, but not this step's",
    "next": "the link that leads on from the last step",
    "skip": "a link that skips ahead",
    "right": "said at the right answer or move",
    "wrong": "said at a wrong guess that has no hint of its own",
    "hint": "said at one particular wrong guess",
    "note": "a note for the teacher",
    "prompt": "what a class sees while it chooses the move; it must not give it away",
    "rule": "the rule that it tests, in a class's results",
    "mistake": "what some pupils did, after their number: 7 forgot the cost",
    "exercise": "a task on the worksheet",
    "solution": "that task's answer",
}

GUIDE = """\
Keep every {placeholder}; move it wherever your grammar wants it. {Card} is {card} with a capital.
**Stars** make bold text. A string that is empty, fuzzy or broken is shown in its source language.
A name may have forms. Write them after the plain one, and call them what you like:
    czerwona | acc: czerwoną | ins: czerwoną
Then ask for one in any sentence, or in another name: {card:ins}, {colour:acc}."""


def place_of(file: str) -> Place:
    return next(place for pattern, place in _PLACES.items() if fnmatchcase(file, pattern))


def notes(
    message: Message, meanings: Mapping[str, str], glossary: Mapping[str, str]
) -> tuple[str, ...]:
    return *_placeholders(message, meanings), *_terms(message.text, glossary)


def _placeholders(message: Message, meanings: Mapping[str, str]) -> Iterator[str]:
    """Each placeholder with its sample value, and the ways to bend it."""
    for name, value in message.values.items():
        yield f"{braced(name)}: {meanings[name]}. Here: {in_english(value)}"
    if isinstance(message, Name | Unit):
        yield "Add any forms that your grammar needs: plain | acc: … | dat: …"
    for name in [n for n, value in message.values.items() if isinstance(value, Name)][:1]:
        yield f"Ask for a form of a name like this: {braced(f'{name}:acc')}"
    if isinstance(message, Passage):
        for name in [n for n, value in message.values.items() if isinstance(value, int)][:1]:
            yield (
                f"A number can bring its noun, in the right plural: {braced(f'{name}:NOUN')},"
                f" where NOUN is one of {', '.join(message.units)}."
            )


def _terms(text: str, glossary: Mapping[str, str]) -> Iterator[str]:
    words = re.sub(r"\{.*?\}", "", text)
    for term, meaning in glossary.items():
        if re.search(rf"\b{term}(s|ed|ing|n)?\b", words, re.I):
            yield f"As a game term, “{term}” is {meaning}."
