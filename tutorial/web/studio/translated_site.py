"""A draft translation's link for readers: the whole site, in its words."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import quote, urlencode

from flask import Blueprint, Flask, redirect, request
from werkzeug import Response

from tutorial.authoring.workbench import Workbench
from tutorial.core.message import Message
from tutorial.i18n.locales import DRAFT_FOLDER
from tutorial.web.common.draft_prefix import translation_id, without_draft
from tutorial.web.common.drafts import shared_draft
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.context import context
from tutorial.web.studio.desk import content_of, files_of
from tutorial.web.studio.typed_text import is_previewing, keep_previewing, preview

_EXPORT = "export"


def show_draft_translations(app: Flask, outside: Sequence[Blueprint]) -> None:
    """The pages of those blueprints are only ever in the site's own words."""
    app.before_request(partial(_enter, {blueprint.name for blueprint in outside}))
    app.after_request(lambda response: keep_previewing(response) if translation_id() else response)


def _enter(outside: Collection[str]) -> Response | None:
    if (id := translation_id()) is None:
        return None
    here = context()
    try:
        draft = shared_draft(id, "translation")
        if any(name in outside for name in request.blueprints):
            return _leave()
    except Refused:
        here.links = replace(here.links, root=without_draft(here.links.root))
        raise
    here.content, here.preferred_locale = content_of(draft), draft.language
    here.speak_from(here.content.locales)
    if is_previewing():
        preview(Workbench(files_of(draft), DRAFT_FOLDER))
    if _EXPORT in request.blueprints:
        cause = Message("A download can hold this translation only once it is published.")
        raise Refused(cause, status=409)
    return None


def _leave() -> Response:
    """To the same page of the site itself."""
    if request.method not in ("GET", "HEAD"):
        raise Missing(Message("The address may be mistyped or cut short."))
    here, path = context(), quote(request.path)
    if "locale" in (request.view_args or {}):
        path = f"/{here.links.locale}/{path.split('/', 2)[2]}"  # One that the site has.
    query = urlencode([*request.args.items(multi=True)])
    return redirect(without_draft(request.script_root) + path + "?" * bool(query) + query)
