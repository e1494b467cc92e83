"""The route to the static files."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from tutorial.web.common.caching import FOR_GOOD, WHILE_UNCHANGED, make_public
from tutorial.web.context import context

blueprint = Blueprint("static", __name__)


@blueprint.get("/static/<path:name>")
@blueprint.get("/static/v-<version>/<path:name>")
def static(name: str, version: str = "") -> ResponseReturnValue:
    files = context().static_files
    # Another version's page gets today's file, which must not be kept under that address.
    freshness = FOR_GOOD if version == files.fingerprint else WHILE_UNCHANGED
    return make_public(files.response(name), freshness)
