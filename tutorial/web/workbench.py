"""The translator's workbench. It writes files, so only `firstturn translate` adds it to an app."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Flask, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutorial.authoring.bench import Bench, Row
from tutorial.authoring.strings import find_strings
from tutorial.authoring.work import WRITING, Work
from tutorial.core.message import Problem
from tutorial.web.context import locales, preferred_locale, services, shelf

blueprint = Blueprint("workbench", __name__)


def add_workbench(app: Flask, code: str) -> None:
    app.config.update(
        WORKBENCH_CODE=code,
        FRAMES="'self'",
        # A site that points its own name at this computer is still another site.
        TRUSTED_HOSTS=["127.0.0.1", "localhost"],
    )
    app.register_blueprint(blueprint)


@blueprint.before_app_request
def open_at_the_bench() -> ResponseReturnValue | None:
    if request.endpoint == "site.root":
        return redirect(url_for("workbench.sheet", locale=preferred_locale()))
    return None


@blueprint.before_app_request
def show_draft() -> None:
    """Any page can be asked to show a text that is still being typed."""
    if "draft" in request.args:
        bench = _bench()
        with suppress(Problem, LookupError):
            bench.work.edit(bench.source(request.args["draft"]), _texts(request.args))


@blueprint.url_defaults
def keep_second_source(endpoint: str, values: dict[str, Any]) -> None:
    values.setdefault("also", request.args.get("also"))


@blueprint.get("/<locale>/workbench/")
@blueprint.get("/<locale>/workbench/<name>")
def sheet(locale: str, name: str | None = None) -> str:
    return _render(_bench(), name)


@blueprint.get("/<locale>/workbench/next")
def next_missing(locale: str) -> ResponseReturnValue:
    found = _bench().next_missing(request.args.get("after"))
    name, anchor = (found[0].id, found[1].id) if found else (None, None)
    return redirect(url_for(".sheet", locale=locale, name=name, _anchor=anchor))


@blueprint.post("/<locale>/workbench/check")
def check(locale: str) -> str:
    bench = _bench()
    return render_template("authoring/result.html", bench=bench, row=_typed_row(bench))


@blueprint.post("/<locale>/workbench/<name>")
def save(locale: str, name: str) -> ResponseReturnValue:
    with WRITING:
        bench = _bench()
        row = bench.save(
            _typed_row(bench), request.form["version"], services().settings.own_locales
        )
    if row.unsaved:
        return _render(bench, name, row), 409 if row.conflict else 422
    return redirect(url_for(".sheet", locale=locale, name=name, _anchor=row.source.id), 303)


def _bench() -> Bench:
    work = Work(find_strings(shelf()), locales(), current_app.config["WORKBENCH_CODE"])
    return Bench(work, request.args.get("also"))


def _texts(fields: Any) -> list[str]:
    return [text.replace("\r\n", "\n").strip() for text in fields.getlist("text")]


def _typed_row(bench: Bench) -> Row:
    try:
        return bench.typed(bench.source(request.form["id"]), _texts(request.form))
    except LookupError:
        abort(404)


def _render(bench: Bench, name: str | None, typed: Row | None = None) -> str:
    sheet = next((sheet for sheet in bench.sheets if name in (None, sheet.id)), None) or abort(404)
    return render_template("authoring/workbench.html", bench=bench, sheet=sheet, typed=typed)
