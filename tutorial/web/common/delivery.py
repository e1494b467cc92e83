"""The route to the static files, and compression for every reply."""

from flask import Blueprint, Flask, Response, request
from flask.typing import ResponseReturnValue
from flask_compress import Compress

from tutorial.web.common.caching import FOR_GOOD, WHILE_UNCHANGED, make_public
from tutorial.web.context import context

blueprint = Blueprint("delivery", __name__)


@blueprint.get("/static/<path:name>")
@blueprint.get("/static/v-<version>/<path:name>")
def static(name: str, version: str = "") -> ResponseReturnValue:
    files = context().static_files
    # Another version's page gets today's file, which must not be kept under that address.
    freshness = FOR_GOOD if version == files.fingerprint else WHILE_UNCHANGED
    return make_public(files.response(name), freshness)


def compress_replies(app: Flask) -> None:
    app.config.update(
        COMPRESS_ALGORITHM="gzip",  # The only one that browsers ask for over a school's plain HTTP.
        COMPRESS_STREAMS=False,  # A download keeps its length.
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        COMPRESS_REGISTER=False,
    )
    compressor = Compress(app)

    @app.after_request
    def compress(response: Response) -> Response:
        """Flask-Compress heeds neither `no-transform` nor `gzip;q=0`."""
        if response.cache_control.no_transform:
            return response
        response.vary.add("Accept-Encoding")
        return compressor.after_request(response) if request.accept_encodings["gzip"] else response
