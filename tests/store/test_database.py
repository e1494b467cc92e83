import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tutorial.store import tables
from tutorial.store.database import FILE_NAME, Database, DatabaseDown
from tutorial.store.feedback import Feedback, all_feedback, save_feedback


def test_the_migrations_build_todays_tables(tmp_path):
    with Database(tmp_path / "100% новая папка?").transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_what_is_saved_survives_a_restart(tmp_path):
    feedback = Feedback(game="g", lesson="l", locale="ru", rating=4, comment="'; drop table --")
    save_feedback(Database(tmp_path), feedback)
    assert all_feedback(Database(tmp_path)) == [feedback]


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("precious" * 100)
    with pytest.raises(DatabaseDown, match="not a database"):
        Database(tmp_path).migrate()
    assert (tmp_path / FILE_NAME).read_text() == "precious" * 100
