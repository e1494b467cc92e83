"""Lessons and translations that are written in the browser."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def _draft_id() -> sa.Column[str]:
    reference = sa.ForeignKey("drafts.id", ondelete="CASCADE")
    return sa.Column("draft", sa.String(20), reference, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "drafts",
        sa.Column("id", sa.String(20), primary_key=True),
        sa.Column("key", sa.String(32), nullable=False, unique=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("game", sa.Text),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("lesson", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("edited", sa.DateTime, nullable=False),
        sa.Column("expires", sa.DateTime, nullable=False),
        sa.Column("offered", sa.DateTime),
        sa.Column("published", sa.Integer),
    )
    op.create_table(
        "draft_files",
        _draft_id(),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_table(
        "draft_history",
        _draft_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("way", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("step", sa.Text, nullable=False),
        sa.Column("field", sa.Text),
    )
    op.create_table(
        "draft_devices",
        _draft_id(),
        sa.Column("device", sa.String(64), primary_key=True, index=True),
    )
    op.create_table("publications", _draft_id(), sa.Column("receipt", sa.JSON, nullable=False))
    op.create_table("switches", sa.Column("name", sa.Text, primary_key=True))
