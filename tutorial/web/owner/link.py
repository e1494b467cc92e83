"""The owner's link. It puts the key in a cookie, so that no projected page holds it."""

from flask import Blueprint, redirect, request
from werkzeug import Response

from tutorial.web.common.caching import keep_private
from tutorial.web.common.ownership import is_owners_key, make_owner
from tutorial.web.context import context

blueprint = Blueprint("owner_link", __name__)
blueprint.after_request(keep_private)


@blueprint.get("/owner")
def arrive() -> Response:
    """The key is in the query, which no log of ours holds, and the redirect leaves no referrer.

    A wrong key is led on too, to the page's refusal, since it may be nearly right."""
    links, key = context().links, request.args.get("key", "")
    response = redirect(links.home() if "home" in request.args else links.page("owner.page"), 303)
    return make_owner(response, key) if is_owners_key(key) else response
