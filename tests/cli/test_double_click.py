"""What a double click meets when it cannot serve at once. `tests/app` has the rest."""

import os
import subprocess
import sys

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's terminals")

COMMAND = [sys.executable, "-c", "from tutorial.cli.double_click import main; main()"]


def test_an_error_stays_in_the_window_until_enter_is_pressed(tmp_path):
    (tmp_path / "data").write_text("A file, where the data folder should be.")
    keyboard, window = os.openpty()
    streams = {"stdin": window, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(COMMAND, cwd=ROOT, encoding="utf-8", **streams) as app:
        try:
            assert str(tmp_path / "data") in app.stdout.readline()
            assert any("Нажмите Enter" in line for line in app.stdout)
            with pytest.raises(subprocess.TimeoutExpired):
                app.wait(1)
        finally:
            os.write(keyboard, b"\n")
    assert app.returncode == 1
    os.close(keyboard)
    os.close(window)


def test_a_file_manager_gets_a_terminal_opened_for_it(tmp_path):
    (tmp_path / "konsole").write_text('#!/bin/sh\necho "$PWD" "$@"')
    (tmp_path / "konsole").chmod(0o755)
    env = os.environ | {"PATH": str(tmp_path), "DISPLAY": "none"}
    shown = subprocess.run(COMMAND, cwd=ROOT, env=env, input=b"", capture_output=True, timeout=60)
    folder, name = os.path.split(sys.executable)
    assert shown.stdout.decode() == f"{os.path.realpath(folder)} -e env ./{name}\n"
