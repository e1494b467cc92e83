"""Classes, their seats, votes and shows of hands."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _class_code() -> sa.Column[str]:
    reference = sa.ForeignKey("classes.code", ondelete="CASCADE")
    return sa.Column("code", sa.String(6), reference, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("code", sa.String(6), primary_key=True),
        sa.Column("key_hash", sa.String(64), nullable=False, unique=True),
        *(sa.Column(name, sa.DateTime, nullable=False) for name in ("created", "expires")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("game", "lesson", "locale")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("step", "phase")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("asks_number", "own_pace")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("version", "activity")),
    )
    op.create_table(
        "seats",
        _class_code(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("key_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("number", sa.Integer),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("step", "reached", "misses")),
        sa.Column("arrived", sa.DateTime, nullable=False),
    )
    op.create_table(
        "votes",
        _class_code(),
        sa.Column("step", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("vote", sa.Text, nullable=False),
    )
    op.create_table(
        "hands",
        _class_code(),
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("step", "vote")),
        sa.Column("raised", sa.Integer, nullable=False),
    )
