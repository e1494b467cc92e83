"""The rating and comment that close a lesson. Nothing says who left them."""

from dataclasses import asdict, astuple, dataclass, field, fields
from datetime import datetime

from sqlalchemy import insert, select

from tutorial.spreadsheet import to_csv
from tutorial.store import tables
from tutorial.store.database import Database, now

RATINGS = range(1, 6)
COMMENT_LIMIT = 2000


@dataclass(frozen=True, kw_only=True)
class Feedback:
    created: datetime = field(default_factory=now)
    game: str
    lesson: str
    locale: str
    rating: int | None
    comment: str


def save_feedback(database: Database, feedback: Feedback) -> None:
    with database.transaction() as connection:
        connection.execute(insert(tables.feedback).values(asdict(feedback)))


def all_feedback(database: Database) -> list[Feedback]:
    columns = tables.feedback.c
    query = select(*(columns[f.name] for f in fields(Feedback))).order_by(columns.id)
    with database.transaction() as connection:
        return [Feedback(**row) for row in connection.execute(query).mappings()]


def feedback_csv(database: Database) -> bytes:
    text = to_csv([[f.name for f in fields(Feedback)], *map(astuple, all_feedback(database))])
    # Excel takes a file for UTF-8 only if it begins with a byte order mark; ASCII needs none.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")
