"""Today's schema. Each change to it needs a revision in `migrations/versions/`."""

import re

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    TypeDecorator,
    false,
    types,
)

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Text(TypeDecorator[str]):
    """PostgreSQL refuses NUL, and both databases half a surrogate pair."""

    impl = types.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)


class String(Text):
    impl = types.String  # type: ignore[assignment]
    cache_ok = True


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


classes = Table(
    "classes",
    metadata,
    Column("code", String(6), primary_key=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("created", DateTime, nullable=False),
    Column("expires", DateTime, nullable=False),
    Column("game", Text, nullable=False),
    Column("lesson", Text, nullable=False),
    Column("locale", Text, nullable=False),
    Column("asks_number", Boolean, nullable=False),
    Column("step", Text, nullable=False),
    Column("phase", Text, nullable=False),
    Column("own_pace", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    Column("activity", Integer, nullable=False),
    Column("revealed", Text, nullable=False, server_default=""),
    Column("name", Text, nullable=False, server_default=""),
    Column("meeting", Integer, nullable=False, server_default="0"),
    Column("round", Integer),
    Column("led", DateTime),
)


def _class_code() -> Column[str]:
    return Column("code", ForeignKey("classes.code", ondelete="CASCADE"), primary_key=True)


meetings = Table(
    "meetings",
    metadata,
    _class_code(),
    Column("number", Integer, primary_key=True),
    Column("created", DateTime, nullable=False),
    Column("due", Date),
    Column("game", Text, nullable=False),
    Column("lesson", Text, nullable=False),
    Column("catalogue", Text),
    Column("source", Text),
    # Of a drill or puzzles. A seed may have more digits than a database's integer.
    Column("seed", Text, nullable=False),
    Column("level", Integer),
    Column("is_marked", Boolean, nullable=False),
)

# In the database, a pupil is a seat.
pupils = Table(
    "seats",
    metadata,
    _class_code(),
    Column("seat", Integer, primary_key=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("number", Integer),
    Column("step", Text, nullable=False),
    Column("reached", Text, nullable=False),
    Column("arrived", DateTime, nullable=False),
    Column("card", Text, nullable=False, server_default=""),
    Column("seen", DateTime),
    Column("meeting", Integer, nullable=False, server_default="0"),
)

pupil_devices = Table(
    "pupil_devices",
    metadata,
    Column("code", ForeignKey("classes.code", ondelete="CASCADE"), nullable=False, index=True),
    Column("key_hash", String(64), primary_key=True),
    Column("seat", Integer, nullable=False),
)

# The meetings that a pupil came to before the one in their own row.
attended = Table(
    "attended",
    metadata,
    _class_code(),
    Column("meeting", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
)

votes = Table(
    "votes",
    metadata,
    _class_code(),
    Column("meeting", Integer, primary_key=True),
    Column("step", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("vote", Text, nullable=False),  # What the projector counts.
    # One a line, and only ever added to. While there is none, the vote can still become the first.
    Column("attempts", Text, nullable=False, server_default=""),
    Column("after_reveal", Boolean, nullable=False, server_default=false()),
    Column("touched", DateTime),  # None if an earlier version stored it.
)

hands = Table(
    "hands",
    metadata,
    _class_code(),
    Column("meeting", Integer, primary_key=True),
    Column("step", Text, primary_key=True),
    Column("vote", Text, primary_key=True),
    Column("raised", Integer, nullable=False),
)

marks = Table(
    "marks",
    metadata,
    _class_code(),
    Column("meeting", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("known", Text, nullable=False),
    Column("missed", Text, nullable=False),
    Column("step", Text, nullable=False),
    Column("reached", Text, nullable=False),
    Column("touched", DateTime, nullable=False),
    Column("finished", DateTime),
)

rounds = Table(
    "rounds",
    metadata,
    _class_code(),
    Column("number", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("started", DateTime, nullable=False),
    Column("minutes", Integer, nullable=False),
)

pairings = Table(
    "pairings",
    metadata,
    _class_code(),
    Column("round", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("first", Integer, nullable=False),
    Column("second", Integer, nullable=False),
    Column("game_id", String(32), nullable=False),
    Column("result", Text),
)

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", Text, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("setup", JSON, nullable=False),
    Column("level", Text),
    Column("moves", JSON, nullable=False),
    Column("given", Integer, nullable=False),
    Column("shortcuts", JSON, nullable=False, server_default="[]"),
    Column("remote", JSON(none_as_null=True)),
    Column("version", Integer, nullable=False),
    Column("touched", DateTime, nullable=False),
)

# Which browsers have which seat, in a game between devices.
game_devices = Table(
    "game_devices",
    metadata,
    Column("key_hash", String(64), primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    Column("key", String(64), primary_key=True),  # A hash, so that no address is stored.
    Column("used", Integer, nullable=False),
    Column("expires", DateTime, nullable=False, index=True),
)

drafts = Table(
    "drafts",
    metadata,
    Column("id", String(20), primary_key=True),
    Column("key", String(32), nullable=False, unique=True),
    Column("kind", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("game", Text),
    Column("title", Text, nullable=False),
    Column("lesson", Text),
    Column("version", Integer, nullable=False),
    Column("edited", DateTime, nullable=False),
    Column("expires", DateTime, nullable=False),
    Column("offered", DateTime),
    Column("published", Integer),
)


def _draft_id() -> Column[str]:
    return Column("draft", ForeignKey("drafts.id", ondelete="CASCADE"), primary_key=True)


draft_files = Table(
    "draft_files",
    metadata,
    _draft_id(),
    Column("name", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("size", Integer, nullable=False),  # In bytes.
)

draft_history = Table(
    "draft_history",
    metadata,
    _draft_id(),
    Column("version", Integer, primary_key=True),  # The draft's, while it had this text.
    Column("way", Text, nullable=False),  # Which button leads back to it: undo or redo.
    Column("text", Text, nullable=False),
    Column("step", Text, nullable=False),  # Where the edit was made,
    Column("field", Text),  # if it was typing.
)

draft_devices = Table(
    "draft_devices",
    metadata,
    _draft_id(),
    Column("device", String(64), primary_key=True, index=True),  # A hash.
)

publications = Table("publications", metadata, _draft_id(), Column("receipt", JSON, nullable=False))

switches = Table("switches", metadata, Column("name", Text, primary_key=True))  # Those that are on.
