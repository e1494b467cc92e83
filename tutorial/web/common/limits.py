"""How fast class codes may be got wrong, and classes, games, ratings and drafts added."""

from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network

from flask import abort, request

from tutorial.core.message import Message
from tutorial.store.rate_limits import Allowance, any_spent, spend
from tutorial.web.common.errors import Refused
from tutorial.web.context import context

_MINUTE, _HOUR = timedelta(minutes=1), timedelta(hours=1)
# From one address, which may be a whole school's.
NEW_AN_HOUR = {"class": 300, "game": 2000, "rating": 2000, "draft": 100}
SAVES_A_MINUTE = 1000


def refuse_a_guesser(device: str) -> None:
    """Right codes are refused too, or the reply would still tell right from wrong."""
    if any_spent(context().database, _misses(device)):
        abort(429, retry_after=60)


def count_a_miss(device: str) -> None:
    spend(context().database, _misses(device))


def count_a_new(kind: str) -> None:
    allowance = Allowance(f"{kind} {_address()}", NEW_AN_HOUR[kind], _HOUR)
    if not spend(context().database, [allowance]):
        cause = Message(
            "Your network has reached the limit of {limit} of these an hour. Try again later.",
            limit=NEW_AN_HOUR[kind],
        )
        raise Refused(cause, status=429)


def count_a_save() -> None:
    """Of a draft."""
    if not spend(context().database, [Allowance(f"save {_address()}", SAVES_A_MINUTE, _MINUTE)]):
        abort(429, retry_after=60)


def _misses(device: str) -> list[Allowance]:
    whose = f"miss {_address()}"
    return [
        # One device is stopped early, so that it cannot use up what its whole school shares.
        Allowance(f"{whose} {device}", 20, _MINUTE),
        Allowance(whose, 60, _MINUTE),
        Allowance(whose, 600, _HOUR),
    ]


def _address() -> str:
    """Under IPv6, one device can pick any address in its /64."""
    try:
        address = IPv6Address(request.remote_addr or "")
    except ValueError:
        return request.remote_addr or ""
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
