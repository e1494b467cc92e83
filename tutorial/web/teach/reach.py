"""The address at which other devices can reach this server, if there is one."""

import os
import re
from urllib.parse import urlsplit

from flask import current_app, request

from tutorial import paths
from tutorial.network import is_local, network_addresses
from tutorial.web.context import context

ADDRESS_COOKIE = "address"  # The one that the teacher picked.


def listens_to_network() -> bool:
    return bool(current_app.config["LISTENS_EVERYWHERE"])


def origins() -> list[str]:
    """The teacher's own address will do, unless it means "this computer"."""
    here = urlsplit(request.host_url)
    if not is_local(here.hostname or ""):
        return [f"{here.scheme}://{here.netloc}"]
    port = f":{here.port}" if here.port else ""
    found = [f"http://{host}{port}" for host in network_addresses()] if listens_to_network() else []
    return sorted(found, key=lambda origin: origin != request.cookies.get(ADDRESS_COOKIE))


def command_for_phones() -> str:
    """This server's own command, with `--lan`. A projector may show it, so it has no password."""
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
