"""The Translate page, which hands out ready PO files for any language."""

from functools import cache
from io import BytesIO

from babel.localedata import locale_identifiers
from flask import Blueprint, Response, render_template, request, send_file
from flask.typing import ResponseReturnValue

from tutorial.authoring.strings import find_strings
from tutorial.authoring.work import Work
from tutorial.core.message import Message
from tutorial.i18n.language import Language, cldr, tidy_code
from tutorial.i18n.packages import INTERFACE
from tutorial.i18n.pseudo import PSEUDO_LANGUAGES
from tutorial.web.context import locales, shelf
from tutorial.web.delivery import public
from tutorial.web.errors import Missing, excerpt

blueprint = Blueprint("translate", __name__)


@blueprint.get("/<locale>/translate")
@public
def choose(locale: str) -> ResponseReturnValue:
    typed = (request.args.get("code") or request.args.get("language", "")).strip()
    work = _work(typed)
    page = render_template(
        "authoring/translate.html",
        choices=_choices(locale if cldr(locale) and locale not in PSEUDO_LANGUAGES else "en"),
        typed=excerpt(typed),
        work=work,
        target=work and (locales().menu.get(work.code) or Language.of(work.code, {})),
        first=(INTERFACE, next(iter(shelf().games))),
    )
    return page, 422 if typed and not work else 200


@blueprint.get("/<locale>/translate/<code>/<name>.po")
def download(locale: str, code: str, name: str) -> Response:
    work = _work(code)
    if work is None or name not in work.files:
        raise Missing(Message("There is no file “{file}”.", file=excerpt(f"{code}/{name}.po")))
    file = BytesIO(work.content(name))
    return send_file(
        file, "text/x-gettext-translation", as_attachment=True, download_name=f"{name}.po"
    )


def _work(typed: str) -> Work | None:
    code = tidy_code(typed)
    if code is None or code in PSEUDO_LANGUAGES:
        return None
    return Work(find_strings(shelf()), locales(), code)


@cache
def _choices(locale: str) -> list[tuple[str, str]]:
    """The languages that CLDR has data for, by their names in the reader's language."""
    reader = cldr(locale)
    names = reader.languages if reader else {}
    found = (
        (code, names[code]) for code in locale_identifiers() if "_" not in code and code in names
    )
    return sorted(found, key=lambda choice: choice[1].casefold())
