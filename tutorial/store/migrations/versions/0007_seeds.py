"""A class on a drill or puzzles keeps its seed and its level. Earlier classes all had seed 1."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("scripts", sa.Column("seed", sa.Text, nullable=False, server_default="1"))
    op.add_column("scripts", sa.Column("level", sa.Integer))
