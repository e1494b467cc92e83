"""Today's schema. Each change to it needs a revision in `migrations/versions/`."""

from sqlalchemy import Column, DateTime, Integer, MetaData, Table, Text

metadata = MetaData()

feedback = Table(
    "feedback",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("created", DateTime, nullable=False),  # UTC
    Column("game", Text, nullable=False),
    Column("lesson", Text, nullable=False),
    Column("locale", Text, nullable=False),
    Column("rating", Integer),
    Column("comment", Text, nullable=False),
)
