"""What a player is told of the others: whose turn it is, and what they have asked or done."""

from collections.abc import Iterator
from typing import NamedTuple

from tutorial.core.game import Seat
from tutorial.core.message import Message
from tutorial.play.history import History
from tutorial.play.players import Player
from tutorial.play.remote import consent
from tutorial.play.remote.waiting import awaited
from tutorial.play.scores import outcome


class Note(NamedTuple):
    words: Message
    about: Player | None = None  # Which friend is meant, where there could be a doubt.


def headline(history: History) -> Message:
    """For the page's title, and for the game's line on the path."""
    if not history.has_begun:
        return Message("Waiting for players")
    if history.is_over:
        return outcome(history, history.seat)
    if consent.to_answer(history):
        return Message("A friend asks to take a move back")
    if history.is_paused and history.seat in awaited(history):
        return outcome(history, history.seat)
    return whose_turn(history)


def needs_you(history: History) -> bool:
    return history.seat in awaited(history) or consent.to_answer(history) is not None


def whose_turn(history: History) -> Message:
    mover = history.standing.to_move
    if history.sitter.is_away:
        return Message("The computer is playing for you")
    if history.is_paused or mover is None:
        return Message("Waiting for your friend")
    if mover == history.seat:
        return Message("Your turn")
    if len(history.players) == 2:
        return Message("Your friend’s turn")
    player = history.players[mover]
    return Message("Now to move: {name}", name=player.side or player.name)


def about(history: History, seat: Seat) -> Player | None:
    return history.players[seat] if len(history.players) > 2 else None


def notes(history: History) -> list[Note]:
    return [*_on_take_back(history), *_on_seats(history)]


def _on_take_back(history: History) -> Iterator[Note]:
    request = consent.current(history)
    if request is None or consent.to_answer(history):
        return
    friend = about(history, request.seat)
    match request.state, request.seat == history.seat:
        case "asked", True:
            yield Note(Message("You have asked to take your move back. Wait for the answer."))
        case "asked", False if history.seat in request.agreed:
            yield Note(Message("You said yes. Not everybody has answered yet."))
        case "allowed", True:
            yield Note(Message("Your move was taken back."))
        case "allowed", False:
            yield Note(Message("Your friend’s move was taken back."), friend)
        case "refused", True:
            yield Note(Message("The answer is no, so your move stands."))


def _on_seats(history: History) -> Iterator[Note]:
    for seat, sitter in enumerate(history.remote.sitters):
        is_own, friend = seat == history.seat, about(history, seat)
        if sitter.has_resigned and not history.is_over:
            if is_own:
                yield Note(Message("You have resigned. The computer plays on in your seat."))
            else:
                yield Note(Message("Your friend has resigned. The computer plays on."), friend)
        elif sitter.has_resigned:
            words = Message("You resigned.") if is_own else Message("Your friend resigned.")
            yield Note(words, None if is_own else friend)
        elif sitter.is_away and is_own:
            yield Note(Message("You were away, so the computer took your seat."))
        elif sitter.is_away:
            yield Note(Message("Your friend was away, so the computer took their seat."), friend)
        elif is_own and seat in history.standing.out and not history.is_over:
            yield Note(Message("You have been knocked out. You can watch the rest."))
