"""Games in progress."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("level", sa.Text),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("setup", "moves")),
        *(sa.Column(n, sa.Integer, nullable=False) for n in ("rules_version", "given", "version")),
        sa.Column("touched", sa.DateTime, nullable=False),
    )
