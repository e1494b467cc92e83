"""Under `/draft/<id>/` the whole site is served again, as under a sub-path, in a draft's words."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request

from tutorial.store.drafts import ID_PATTERN

FOLDER = "/draft/"
_PREFIX = re.compile(f"{FOLDER}({ID_PATTERN})(?=/|$)")
_ID = "firstturn.translation"


class DraftPrefix:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if found := _PREFIX.match(path):
            root = environ.get("SCRIPT_NAME", "").rstrip("/") + found[0]
            rest = path[found.end() :] or "/"
            environ = {**environ, _ID: found[1], "SCRIPT_NAME": root, "PATH_INFO": rest}
        return self._app(environ, start_response)


def translation_id() -> str | None:
    """Of the draft that the current request's address is within."""
    return request.environ.get(_ID)


def without_draft(root: str) -> str:
    """The site's own sub-path."""
    return _PREFIX.sub("", root)
