"""The way in: the home page, each game's path and the choice of language."""

from datetime import timedelta

from flask import Blueprint, abort, make_response, redirect, request
from werkzeug import Response

from tutorial.core.message import Message
from tutorial.i18n.language import tidy_code
from tutorial.web.common.caching import keep_private, public
from tutorial.web.common.draft_prefix import translation_id
from tutorial.web.common.errors import Missing, excerpt
from tutorial.web.common.screen import Link, draw
from tutorial.web.common.security import set_cookie
from tutorial.web.context import LANGUAGE_COOKIE, context
from tutorial.web.links import same_page_under
from tutorial.web.site.home_screen import home_screen
from tutorial.web.site.path_screen import path_screen
from tutorial.web.site.saved_games import saved_games

blueprint = Blueprint("site", __name__)


@blueprint.before_app_request
def check_locale() -> Response | None:
    """Each language has one address, and one that we lack gets an offer of another."""
    typed = (request.view_args or {}).get("locale")
    if typed is None or typed in context().locales.languages:
        return None
    rest = request.path.partition(f"/{typed}/")[2]
    code = tidy_code(typed)
    if code is None:
        raise Missing(Message("The address may be mistyped or cut short."))
    if code in context().locales.languages:
        return redirect(same_page_under(code, rest), 308)
    instead = context().locales.best([code, context().preferred_locale])
    raise Missing(
        Message("First Turn has not been translated into “{code}” yet.", code=excerpt(typed)),
        Link(
            Message(
                "Open this page in: {language}", language=context().locales.languages[instead].name
            ),
            same_page_under(instead, rest),
        ),
    )


@blueprint.get("/")
def root() -> Response:
    response = redirect(context().links.home())
    response.vary.update(("Accept-Language", "Cookie"))
    return response


@blueprint.get("/<locale>/")
@public
def home(locale: str) -> str:
    return draw(home_screen())


# With strict slashes, every mistyped address would get a permanent redirect before its 404.
@blueprint.get("/<locale>/<game>/", strict_slashes=False)
def path(locale: str, game: str) -> Response:
    """A cookie leads to the games between devices. For the rest, a script asks again with ids."""
    found = context().games.get(game) or abort(404)
    saved = saved_games(found, request.args.getlist("saved"))
    return keep_private(make_response(draw(path_screen(found, saved))))


@blueprint.get("/language/<locale>/", defaults={"rest": ""})
@blueprint.get("/language/<locale>/<path:rest>")
def choose_language(locale: str, rest: str) -> Response:
    response = redirect(same_page_under(locale, rest))
    if not translation_id():  # The site itself may lack a draft's language.
        set_cookie(response, LANGUAGE_COOKIE, locale, timedelta(days=365))
    return response


@blueprint.get("/healthz")
def health() -> Response:
    healthy = bool(context().lesson_index.lessons)
    return Response("ok\n" if healthy else "no lessons\n", 200 if healthy else 503)


@blueprint.get("/changes")
def changes() -> Response:
    """So that an author's page can reload itself."""
    return keep_private(Response(context().content.version))
