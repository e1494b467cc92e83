"""A real `firstturn serve`, or another command that serves."""

from contextlib import ExitStack
from urllib.parse import urlsplit

from tests.helpers import ROOT, serving
from tests.journeys.chromium import CLASSROOM_HOST


class Server:
    def __init__(self, *command):
        self._command = [str(word) for word in command]
        self._running = ExitStack()
        self.port = 0
        self.start()

    def start(self):
        """After `stop`, it comes back on the same port with the same data."""
        command = ("-m", "tutorial", *self._command, "--no-browser", "--port", str(self.port))
        self.url = self._running.enter_context(serving(*command, cwd=ROOT))
        self.port = urlsplit(self.url).port

    def stop(self):
        self._running.close()

    def restart(self):
        self.stop()
        self.start()

    @property
    def classroom_url(self):
        """As phones reach it under `--lan`: plain HTTP, and no `Sec-Fetch-*` headers."""
        return f"http://{CLASSROOM_HOST}:{self.port}"
