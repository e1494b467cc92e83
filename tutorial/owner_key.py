"""The secret in the owner's link. It lies in the data folder, so that it outlasts a restart."""

import logging
import os
import re
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path

FILE_NAME = "owner.key"
_KEY = re.compile(rb"[\w-]{32,}")


def owner_key(folder: Path) -> str:
    """Made at the first call. One that cannot be saved is good for this run only."""
    path, fresh = folder / FILE_NAME, secrets.token_urlsafe(24)
    try:
        if not _first_key_in(path):
            folder.mkdir(parents=True, exist_ok=True)
            # Servers that start at once may each add one, and then agree on the first.
            with open(path, "a", encoding="ascii", opener=partial(os.open, mode=0o600)) as file:
                file.write(f"{fresh}\n")
    except OSError as error:
        logging.getLogger(__name__).warning(
            "The owner's link will change at the next start. Cannot write %s: %s.",
            path,
            error.strerror,
        )
    return _first_key_in(path) or fresh


def _first_key_in(path: Path) -> str | None:
    with suppress(OSError):
        if found := _KEY.search(path.read_bytes()):
            return found[0].decode()
    return None
