"""The translator's workbench. It writes files, so only `firstturn translate` adds it to an app."""

from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, Flask, Response, abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from tutorial.authoring.extract import code_version
from tutorial.authoring.language_files import WRITING, LanguageFiles
from tutorial.authoring.strings import BrokenSource, find_strings
from tutorial.authoring.workbench import Submission, Workbench
from tutorial.core.message import Problem
from tutorial.web.common.caching import keep_private
from tutorial.web.common.screen import draw
from tutorial.web.common.security import allow_own_frames
from tutorial.web.context import context
from tutorial.web.studio.workbench_screen import checked_row, gone_screen, workbench_screen

blueprint = Blueprint("workbench", __name__)

# In any page's query: the id of a string, and the texts to show in its place.
_PREVIEWED, _TEXT = "draft", "text"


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
    workbench = _workbench(code)
    found = workbench.section(name)
    if found is None and (broken := context().lesson_index.broken):
        raise BrokenSource(broken)
    return draw(workbench_screen(workbench, found or abort(404)))


@blueprint.get("/workbench/changes")
def changes(code: str) -> ResponseReturnValue:
    return keep_private(Response(context().watcher.content().version + code_version()))


@blueprint.get("/<locale>/workbench/next")
def next_missing(locale: str, code: str) -> ResponseReturnValue:
    found = _workbench(code).next_missing(request.args.get("after"))
    name, anchor = (found[0].id, found[1].id) if found else (None, None)
    return redirect(context().links.page(".section", name=name, _anchor=anchor))


@blueprint.post("/<locale>/workbench/check")
def check(locale: str, code: str) -> str:
    workbench, sent = _workbench(code), _submission()
    string = workbench.string_for(sent) or abort(404)
    return draw(checked_row(workbench, workbench.try_out(string, sent)))


@blueprint.post("/<locale>/workbench/<name>")
def save(locale: str, code: str, name: str) -> ResponseReturnValue:
    with WRITING:
        workbench, sent = _workbench(code), _submission()
        string = workbench.string_for(sent)
        if string is None:
            return draw(gone_screen(sent)), 404
        edit = workbench.save(string, sent)
    shown = workbench.section_of(string, preferred=name)
    if edit.unsaved:
        return draw(workbench_screen(workbench, shown, edit)), 409 if edit.conflict else 422
    return redirect(context().links.page(".section", name=shown.id, _anchor=string.id), 303)


@blueprint.before_app_request
def open_at_the_workbench() -> ResponseReturnValue | None:
    if request.endpoint == "site.root":
        return redirect(context().links.page("workbench.section"))
    return None


@blueprint.url_defaults
def keep_second_source(endpoint: str, values: dict[str, Any]) -> None:
    values.setdefault("also", request.args.get("also"))


def _preview_typed_text(code: str) -> None:
    """Any page can be asked to show a text that is still being typed."""
    if _PREVIEWED in request.args:
        workbench = _workbench(code)
        with suppress(Problem, LookupError):
            workbench.files.edit(workbench.strings[request.args[_PREVIEWED]], _texts(request.args))
        context().locales = workbench.files.locales


@blueprint.after_app_request
def keep_previewing(response: Response) -> Response:
    """A test's page redirects, to recall earlier attempts."""
    to = response.location
    if _PREVIEWED in request.args and to and f"{_PREVIEWED}=" not in to:
        typed = [(k, v) for k, v in request.args.items(multi=True) if k in (_PREVIEWED, _TEXT)]
        response.location += ("&" if "?" in to else "?") + urlencode(typed)
    return response


def _workbench(code: str) -> Workbench:
    """From a fresh look at the files, since its language is not the one in the address."""
    content = context().watcher.content()
    files = LanguageFiles(find_strings(content.lesson_index), content.locales, code)
    return Workbench(files, context().settings.own_locales)


def _texts(fields: "MultiDict[str, str]") -> list[str]:
    return [text.replace("\r\n", "\n").strip() for text in fields.getlist(_TEXT)]


def _submission() -> Submission:
    seen = (request.form.get(name, "") for name in ("version", "original", "slot", "warned"))
    return Submission(request.form["id"], _texts(request.form), *seen)
