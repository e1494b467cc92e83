import asyncio
import gzip
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import template_rendered
from werkzeug import Response

from tests.helpers import guide_blocks, lesson_path, write_po
from tutorial.games import GAMES
from tutorial.server.page_cache import PageCache
from tutorial.server.thread_pools import ThreadPools
from tutorial.settings import Settings
from tutorial.web.app import create_app, services_of

STEP = lesson_path("play-red-4")
GZIP = {"accept-encoding": "gzip"}


class Site:
    """The page cache before the app, with no socket. `drawn` counts the pages drawn."""

    def __init__(self, folder):
        for name in ("locales", "lessons"):
            (folder / name).mkdir(exist_ok=True)
        settings = Settings(folder, None, folder / "locales", folder / "lessons", proxies=1)
        self.app = create_app(GAMES, settings)
        self.cache = PageCache(ThreadPools(self.app), services_of(self.app).watcher)
        self.drawn = 0

    def ask(self, address, headers=None, method="GET"):
        path, _, query = address.partition("?")
        fields = {"host": "localhost", **(headers or {})}
        scope = {"type": "http", "http_version": "1.1", "method": method, "path": path}
        scope["query_string"] = query.encode()
        scope["headers"] = [(name.encode(), value.encode()) for name, value in fields.items()]
        events, templates = [], []

        async def no_body():
            return {"type": "http.request"}

        async def send(event):
            events.append(event)

        with (
            template_rendered.connected_to(lambda *_, **__: templates.append(1), self.app),
            ThreadPoolExecutor(1) as thread,  # Playwright may be running a loop in this one.
        ):
            thread.submit(asyncio.run, self.cache(scope, no_body, send)).result()
        self.drawn += bool(templates)
        start, *parts = events
        headers = [(name.decode(), value.decode()) for name, value in start["headers"]]
        return Response(b"".join(part["body"] for part in parts), start["status"], headers)


@pytest.fixture
def site(tmp_path, monkeypatch):
    # A file that has only just changed turns the cache off, which would hide its faults here.
    monkeypatch.setattr("tutorial.changes._COARSEST_CLOCK", -1)
    return Site(tmp_path)


def test_a_step_is_drawn_once(site):
    first, second = site.ask(STEP), site.ask(STEP)
    assert site.drawn == 1
    assert second.data == first.data
    assert second.headers == first.headers


def test_a_browser_that_has_it_is_only_told_so(site):
    etag = site.ask(STEP).headers["ETag"]
    for known in (etag, f'"other", {etag}', etag.removeprefix("W/"), "*"):
        assert site.ask(STEP, {"if-none-match": known}).status_code == 304
    assert site.ask(STEP, {"if-none-match": 'W/"other"'}).status_code == 200
    assert site.drawn == 1


def test_a_page_that_is_first_asked_for_by_its_etag_is_kept_whole(site):
    page = site.app.test_client().get(STEP)
    assert site.ask(STEP, {"if-none-match": page.headers["ETag"]}).status_code == 304
    assert site.ask(STEP).data == page.data
    assert site.drawn == 1


def test_a_head_request_leaves_no_empty_page_behind(site):
    assert site.ask(STEP, method="HEAD").status_code == 200
    assert b"play-red-4" in site.ask(STEP).data
    site.ask(STEP, method="HEAD")
    assert site.drawn == 2


def test_only_those_who_ask_get_it_compressed(site):
    assert gzip.decompress(site.ask(STEP, GZIP).data) == site.ask(STEP).data


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("host", "school.example"),
        ("x-forwarded-host", "school.example"),
        ("x-forwarded-proto", "https"),
        ("x-forwarded-prefix", "/learn"),
    ],
)
def test_each_way_to_the_site_has_pages_of_its_own(site, header, value):
    site.ask(STEP)
    site.ask(STEP, {header: value})
    assert site.drawn == 2


@pytest.mark.parametrize("path", ["/en/teach", "/en/no-such-page"])
def test_a_page_that_is_not_for_everyone_is_drawn_each_time(site, path):
    site.ask(path)
    site.ask(path)
    assert site.drawn == 2


def test_no_page_outlives_a_new_an_edited_or_a_deleted_file(site, tmp_path):
    def title(**where):
        """Asks until the page is in the cache, so that the next edit has to get past it."""
        first, _ = site.ask(lesson_path(**where)), site.ask(lesson_path(**where))
        site.drawn = 0
        assert site.ask(lesson_path(**where)).data == first.data
        assert site.drawn == 0
        return re.search("<h1.*?>(.*?)</h1>", first.data.decode(), re.S)[1].strip()

    shipped = title(locale="ru")
    for words in ("Раз", "Двадцать"):
        body = f'msgid "Learn by playing"\nmsgstr "{words}"\n'
        catalogue = write_po(tmp_path / "locales", "ru", body)
        assert title(locale="ru") == words
    catalogue.unlink()
    assert title(locale="ru") == shipped

    script = guide_blocks("lesson-format.md", "toml")[0]
    for colour in ("Three golden", "Three sandy"):
        own = script.replace("Three yellow", colour)
        (tmp_path / "lessons/mine.toml").write_text(own, encoding="utf-8")
        assert title(lesson="mine") == f"{colour} cards"


def test_the_cache_is_bounded(site, tmp_path, monkeypatch):
    monkeypatch.setattr("tutorial.web.common.content.CACHE_BYTES", 25_000)
    small = Site(tmp_path)
    for guess in (*range(8), 7, 0):
        small.ask(lesson_path(f"guess-the-score?answer={guess}"), GZIP)
    assert small.drawn == 9
