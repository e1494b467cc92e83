"""An exported decision says what a served one does, in far fewer pages."""

import posixpath
import shutil
from functools import cache
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from tests.export.small import dead_links, short_lessons
from tests.helpers import ROOT, Visitor
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.export.static_site import Selection, StaticSite

FOLDER = "en/lost-cities/choices"
PUZZLES = """
game = "lost-cities"
language = "en"
title = "One puzzle"
puzzles = 1
levels = 1

[[step]]
id = "puzzle"
do = "Score as much as you can."

[[step]]
id = "end"
say = "That is all."
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    lessons = short_lessons(tmp_path_factory.mktemp("lessons"))
    shutil.copy(ROOT / "tests/lessons/choices.toml", lessons)
    (lessons / "puzzles.toml").write_text(PUZZLES, encoding="utf-8")
    return create_app(GAMES[:1], Settings(data=lessons / "data", lessons=lessons))


@pytest.fixture(scope="module")
def files(app):
    site = StaticSite(app, Selection("lost-cities", "en"))
    return {file.name: file.content for file in site.files()}


@cache
def parsed(content):
    return BeautifulSoup(content, "html.parser")


def after(files, name, *spots):
    """The page that the presses lead to, and the words of its reply that a browser shows."""
    for spot in spots:
        href, _, fragment = parsed(files[name]).find(id=spot)["href"].partition("#")
        name = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(href)))
    page = parsed(files[name])
    seen = (
        part.get_text()
        for verdict in page.select("[data-verdict]")
        for part in verdict.children
        if part.name != "span" or part["id"] == fragment
    )
    return page, " ".join("".join(seen).split())


@pytest.mark.parametrize(
    ("step", "before"),
    [
        ("one", ()),
        ("one", ("you.hand.R9",)),
        ("one", ("you.hand.G4",)),
        ("two", ()),
        ("two", ("deck", "you.hand.R9")),
    ],
)
def test_each_press_gets_the_servers_reply_and_the_servers_result(app, files, step, before):
    query = [("press", spot) for spot in before]
    served = Visitor(app).open(f"/{FOLDER}/{step}", query_string=query)
    links = served.page.select("a[data-spot]:not([data-spot^='you.hand'])")
    assert len(links) > 10
    for link in links:
        live = Visitor(app).open(link["href"])
        page, reply = after(files, f"{FOLDER}/{step}.html", *before, link["id"])
        assert reply == live.text("[data-verdict]")
        assert page.select_one("[data-verdict]")["data-verdict"] == live.verdict
        assert page.main["data-trace"] == live.one("main")["data-trace"]


def test_a_line_goes_on_from_where_it_was_after_a_miss(files):
    miss, right = ("you.hand.R9", "pile.R"), ("you.hand.R9", "you.column.R")
    assert after(files, f"{FOLDER}/two.html", "deck", *miss, *right)[1] == "Exactly! Well done."


def test_a_position_takes_few_pages_and_no_link_is_dead(files):
    assert len([name for name in files if name.startswith(f"{FOLDER}/one")]) <= 20
    assert dead_links(files) == []


def test_the_puzzles_are_those_of_seed_1(app, files):
    served = Visitor(app).open("/en/lost-cities/puzzles/?seed=1&level=1")
    link = parsed(files["en/lost-cities/index.html"]).select_one("[data-course=puzzles]")
    page = parsed(files[f"en/lost-cities/{link['href']}"])
    assert page.find(id="table").get_text() == served.one("#table").get_text()
