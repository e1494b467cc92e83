"""The workbench on a draft translation, and the PO files that go in and out of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.authoring.po_exchange import take_in, zipped
from tutorial.core.message import Message
from tutorial.store import drafts
from tutorial.store.drafts import Draft
from tutorial.web.common.drafts import CLOSED, is_closed_to_this_visitor
from tutorial.web.common.errors import Refused
from tutorial.web.common.screen import Link, draw
from tutorial.web.common.security import allow_a_frame
from tutorial.web.context import context
from tutorial.web.studio import editing, workbench_replies
from tutorial.web.studio.desk import desk_of, files_of
from tutorial.web.studio.po_files import (
    attachment,
    check_language,
    report_query,
    report_url,
    uploaded_files,
)
from tutorial.web.studio.sharing import edit_url
from tutorial.web.studio.typed_text import submission
from tutorial.web.studio.workbench_screen import imported_screen, workbench_screen

blueprint = Blueprint("translation", __name__, url_prefix="/<locale>/studio/translations/<key>")
blueprint.before_request(allow_a_frame)
blueprint.after_request(editing.keep_secret)

_TRIES = 20  # Each that is lost is another save that was made.


@blueprint.get("/")
@blueprint.get("/<name>")
def section(locale: str, key: str, name: str | None = None) -> str:
    draft = _draft(key, even_if_closed=True)
    if is_closed_to_this_visitor():
        way_out = Link(Message("Download the PO files"), context().links.page(".export"))
        raise Refused(CLOSED, way_out, status=403)
    editing.note_visit(draft)
    desk = desk_of(draft, files_of(draft))
    return draw(workbench_screen(desk, desk.workbench.section(name) or abort(404)))


@blueprint.get("/changes")
def changes(locale: str, key: str) -> Response:
    draft, here = _draft(key), context()
    lesson = draft.lesson and drafts.find_draft(here.database, draft.lesson)
    return Response(f"{draft.version}.{lesson.version if lesson else ''}.{here.content.version}")


@blueprint.get("/next")
def next_missing(locale: str, key: str) -> ResponseReturnValue:
    draft = _draft(key)
    return workbench_replies.next_missing(desk_of(draft, files_of(draft)))


@blueprint.post("/check")
def check(locale: str, key: str) -> str:
    draft = _draft(key)
    return workbench_replies.check(desk_of(draft, files_of(draft)))


@blueprint.post("/<name>")
def save(locale: str, key: str, name: str) -> ResponseReturnValue:
    sent = submission()
    for draft in _until_saved(key):
        desk = desk_of(draft, files := files_of(draft))
        string = desk.workbench.string_for(sent)
        edit = desk.workbench.save(string, sent) if string else None
        try:
            if edit is None or edit.unsaved or editing.save(draft, files.changed):
                break
        except Refused as refusal:
            edit = edit and replace(edit, problem=refusal.cause, unsaved=True)
            break
    return workbench_replies.after_save(desk, edit, name)


@blueprint.post("/")
def take_files(locale: str, key: str) -> ResponseReturnValue:
    first = _draft(key)
    way_back = Link(Message("Workbench"), edit_url(first))
    uploads = uploaded_files(way_back)
    check_language(uploads, first.language, way_back)
    for draft in _until_saved(key):
        intake = take_in(files := files_of(draft), uploads)
        if not files.changed or editing.save(draft, files.changed):
            break
    if not intake.replaced:
        return redirect(report_url(first, intake.outcomes, uploads), 303)
    # The earlier texts are stored nowhere now, and would not fit into an address.
    draft = _draft(key)
    desk = desk_of(draft, files_of(draft))
    return draw(imported_screen(desk, intake, report_query(intake.outcomes, uploads)))


@blueprint.get("/files")
@blueprint.get("/files/<name>.po")
def export(locale: str, key: str, name: str | None = None) -> Response:
    files = files_of(_draft(key, even_if_closed=True))
    if name is None:
        return attachment(zipped(files), f"first-turn-{files.code}.zip")
    return attachment(files.content(name) if name in files.catalogues else abort(404), f"{name}.po")


@blueprint.url_defaults
def keep_the_key(endpoint: str, values: dict[str, Any]) -> None:
    if request.blueprint == blueprint.name:
        values.setdefault("key", (request.view_args or {}).get("key"))
        values.setdefault("also", request.args.get("also"))


def _draft(key: str, *, even_if_closed: bool = False) -> Draft:
    return editing.edited_draft(key, "translation", even_if_closed=even_if_closed)


def _until_saved(key: str) -> Iterator[Draft]:
    """The latest version, again and again: whoever loses a race does their change anew on it."""
    for _ in range(_TRIES):
        yield _draft(key)
    abort(429, retry_after=1)
