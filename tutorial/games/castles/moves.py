"""A move is a verb, what is taken from the tray, and where it goes: `order east c2`."""

from collections.abc import Collection
from typing import NamedTuple

from tutorial.core.message import Problem
from tutorial.games.castles import field, names

HANDFULS = ("1", "2", "5", "10")  # Any number of recruits is a few of these.
DISCARD = "discard"

_GARRISONS = tuple(map(field.garrison, field.STEPS))
_CASTLES = tuple(map(field.castle, field.STEPS))
_LOOKALIKES = dict(zip("авсенікмортху", "abcehikmoptxy", strict=True))


class Move(NamedTuple):
    verb: str
    piece: str = ""
    place: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, self))


class Grammar(NamedTuple):
    stages: tuple[str, ...]
    pieces: Collection[str] = ("",)
    places: Collection[str] = ("",)


VERBS = {
    "order": Grammar(("orders",), names.ORDERS, field.CELLS),
    "recruit": Grammar(("recruits",), HANDFULS, (*field.SQUARES, *_GARRISONS)),
    "done": Grammar(("orders", "recruits")),
    "fortify": Grammar(("cards",), names.CARDS, (*field.SQUARES, *_CASTLES)),
    "type": Grammar(("types",), names.TYPES, field.SQUARES),
    "upgrade": Grammar(("upgrades",), names.UPGRADES, (*names.UPGRADES, DISCARD)),
    "march": Grammar(("march",), places=(*field.SQUARES, *_CASTLES)),
    "pass": Grammar(("march",)),
}


def refuse_lookalikes(text: str) -> None:
    """On a Russian keyboard `с2` is typed for `c2`, and an error that quotes it looks absurd."""
    foreign = [letter for letter in text if letter.isalpha() and not letter.isascii()]
    if foreign and all(letter.lower() in _LOOKALIKES for letter in foreign):
        raise Problem(
            "In “{text}”, “{letter}” is a Cyrillic letter. Write the Latin “{latin}” instead.",
            text=text,
            letter=foreign[0],
            latin=_LOOKALIKES[foreign[0].lower()],
        )


def read_move(text: str) -> Move:
    refuse_lookalikes(text)
    verb, *words = text.lower().split() or [""]
    if verb in VERBS and len(words) <= 2:
        move = Move(verb, *["", "", *words][-2:])
        if move.piece in VERBS[verb].pieces and move.place in VERBS[verb].places:
            return move
    raise Problem(
        "“{text}” is not a move. Moves look like: {choices}.",
        text=text,
        choices="order east c2, recruit 5 south.c, done, fortify none south.a,"
        " type cavalry south.c, upgrade income discard, march c2, pass",
    )
