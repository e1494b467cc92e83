"""What both of the studio's editors share: a draft's key, its limits and its saves."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from werkzeug import Response

from tutorial.core.message import Message
from tutorial.store import drafts
from tutorial.store.drafts import DRAFT_LIMIT, Draft, TooBig, TooMany
from tutorial.web.common import limits
from tutorial.web.common.caching import keep_private
from tutorial.web.common.drafts import CLOSED, GONE, is_closed_to_this_visitor
from tutorial.web.common.errors import Missing, Refused
from tutorial.web.common.player_key import give_player_key
from tutorial.web.common.security import is_cross_site
from tutorial.web.context import context


def start_draft(draft: Draft, files: Mapping[str, str]) -> Draft:
    """This browser will list it."""
    _refuse_if_closed()
    limits.count_a_new("draft")
    with _within_limits():
        drafts.add_draft(context().database, draft, files)
    drafts.remember_editor(context().database, draft, give_player_key())
    return draft


def edited_draft(key: str, kind: str | None = None, *, even_if_closed: bool = False) -> Draft:
    """An author may always take their files out, so that closing the studio loses nobody's work."""
    draft = drafts.draft_with_key(context().database, key)
    if draft is None or kind not in (None, draft.kind):
        raise Missing(GONE)
    if not even_if_closed:
        _refuse_if_closed()
    return draft


def note_visit(draft: Draft) -> None:
    """When an editor's page is opened: this browser will list the draft, and it lives on."""
    if is_cross_site():  # Another site must not be able to put a draft on that list.
        return
    drafts.remember_editor(context().database, draft, give_player_key())
    drafts.note_use(context().database, draft)


def save(draft: Draft, changed: Mapping[str, str], **fields: Any) -> Draft | None:
    """None, with nothing written, if another save came first."""
    limits.count_a_save()
    with _within_limits():
        return drafts.save_draft(context().database, draft, changed, **fields)


def keep_secret(response: Response) -> Response:
    """For each blueprint whose addresses hold a draft's key."""
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return keep_private(response)


def _refuse_if_closed() -> None:
    if is_closed_to_this_visitor():
        raise Refused(CLOSED, status=403)


@contextmanager
def _within_limits() -> Iterator[None]:
    try:
        yield
    except TooBig as error:
        cause = Message(
            "That was not saved, because the draft would be over its limit of {limit} KB.",
            limit=error.limit // 1024,
        )
        raise Refused(cause, status=413) from None
    except TooMany:
        cause = Message(
            "This site already has its limit of {limit} drafts. Ask whoever runs it to delete"
            " some.",
            limit=DRAFT_LIMIT,
        )
        raise Refused(cause, status=409) from None
