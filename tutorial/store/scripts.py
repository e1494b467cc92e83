"""What makes a class's lesson: its text as it was when the class began, its seed and its level."""

from typing import NamedTuple

from sqlalchemy import select

from tutorial.store.classes import lock_class
from tutorial.store.database import Database, upsert
from tutorial.store.tables import scripts


class StoredScript(NamedTuple):
    catalogue: str
    source: str
    seed: int = 1
    level: int | None = None


def keep_script(database: Database, code: str, script: StoredScript) -> None:
    """The first one that a class is given stays."""
    with database.transaction() as connection:
        if lock_class(connection, code):
            unless_kept = upsert(connection, scripts).on_conflict_do_nothing()
            row = {**script._asdict(), "code": code, "seed": str(script.seed)}
            connection.execute(unless_kept.values(row))


def find_script(database: Database, code: str) -> StoredScript | None:
    query = select(scripts).where(scripts.c.code == code)
    with database.transaction() as connection:
        row = connection.execute(query).first()
    return StoredScript(row.catalogue, row.source, int(row.seed), row.level) if row else None
