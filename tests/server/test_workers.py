"""`serve --workers`"""

import shutil
import signal
import subprocess
import sys
import sysconfig

import pytest

from tests.helpers import ROOT
from tests.server.running import has_ended, started, until

FIRSTTURN = shutil.which("firstturn", path=sysconfig.get_path("scripts"))


@pytest.mark.slow
def test_the_life_of_two_workers(tmp_path):
    (lessons := tmp_path / "lessons").mkdir()
    (lessons / "mine.toml").write_text("not a lesson")
    with started(tmp_path, "--workers=2", f"--lessons={lessons}") as server:
        first, second = server.workers
        assert server.log.count("mine.toml") == 1

        first.kill()
        until(lambda: len(server.workers) == 2 and first not in server.workers)
        second.suspend()  # So that only the new one can answer.
        try:
            assert server.ask("/healthz").status == 200
        finally:
            second.resume()
        assert "is replaced" in server.log
        assert server.log.count("mine.toml") == 1

        workers = server.workers
        server.process.kill()
        until(lambda: all(map(has_ended, workers)))
        assert server.process.stdout.readline().startswith("Manage it at ")
        assert server.process.stdout.read() == "Press Ctrl+C to stop.\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "stop"),
    [([FIRSTTURN], signal.SIGTERM), ([sys.executable, "app.py"], signal.SIGINT)],
)
def test_however_it_was_started_it_stops_with_its_workers(tmp_path, command, stop):
    with started(tmp_path / "chosen", "--workers=2", command=command) as server:
        workers = server.workers
        assert server.ask("/en/").status == 200
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
        assert list(map(has_ended, workers)) == [True, True]
        assert server.log == ""
    assert not (tmp_path / "data").exists()  # No worker built an app from the variables alone.


def test_a_worker_that_cannot_start_stops_the_server_before_it_gives_an_address(tmp_path):
    (tmp_path / "uvicorn.py").write_text("raise ImportError('a broken installation')")
    command = [sys.executable, "-m", "tutorial", "--workers=2", "--port=0", "--no-browser"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert result.stdout == ""
    assert "a broken installation" in result.stderr
    assert "A worker could not start" in result.stderr


def test_their_parent_does_without_the_app():
    script = "import sys, tutorial.cli.main, tutorial.cli.serve; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {"flask", "pydantic", "sqlalchemy"}.isdisjoint(modules)
