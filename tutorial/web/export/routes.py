"""The ZIP."""

from flask import Blueprint, Response

from tutorial.web.export import site

blueprint = Blueprint("export", __name__, url_prefix="/<locale>/teach")


@blueprint.get("/first-turn.zip")
def download(locale: str) -> Response:
    response = Response(site.zipped_site(), mimetype="application/zip")
    response.headers["Content-Disposition"] = "attachment; filename=first-turn.zip"
    return response
