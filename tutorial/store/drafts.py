"""Drafts: lessons and translations that are written in the browser, each as its files' texts."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from tutorial.store.classes import hash_key
from tutorial.store.database import Database, now, upsert
from tutorial.store.tables import draft_devices, draft_files, drafts

LIFETIME = timedelta(days=180)  # From its last use. A published draft never expires.
UNEDITED_LIFETIME = timedelta(days=7)
DRAFT_LIMIT = 2000  # On one server.
SIZE_LIMITS = {"lesson": 100 * 2**10, "translation": 2 * 2**20}  # In bytes.
ID_PATTERN = "[0-9a-f]{20}"
_LISTED = 100


class TooBig(Exception):
    def __init__(self, limit: int) -> None:
        self.limit = limit


class TooMany(Exception):
    pass


@dataclass(frozen=True, kw_only=True)
class Draft:
    id: str = field(default_factory=lambda: secrets.token_hex(10))  # In the link for readers.
    # In the link for editors. It is stored as it is, so that a browser's list can lead there.
    key: str = field(default_factory=lambda: secrets.token_hex(16))
    kind: Literal["lesson", "translation"]
    language: str  # That a lesson is written in, or that a translation is into.
    game: str | None = None  # A lesson's,
    title: str = ""  # like this.
    lesson: str | None = None  # The id of the draft lesson that a translation takes in, if any.
    version: int = 0  # Counts the saves.
    edited: datetime = field(default_factory=lambda: now())
    expires: datetime = field(default_factory=lambda: now() + UNEDITED_LIFETIME)
    offered: datetime | None = None  # To the owner.
    published: int | None = None  # The version that the owner published.


def add_draft(database: Database, draft: Draft, files: Mapping[str, str]) -> Draft:
    """Raises `TooBig` or `TooMany`."""
    with database.transaction() as connection:
        kept = connection.execute(select(func.count()).where(_is_kept())).scalar_one()
        if kept >= DRAFT_LIMIT:
            raise TooMany
        connection.execute(insert(drafts).values(asdict(draft)))
        _write(connection, draft, files)
    return draft


def save_draft(
    database: Database,
    draft: Draft,
    changed: Mapping[str, str],
    *,
    also: Callable[[Connection], None] | None = None,
    **fields: Any,
) -> Draft | None:
    """Writes those files, fields such as `title`, and whatever `also` writes. Raises `TooBig`.

    None, with nothing written, if the draft has been saved or deleted since it was read."""
    fields |= {"version": draft.version + 1, "edited": now(), "expires": now() + LIFETIME}
    as_read = update(drafts).filter_by(id=draft.id, version=draft.version)
    with database.transaction() as connection:
        if not connection.execute(as_read.values(fields)).rowcount:
            return None
        _write(connection, draft, changed)
        if also:
            also(connection)
    return replace(draft, **fields)


def files_of(database: Database, draft: Draft) -> dict[str, str]:
    """By their names. They are never older than `draft.version`."""
    query = select(draft_files.c.name, draft_files.c.text).filter_by(draft=draft.id)
    with database.transaction() as connection:
        return {row.name: row.text for row in connection.execute(query)}


def find_draft(database: Database, id: str) -> Draft | None:
    return next(iter(drafts_where(database, drafts.c.id == id)), None)


def draft_with_key(database: Database, key: str) -> Draft | None:
    return next(iter(drafts_where(database, drafts.c.key == key)), None)


def drafts_of(database: Database, device: str) -> list[Draft]:
    """Those that the browser with this key has edited."""
    own = select(draft_devices.c.draft).filter_by(device=hash_key(device))
    return drafts_where(database, drafts.c.id.in_(own)) if device else []


def drafts_where(database: Database, *conditions: ColumnElement[bool]) -> list[Draft]:
    """The latest hundred, the latest first."""
    query = select(drafts).where(_is_kept(), *conditions).order_by(drafts.c.edited.desc())
    with database.transaction() as connection:
        return [Draft(**row._asdict()) for row in connection.execute(query.limit(_LISTED))]


def remember_editor(database: Database, draft: Draft, device: str) -> None:
    row = {"draft": draft.id, "device": hash_key(device)}
    with database.transaction() as connection:
        if not connection.execute(select(draft_devices).filter_by(**row)).first():
            connection.execute(upsert(connection, draft_devices).on_conflict_do_nothing(), row)


def note_use(database: Database, draft: Draft) -> None:
    """Its lifetime begins again. That is written once a day at most."""
    expires = now() + (LIFETIME if draft.version else UNEDITED_LIFETIME)
    if expires - draft.expires > timedelta(days=1):
        _change(database, draft, expires=expires)


def offer(database: Database, draft: Draft, *, is_offered: bool) -> None:
    _change(database, draft, offered=now() if is_offered else None, expires=now() + LIFETIME)


def delete_draft(database: Database, draft: Draft) -> None:
    with database.transaction() as connection:
        connection.execute(delete(drafts).filter_by(id=draft.id))


def _is_kept() -> ColumnElement[bool]:
    return (drafts.c.expires > now()) | drafts.c.published.is_not(None)


def _change(database: Database, draft: Draft, **fields: Any) -> None:
    with database.transaction() as connection:
        connection.execute(update(drafts).filter_by(id=draft.id).values(fields))


def _write(connection: Connection, draft: Draft, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        content = {"text": text, "size": len(text.encode(errors="replace"))}
        writing = upsert(connection, draft_files).values(draft=draft.id, name=name, **content)
        keys = ["draft", "name"]
        connection.execute(writing.on_conflict_do_update(index_elements=keys, set_=content))
    size = select(func.sum(draft_files.c.size)).filter_by(draft=draft.id)
    if (connection.scalar(size) or 0) > SIZE_LIMITS[draft.kind]:
        raise TooBig(SIZE_LIMITS[draft.kind])
