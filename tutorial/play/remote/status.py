"""What a player is told of the others: whose turn it is, and what they have asked or done."""

from collections.abc import Iterator

from tutorial.core.game import Seat
from tutorial.core.message import Message
from tutorial.play import actions
from tutorial.play.history import History
from tutorial.play.remote import consent
from tutorial.play.remote.waiting import awaited, is_away
from tutorial.play.scores import outcome


def headline(history: History) -> Message:
    """For the page's title, and for the game's line on the path."""
    if not history.has_begun:
        return Message("Waiting for players")
    if history.is_over:
        return outcome(history, history.seat)
    if is_watching(history):
        return Message("You are out of the game")
    if consent.to_answer(history):
        return Message("A friend asks to take a move back")
    if history.is_paused and history.seat in awaited(history):
        return Message("Your friend is ready") if _is_last(history) else outcome(history, None)
    return whose_turn(history)


def needs_you(history: History) -> bool:
    return history.seat in awaited(history) or consent.to_answer(history) is not None


def is_watching(history: History) -> bool:
    """The game goes on without them."""
    return not history.is_over and history.seat not in history.contenders


def whose_turn(history: History) -> Message:
    mover = history.standing.to_move
    if is_away(history, history.seat):
        return Message("The computer is playing for you")
    if history.is_paused or mover is None:
        return Message("Waiting for your friend")
    if mover == history.seat:
        return Message("Your turn")
    if len(history.players) == 2:
        return (
            Message("Your opponent’s turn")
            if history.is_in_class
            else Message("Your friend’s turn")
        )
    player = history.players[mover]
    return Message("Now to move: {name}", name=player.side or player.name)


def friend(history: History, seat: Seat) -> Message:
    """To begin a sentence with. It says which friend, where there could be a doubt."""
    player = history.players[seat]
    if len(history.players) == 2:
        return Message("Your opponent") if history.is_in_class else Message("Your friend")
    return Message("Your friend ({name})", name=player.side or player.name)


def question(history: History) -> list[Message]:
    """What a player is asked to allow, if anything."""
    request = consent.to_answer(history)
    if request is None:
        return []
    who, words = friend(history, request.seat), []
    movers = history.movers[actions.take_back_point(history, request.seat) : -1]
    if any(mover != request.seat for mover in movers):
        words.append(Message("The moves after it would go too."))
    if history.game.sparring.has_secrets:
        words.append(Message("They may have seen something hidden since then."))
    return [Message("{friend} asks to take back their last move.", friend=who), *words]


def notes(history: History) -> list[Message]:
    return [*_on_take_back(history), *_on_next_round(history), *_on_seats(history)]


def _on_take_back(history: History) -> Iterator[Message]:
    if consent.was_passed_over(history):
        yield Message("The game went on, so your move stands.")
    request = consent.current(history)
    if request is None:
        return
    match request.state, request.seat == history.seat:
        case "asked", True:
            yield Message("You have asked to take your move back. Wait for the answer.")
        case "asked", False if history.seat in request.agreed:
            yield Message("You said yes. Not everybody has answered yet.")
        case "allowed", True:
            yield Message("Your move was taken back.")
        case "allowed", False:
            yield Message("{friend} has taken a move back.", friend=friend(history, request.seat))
        case "refused", True:
            yield Message("The answer is no, so your move stands.")


def _on_next_round(history: History) -> Iterator[Message]:
    if history.is_paused and not history.is_over:
        if history.seat not in awaited(history):
            yield Message("The next round begins when your friend is ready too.")
        elif _is_last(history):
            yield Message("Your friend is ready for the next round, and is waiting for you.")


def _is_last(history: History) -> bool:
    """Every other person has gone on from the round's end."""
    people = sum(sitter.is_playing for sitter in history.remote.sitters)
    return people > 1 and awaited(history) == [history.seat]


def _on_seats(history: History) -> Iterator[Message]:
    if history.is_unplayed:
        yield Message("The teacher has ended the round before both of you had made a move.")
    elif history.is_stopped and history.standing.round_over:
        yield Message(
            "The teacher has ended the round, so the computer finished the game for both."
        )
    elif history.is_stopped:
        yield Message("The teacher has ended the round, so the score on the table decides.")
    for seat, sitter in enumerate(history.remote.sitters):
        is_own, who = seat == history.seat, friend(history, seat)
        if sitter.has_resigned:
            yield Message("You resigned.") if is_own else Message("{friend} resigned.", friend=who)
            if not history.is_over:
                yield Message("The computer plays on in that seat.")
        elif is_own and is_watching(history):
            yield Message("You have been knocked out. You can watch the rest.")
        elif sitter.is_away and seat in history.contenders:
            own = Message("You were away, so the computer took your seat.")
            other = Message("{friend} was away: the computer took over.", friend=who)
            yield own if is_own else other
