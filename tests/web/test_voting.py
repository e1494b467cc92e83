import pytest

from tests.classroom.room import Room, is_current
from tutorial.store import answers

MOVE, QUESTION = 31, 32
HTMX = {"HX-Request": "true"}


@pytest.mark.parametrize(
    ("number", "forms"),
    [
        (QUESTION, [{"answer": "5"}, {"answer": "−98"}]),
        (MOVE, [{"press": ["you.hand.R2", spot]} for spot in ("you.column.R", "pile.R")]),
    ],
)
def test_htmx_gets_at_once_the_page_and_address_that_a_redirect_leads_to(app, number, forms):
    room = Room(app)
    room.go(f"{number}/open")
    plain, quick = room.join(), room.join()
    for form in forms:
        url = f"/en/class/{room.code}/{number}"
        plain.open(url, method="POST", data=form)
        quick.open(url, method="POST", data=form, headers=HTMX)
        assert quick.response.history == ()
        assert quick.response.headers["HX-Replace-Url"] == plain.response.history[0].location
        assert quick.one("main") == plain.one("main")
    assert room.votes() == 2


@pytest.mark.parametrize(
    ("meanwhile", "is_counted"),
    [
        (f"{QUESTION}/choices", True),
        (f"{QUESTION}/revealed", False),
        (f"{QUESTION + 1}/open", False),
        ("own-pace", False),
    ],
)
def test_a_vote_that_crosses_with_the_teachers_press(app, monkeypatch, meanwhile, is_counted):
    room, cast_vote = Room(app), answers.cast_vote
    room.go(f"{QUESTION}/open")
    pupil = room.join()

    def after_the_teacher(*arguments):
        monkeypatch.setattr(answers, "cast_vote", cast_vote)
        room.go(meanwhile)
        return cast_vote(*arguments)

    monkeypatch.setattr(answers, "cast_vote", after_the_teacher)
    pupil.open(f"/en/class/{room.code}/{QUESTION}", method="POST", data={"answer": 5}, headers=HTMX)
    assert is_current(pupil)
    assert ("Your answer is 5." in pupil.text("main")) == is_counted
    assert any(row["Answer"] == "5" for row in room.csv()) == is_counted
