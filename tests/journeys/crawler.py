"""Follows links as a browser would, but without drawing the pages, and opens every download."""

import csv
import io
import json
import re
from collections import deque
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit
from zipfile import ZipFile

import polib
from bs4 import BeautifulSoup, SoupStrainer

from tests.helpers import run

_LINKING = SoupStrainer(["a", "link", "script", "img", "iframe"])
_OF_ONE_REQUEST = ("cookie", "host", "if-none-match")


def open_catalogue(content):
    catalogue = polib.pofile(content.decode())
    assert catalogue.metadata["Language"]
    assert len(catalogue) > 0


def open_spreadsheet(content):
    text = content.decode("utf-8-sig")
    headings, *rows = csv.reader(io.StringIO(text), delimiter=re.search("[,;]", text)[0])
    assert rows
    assert {len(row) for row in rows} == {len(headings)}


def open_record(content):
    replayed = run("replay", "-", input=content).stdout.splitlines()
    stated = [json.loads(line)["scores"] for line in content.splitlines()]
    assert stated
    assert [list(map(int, line.split())) for line in replayed] == stated


def open_archive(content):
    archive = ZipFile(io.BytesIO(content))
    assert archive.testzip() is None
    assert b"<html" in archive.read("index.html")


OPENERS = {
    "po": open_catalogue,
    "csv": open_spreadsheet,
    "jsonl": open_record,
    "zip": open_archive,
}


class Crawler:
    """It has the cookies of a person in Chromium, and sends the headers that Chromium sends."""

    def __init__(self, person):
        self._context, self._site = person.page.context, person.base_url
        sent = person.page.reload().request.all_headers()
        self._headers = {name: sent[name] for name in sent if name not in _OF_ONE_REQUEST}
        assert "gzip" in self._headers["accept-encoding"]
        self._seen = set()
        self.paths, self.downloads, self.broken = set(), set(), []

    def crawl(self, *addresses, within=lambda path: True):
        queue = deque((urljoin(self._site, address), "the start") for address in addresses)
        while queue:
            url, source = queue.popleft()
            parts = urlsplit(url)
            # Presses, cards and seeds combine without end, so one of each kind stands for all.
            kind = parts.path, frozenset(parse_qs(parts.query))
            if url.startswith(self._site) and within(parts.path) and kind not in self._seen:
                self._seen.add(kind)
                queue.extend((link, url) for link in self._follow(url, source))

    def _follow(self, url, source):
        reply = self._context.request.get(url, headers=self._headers, timeout=600_000)
        content, headers = reply.body(), reply.headers
        reply.dispose()
        self.paths.add(urlsplit(url).path)
        links = []
        if reply.status != 200:
            self.broken.append(f"{reply.status} at {url}, linked from {source}")
        elif file := re.search(r'filename="?.*?\.(\w+)\b', headers.get("content-disposition", "")):
            OPENERS[file[1]](content)
            self.downloads.add(file[1])
        elif headers["content-type"].startswith("text/html"):
            tags = BeautifulSoup(content, "html.parser", parse_only=_LINKING).find_all(True)
            # A hidden link gets its address from a script, once there is something to resume.
            links = [tag.get("href") or tag.get("src") for tag in tags if "hidden" not in tag.attrs]
        elif headers["content-type"].startswith("text/css"):
            links = re.findall(r'url\("?(.*?)"?\)', content.decode())
        return [urldefrag(urljoin(reply.url, link)).url for link in links if link]
