import re

import pytest

from tests.helpers import is_russian, lesson_path, visitor_with
from tutorial import paths


@pytest.mark.parametrize(
    ("accepted", "home"),
    [
        ("", "/en/"),
        ("ru-RU,en;q=0.5", "/ru/"),
        ("de,ru;q=0.3,en;q=0.2", "/ru/"),
        ("ru;q=0", "/en/"),
        ("*;;", "/en/"),
    ],
)
def test_the_root_follows_accept_language(visitor, accepted, home):
    response = visitor.client.get("/", headers={"Accept-Language": accepted})
    assert (response.location, "Accept-Language" in response.vary) == (home, True)


def test_the_home_page_starts_the_lesson_in_one_click_and_credits_the_designer(visitor):
    assert re.search("Reiner Knizia.*unofficial", visitor.open("/").text("footer"))
    assert visitor.follow(".game:first-of-type .primary:not([hidden])").step == "start"


def test_the_language_switch_keeps_the_page_and_is_remembered(visitor):
    visitor.open(lesson_path("play-red-4")).press("you.hand.R4").press("deck").follow(
        "[hreflang=ru]"
    )
    assert (visitor.step, visitor.verdict, visitor.page.html["lang"]) == (
        "play-red-4",
        "illegal",
        "ru",
    )
    assert visitor.one("[data-advance]")["data-spot"] == "you.column.R"
    assert visitor.client.get("/", headers={"Accept-Language": "en"}).location == "/ru/"


@pytest.mark.parametrize(
    "rest", ["/example.org", "%2Fexample.org", "%5Cexample.org", "../../example.org", "%0d%0aX:1"]
)
def test_the_language_switch_stays_on_the_site(visitor, rest):
    assert visitor.client.get(f"/language/ru/{rest}").location.startswith(
        ("/ru/", "http://localhost/language/ru/")
    )


def test_a_locale_has_one_address(visitor):
    assert visitor.open(lesson_path("deck", "RU")).response.request.path == lesson_path(
        "deck", "ru"
    )


@pytest.mark.parametrize(
    ("url", "named", "way_on"),
    [
        (lesson_path("deck", "xx"), "“xx”", lesson_path("deck")),
        (lesson_path("nowhere"), "“nowhere”", lesson_path("start")),
        (lesson_path("play-red-2?press=<moon>"), "“<moon>”", lesson_path("play-red-2")),
        (lesson_path("play-red-2?" + "press=deck&" * 99), "“deck”", lesson_path("play-red-2")),
        ("/en/chess/walkthrough/", "“chess/walkthrough”", "/en/"),
        ("/no/such/page/at/all", "mistyped", "/en/"),
        ("/favicon.ico", "mistyped", "/en/"),
    ],
)
def test_what_is_unknown_is_named_with_a_way_on(visitor, url, named, way_on):
    assert named in visitor.open(url, 404).text("main")
    assert visitor.one("main a:first-child")["href"] == way_on


def test_error_pages_are_translated(visitor):
    assert is_russian(visitor.open("/ru/a/b/c/d", 404).text("main"))
    assert is_russian(visitor.open("/ru/", 405, method="POST").text("main"))
    assert is_russian(visitor.open("/a/b", 404, headers={"Accept-Language": "ru"}).text("main"))


def test_our_own_fault_gets_a_translated_page(tmp_path, monkeypatch):
    monkeypatch.setattr("tutorial.web.learn.address.build_page", lambda *_: 1 / 0)
    assert is_russian(visitor_with(tmp_path).open(lesson_path(locale="ru"), 500).text("main"))


@pytest.mark.parametrize("url", ["/en/", lesson_path("play-red-2"), "/en/a/b/c/d"])
def test_every_page_has_a_strict_policy(visitor, url):
    policy = visitor.client.get(url).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|http", policy)


def test_every_file_that_a_stylesheet_names_is_shipped():
    named = [
        sheet.parent / name
        for folder in (paths.STATIC, paths.PACKAGE)
        for sheet in folder.rglob("*.css")
        for name in re.findall(r"url\((.+?)[)#]", sheet.read_text(encoding="utf-8"))
    ]
    assert named
    assert [file for file in named if not file.is_file()] == []


def test_health(visitor):
    assert visitor.client.get("/healthz").status_code == 200
