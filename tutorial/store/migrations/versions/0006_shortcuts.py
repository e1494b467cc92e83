"""Where a game's shortcut was taken, since it goes on through a friend's turns."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("shortcuts", sa.JSON, nullable=False, server_default="[]"))
