"""What a pupil, or anybody else who is not the teacher, cannot do."""

import re
from datetime import timedelta

import pytest

from tests.classroom.room import Room, catch_up
from tests.helpers import Visitor, run, visitor_with
from tutorial.store import tables
from tutorial.store.database import Database, now

PAGES = ["presenter", "notes", "results", "results.csv"]


def test_only_the_teacher_reads_or_moves_the_class(app, room):
    another_teacher = Room(app).teacher
    (cookie,) = another_teacher.client._cookies.values()
    another_teacher.client.set_cookie(f"teacher-{room.code}", cookie.value)
    for stranger in (room.join(), Visitor(app), another_teacher):
        for page in PAGES:
            refusal = stranger.open(f"{room.url}/{page}", 403).text("main")
            assert stranger.open(f"/en/teach/000000/{page}", 403).text("main") == refusal
        for page in PAGES[:3]:
            stranger.open(f"{room.url}/{page}", 403, method="POST", data={"to": "5/open"})
    assert room.look().step == "start"


def test_the_secret_link_works_elsewhere_and_is_never_projected(app, room):
    link = room.look("notes").one("#key a")["href"]
    key = link.rpartition("=")[2]
    phone = Visitor(app).open(link)
    assert key not in phone.response.request.url
    assert phone.advance().step == "welcome"
    for page in ("presenter", "presenter?show=notes", "presenter?show=join", "results"):
        assert key not in room.look(page).response.text
        assert room.teacher.response.headers["Referrer-Policy"] == "same-origin"
        assert room.teacher.response.headers["Cache-Control"] == "no-store"
    assert key[:-1] not in Visitor(app).open(link[:-1], 404).response.text


@pytest.mark.parametrize("pace", ["32/open", "own-pace"])
@pytest.mark.parametrize(
    "rest",
    ["33", "48", "31", "32?since=x", "31?press=you.hand.R2&press=you.column.R", "?show=notes"],
)
def test_no_address_of_the_class_shows_an_answer_early(room, pace, rest):
    room.lead_to("guess-the-score")
    pupil = room.join()
    room.go(pace)
    assert not re.search("[-−]118", pupil.open(f"/en/class/{room.code}/{rest}").response.text)


def test_nor_does_asking_to_be_shown_while_the_teacher_leads(room):
    room.lead_to("guess-the-score")
    for rest in ("32?show=answer", "32?answer=-118"):
        pupil = room.join().open(f"/en/class/{room.code}/{rest}")
        assert (pupil.verdict, pupil.value("you.score")) == (None, None)


def test_a_pupil_sees_only_their_own_answer(room):
    room.lead_to("guess-the-score")
    first, second = room.join().answer("-7654321"), room.join().answer("-98")
    room.look().advance()
    text = catch_up(second).response.text
    assert ("7654321" in text, first.text(".name-tag") in text) == (False, False)


def test_a_class_stores_no_key_and_nothing_that_a_pupil_wrote(room, tmp_path):
    room.lead_to("play-green-wager")
    pupil = room.join()
    data = {"press": ["Ann Smith", "deck"]}
    pupil.open(f"/en/class/{room.code}/20", method="POST", data=data)
    room.lead_to("guess-the-score")
    room.go("own-pace")
    catch_up(pupil).answer("Ann Smith").answer("-98 Ann")
    with Database(tmp_path / "data").transaction() as connection:
        stored = repr(
            [connection.execute(t.select()).all() for t in tables.metadata.tables.values()]
        )
    keys = [
        cookie.value for who in (pupil, room.teacher) for cookie in who.client._cookies.values()
    ]
    assert ("'deck'" in stored, "'-98'" in stored, len(keys)) == (True, True, 2)
    assert [text for text in (*keys, "Ann", "127.0.0.1") if text in stored] == []


def test_another_site_cannot_start_steer_join_or_vote(room):
    room.lead_to("first-draw")
    pupil, forged = room.join(), {"method": "POST", "headers": {"Sec-Fetch-Site": "cross-site"}}
    for url in ("/en/teach", f"{room.url}/presenter", f"{room.url}/results"):
        room.teacher.open(url, 403, **forged)
    for url in (f"/en/join/{room.code}", f"/en/class/{room.code}/21"):
        pupil.open(url, 403, **forged)


def test_a_class_expires_and_is_pruned_whole(room, tmp_path, monkeypatch):
    room.lead_to("first-draw")
    pupil = room.join().press("deck")
    assert run("prune").stdout.endswith(": 0\n")
    later = now() + timedelta(days=365, minutes=1)
    monkeypatch.setattr("tutorial.store.classes.now", lambda: later)
    monkeypatch.setattr("tutorial.store.rate_limits.now", lambda: later)
    monkeypatch.setattr("tutorial.store.expiry.now", lambda: later)
    room.teacher.open(f"{room.url}/results", 403)
    assert "has ended" in pupil.open(f"/en/class/{room.code}/", 404).text("main")
    assert run("prune").stdout.endswith(": 1\n")
    with Database(tmp_path / "data").transaction() as connection:
        assert [
            row for t in tables.metadata.tables.values() for row in connection.execute(t.select())
        ] == []


def test_the_teacher_finds_a_class_again_and_can_delete_it(room):
    room.teacher.open("/en/teach").click("[data-action=class]").click("[data-action=delete-class]")
    assert room.teacher.page.select("[data-action=class]") == []
    Visitor(room.app).open(f"/join/{room.code}", 404)


def test_with_no_database_slides_work_and_a_class_says_what_is_wrong(tmp_path):
    (tmp_path / "blocked").write_text("")
    teacher = visitor_with(tmp_path, data=tmp_path / "blocked").open("/en/teach")
    assert "database" in teacher.click("[data-action=start-class]", 503).text("main")
    assert teacher.open("/en/teach").follow("[href*='cities/walkthrough/slides']").step == "start"
