"""Polls that are not held, as under any WSGI server."""

from unittest.mock import Mock

import pytest

from tests.classroom.room import Room, catch_up, is_current
from tests.helpers import Visitor
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.common import quiet_polls
from tutorial.web.pupil import screens


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setattr(quiet_polls, "SECONDS", 3600)
    monkeypatch.setattr("tutorial.changes._COARSEST_CLOCK", -1)  # Or new files turn the cache off.
    return Room(create_app(GAMES, Settings(tmp_path)))


def test_pupils_share_a_page_but_not_a_name_or_a_vote(room, monkeypatch):
    pupils = [room.join() for _ in range(3)]
    room.go("32/open")
    monkeypatch.setattr(screens, "following_screen", Mock(wraps=screens.following_screen))
    names = {catch_up(pupil).text(".name-tag") for pupil in pupils}
    assert len(names) == 3
    assert screens.following_screen.call_count == 1
    for pupil, guess in zip(pupils, ("-98", "-118", "-98"), strict=True):
        assert pupil.answer(guess).one("[name=answer]")["value"] == guess


def test_a_quiet_class_is_answered_without_the_database_until_its_teacher_acts(room, monkeypatch):
    first, second = room.join(), room.join("ru")
    assert is_current(first)  # The one check of this hour.
    with monkeypatch.context() as patch:
        patch.delattr("tutorial.store.database.Database.transaction")
        assert is_current(second)
    Visitor(room.app).open(f"/en/class/{room.code}/?since=0", 404)
    room.go("2/open")
    assert not is_current(second)


def test_what_another_process_did_is_noticed_when_the_cache_expires(room, tmp_path, monkeypatch):
    pupil = room.join()
    assert is_current(pupil)
    room.restart(create_app(GAMES, Settings(tmp_path)))
    room.go("2/open")
    monkeypatch.setattr(quiet_polls, "monotonic", lambda: float("inf"))
    assert not is_current(pupil)


def test_a_teachers_poll_is_never_answered_for_a_stranger(room):
    url = room.teacher.one("[data-poll]")["data-poll"]
    assert is_current(room.teacher)
    Visitor(room.app).open(url, 403)
