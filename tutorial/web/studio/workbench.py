"""The translator's workbench. It writes files, so only `firstturn translate` adds it to an app."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from tutorial.authoring.bench import Bench, Row, Typed
from tutorial.authoring.extract import code_version
from tutorial.authoring.source import Sheet
from tutorial.authoring.strings import BrokenSource, find_strings
from tutorial.authoring.work import WRITING, Work
from tutorial.core.message import Problem
from tutorial.web.common.caching import keep_private
from tutorial.web.context import context

blueprint = Blueprint("workbench", __name__)


def add_workbench(app: Flask, code: str) -> None:
    app.config.update(
        WORKBENCH_CODE=code,
        FRAMES="'self'",
        # A site that points its own name at this computer is still another site.
        TRUSTED_HOSTS=["127.0.0.1", "localhost"],
    )
    app.jinja_env.auto_reload = True  # Its pages show a template as it is now.
    app.register_blueprint(blueprint)


@blueprint.before_app_request
def open_at_the_bench() -> ResponseReturnValue | None:
    if request.endpoint == "site.root":
        return redirect(url_for("workbench.sheet", locale=context().preferred_locale))
    return None


@blueprint.before_app_request
def show_draft() -> None:
    """Any page can be asked to show a text that is still being typed."""
    if "draft" in request.args:
        bench = _bench()
        with suppress(Problem, LookupError):
            bench.work.edit(bench.source(request.args["draft"]), _texts(request.args))


@blueprint.after_app_request
def keep_draft(response: Response) -> Response:
    """A test's page redirects, to recall earlier attempts."""
    if "draft" in request.args and response.location and "draft=" not in response.location:
        draft = [(k, v) for k, v in request.args.items(multi=True) if k in ("draft", "text")]
        response.location += ("&" if "?" in response.location else "?") + urlencode(draft)
    return response


@blueprint.url_defaults
def keep_second_source(endpoint: str, values: dict[str, Any]) -> None:
    values.setdefault("also", request.args.get("also"))


@blueprint.get("/<locale>/workbench/")
@blueprint.get("/<locale>/workbench/<name>")
def sheet(locale: str, name: str | None = None) -> str:
    bench = _bench()
    found = bench.sheet(name)
    if found is None and context().lesson_index.broken:
        raise BrokenSource(context().lesson_index.broken)
    return _render(bench, found or abort(404))


@blueprint.get("/workbench/changes")
def changes() -> ResponseReturnValue:
    return keep_private(Response(context().content.version + code_version()))


@blueprint.get("/<locale>/workbench/next")
def next_missing(locale: str) -> ResponseReturnValue:
    found = _bench().next_missing(request.args.get("after"))
    name, anchor = (found[0].id, found[1].id) if found else (None, None)
    return redirect(url_for(".sheet", locale=locale, name=name, _anchor=anchor))


@blueprint.post("/<locale>/workbench/check")
def check(locale: str) -> str:
    bench, typed = _bench(), _typed()
    source = bench.source_for(typed) or abort(404)
    row = bench.try_out(source, typed, context().settings.own_locales)
    sheet = bench.sheet(None, source)
    return render_template("studio/row.html", bench=bench, sheet=sheet, source=source, typed=row)


@blueprint.post("/<locale>/workbench/<name>")
def save(locale: str, name: str) -> ResponseReturnValue:
    with WRITING:
        bench, typed = _bench(), _typed()
        source = bench.source_for(typed)
        if source is None:
            return render_template("studio/gone.html"), 404
        row = bench.save(bench.judge(source, typed), context().settings.own_locales)
    sheet = bench.sheet(name, source) or abort(404)
    if row.unsaved:
        return _render(bench, sheet, row), 409 if row.conflict else 422
    return redirect(url_for(".sheet", locale=locale, name=sheet.id, _anchor=source.id), 303)


def _bench() -> Bench:
    work = Work(
        find_strings(context().lesson_index),
        context().locales,
        current_app.config["WORKBENCH_CODE"],
    )
    return Bench(work, request.args.get("also"))


def _texts(fields: Any) -> list[str]:
    return [text.replace("\r\n", "\n").strip() for text in fields.getlist("text")]


def _typed() -> Typed:
    seen = (request.form.get(name, "") for name in ("version", "original", "slot", "warned"))
    return Typed(request.form["id"], _texts(request.form), *seen)


def _render(bench: Bench, sheet: Sheet, typed: Row | None = None) -> str:
    folder = context().settings.own_locales
    path = bench.work.path(sheet.sources[0].catalogue, folder)
    faults = [
        *context().lesson_index.broken,
        *map(context().locales.shortened, context().locales.unread(bench.work.code)[:20]),
    ]
    return render_template(
        "studio/workbench.html", bench=bench, sheet=sheet, typed=typed, path=path, faults=faults
    )
