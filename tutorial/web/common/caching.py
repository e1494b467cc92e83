"""How a reply travels: who may keep it, for how long, and compressed."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import flask
from flask import Blueprint, Flask, make_response, request, send_from_directory
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue
from flask_compress import Compress
from werkzeug import Response

from tutorial.web.context import context

_Arguments = ParamSpec("_Arguments")

blueprint = Blueprint("delivery", __name__)

_YEAR = 365 * 24 * 3600
_compress = Compress()


def public(view: Callable[_Arguments, ResponseReturnValue]) -> Callable[_Arguments, Response]:
    """For a page that depends on its address alone. Anyone may keep it while it holds."""

    @wraps(view)
    def marked(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Response:
        return _share(make_response(view(*args, **kwargs)), "no-cache")

    return marked


def keep_private(response: Response) -> Response:
    response.cache_control.no_store = True
    return response


@blueprint.get("/static/<path:name>")
@blueprint.get("/static/v-<version>/<path:name>")
def static(name: str, version: str = "") -> Response:
    files = context().static_files
    game, _, rest = name.partition("/")
    folder, name = (
        (files.folders[f"{game}/"], rest)
        if f"{game}/" in files.folders
        else (files.folders[""], name)
    )
    file = send_from_directory(folder, name, conditional=False, etag=False)
    with file:
        response = Response(b"".join(file.iter_encoded()), content_type=file.content_type)
    # Another version's page gets today's file, which must not be kept under that address.
    return _share(
        response, f"max-age={_YEAR}, immutable" if version == files.fingerprint else "no-cache"
    )


@blueprint.record_once
def set_up_compression(state: BlueprintSetupState) -> None:
    assert isinstance(state.app, Flask)
    state.app.config.update(
        COMPRESS_ALGORITHM="gzip",  # The only one that browsers ask for over a school's plain HTTP.
        COMPRESS_STREAMS=False,  # A download keeps its length.
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,  # The page cache answers with 304.
        COMPRESS_REGISTER=False,
    )
    _compress.init_app(state.app)


@blueprint.after_app_request
def compress(response: flask.Response) -> flask.Response:
    """Flask-Compress heeds neither `no-transform` nor `gzip;q=0`."""
    if response.cache_control.no_transform:
        return response
    response.vary.add("Accept-Encoding")
    return _compress.after_request(response) if request.accept_encodings["gzip"] else response


def _share(response: Response, freshness: str) -> Response:
    if response.status_code == 200:
        response.headers["Cache-Control"] = f"public, {freshness}"
        response.add_etag(weak=True)  # Of the content, so every process gives the same one.
    return response
