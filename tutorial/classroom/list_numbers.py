"""A pupil's number on the class list, which a teacher may ask for."""

from tutorial.core.message import Message
from tutorial.lessons.answers import read_number

NUMBERS = range(1, 1000)
NOT_A_NUMBER = Message("Type a number from the class list, such as 12.")


def read_list_number(typed: str) -> int | None:
    number = read_number(typed)
    return number if number in NUMBERS else None
