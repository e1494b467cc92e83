"""The workbench on the owner's files. It writes them, so only `firstturn translate` adds it."""

from functools import partial
from typing import Any

from flask import Blueprint, Flask, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.authoring.extract import code_version
from tutorial.authoring.language_files import WRITING
from tutorial.authoring.strings import BrokenSource
from tutorial.web.common.caching import keep_private
from tutorial.web.common.draft_prefix import translation_id
from tutorial.web.common.screen import draw
from tutorial.web.common.security import allow_own_frames
from tutorial.web.context import context
from tutorial.web.studio import workbench_replies
from tutorial.web.studio.desk import desk_of_files
from tutorial.web.studio.typed_text import is_previewing, keep_previewing, preview, submission
from tutorial.web.studio.workbench_screen import workbench_screen

blueprint = Blueprint("workbench", __name__)
blueprint.after_app_request(keep_previewing)


def add_workbench(app: Flask, code: str) -> None:
    """For translating into that language, which each of its views gets as `code`."""
    allow_own_frames(app)
    # A site that points its own name at this computer is still another site.
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]
    app.jinja_env.auto_reload = True  # Its pages show a template as it is now.
    app.register_blueprint(blueprint, url_defaults={"code": code})
    app.before_request(partial(_preview_typed_text, code))


@blueprint.get("/<locale>/workbench/")
@blueprint.get("/<locale>/workbench/<name>")
def section(locale: str, code: str, name: str | None = None) -> str:
    """With no name, the first page of the first file."""
    desk = desk_of_files(code)
    ids = [name] if name else (section.id for section in desk.workbench.files.strings.sections)
    found = next(filter(None, map(desk.workbench.section, ids)), None)
    if found is None and (broken := context().lesson_index.broken):
        raise BrokenSource(broken)
    return draw(workbench_screen(desk, found or abort(404)))


@blueprint.get("/workbench/changes")
def changes(code: str) -> ResponseReturnValue:
    return keep_private(Response(context().watcher.content().version + code_version()))


@blueprint.get("/<locale>/workbench/next")
def next_missing(locale: str, code: str) -> ResponseReturnValue:
    return workbench_replies.next_missing(desk_of_files(code))


@blueprint.post("/<locale>/workbench/check")
def check(locale: str, code: str) -> str:
    return workbench_replies.check(desk_of_files(code))


@blueprint.post("/<locale>/workbench/<name>")
def save(locale: str, code: str, name: str) -> ResponseReturnValue:
    with WRITING:
        desk, sent = desk_of_files(code), submission()
        string = desk.workbench.string_for(sent)
        edit = desk.workbench.save(string, sent) if string else None
    return workbench_replies.after_save(desk, edit, name)


@blueprint.before_app_request
def open_at_the_workbench() -> ResponseReturnValue | None:
    if request.endpoint == "site.root":
        return redirect(context().links.page("workbench.section"))
    return None


@blueprint.url_defaults
def keep_second_source(endpoint: str, values: dict[str, Any]) -> None:
    values.setdefault("also", request.args.get("also"))


def _preview_typed_text(code: str) -> None:
    if is_previewing() and not translation_id():
        preview(desk_of_files(code).workbench)
