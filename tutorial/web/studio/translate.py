"""The Translate page, which hands out ready PO files for any language."""

from io import BytesIO

from flask import Blueprint, Response, request, send_file
from flask.typing import ResponseReturnValue

from tutorial.authoring.language_files import LanguageFiles
from tutorial.authoring.strings import BrokenSource, find_strings
from tutorial.authoring.targets import target_code
from tutorial.core.message import Message
from tutorial.web.common.errors import Missing, excerpt
from tutorial.web.common.lessons import broken_page
from tutorial.web.common.screen import draw
from tutorial.web.context import context
from tutorial.web.studio.translate_screen import translate_screen

blueprint = Blueprint("translate", __name__)


@blueprint.app_errorhandler(BrokenSource)
def broken_source(broken: BrokenSource) -> ResponseReturnValue:
    return broken_page(broken.faults[0], unsaved=request.form.getlist("text"))


@blueprint.get("/<locale>/translate")
def choose(locale: str) -> ResponseReturnValue:
    typed = request.args.get("code") or request.args.get("language", "")
    page = translate_screen(context().watcher.content(), typed.strip())
    return draw(page), 422 if page.mistake else 200


@blueprint.get("/<locale>/translate/<code>/<name>.po")
def download(locale: str, code: str, name: str) -> Response:
    content = context().watcher.content()
    target = target_code(code, content.locales)
    files = target and LanguageFiles(find_strings(content.lesson_index), content.locales, target)
    if not files or name not in files.catalogues:
        raise Missing(Message("There is no file “{file}”.", file=excerpt(f"{code}/{name}.po")))
    file = BytesIO(files.content(name))
    return send_file(
        file, "text/x-gettext-translation", as_attachment=True, download_name=f"{name}.po"
    )
