"""A real server, whose processes and log a test can look at."""

import re
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPResponse
from tempfile import TemporaryFile

import psutil

from tests.helpers import ROOT

PATIENCE = 60  # Seconds. Only a failing test waits this long.


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def read_reply(connection, method="GET"):
    with HTTPResponse(connection, method=method) as reply:
        reply.begin()
        reply.text = reply.read().decode()
    return reply


class Server:
    def __init__(self, process, log):
        self.process, self._log = process, log
        self.port = int(re.search(r":(\d+)/", process.stdout.readline())[1])

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    @property
    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [c for c in children if not has_ended(c) and "spawn_main" in " ".join(c.cmdline())]

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def ask(self, address, method="GET", body=None, headers=None):
        with closing(HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            connection.request(method, address, body, headers or {})
            reply = connection.getresponse()
            reply.text = reply.read().decode()
        return reply


@contextmanager
def started(data, *flags, command=(sys.executable, "-m", "tutorial"), first=None):
    """`first` is Python code to run in the server's process before it starts."""
    if first:
        command = sys.executable, "-c", f"{first}\nimport tutorial.__main__"
    words = [*command, "--port=0", "--no-browser", f"--data={data}", "--database=", *flags]
    with (
        TemporaryFile("a+", encoding="utf-8") as log,
        subprocess.Popen(words, cwd=ROOT, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            yield Server(process, log)
        finally:
            process.kill()
