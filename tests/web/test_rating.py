import csv
import io

import pytest

from tests.helpers import lesson_path, run, visitor_with

FINISH = lesson_path("finish", "ru")


@pytest.fixture
def visitor(tmp_path):
    return visitor_with(tmp_path)


def stored():
    text = run("feedback").stdout_bytes.decode("utf-8-sig")
    return [(r["locale"], r["rating"], r["comment"]) for r in csv.DictReader(io.StringIO(text))]


def send(visitor, status=200, headers=None, **form):
    return visitor.open(FINISH, status, method="POST", data=form, headers=headers)


def test_ratings_are_stored_and_read_back(visitor):
    assert visitor.open(FINISH).one("#rating")["action"] == FINISH
    assert "Спасибо" in send(visitor, rating="5", comment='Ясно, "всё";\r\nспасибо').text(
        "#closing"
    )
    send(visitor, rating="2")
    send(visitor, comment="Без оценки")
    assert stored() == [
        ("ru", "5", 'Ясно, "всё";\nспасибо'),
        ("ru", "2", ""),
        ("ru", "", "Без оценки"),
    ]


def test_a_comment_stays_text_in_a_spreadsheet_and_a_terminal(visitor):
    for comment in ("=1+1", "@SUM(A1)", "\x1b-2", "\x1b[2Jhi"):
        send(visitor, comment=comment)
    assert [comment for *_, comment in stored()] == ["'=1+1", "'@SUM(A1)", "'-2", "[2Jhi"]


@pytest.mark.parametrize(
    "form",
    [
        {"comment": ""},
        {"rating": "6", "comment": "</textarea>"},
        {"rating": "4", "comment": "я" * 2001},
    ],
)
def test_a_refused_form_says_why_and_keeps_the_comment(visitor, form):
    send(visitor, 422, **form)
    assert visitor.text("#rating [role=alert]")
    assert (visitor.one("textarea").get_text(), stored()) == (form["comment"], [])


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://localhost"}, 200),
    ],
)
def test_only_our_own_pages_can_write(visitor, headers, status):
    send(visitor, status, headers, rating="3")
    assert len(stored()) == (status == 200)


def test_a_huge_body_is_refused(visitor):
    send(visitor, 413, comment="a" * 300_000)
    assert stored() == []


def test_without_a_database_lessons_work_and_saving_recovers(tmp_path):
    (tmp_path / "data").write_text("a file, where the folder should be")
    visitor = visitor_with(tmp_path)
    assert visitor.open(lesson_path("deck")).value("deck") == 44
    assert send(visitor, 503, rating="4", comment="Ещё тут").one("textarea").get_text() == "Ещё тут"
    (tmp_path / "data").unlink()
    send(visitor, rating="4")
    assert stored() == [("ru", "4", "")]
