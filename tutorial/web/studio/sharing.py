"""A draft's two links, offering it to the owner, and deleting it: alike for both kinds."""

from dataclasses import dataclass

from flask import Blueprint, redirect, request
from markupsafe import Markup
from werkzeug import Response

from tutorial.core.message import Message
from tutorial.store import drafts
from tutorial.store.drafts import Draft
from tutorial.web.common.drafts import share_url
from tutorial.web.common.errors import Refused
from tutorial.web.common.ownership import is_owner
from tutorial.web.common.phone_access import PhoneAccess, phone_access, qr_code
from tutorial.web.context import context
from tutorial.web.studio.editing import edited_draft, keep_secret

blueprint = Blueprint("draft", __name__, url_prefix="/<locale>/studio/drafts/<key>")
blueprint.after_request(keep_secret)


@dataclass(frozen=True)
class Sharing:
    """For the macro in `studio/sharing.html`."""

    draft: Draft
    access: PhoneAccess
    share_link: str
    qr: Markup | None
    edit_link: str
    offer_url: str
    delete_url: str
    owner_url: str | None

    @staticmethod
    def of(draft: Draft) -> "Sharing":
        links, access = context().links, phone_access()
        share_link = access.origin + share_url(draft)
        return Sharing(
            draft,
            access,
            share_link,
            qr=qr_code(share_link) if access.origins else None,
            edit_link=access.origin + edit_url(draft),
            offer_url=links.page("draft.offer", key=draft.key),
            delete_url=links.page("draft.delete", key=draft.key),
            owner_url=links.page("owner.page", _anchor="drafts") if is_owner() else None,
        )


def edit_url(draft: Draft) -> str:
    return f"{context().links.home()}studio/{draft.kind}s/{draft.key}/"


@blueprint.post("/offer")
def offer(locale: str, key: str) -> Response:
    draft = edited_draft(key)
    drafts.offer(context().database, draft, is_offered="take-back" not in request.form)
    return redirect(f"{edit_url(draft)}#sharing", 303)


@blueprint.post("/delete")
def delete(locale: str, key: str) -> Response:
    draft = edited_draft(key, even_if_closed=True)
    if draft.published is not None:
        cause = Message("This draft is published. Ask whoever runs this site to withdraw it first.")
        raise Refused(cause, status=409)
    drafts.delete_draft(context().database, draft)
    page = "studio" if draft.kind == "lesson" else "translate"
    return redirect(context().links.home() + page, 303)
