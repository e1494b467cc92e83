"""The commands in the deployment guide, as they are written there."""

import os
import shutil
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import make_url

from tests.helpers import guide_blocks, run, skip
from tutorial.store.database import Database
from tutorial.store.feedback import Feedback, all_feedback, save_feedback

SQLITE, POSTGRES = (block.splitlines() for block in guide_blocks("deploying.md", "sh"))
RATING = Feedback(game="g", lesson="l", locale="ru", rating=5, comment="Ёж")


def shell(*lines, **popen):
    subprocess.run(["sh", "-ec", "\n".join(lines)], check=True, **popen)


def test_sqlite_is_backed_up_while_in_use_and_restored(tmp_path):
    if not shutil.which("sqlite3"):
        skip("no sqlite3: install it")
    back_up, restore = SQLITE
    with closing(Database(tmp_path)) as database:
        save_feedback(database, RATING)
        shell(back_up, cwd=tmp_path)
        save_feedback(database, RATING)
    shell(restore, cwd=tmp_path)
    assert all_feedback(Database(tmp_path)) == [RATING]


@pytest.mark.slow
def test_so_is_postgres_with_a_slash_in_the_password(postgres, tmp_path):
    log_in, back_up, restore = POSTGRES
    server = make_url(postgres.url("firstturn"))
    url = f"postgresql://firstturn:open/sesame@{server.host}:{server.port}/firstturn"
    env = {**os.environ, "PGPORT": str(server.port), "PGPASSWORD": "open/sesame"}
    postgres.execute("CREATE USER firstturn PASSWORD 'open/sesame'")
    postgres.execute("CREATE DATABASE firstturn OWNER firstturn")
    with closing(Database(tmp_path, url)) as database:
        save_feedback(database, RATING)
        shell(log_in, back_up, cwd=tmp_path, env=env)
    postgres.execute("DROP DATABASE firstturn WITH (FORCE)")
    postgres.execute("CREATE DATABASE firstturn OWNER firstturn")
    shell(log_in, restore, cwd=tmp_path, env=env)
    with closing(Database(tmp_path, url)) as restored:
        assert all_feedback(restored) == [RATING]


def test_feedback_writes_to_a_file_what_it_would_print(tmp_path):
    save_feedback(Database(tmp_path / "data"), RATING)
    assert run("feedback", "--output", tmp_path / "ratings.csv").output == ""
    assert (tmp_path / "ratings.csv").read_bytes() == run("feedback").stdout_bytes
    assert "Ёж" in (tmp_path / "ratings.csv").read_text(encoding="utf-8-sig")
