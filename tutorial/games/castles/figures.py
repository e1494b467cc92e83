"""What a lesson can have drawn: `scene`, `wheel`, `sieges`, or `fight 10 infantry 6 standard`."""

from collections.abc import Collection

from tutorial.core.game import Figure
from tutorial.core.message import Problem
from tutorial.games.castles import book, names
from tutorial.games.castles.fights import Fight, Force, fight
from tutorial.games.castles.moves import refuse_lookalikes

DEFENCES = names.TYPES | names.CARDS


def figure(text: str) -> Figure:
    refuse_lookalikes(text)
    match text.split():
        case ["scene"]:
            return Figure("scene", None, {})
        case ["wheel"]:
            return Figure("wheel", book.BEATS, {})
        case ["sieges"]:
            return Figure("sieges", book.SIEGES, {})
        case ["fight", *forces] if len(forces) == 4:
            fought = read_fight(*forces)
            return Figure("fight", fought, fought.facts)
    raise Problem(
        "“{text}” is not a figure. Choose from: {choices}.",
        text=text,
        choices="scene, wheel, sieges, fight 10 infantry 6 standard",
    )


def read_fight(attacker: str, attacker_type: str, defender: str, defender_type: str) -> Fight:
    attack = Force(read_size(attacker, 1), read_choice(attacker_type, names.TYPES))
    kind = read_choice(defender_type, DEFENCES)
    # A fortress may stand empty; a squad may not.
    return fight(attack, Force(read_size(defender, int(kind in names.TYPES)), kind))


def read_size(text: str, least: int, most: int = book.RECRUITS) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 9 and least <= int(digits) <= most):
        raise Problem(
            "“{text}” is not a whole number from {number} to {limit}.",
            text=text[:40],
            number=least,
            limit=most,
        )
    return int(digits)


def read_choice(text: str, kinds: Collection[str]) -> str:
    if (kind := text.strip().lower()) not in kinds:
        raise Problem(
            "“{text}” is not one of: {choices}.", text=text[:40], choices=", ".join(kinds)
        )
    return kind
