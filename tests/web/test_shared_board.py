"""A step's pages share one drawing of the board, which must never show another page's."""

import pytest

from tests.classroom.room import Room
from tests.helpers import Visitor, edit_po, lesson_path, run, visitor_with
from tutorial import paths
from tutorial.web.context import Context


@pytest.fixture(autouse=True)
def caches_at_once(monkeypatch):
    """A file that has only just changed would turn them off."""
    monkeypatch.setattr("tutorial.changes._COARSEST_CLOCK", -1)


def boards(app, urls):
    return [Visitor(app).open(url).one("#table") for url in urls]


@pytest.mark.parametrize("game", ["lost-cities", "castles"])
def test_a_shared_board_is_the_one_that_the_page_would_draw(app, lesson_index, monkeypatch, game):
    test = lesson_index.lessons[game, "test"]
    move = next(step for step in test.steps if step.move)
    question = next(step for step in test.steps if step.question)
    presses = ["press=" + spot for spot in test.game.presses(move.move)]
    queries = {
        move.id: ["", presses[0], "&".join(presses), "show=answer", "misses=2"],
        question.id: ["", "answer=999", f"answer={question.question.answer}", "show=answer"],
    }
    urls = [f"/en/{game}/test/{step}?{q}" for step, asked in queries.items() for q in asked]
    shared = boards(app, urls)
    monkeypatch.setattr(Context, "cached", lambda self, key, make, **_: make())
    assert shared == boards(app, urls)


def test_a_shared_board_still_says_that_it_is_partly_translated(tmp_path):
    run("locale", "add", "uk", "--locales", tmp_path / "own")
    for file in (tmp_path / "own/uk").glob("*.po"):
        file.write_bytes((paths.LOCALES / "ru" / file.name).read_bytes())
    edit_po(tmp_path / "own/uk/lost-cities.po", "Deck", msgstr="")
    visitor = visitor_with(tmp_path, locales=tmp_path / "own")
    assert visitor.open(lesson_path("start", "uk")).page.select(".unfinished")
    assert visitor.open(lesson_path("start?again", "uk")).page.select(".unfinished")
    assert not visitor.open(lesson_path("start", "ru")).page.select(".unfinished")


def test_a_pupils_board_leads_into_their_own_class(app):
    for room in (Room(app), Room(app)):
        room.go("20/open")
        links = [spot["href"] for spot in room.join().page.select("a[data-spot]")]
        assert links
        assert all(f"/class/{room.code}/" in link for link in links)
