"""A pupil's number on the class list, which a teacher may ask for."""

from tutorial.core.message import Message

NUMBERS = range(1, 1000)
NOT_A_NUMBER = Message("Type a number from the class list, such as 12.")
