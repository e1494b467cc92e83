"""The text of a class's lesson, as it was when the class began."""

from typing import NamedTuple

from sqlalchemy import select

from tutorial.store.classes import lock_class
from tutorial.store.database import Database, upsert
from tutorial.store.tables import scripts


class StoredScript(NamedTuple):
    catalogue: str
    source: str


def keep_script(database: Database, code: str, script: StoredScript) -> None:
    """The first one that a class is given stays."""
    with database.transaction() as connection:
        if lock_class(connection, code):
            unless_kept = upsert(connection, scripts).on_conflict_do_nothing()
            connection.execute(unless_kept.values(code=code, **script._asdict()))


def find_script(database: Database, code: str) -> StoredScript | None:
    query = select(scripts.c.catalogue, scripts.c.source).where(scripts.c.code == code)
    with database.transaction() as connection:
        row = connection.execute(query).first()
    return StoredScript(*row) if row else None
