"""A class keeps its lesson's text, and each pupil's attempts in their order."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# Only a vote at the step that a class is still deciding can be changed.
_CLOSE_VOTES = """
UPDATE votes SET attempts = vote WHERE NOT EXISTS (
    SELECT 1 FROM classes WHERE classes.code = votes.code AND classes.step = votes.step
    AND classes.phase <> 'revealed' AND NOT classes.own_pace
)"""
_ADD_MISS = """
UPDATE votes SET attempts = attempts || :line
WHERE code = :code AND seat = :seat AND step = :step AND attempts <> '' AND vote <> :miss"""


def upgrade() -> None:
    reference = sa.ForeignKey("classes.code", ondelete="CASCADE")
    op.create_table(
        "scripts",
        sa.Column("code", sa.String(6), reference, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("catalogue", "source")),
    )
    op.add_column("votes", sa.Column("attempts", sa.Text, nullable=False, server_default=""))
    late = sa.Column("after_reveal", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("votes", late)
    op.add_column("classes", sa.Column("revealed", sa.Text, nullable=False, server_default=""))
    op.execute(_CLOSE_VOTES)
    connection = op.get_bind()
    stuck = sa.text("SELECT code, seat, step, misses FROM seats WHERE misses <> ''")
    for seat in connection.execute(stuck).mappings().all():
        for miss in seat["misses"].splitlines():
            connection.execute(sa.text(_ADD_MISS), {**seat, "miss": miss, "line": f"\n{miss}"})
    with op.batch_alter_table("seats") as seats:
        seats.drop_column("misses")
