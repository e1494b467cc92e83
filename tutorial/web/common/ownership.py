"""Who owns this server, and what the program that runs it lets them do from a page."""

from collections.abc import Callable
from dataclasses import dataclass
from hmac import compare_digest
from typing import Protocol
from urllib.parse import urlsplit

from flask import current_app, request
from werkzeug import Response

from tutorial.web.common.draft_prefix import translation_id
from tutorial.web.common.security import LONGEST_COOKIE, set_cookie

_COOKIE = "owner"
_THIS_COMPUTER = {"127.0.0.1", "::1", "localhost"}


class PhoneSwitch(Protocol):
    @property
    def is_on(self) -> bool: ...

    def turn(self, on: bool) -> None:
        """Raises OSError if phones cannot be let in."""


@dataclass(frozen=True)
class Ownership:
    """An app's `OWNERSHIP` setting."""

    key: str | None = None  # With none, nobody is the owner.
    is_announced: bool = False  # Whether the link was printed, as `serve` does.
    phones: PhoneSwitch | None = None
    open_folder: Callable[[str], int] | None = None  # In the file manager; gives an exit status.


def ownership() -> Ownership:
    found: Ownership = current_app.config["OWNERSHIP"]
    return found


def is_owners_key(text: str) -> bool:
    key = ownership().key
    return bool(key and compare_digest(key.encode(), text.encode(errors="replace")))


def is_owner() -> bool:
    """Within a draft translation nobody is, or a visitor's words would label their buttons."""
    return has_owners_key() and not translation_id()


def has_owners_key() -> bool:
    """Nothing else tells the owner: behind a proxy, everybody comes from loopback."""
    return is_owners_key(request.cookies.get(_COOKIE, ""))


def make_owner(response: Response, key: str) -> Response:
    set_cookie(response, _COOKIE, key, LONGEST_COOKIE)
    return response


def seems_to_be_at_this_computer() -> bool:
    return {request.remote_addr, urlsplit(request.host_url).hostname} <= _THIS_COMPUTER


def may_see_paths() -> bool:
    """Where no link was printed, as under `flask run`, an author at this computer needs none."""
    is_author = not ownership().is_announced and seems_to_be_at_this_computer()
    return (has_owners_key() or is_author) and not translation_id()
