"""The Translate page, which hands out ready PO files for any language."""

from dataclasses import dataclass
from functools import cache
from io import BytesIO
from urllib.parse import urlsplit

from babel.localedata import locale_identifiers
from flask import Blueprint, Response, render_template, request, send_file
from flask.typing import ResponseReturnValue

from tutorial.authoring.strings import BrokenSource, find_strings
from tutorial.authoring.work import Work
from tutorial.core.message import Message, Problem
from tutorial.i18n.codes import mistake_in, tidy_code
from tutorial.i18n.language import Language, cldr
from tutorial.i18n.packages import INTERFACE
from tutorial.i18n.pseudo import PSEUDO_LANGUAGES
from tutorial.web.common.errors import Missing, excerpt
from tutorial.web.common.screen import Frame
from tutorial.web.context import context

blueprint = Blueprint("translate", __name__)


_THIS_COMPUTER = {"127.0.0.1", "::1", "localhost"}


@dataclass(frozen=True)
class Handout:
    name: str
    done: int
    count: int


@blueprint.app_errorhandler(BrokenSource)
def broken_source(broken: BrokenSource) -> ResponseReturnValue:
    return render_template(
        "common/broken.html", fault=broken.faults[0], frame=Frame.of_this_page(follows_files=True)
    ), 422


@blueprint.get("/<locale>/translate")
def choose(locale: str) -> ResponseReturnValue:
    typed = (request.args.get("code") or request.args.get("language", "")).strip()
    code, settings = _code(typed), context().settings
    unknown = Problem("“{code}” is not a language code such as de or pt-BR.", code=excerpt(typed))
    # The server's folders are its owner's business.
    is_owner = {request.remote_addr, urlsplit(request.host_url).hostname} <= _THIS_COMPUTER
    page = render_template(
        "studio/translate.html",
        choices=_choices(locale if cldr(locale) and locale not in PSEUDO_LANGUAGES else "en"),
        typed=excerpt(typed),
        mistake=(mistake_in(excerpt(typed)) or unknown).message if typed and not code else None,
        target=code and (context().locales.menu.get(code) or Language.of(code, {})),
        files=context().cached(("handouts", code), lambda: _handouts(code)) if code else (),
        first=(INTERFACE, next(iter(context().games))),
        home=settings.own_locales if is_owner else None,
        workbench=settings.command("translate", code) if is_owner else None,
        faults=[*map(context().locales.shortened, context().locales.faults)] if is_owner else (),
    )
    return page, 422 if typed and not code else 200


@blueprint.get("/<locale>/translate/<code>/<name>.po")
def download(locale: str, code: str, name: str) -> Response:
    tidy = _code(code)
    work = _work(tidy) if tidy else None
    if work is None or name not in work.files:
        raise Missing(Message("There is no file “{file}”.", file=excerpt(f"{code}/{name}.po")))
    file = BytesIO(work.content(name))
    return send_file(
        file, "text/x-gettext-translation", as_attachment=True, download_name=f"{name}.po"
    )


def _code(typed: str) -> str | None:
    code = tidy_code(typed)
    is_there = code in context().locales.menu
    return code if is_there or not (code in PSEUDO_LANGUAGES or mistake_in(typed)) else None


def _work(code: str) -> Work:
    return Work(find_strings(context().lesson_index), context().locales, code)


def _handouts(code: str) -> dict[str, Handout]:
    work = _work(code)
    return {n: Handout(n, work.tally(n)["done"], len(work.sources[n])) for n in work.files}


@cache
def _choices(locale: str) -> list[tuple[str, str]]:
    """The languages that CLDR has data for, by their names in the reader's language."""
    reader = cldr(locale)
    names = reader.languages if reader else {}
    found = (
        (code, names[code]) for code in locale_identifiers() if "_" not in code and code in names
    )
    return sorted(found, key=lambda choice: choice[1].casefold())
