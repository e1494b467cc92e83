"""A take-back between devices, which every other person must allow."""

from dataclasses import replace

from tutorial.core.game import Seat
from tutorial.play import actions
from tutorial.play.history import History
from tutorial.store.remote import TakeBack


def current(history: History) -> TakeBack | None:
    """Any move puts an end to a request, and to the news of its answer."""
    request = history.remote.take_back
    return request if request and request.at == history.now and not history.is_paused else None


def was_passed_over(history: History) -> bool:
    """This seat's request had no answer but a friend's move, and the seat has not moved since."""
    request = history.remote.take_back
    if not request or (request.seat, request.state) != (history.seat, "asked") or history.is_paused:
        return False
    since = history.movers[request.at : -1]
    return request.at >= history.round_start and bool(since) and history.seat not in since


def is_asking(history: History) -> bool:
    request = current(history)
    return request is not None and (request.seat, request.state) == (history.seat, "asked")


def can_ask(history: History) -> bool:
    """Not while a friend is away, since it would show what they had no chance to keep hidden."""
    request, sitters = current(history), history.remote.sitters
    if request and (request.state == "asked" or _was_refused(request, history.seat)):
        return False
    everybody = history.seat, *_judges(history, history.seat)
    if not all(sitters[seat].is_playing for seat in everybody):
        return False
    return actions.take_back_point(history, history.seat) is not None


def asked(history: History, moves_seen: int) -> History | None:
    if moves_seen != history.now or not can_ask(history):
        return None
    return _settled(history, TakeBack(history.stored.version, history.seat, history.now))


def to_answer(history: History) -> TakeBack | None:
    """The request that waits for this device's answer."""
    request = current(history)
    return request if request and history.seat in _undecided(history, request) else None


def answered(history: History, id: int, *, allows: bool) -> History | None:
    request = to_answer(history)
    if request is None or request.id != id:
        return None
    if allows:
        return _settled(history, replace(request, agreed=(*request.agreed, history.seat)))
    return history.with_remote(replace(history.remote, take_back=replace(request, state="refused")))


def _settled(history: History, request: TakeBack) -> History:
    point = actions.take_back_point(history, request.seat)
    if point is not None and not _undecided(history, request):
        history, request = history.until(point), replace(request, state="allowed", at=point)
    return history.with_remote(replace(history.remote, take_back=request))


def _was_refused(request: TakeBack, seat: Seat) -> bool:
    return request.state == "refused" and request.seat == seat


def _judges(history: History, asker: Seat) -> list[Seat]:
    sitters = history.remote.sitters
    return [seat for seat in history.contenders if seat != asker and sitters[seat].key]


def _undecided(history: History, request: TakeBack) -> list[Seat]:
    judges = _judges(history, request.seat) if request.state == "asked" else []
    return [seat for seat in judges if seat not in request.agreed]
