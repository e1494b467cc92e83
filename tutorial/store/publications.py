"""What the owner decides about drafts: which are published, and whether the studio is open."""

from typing import Any

from sqlalchemy import delete, select, update

from tutorial.store.database import Database, now, upsert
from tutorial.store.drafts import LIFETIME, Draft, drafts_where
from tutorial.store.tables import drafts, publications, switches

_CLOSED = "studio closed"


def offered(database: Database) -> list[Draft]:
    return drafts_where(database, drafts.c.offered.is_not(None))


def published(database: Database) -> list[Draft]:
    """But for those that are offered again."""
    return drafts_where(database, drafts.c.offered.is_(None), drafts.c.published.is_not(None))


def others(database: Database) -> list[Draft]:
    return drafts_where(database, drafts.c.offered.is_(None), drafts.c.published.is_(None))


def receipt_of(database: Database, draft: Draft) -> Any:
    """What it takes to withdraw the draft. None if it is not published."""
    with database.transaction() as connection:
        return connection.scalar(select(publications.c.receipt).filter_by(draft=draft.id))


def note_published(database: Database, draft: Draft, receipt: Any) -> None:
    done = update(drafts).filter_by(id=draft.id).values(offered=None, published=draft.version)
    with database.transaction() as connection:
        if connection.execute(done).rowcount:
            keeping = upsert(connection, publications).values(draft=draft.id, receipt=receipt)
            again = {"receipt": receipt}
            connection.execute(keeping.on_conflict_do_update(index_elements=["draft"], set_=again))


def note_withdrawn(database: Database, draft: Draft) -> None:
    own = update(drafts).filter_by(id=draft.id)
    with database.transaction() as connection:
        connection.execute(own.values(published=None, expires=now() + LIFETIME))
        connection.execute(delete(publications).filter_by(draft=draft.id))


def is_studio_closed(database: Database) -> bool:
    with database.transaction() as connection:
        return connection.execute(select(switches).filter_by(name=_CLOSED)).first() is not None


def close_studio(database: Database, *, is_closed: bool) -> None:
    with database.transaction() as connection:
        closing = upsert(connection, switches).values(name=_CLOSED).on_conflict_do_nothing()
        connection.execute(closing if is_closed else delete(switches).filter_by(name=_CLOSED))
