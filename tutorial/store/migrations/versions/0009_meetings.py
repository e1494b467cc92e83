"""A class outlives its lesson. Each stored one becomes a class with a single meeting, number 0."""

import secrets
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_FIRST_MEETINGS = """
INSERT INTO meetings
(code, number, created, game, lesson, catalogue, source, seed, level, is_marked)
SELECT classes.code, 0, created, game, lesson, catalogue, source, COALESCE(seed, '1'), level, FALSE
FROM classes LEFT JOIN scripts ON scripts.code = classes.code"""


def _of_a_class(name: str, *columns: sa.Column, keyed: bool = True) -> None:  # type: ignore[type-arg]
    reference = sa.ForeignKey("classes.code", ondelete="CASCADE")
    code = sa.Column("code", sa.String(6), reference, primary_key=keyed, nullable=False)
    op.create_table(name, code, *columns)


def _keys(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, primary_key=True) for name in names]


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def upgrade() -> None:
    _add_meetings()
    _add_columns()
    _number_the_answers()
    _of_a_class(
        "pupil_devices",
        sa.Column("key_hash", sa.String(64), primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        keyed=False,
    )
    op.create_index("ix_pupil_devices_code", "pupil_devices", ["code"])
    op.execute("INSERT INTO pupil_devices SELECT code, key_hash, seat FROM seats")
    _of_a_class("attended", *_keys("meeting", "seat"))
    _of_a_class(
        "marks",
        *_keys("meeting", "seat"),
        *_texts("known", "missed", "step", "reached"),
        sa.Column("touched", sa.DateTime, nullable=False),
        sa.Column("finished", sa.DateTime),
    )
    _of_a_class(
        "rounds",
        *_keys("number"),
        *_texts("game"),
        sa.Column("started", sa.DateTime, nullable=False),
        sa.Column("minutes", sa.Integer, nullable=False),
    )
    _of_a_class(
        "pairings",
        *_keys("round", "number"),
        sa.Column("first", sa.Integer, nullable=False),
        sa.Column("second", sa.Integer, nullable=False),
        sa.Column("game_id", sa.String(32), nullable=False),
        sa.Column("result", sa.Text),
    )


def _add_meetings() -> None:
    _of_a_class(
        "meetings",
        *_keys("number"),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("due", sa.Date),
        *_texts("game", "lesson"),
        *(sa.Column(name, sa.Text) for name in ("catalogue", "source")),
        *_texts("seed"),
        sa.Column("level", sa.Integer),
        sa.Column("is_marked", sa.Boolean, nullable=False),
    )
    op.execute(_FIRST_MEETINGS)
    op.drop_table("scripts")


def _add_columns() -> None:
    """A class that is still running gets its year, and is still in the middle of its meeting."""
    op.add_column("classes", sa.Column("name", sa.Text, nullable=False, server_default=""))
    op.add_column("classes", sa.Column("round", sa.Integer))
    op.add_column("classes", sa.Column("led", sa.DateTime))
    op.add_column("seats", sa.Column("card", sa.Text, nullable=False, server_default=""))
    op.add_column("seats", sa.Column("seen", sa.DateTime))
    for table in ("classes", "seats"):
        op.add_column(table, sa.Column("meeting", sa.Integer, nullable=False, server_default="0"))
    connection, now = op.get_bind(), datetime.now(UTC).replace(tzinfo=None, microsecond=0)
    classes = sa.table("classes", *(sa.column(name, sa.DateTime) for name in ("expires", "led")))
    running = classes.update().where(classes.c.expires > now)
    connection.execute(running.values(led=now, expires=now + timedelta(days=365)))
    give_card = sa.text("UPDATE seats SET card = :card WHERE key_hash = :key_hash")
    for key_hash in connection.scalars(sa.text("SELECT key_hash FROM seats")).all():
        card = str(10**8 + secrets.randbelow(9 * 10**8))
        connection.execute(give_card, {"card": card, "key_hash": key_hash})


def _number_the_answers() -> None:
    """SQLite cannot change a primary key, so both tables are made anew."""
    for name in ("votes", "hands"):
        op.rename_table(name, f"old_{name}")
    _of_a_class(
        "votes",
        *_keys("meeting"),
        sa.Column("step", sa.Text, primary_key=True),
        *_keys("seat"),
        *_texts("vote"),
        sa.Column("attempts", sa.Text, nullable=False, server_default=""),
        sa.Column("after_reveal", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("touched", sa.DateTime),
    )
    _of_a_class(
        "hands",
        *_keys("meeting"),
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("step", "vote")),
        sa.Column("raised", sa.Integer, nullable=False),
    )
    kept = {"votes": "step, seat, vote, attempts, after_reveal", "hands": "step, vote, raised"}
    for name, columns in kept.items():
        old = f"SELECT code, 0, {columns} FROM old_{name}"
        op.execute(f"INSERT INTO {name} (code, meeting, {columns}) {old}")
        op.drop_table(f"old_{name}")
