"""Games between devices. Every earlier game stays one for a single device."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("games", sa.Column("remote", sa.JSON))
    op.create_table(
        "game_devices",
        sa.Column("key_hash", sa.String(64), primary_key=True),
        sa.Column(
            "game_id",
            sa.String(32),
            sa.ForeignKey("games.id", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        sa.Column("seat", sa.Integer, nullable=False),
    )
