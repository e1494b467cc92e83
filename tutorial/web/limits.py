"""How fast class codes may be got wrong, and classes and games started."""

from flask import abort, request
from limits import RateLimitItem, parse_many

from tutorial.web.context import services

# One device is stopped early, so that it cannot use up what its whole school shares.
_MISSES_BY_DEVICE = parse_many("20/minute")
_MISSES_BY_ADDRESS = parse_many("60/minute; 600/hour")
_STARTS_BY_ADDRESS = {"class": parse_many("300/hour"), "game": parse_many("2000/hour")}


def _miss_buckets(device: str) -> list[tuple[RateLimitItem, str]]:
    address = request.remote_addr or ""
    return [
        *((limit, f"miss {address} {device}") for limit in _MISSES_BY_DEVICE),
        *((limit, f"miss {address}") for limit in _MISSES_BY_ADDRESS),
    ]


def refuse_a_guesser(device: str) -> None:
    """Right codes are refused too, or the reply would still tell right from wrong."""
    if not all(services().limiter.test(*bucket) for bucket in _miss_buckets(device)):
        abort(429, retry_after=60)


def count_a_miss(device: str) -> None:
    for bucket in _miss_buckets(device):
        services().limiter.hit(*bucket)


def count_a_start(kind: str) -> None:
    key = f"{kind} {request.remote_addr}"
    if not all(services().limiter.hit(limit, key) for limit in _STARTS_BY_ADDRESS[kind]):
        abort(429, retry_after=60)
