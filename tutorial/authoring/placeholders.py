"""What each placeholder in our own strings holds, as a translator is told it."""

from collections.abc import Iterator, Mapping

from tutorial.core.game import Blanks
from tutorial.core.message import Message, Name, Passage, Unit
from tutorial.i18n.blanks import braced
from tutorial.i18n.translator import in_english

# A game adds its own, in its handbook.
BLANKS: Blanks = {
    "first": ("the first step's number", 8),
    "last": ("the last step's number", 15),
    "level": ("the name of the computer's level", "Easy"),
    "other": ("the other side's score", -12),
    "own": ("the reader's own score", 30),
    "begins": ("the minute at which a part of a meeting begins", 19),
    "ends": ("the minute at which it ends", 39),
    "minutes": ("a number of minutes", 5),
    "percent": ("a percentage, without its sign", 75),
    "friend": (
        "the words “Your friend”, perhaps with their side: the subject of the sentence",
        "Your friend",
    ),
    "date": ("a date", "7 January"),
    "pupil": ("a pupil's generated name", "Lynx"),
    "player": ("a name as a player typed it: it takes no case, and has no known gender", "Sasha"),
    "sound": ("how many answers followed the rule", 21),
    "actual": ("the number that the engine gives", "-118"),
    "answer": ("the right answer", -118),
    "calc": ("a hint's arithmetic", "answer + cost"),
    "card": ("a card's code", "R2"),
    "cards": ("a list of card codes", "R2 B8"),
    "cause": ("why, as the system or another message says it", "No such file"),
    "chapter": ("a chapter's name", "Wagers"),
    "choices": ("a list of the values that are allowed", "1, 3"),
    "code": ("a language code", "pt-BR"),
    "command": ("a command to type in a terminal", "firstturn translate de"),
    "example": ("a line of a lesson's file", 'say = "Hello"'),
    "path": ("a folder's whole path", "/home/ann/languages"),
    "count": ("how many there are in all", 48),
    "done": ("how many strings are translated", 12),
    "expected": ("the number that the lesson states", "-98"),
    "file": ("a file's name", "my-lesson.toml"),
    "folder": ("a folder's name", "de"),
    "form": ("the name of a word's form", "acc"),
    "game": ("a game's name", "Chess"),
    "guess": ("a wrong guess", -98),
    "id": ("the name of a lesson or a step in its address", "first-wager"),
    "heading": ("a heading in a lesson's file", "[[step.instead]]"),
    "key": ("a key in a lesson's file", "say"),
    "keys": ("a list of keys", "you, opponent"),
    "language": ("a language's own name", "Deutsch"),
    "latin": ("the Latin letter that looks the same", "B"),
    "letter": ("one letter", "В"),
    "mistake": ("what a pupil did wrong", "forgot the cost"),
    "result": ("how an attempt turned out", "right"),
    "limit": ("the most that is allowed", 2000),
    "line": ("a line's number", 12),
    "instruction": ("a whole sentence that names a move", "Play the red 2."),
    "move": ("a move as a lesson writes it", "play R2"),
    "n": ("the count", 5),
    "name": ("the name of a placeholder, a fact or a thing", "cost"),
    "number": ("a number: of a step, a turn, a round, a player or some cards", 7),
    "numbers": ("a list of numbers, such as the first counts that take a plural form", "2, 3, 4"),
    "reason": ("a whole sentence that gives the rule", "Wagers go first."),
    "rule": ("a rule's code name", "wagers-first"),
    "size": ("the most cards that are allowed", 8),
    "spot": ("the code name of a part of the board", "pile.B"),
    "text": ("what was written", "R11"),
    "title": ("a step's heading, or a button's label", "Your first bet"),
    "turn": ("a turn as a record writes it", "play RW deck"),
    "units": ("a list of code names", "points, cards"),
}


def explain_placeholders(message: Message, meanings: Mapping[str, str]) -> Iterator[str]:
    """Each placeholder with its sample value, and the ways to bend it."""
    for name, value in message.values.items():
        if name in meanings:
            yield f"{braced(name)}: {meanings[name]}. Here: {in_english(value)}"
    yield from explain_syntax(message)


def explain_syntax(message: Message) -> Iterator[str]:
    """For a PO file. The workbench has a table and a menu instead."""
    if isinstance(message, Name | Unit):
        yield "Add any forms that your grammar needs: plain | acc: … | dat: …"
    for name in [n for n, value in message.values.items() if isinstance(value, Name)][:1]:
        yield f"Ask for a form of a name like this: {braced(f'{name}:acc')}"
    if isinstance(message, Passage) and message.units:
        for name in [n for n, value in message.values.items() if isinstance(value, int)][:1]:
            yield (
                f"A number can bring its noun, in the right plural: {braced(f'{name}:NOUN')},"
                f" where NOUN is one of {', '.join(message.units)}."
            )
