"""The editor's addresses. The key in each is all that it takes to edit."""

import io
import re

from flask import Blueprint, redirect, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutorial.authoring.lesson_editing.fields import Clash
from tutorial.authoring.lesson_editing.outline import outline_of
from tutorial.core.message import Message, Problem
from tutorial.core.text import read_text
from tutorial.lessons.script import SIZE_LIMIT_MB
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.store.drafts import Draft
from tutorial.web.common.errors import Refused
from tutorial.web.common.screen import Link, draw
from tutorial.web.context import context
from tutorial.web.studio.editing import edited_draft, keep_secret, note_visit
from tutorial.web.studio.lesson_editor.edits import make_edit
from tutorial.web.studio.lesson_editor.place import Place, editor_url, text_of
from tutorial.web.studio.lesson_editor.saving import CHANGED, Overtaken, save_text
from tutorial.web.studio.lesson_editor.screens import FileScreen, editor_screen
from tutorial.web.studio.lesson_editor.stage import presses_in

blueprint = Blueprint("lesson_editor", __name__, url_prefix="/<locale>/studio/lessons/<key>")
blueprint.after_request(keep_secret)

_TRIES = 5


@blueprint.get("/")
def page(locale: str, key: str) -> str:
    place = Place.asked(edited_draft(key, "lesson"))
    note_visit(place.draft)
    return draw(editor_screen(place, presses_in(request.args, place)))


@blueprint.post("/")
def edit(locale: str, key: str) -> ResponseReturnValue:
    """What loses a race is tried on the winner's result, which only typing and a position fit."""
    cause, status = CHANGED, 409
    for _ in range(_TRIES):
        place = Place.asked(edited_draft(key, "lesson"))
        try:
            return redirect(make_edit(place), 303)
        except Overtaken:
            continue
        except Clash as clash:
            return {"theirs": clash.theirs}, 409
        except (Problem, ScriptProblem) as bad:
            cause, status = (bad if isinstance(bad, Problem) else bad.problem).message, 422
            break
    return draw(editor_screen(place, notice=cause)), status


@blueprint.get("/lesson.toml")
def export(locale: str, key: str) -> Response:
    draft = edited_draft(key, "lesson", even_if_closed=True)
    name = re.sub(r"\W+", "-", draft.title.lower())[:60].strip("-") or "lesson"
    content = io.BytesIO(text_of(draft).encode())
    return send_file(content, "application/toml", as_attachment=True, download_name=f"{name}.toml")


@blueprint.get("/file")
def file(locale: str, key: str) -> str:
    draft = edited_draft(key, "lesson")
    text = text_of(draft)
    try:
        outline_of(text, context().games)
    except ScriptProblem as bad:
        return _file_page(draft, text, bad.problem.message, bad.line, can_go_back=False)
    return _file_page(draft, text)


@blueprint.post("/file")
def replace(locale: str, key: str) -> ResponseReturnValue:
    """By a file, or by its typed text. One that is refused is shown, to be mended."""
    draft = edited_draft(key, "lesson")
    old, text = text_of(draft), _sent_text(draft)
    try:
        if text != old and request.form.get("version", draft.version, int) != draft.version:
            raise Overtaken
        save_text(draft, old, text)
    except Overtaken:
        told = Message(
            "The lesson has changed in the meantime, perhaps in another tab. Save again to replace"
            " it with this text."
        )
        return _file_page(edited_draft(key), text, told), 409
    except ScriptProblem as bad:
        return _file_page(draft, text, bad.problem.message, bad.line), 422
    except Refused as refused:
        return _file_page(draft, text, refused.cause), refused.code or 422
    return redirect(editor_url(draft), 303)


def _sent_text(draft: Draft) -> str:
    if "file" not in request.files:
        return request.form["text"].replace("\r\n", "\n")
    try:
        return read_text(io.BytesIO(request.files["file"].read()), limit=SIZE_LIMIT_MB)
    except Problem as problem:
        way_back = Link(Message("Back to the editor"), editor_url(draft))
        raise Refused(problem.message, way_back) from None


def _file_page(
    draft: Draft,
    text: str,
    cause: Message | None = None,
    line: int | None = None,
    *,
    can_go_back: bool = True,
) -> str:
    links = context().links
    screen = FileScreen(
        text=text,
        is_saved=request.method != "POST",
        version=draft.version,
        cause=cause,
        line=line,
        file_url=links.page(".file", key=draft.key),
        editor_url=editor_url(draft) if can_go_back else None,
        export_url=links.page(".export", key=draft.key),
    )
    return draw(screen)
