"""A string's texts as a row's fields hold them, and their showing on a page before any save."""

import re
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

from flask import request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from tutorial.authoring.workbench import Submission, Workbench
from tutorial.core.message import Problem
from tutorial.i18n.catalogue import join_forms, split_forms
from tutorial.web.context import context

FORM_LIMIT = 20  # For one name.
_FORM_NAME_LIMIT = 30
_PREVIEWED = "draft"  # In any page's query: the id of the string whose fields follow.
_TEXT, _FORM = "text", "form-"  # A field's name: of the plain text; or this, and a form's name.


def field_name(form: str) -> str:
    return _FORM + form if form else _TEXT


def form_name(typed: str) -> str:
    """As it can stand in a placeholder."""
    return "-".join(re.findall(r"\w+", typed.lower()))[:_FORM_NAME_LIMIT]


def _forms_in(fields: "MultiDict[str, str]") -> list[str]:
    names = (form_name(name.removeprefix(_FORM)) for name in fields if name.startswith(_FORM))
    return [*filter(None, names)][:FORM_LIMIT]


def as_fields(texts: Sequence[str], *, is_name: bool) -> str:
    """For a button that fills a row, in the way of a query."""
    split = [split_forms(text) if is_name else {"": text} for text in texts]
    names = dict.fromkeys(form for forms in split for form in forms)
    return urlencode([(field_name(form), forms.get(form, "")) for form in names for forms in split])


def submission() -> Submission:
    form = request.form
    fields = MultiDict(parse_qsl(form["take"], keep_blank_values=True)) if "take" in form else form
    seen = (form.get(name, "") for name in ("version", "original", "slot", "warned"))
    return Submission(form["id"], _texts(fields), *seen)


def is_previewing() -> bool:
    return _PREVIEWED in request.args and _TEXT in request.args


def preview(workbench: Workbench) -> None:
    """Any page can be asked to show a text that is still being typed."""
    with suppress(Problem, LookupError):
        workbench.files.edit(workbench.strings[request.args[_PREVIEWED]], _texts(request.args))
    context().speak_from(workbench.files.locales)


def keep_previewing(response: Response) -> Response:
    """A test's page redirects, to recall earlier attempts."""
    to = response.location
    if is_previewing() and to and f"{_PREVIEWED}=" not in to:
        fields = request.args.items(multi=True)
        typed = [(k, v) for k, v in fields if k in (_PREVIEWED, _TEXT) or k.startswith(_FORM)]
        response.location += ("&" if "?" in to else "?") + urlencode(typed)
    return response


def _texts(fields: "MultiDict[str, str]") -> list[str]:
    """One for each plural form, as a PO file has it."""
    texts = [{"": _tidy(text)} for text in fields.getlist(_TEXT)]
    for form in _forms_in(fields):
        for forms, text in zip(texts, map(_tidy, fields.getlist(field_name(form))), strict=False):
            if text:
                forms[form] = text
    return [join_forms(forms).strip() for forms in texts]


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").strip()
