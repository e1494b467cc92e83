"""A draft lesson's earlier texts, for undo and redo. They are written within its saves."""

from dataclasses import asdict, dataclass
from itertools import accumulate

from sqlalchemy import Connection, delete, func, insert, select

from tutorial.store.database import Database
from tutorial.store.drafts import Draft
from tutorial.store.tables import draft_history as history

UNDO_LIMIT = 100
LETTER_LIMIT = 500_000  # In all of one draft's earlier texts.
_NEWEST_FIRST = history.c.version.desc()


@dataclass(frozen=True)
class Earlier:
    version: int
    way: str  # Which button leads back to it: undo or redo.
    text: str
    step: str
    field: str | None = None


def ways_back(database: Database, draft: Draft) -> set[str]:
    with database.transaction() as connection:
        return set(connection.scalars(select(history.c.way).filter_by(draft=draft.id).distinct()))


def nearest(database: Database, draft: Draft, way: str) -> Earlier | None:
    query = select(history).filter_by(draft=draft.id, way=way).order_by(_NEWEST_FIRST).limit(1)
    with database.transaction() as connection:
        row = connection.execute(query).first()
    return Earlier(row.version, way, row.text, row.step) if row else None


def note_edit(draft: Draft, left: Earlier, connection: Connection) -> None:
    """A run of typing in one field is undone as a whole."""
    of_draft = delete(history).filter_by(draft=draft.id)
    follows_an_undo = connection.execute(of_draft.filter_by(way="redo")).rowcount
    size = func.length(history.c.text).label("size")
    query = select(history.c.version, history.c.step, history.c.field, size)
    rows = connection.execute(query.filter_by(draft=draft.id).order_by(_NEWEST_FIRST)).all()
    goes_on_typing = (
        left.field and rows and (rows[0].step, rows[0].field) == (left.step, left.field)
    )
    if goes_on_typing and not follows_an_undo:
        return
    connection.execute(insert(history).values(draft=draft.id, **asdict(left)))
    totals = accumulate(row.size for row in rows)
    kept = min(sum(total + len(left.text) <= LETTER_LIMIT for total in totals), UNDO_LIMIT - 1)
    if rows[kept:]:
        connection.execute(of_draft.where(history.c.version <= rows[kept].version))


def note_return(draft: Draft, left: str, reached: Earlier, connection: Connection) -> None:
    """After an undo, the text that was left is there to redo, and the other way round."""
    connection.execute(delete(history).filter_by(draft=draft.id, version=reached.version))
    back = Earlier(draft.version, "redo" if reached.way == "undo" else "undo", left, reached.step)
    connection.execute(insert(history).values(draft=draft.id, **asdict(back)))
