import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import polib
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner
from werkzeug.datastructures import MultiDict

from tutorial.cli.main import firstturn
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app

ROOT = Path(__file__).parent.parent
RECORD_FILE = ROOT / "tests/data/walkthrough.jsonl"
RECORD = json.loads(RECORD_FILE.read_text())
SCORES = [0, -40, -80, -100, -118, -114, -108, -96]

SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be without a mark": lambda text: text.encode("utf-16-be"),
}


def lesson_path(step="", locale="en", lesson="walkthrough"):
    return f"/{locale}/lost-cities/{lesson}/{step}"


def is_russian(text):
    return bool(re.search("[а-я]", text)) and not re.search("[A-Za-z]", text)


def skip(reason):
    """CI sets the variable, so that a missing tool cannot pass there unseen."""
    (pytest.fail if os.environ.get("FIRSTTURN_SKIP_NOTHING") else pytest.skip)(reason)


def run(*arguments, input=None):
    return CliRunner().invoke(firstturn, list(map(str, arguments)), input, catch_exceptions=False)


@contextmanager
def serving(*command, **popen):
    """Runs a command that serves, and gives the address that it prints."""
    command = [sys.executable, *command] if command[0] in ("-m", "app.py") else command
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **popen) as server:
        try:
            yield next(
                re.search(r"http://[^/]+", line)[0] for line in server.stdout if "http" in line
            )
        finally:
            server.terminate()


def write_po(folder, code, body, name="lost-cities", header=""):
    path = folder / code / f"{name}.po"
    path.parent.mkdir(parents=True, exist_ok=True)
    head = f'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n{header}\n'
    path.write_text(head + body, encoding="utf-8")
    return path


def visitor_with(tmp_path, **settings):
    return Visitor(create_app(GAMES, Settings(**{"data": tmp_path / "data", **settings})))


class Visitor:
    """A browser with no JavaScript."""

    def __init__(self, app):
        self.client = app.test_client()

    def open(self, url, status=200, **request):
        self.response = self.client.open(url, follow_redirects=True, **request)
        assert self.response.status_code == status
        self.page = BeautifulSoup(self.response.text, "html.parser")
        return self

    def one(self, selector):
        (element,) = self.page.select(selector)
        return element

    def text(self, selector):
        return " ".join(self.one(selector).get_text().split())

    def follow(self, selector):
        return self.open(self.one(selector)["href"])

    def click(self, selector, status=200, **typed):
        """A link, or a button with its form."""
        control = self.one(selector) if isinstance(selector, str) else selector
        if control.name == "a":
            return self.open(control["href"], status)
        form = control.find_parent("form")
        fields = [
            *form.select("input[type=hidden]"),
            *self.page.select(f"[type=hidden][form='{form.get('id')}']"),
        ]
        data = MultiDict((f["name"], f["value"]) for f in (*fields, control) if f.get("name"))
        data.update(typed)
        method = form.get("method", "get").upper()
        request = {"data" if method == "POST" else "query_string": data}
        return self.open(form["action"], status, method=method, **request)

    def press(self, spot):
        return self.click(self.page.select(f'[data-spot="{spot}"]')[0])

    def answer(self, text):
        return self.click("[data-advance]", answer=text)

    def advance(self, answer="-118"):
        return (
            self.answer(answer)
            if self.page.select("[name=answer]")
            else self.click("[data-advance]")
        )

    def walk(self, url, answer="-118"):
        """Stops at each page from `url` to the end of the lesson."""
        yield self.open(url)
        while self.page.select("[data-advance]"):
            yield self.advance(answer)

    def value(self, spot):
        value = self.one(f'[data-spot="{spot}"]').get("data-value")
        return value and int(value)

    @property
    def step(self):
        return self.one("[data-step]")["data-step"]

    @property
    def verdict(self):
        return next((found["data-verdict"] for found in self.page.select("[data-verdict]")), None)


def msgfmt_accepts(folder):
    if not shutil.which("msgfmt"):
        skip("no msgfmt: install gettext")
    files = list(folder.glob("*/*.po"))
    results = [subprocess.run(["msgfmt", "-c", "-o", os.devnull, file]) for file in files]
    return files and all(result.returncode == 0 for result in results)


def edit_po(path, source, **changes):
    """Changes one entry, as Poedit would."""
    po = polib.pofile(str(path))
    vars(po.find(source)).update(changes)
    po.save()


def guide_blocks(name, kind):
    text = (ROOT / "docs" / name).read_text(encoding="utf-8")
    return re.findall(rf"```{kind}\n(.*?)```", text, re.S)
