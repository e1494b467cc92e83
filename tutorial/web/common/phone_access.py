"""The address at which phones can reach this server; or, if there is none, what to do about it."""

import os
import re
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import segno
from flask import current_app, request
from markupsafe import Markup
from werkzeug import Response

from tutorial import paths
from tutorial.network import is_local, is_private, network_addresses
from tutorial.store.classes import LIFETIME
from tutorial.web.common.ownership import is_owner, may_see_paths, ownership
from tutorial.web.common.security import set_cookie
from tutorial.web.context import context
from tutorial.web.links import same_page_under

_COOKIE = "address"  # The origin that the teacher picked.


@dataclass(frozen=True)
class LetIn:
    url: str
    back: str


@dataclass(frozen=True)
class PhoneAccess:
    origins: list[str]  # Those that a phone can open, the likeliest first.
    origin: str  # The first of them; or, with none, the one that works on this computer.
    is_closed: bool  # The server is open to this computer only. Then its owner gets
    let_in: LetIn | None  # a button,
    restart_command: str | None  # or a command where there can be no button.
    is_link_printed: bool  # The owner's, which an owner in another browser needs.

    @property
    def is_private(self) -> bool:
        """It cannot be opened from the internet."""
        return is_private(urlsplit(self.origin).hostname or "")


def phone_access(back: str | None = None) -> PhoneAccess:
    """The owner's button leads `back`; by default, to this page."""
    origins, links, has_switch = _origins(), context().links, bool(ownership().phones)
    is_closed = not (origins or _listens_to_network())
    let_in = None
    if is_closed and has_switch and is_owner():
        this_page = same_page_under(links.locale, "".join(request.path.split("/", 2)[2:]))
        let_in = LetIn(links.page("owner.switch_phones"), back or this_page)
    needs_command = is_closed and not has_switch and may_see_paths()
    return PhoneAccess(
        origins,
        origin=origins[0] if origins else request.host_url.rstrip("/"),
        is_closed=is_closed,
        let_in=let_in,
        restart_command=_command_for_phones() if needs_command else None,
        is_link_printed=ownership().is_announced,
    )


@lru_cache(maxsize=256)
def qr_code(url: str) -> Markup:
    return Markup(segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff", border=3))


def prefer_origin(response: Response, origin: str) -> Response:
    """Puts it first for this browser from now on, if it is one of ours."""
    if origin in _origins():
        set_cookie(response, _COOKIE, origin, LIFETIME)
    return response


def _listens_to_network() -> bool:
    switch = ownership().phones
    return switch.is_on if switch else bool(current_app.config["LISTENS_EVERYWHERE"])


def _origins() -> list[str]:
    """The teacher's own address will do, unless it means "this computer"."""
    here = urlsplit(request.host_url)
    if not is_local(here.hostname or ""):
        return [f"{here.scheme}://{here.netloc}"]
    port = f":{here.port}" if here.port else ""
    hosts = network_addresses() if _listens_to_network() else []
    found = (f"http://{host}{port}" for host in hosts)
    return sorted(found, key=lambda origin: origin != request.cookies.get(_COOKIE))


def _command_for_phones() -> str:
    """Serves the same data with `--lan`. A projector may show it, so it has no password."""
    settings, port = context().settings, request.environ.get("SERVER_PORT")
    database = settings.database if settings.database != os.getenv("FIRSTTURN_DATABASE") else None
    flags = {
        "port": None if port in ("80", "8000") else port,
        "data": settings.data,
        "database": database and re.sub(r"(//[^:/]*:).*@|(password=)[^&]*", _hidden, database),
        "locales": settings.locales,
        "lessons": settings.lessons,
    }
    words = [word for name, value in flags.items() if value for word in (f"--{name}", str(value))]
    return paths.command("serve", "--lan", *words)


def _hidden(found: re.Match[str]) -> str:
    return f"{found[1]}PASSWORD@" if found[1] else f"{found[2]}PASSWORD"
