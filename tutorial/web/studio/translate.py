"""The Translate page, which starts a draft in any language, or hands out its PO files."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, Response, make_response, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.authoring.language_files import LanguageFiles
from tutorial.authoring.po_exchange import languages_of, take_in
from tutorial.authoring.strings import BrokenSource, find_strings
from tutorial.authoring.targets import target_code
from tutorial.authoring.translation_drafts import DraftFiles
from tutorial.core.message import Message
from tutorial.store.database import now
from tutorial.store.drafts import LIFETIME, Draft
from tutorial.web.common.caching import keep_private
from tutorial.web.common.content import Content
from tutorial.web.common.errors import Missing, Refused, excerpt
from tutorial.web.common.lessons import broken_page
from tutorial.web.common.screen import Link, draw
from tutorial.web.context import context
from tutorial.web.studio.desk import files_of
from tutorial.web.studio.editing import start_draft
from tutorial.web.studio.po_files import attachment, check_language, report_url, uploaded_files
from tutorial.web.studio.sharing import edit_url
from tutorial.web.studio.translate_screen import (
    lesson_to_translate,
    mistake_in_code,
    translate_screen,
)

blueprint = Blueprint("translate", __name__)


@blueprint.app_errorhandler(BrokenSource)
def broken_source(broken: BrokenSource) -> ResponseReturnValue:
    return broken_page(broken.faults[0], unsaved=request.form.getlist("text"))


@blueprint.get("/<locale>/translate")
def choose(locale: str) -> ResponseReturnValue:
    return _page(_typed_code(request.args))


@blueprint.post("/<locale>/translate")
def start(locale: str) -> ResponseReturnValue:
    typed, lesson = _typed_code(request.form), lesson_to_translate()
    if "files" in request.form:
        return redirect(context().links.page(".choose", code=typed, _anchor="files"), 303)
    code = target_code(typed, context().locales)
    if code is None:
        return _page(typed, needs_code=True)
    draft = Draft(kind="translation", language=code)
    if lesson:
        draft = replace(draft, lesson=lesson.id, game=lesson.game, title=lesson.title)
    return redirect(edit_url(start_draft(draft, {})), 303)


@blueprint.post("/<locale>/translate/files")
def start_from_files(locale: str) -> ResponseReturnValue:
    way_back = Link(Message("Translate First Turn"), context().links.page(".choose"))
    uploads = uploaded_files(way_back)
    typed = _typed_code(request.form) or next(iter(languages_of(uploads)), "")
    code = target_code(typed, context().locales)
    if code is None:
        cause = Message("The file does not say which language it is in. Choose that too.")
        raise Refused(mistake_in_code(typed) if typed else cause, way_back)
    check_language(uploads, code, way_back)
    draft = Draft(kind="translation", language=code)
    outcomes = take_in(files := files_of(draft), uploads).outcomes
    # It has work in it, and so is kept for as long as an edited draft.
    draft = replace(draft, version=1, expires=now() + LIFETIME)
    return redirect(report_url(start_draft(draft, files.changed), outcomes, uploads), 303)


@blueprint.get("/<locale>/translate/<code>/<name>.po")
def download(locale: str, code: str, name: str) -> Response:
    content = context().watcher.content()
    target = target_code(code, content.locales)
    files = target and _files_to_hand_out(content, target, name)
    if not files or name not in files.catalogues:
        raise Missing(Message("There is no file “{file}”.", file=excerpt(f"{code}/{name}.po")))
    return attachment(files.content(name), f"{name}.po")


def _typed_code(fields: Mapping[str, str]) -> str:
    return (fields.get("code") or fields.get("language", "")).strip()


def _page(typed: str, *, needs_code: bool = False) -> ResponseReturnValue:
    """It lists this browser's drafts, with their keys."""
    page = translate_screen(context().watcher.content(), typed, needs_code=needs_code)
    return keep_private(make_response(draw(page), 422 if page.mistake else 200))


def _files_to_hand_out(content: Content, code: str, name: str) -> LanguageFiles:
    """A published draft leaves a file with only its own entries, over the shipped one."""
    strings, locales = find_strings(content.lesson_index), content.locales
    layers = [file for file in locales.catalogues(code) if file.name == name]
    if len(layers) > 1 and not layers[0].unreadable:
        return DraftFiles(strings, locales, locales.with_draft(code, []), code)
    return LanguageFiles(strings, locales, code)
