"""Pupils' names are generated, so that nothing rude or personal reaches the projector."""

from tutorial.core.message import Message, Name
from tutorial.store.pupils import Pupil

_ANIMALS = (
    Name("pupil", "Falcon"),
    Name("pupil", "Lynx"),
    Name("pupil", "Dolphin"),
    Name("pupil", "Panda"),
    Name("pupil", "Tiger"),
    Name("pupil", "Eagle"),
    Name("pupil", "Owl"),
    Name("pupil", "Fox"),
    Name("pupil", "Wolf"),
    Name("pupil", "Bear"),
    Name("pupil", "Lion"),
    Name("pupil", "Leopard"),
    Name("pupil", "Jaguar"),
    Name("pupil", "Puma"),
    Name("pupil", "Cheetah"),
    Name("pupil", "Panther"),
    Name("pupil", "Swan"),
    Name("pupil", "Crane"),
    Name("pupil", "Swift"),
    Name("pupil", "Swallow"),
    Name("pupil", "Hawk"),
    Name("pupil", "Albatross"),
    Name("pupil", "Flamingo"),
    Name("pupil", "Toucan"),
    Name("pupil", "Hummingbird"),
    Name("pupil", "Penguin"),
    Name("pupil", "Orca"),
    Name("pupil", "Narwhal"),
    Name("pupil", "Koala"),
    Name("pupil", "Kangaroo"),
    Name("pupil", "Zebra"),
    Name("pupil", "Gazelle"),
    Name("pupil", "Bison"),
    Name("pupil", "Badger"),
    Name("pupil", "Raccoon"),
    Name("pupil", "Hedgehog"),
    Name("pupil", "Squirrel"),
    Name("pupil", "Sable"),
    Name("pupil", "Lemur"),
    Name("pupil", "Gecko"),
)


def pupil_name(pupil: Pupil) -> Message:
    return name_in(pupil.code, pupil.id)


def name_in(code: str, id: int) -> Message:
    # The code shifts the list, so that the first to join is not always the falcon.
    animal = _ANIMALS[(id + int(code)) % len(_ANIMALS)]
    lap = id // len(_ANIMALS)
    return Message("{pupil} {number}", pupil=animal, number=lap + 1) if lap else animal
