"""Makes one ZIP, in a process of its own. A thread would slow every request, through the GIL."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Flask

from tutorial import paths
from tutorial.web.export.scorm import OneLesson, package_files
from tutorial.web.export.static_site import Selection, StaticSite

AppFactory = Callable[[], Flask]
Contents = Selection | OneLesson | None  # None is everything.

# Not `multiprocessing`, which would run the server's main script again.
_COMMAND = (
    (sys.executable, "--make-zip")  # See `packaging/start.py`.
    if paths.IN_APP
    else (sys.executable, "-P", "-c", f"import {__name__} as child; child.main()")
)


class Stopped(Exception):
    """The child was told to end, as happens when the server is."""


def make_zip(factory: AppFactory, selection: Contents, path: Path) -> Iterator[bytes]:
    """Yields a byte for each percent that is done. The child stops if this process does.

    Raises `Stopped`; or `CalledProcessError`, once the child has written why to standard error.
    """
    job = pickle.dumps((factory, selection, path))
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    pipe = subprocess.PIPE
    with subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, env=environment, bufsize=0) as child:
        assert child.stdin
        assert child.stdout
        child.stdin.write(job)
        child.stdin.close()
        while ticks := child.stdout.read(100):
            yield ticks
    if -child.returncode in (signal.SIGINT, signal.SIGTERM):
        raise Stopped
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, "the ZIP's process")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C at the server ends it with no traceback.
    pipe, sys.stdout = sys.stdout.fileno(), sys.stderr  # What a game prints is no progress.
    factory, selection, path = pickle.load(sys.stdin.buffer)
    with suppress(BrokenPipeError), ZipFile(path, "w", ZIP_DEFLATED) as archive:
        reported, app = 0, factory()
        is_package = isinstance(selection, OneLesson)
        files = package_files(app, selection) if is_package else StaticSite(app, selection).files()
        for file in files:
            archive.writestr(file.name, file.content)
            reported += os.write(pipe, b"." * (file.percent - reported))
