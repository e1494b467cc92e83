import time
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import event

from tests.classroom.room import Room, catch_up, is_current
from tests.helpers import Visitor
from tests.server.holding import Front, eventually
from tutorial.games import GAMES
from tutorial.server import held_polls, notifier
from tutorial.settings import Settings
from tutorial.store import classes, row_versions
from tutorial.web.app import create_app
from tutorial.web.common import polls

QUESTION = 32


@pytest.fixture
def room(tmp_path):
    return Room(create_app(GAMES, Settings(data=tmp_path / "data", proxies=1)))


@pytest.fixture
def front(room):
    with closing(Front(room.app)) as opened:
        yield opened


@pytest.fixture
def only_announcements(monkeypatch):
    """No look at the database comes by the clock."""
    monkeypatch.setattr(notifier, "LOOK_SECONDS", 3600)


def database_of(app):
    return app.extensions["firstturn"].database


def own_page(pupil):
    """As Flask draws it for this pupil alone."""
    return pupil.client.get(pupil.one("[data-poll]")["data-poll"].partition("?")[0])


def test_a_poll_is_held_until_the_teacher_moves_on(room, front, only_announcements):
    pupil = room.join()
    poll = front.hold(pupil)
    assert poll.is_open
    room.go("2/open")
    assert poll.status() == 200
    assert pupil.step == room.teacher.step
    assert is_current(pupil)


def test_a_quiet_poll_ends_with_204_after_the_longest_wait(room, front, monkeypatch):
    monkeypatch.setattr(held_polls, "LONGEST_WAIT", 0.2)
    poll = front.hold(room.join(), prefer="wait=99999")
    assert poll.status() == 204
    assert poll.headers["cache-control"] == "no-store"


def test_a_page_that_is_already_out_of_date_is_answered_at_once(room, front):
    pupil = room.join()
    room.go("2/open")
    assert front.ask(pupil).status() == 200


def test_a_change_between_the_check_and_the_wait_is_not_lost(room, front, only_announcements):
    pupil, steps = room.join(), ["2/open"]
    front.after_flask = lambda: steps and room.go(steps.pop())
    assert front.ask(pupil).status() == 200


def test_a_change_between_two_polls_is_not_lost(room, front, only_announcements):
    pupil = room.join()
    poll = front.hold(pupil)
    room.go("2/open")
    poll.status()
    room.go("3/open")
    assert front.ask(pupil).status() == 200
    assert pupil.step == room.teacher.step


@pytest.mark.parametrize("phase", ["open", "choices", "revealed"])
def test_a_woken_class_costs_one_request_a_language_and_each_gets_their_own_page(
    room, front, phase
):
    room.go(f"{QUESTION}/open")
    answers = [
        ("en", "-98"),
        ("en", "-118"),
        ("en", None),
        ("en", "-98"),
        ("ru", "5"),
        ("ru", None),
    ]
    pupils = [room.join(locale) for locale, _ in answers]
    for pupil, (_, answer) in zip(pupils, answers, strict=True):
        if answer:
            pupil.answer(answer)
    held, before = [front.hold(pupil) for pupil in pupils], front.requests
    room.go(f"{QUESTION}/{phase}")
    for poll, pupil in zip(held, pupils, strict=True):
        assert poll.status() == 200
        assert poll.headers["content-encoding"] == "gzip"
        assert poll.text == own_page(pupil).text
        assert poll.headers.keys() >= {name.lower() for name, _ in own_page(pupil).headers}
    for pupil in pupils:
        front.hold(pupil)
    assert front.requests - before == 2


def test_the_queries_of_a_woken_class_do_not_grow_with_it(room, front, only_announcements):
    with database_of(room.app).transaction() as connection:
        engine = connection.engine
    queries = []
    event.listen(engine, "before_cursor_execute", lambda *call: queries.append(call[2]))
    held = [front.hold(room.join()) for _ in range(8)]
    queries.clear()
    classes.steer(database_of(room.app), room.code, step="play-red-2")
    assert {poll.status() for poll in held} == {200}
    assert sum("seats" in query for query in queries) == 2


def test_at_the_end_of_a_test_each_gets_their_own_result(room, front, lesson_index):
    test = lesson_index.lessons["lost-cities", "test"]
    question = next(task for task in test.tasks if task.question)
    room = Room(room.app, lesson="lost-cities/test")
    room.go(f"{question.index + 1}/open")
    pupils = [room.join().answer(str(question.question.answer + error)) for error in (0, 1, 0)]
    held = [front.hold(pupil) for pupil in pupils]
    room.go(f"{len(test.steps)}/open")
    for poll, pupil in zip(held, pupils, strict=True):
        assert poll.status() == 200
        assert poll.text == own_page(pupil).text
    assert pupils[0].text("main") != pupils[1].text("main")


def test_pupils_who_are_let_go_are_each_sent_to_their_own_step(room, front):
    held = [front.hold(room.join()) for _ in range(2)]
    room.go("own-pace")
    assert [poll.status() for poll in held] == [302, 302]


def test_a_shared_page_keeps_each_phones_own_sub_path_and_encoding(room, front):
    ways = [{}, {"accept_encoding": ""}, {"x_forwarded_prefix": "/learn"}] * 2
    held = [front.hold(room.join(), **way) for way in ways]
    room.go("2/open")
    assert {poll.status() for poll in held} == {200}
    assert ["content-encoding" in poll.headers for poll in held] == [True, False, True] * 2
    assert ['data-poll="/learn/' in poll.text for poll in held] == [False, False, True] * 2


@pytest.mark.parametrize("removed", [0, 1])
def test_a_removed_pupil_is_told_and_the_others_go_on(room, front, removed):
    held = [front.hold(room.join()) for _ in range(3)]
    room.teacher.client.post(f"{room.url}/seats/{removed}", data={"remove": "1"})
    assert [poll.status() for poll in held] == [404 if n == removed else 200 for n in range(3)]


def test_everybody_is_told_that_the_class_was_deleted(room, front):
    held = [front.hold(room.join()), front.hold(room.join()), front.hold(room.look())]
    room.teacher.client.post(f"{room.url}/results")
    assert [poll.status() for poll in held] == [404, 404, 403]


def test_a_pupil_is_told_when_the_class_expires(room, front, monkeypatch):
    pupil = room.join()
    room.look("class").click("[data-action=end-meeting]")
    end = classes.find_class(database_of(room.app), room.code).expires
    monkeypatch.setattr(polls, "now", lambda: end - timedelta(seconds=0.2))
    poll = front.hold(catch_up(pupil))
    monkeypatch.setattr(classes, "now", lambda: end)
    assert poll.status() == 404


def test_a_stranger_with_the_address_is_refused_at_once(room, front):
    for member, refusal in ((room.join(), 404), (room.look(), 403)):
        front.hold(member)
        url = member.one("[data-poll]")["data-poll"]
        assert front.ask(Visitor(room.app), url).status() == refusal


def test_polls_past_the_limit_are_not_held_until_one_hangs_up(room, front, monkeypatch):
    monkeypatch.setattr(held_polls, "MOST_ON_A_PAGE", 2)
    pupil = room.join()
    first, _ = front.hold(pupil), front.hold(pupil)
    assert front.ask(pupil).status() == 204
    first.hang_up()
    eventually(lambda: not first.is_open)
    assert front.hold(pupil).is_open


def test_a_stop_releases_every_poll_and_holds_no_more(room, front):
    pupil = room.join()
    held = [front.hold(pupil), front.hold(room.look())]
    front.stop()
    assert [poll.status() for poll in held] == [204, 204]
    assert front.ask(pupil).status() == 204


def test_a_preference_that_is_not_understood_is_ignored(room, front):
    pupil = room.join()
    odd = ["", "wait", "wait=", "wait=0", "wait=-5", "wait=9.5", "wait=9x", "wait=٩", "await=9"]
    for prefer in [*odd, "wait=nan", "wait=1e9", "wait=" + "9" * 5000, "handling=lenient"]:
        assert front.ask(pupil, prefer=prefer).status() == 204


def test_a_wait_may_be_written_in_any_way_that_the_standard_allows(room, front):
    pupil = room.join()
    for prefer in ("respond-async, wait=20", "WAIT = 20", 'wait="20"', "wait=20; why=not"):
        assert front.hold(pupil, prefer=prefer).is_open


def test_a_page_that_has_no_poll_is_not_held(room, front):
    assert front.ask(Visitor(room.app), "/en/?since=1").status() == 200


def test_without_the_front_a_poll_is_answered_at_once(room):
    pupil = room.join()
    url = pupil.one("[data-poll]")["data-poll"]
    assert pupil.client.get(url, headers={"Prefer": "wait=25"}).status_code == 204


@pytest.mark.parametrize("window", ["presenter", "notes"])
def test_a_vote_wakes_the_teachers_window_and_no_pupil(room, front, window):
    room.go(f"{QUESTION}/open")
    voter, other = room.join(), front.hold(room.join())
    poll = front.hold(room.look(window))
    voter.answer("5")
    assert poll.status() == 200
    assert room.teacher.one("[data-votes]")["data-votes"] == "1"
    assert other.is_open


@pytest.mark.parametrize(
    ("least_seconds", "pages_a_second"), [(3600, 30), (0, 1 / 3600)], ids=["alone", "among many"]
)
def test_votes_are_gathered_into_one_page_but_a_step_does_not_wait(
    room, front, monkeypatch, least_seconds, pages_a_second
):
    monkeypatch.setattr(held_polls, "GATHER_SECONDS", least_seconds)
    monkeypatch.setattr(held_polls, "_GATHERED_A_SECOND", pages_a_second)
    room.go(f"{QUESTION}/open")
    pupils = [room.join() for _ in range(3)]
    poll = front.hold(room.look())
    for pupil in pupils:
        pupil.answer("5")
        time.sleep(notifier.LOOK_SECONDS)
    assert poll.is_open
    classes.steer(database_of(room.app), room.code, phase="choices")
    assert poll.status() == 200
    assert room.teacher.one("[data-votes]")["data-votes"] == "3"


def test_time_alone_wakes_the_teacher_of_a_class_at_its_own_pace(room, front, monkeypatch):
    room.go("own-pace")
    room.join()
    monkeypatch.setattr(polls, "STUCK_CHECK_SECONDS", 0.3)
    poll = front.ask(room.look())
    assert poll.status() == 200


def test_a_change_through_another_process_wakes_a_poll(url, app_on):
    room = Room(app_on(url))
    pupil = room.join()
    with closing(Front(app_on(url))) as front:
        poll = front.hold(pupil)
        room.go("2/open")
        assert poll.status() == 200


def test_postgres_carries_announcements_also_after_a_restart(postgres, app_on, monkeypatch):
    monkeypatch.setattr("tutorial.store.database.PAUSE", 0.05)
    url = postgres.new_database()
    room, other = Room(app_on(url)), app_on(url)
    pupil, heard = room.join(), []
    database_of(other).subscribe(heard.append)

    def press_until_heard():
        heard.clear()
        eventually(lambda: room.go("2/open") and heard)

    with closing(Front(other)) as front:
        front.hold(pupil)
        press_until_heard()
        poll = front.hold(catch_up(pupil))
        postgres.stop()
        try:
            assert poll.status() == 503
        finally:
            postgres.start()
        press_until_heard()


def test_one_query_tells_which_of_many_versions_are_out_of_date(url, app_on):
    app = app_on(url)
    database, rooms = database_of(app), [Room(app) for _ in range(4)]
    quiet, steered, joined, deleted = (classes.find_class(database, room.code) for room in rooms)
    classes.steer(database, steered.code)
    rooms[2].join()
    classes.delete_class(database, deleted.code)
    changed = {steered.teachers_version, joined.pupils_version, deleted.teachers_version}
    same = {quiet.teachers_version, steered.pupils_version, joined.teachers_version}
    assert row_versions.outdated(database, changed | same) == changed
