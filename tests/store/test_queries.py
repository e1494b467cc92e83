from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.helpers import run
from tutorial.store import answers, classes, games, meetings, pupils, tables
from tutorial.store.database import DatabaseDown, now
from tutorial.store.feedback import Feedback, all_feedback, save_feedback
from tutorial.store.games import StoredGame
from tutorial.store.rate_limits import Allowance, any_spent, spend
from tutorial.store.register import read_current, read_register

MINUTE = timedelta(minutes=1)


def start(database, key="teacher"):
    lesson = {"game": "g", "lesson": "l", "locale": "en", "step": "one", "phase": "open"}
    return classes.start_class(database, key, asks_number=False, **lesson)


def new_game(database, **fields):
    game = StoredGame(**{"game": "g", "rules_version": 1, "setup": {}, "level": None, **fields})
    games.add_game(database, game)
    return game


def at_once(job, values):
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(job, values))


def rows(database):
    with database.transaction() as connection:
        found = {n: connection.execute(t.select()).all() for n, t in tables.metadata.tables.items()}
    return {name: len(held) for name, held in found.items() if held}


def move_clock(monkeypatch, by):
    later = now() + by
    for module in ("classes", "expiry", "games", "rate_limits"):
        monkeypatch.setattr(f"tutorial.store.{module}.now", lambda: later)


def test_a_class_from_start_to_deletion(database):
    klass = start(database)
    assert classes.class_with_key(database, "teacher") == klass
    assert classes.find_class(database, klass.code) == klass
    pupil = pupils.add_pupil(database, klass, "pupil", 12)
    assert pupils.find_attendance(database, klass.code, "pupil").pupil == pupil
    assert all(answers.cast_vote(database, klass, pupil, vote) for vote in "ab")
    for raised in ({"a": 9}, {"b": 2, "c": 1}):
        answers.count_hands(database, klass, "one", raised)
    classes.steer(database, klass.code, phase="closed")
    assert not answers.cast_vote(database, klass, pupil, "late")
    assert read_register(database, klass.code, 0).count("one") == {"b": 3, "c": 1}

    classes.let_go(database, klass.code, "two", "open", ["one"])
    assert pupils.find_attendance(database, klass.code, "pupil").pupil.reached == "two"
    for vote in ("first", "second"):
        assert answers.add_attempt(database, klass, pupil, "three", vote)
    assert read_register(database, klass.code, 0).votes["three"][pupil.id] == "first"
    assert answers.own_attempts(database, pupil, 0) == {"one": ["b"], "three": ["first", "second"]}

    for text in ("as it began", "edited"):
        lesson = {"game": "g", "lesson": "l", "catalogue": "c", "source": text}
        meetings.keep_meeting(database, meetings.Meeting(code=klass.code, created=now(), **lesson))
    assert meetings.find_meeting(database, klass.code, 0).source == "as it began"
    other = pupils.add_pupil(database, klass, "other", 12)
    pupils.remove_pupil(database, klass.code, pupil.id)
    assert not answers.add_attempt(database, klass, pupil, "three", "late")
    assert pupils.add_pupil(database, klass, "third", 5).id == other.id + 1

    classes.delete_class(database, klass.code)
    assert pupils.add_pupil(database, klass, "late", None) is None
    assert rows(database) == {}


def test_pupils_who_join_at_once_are_added_once_each_until_it_is_full(database, monkeypatch):
    monkeypatch.setattr(pupils, "PUPIL_LIMIT", 10)
    klass, keys = start(database), [str(tap // 2) for tap in range(24)]
    taken = at_once(lambda key: pupils.add_pupil(database, klass, key, None), keys)
    assert taken[::2] == taken[1::2]
    assert sorted(pupil.id for pupil in taken[::2] if pupil) == list(range(10))


def test_votes_cast_at_once_count_once_each(database):
    klass = start(database)
    joined = [pupils.add_pupil(database, klass, key, None) for key in "aabbccddeeff"]
    assert all(at_once(lambda pupil: answers.cast_vote(database, klass, pupil, "v"), joined * 3))
    assert read_register(database, klass.code, 0).count("one") == {"v": 6}


def test_classes_that_draw_the_same_code_at_once_get_their_own(database, monkeypatch):
    draws = iter([0] * 8 + list(range(1, 8)))
    monkeypatch.setattr("secrets.randbelow", lambda _: next(draws, 0))
    assert len({klass.code for klass in at_once(lambda k: start(database, k), "abcdefgh")}) == 8
    with pytest.raises(DatabaseDown, match="code is in use"):
        start(database)


def test_a_code_that_is_used_again_lets_in_only_its_new_pupils(database, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 0)
    assert pupils.find_attendance(database, "100000", "old") is None
    first = start(database, "first teacher")
    old = pupils.add_pupil(database, first, "old", None)
    assert pupils.find_attendance(database, first.code, "old").pupil == old
    classes.delete_class(database, first.code)
    second = start(database, "second teacher")
    new = pupils.add_pupil(database, second, "new", None)
    assert pupils.find_attendance(database, second.code, "new").pupil == new
    assert pupils.find_attendance(database, second.code, "old") is None


def test_a_class_is_read_with_each_pupils_vote_at_its_step(database):
    klass = start(database)
    for key in "ab":
        answers.cast_vote(database, klass, pupils.add_pupil(database, klass, key, None), key * 2)
    pupils.add_pupil(database, klass, "silent", None)
    found = pupils.find_attendances(database, klass, ["b", "silent", "stranger"])
    assert {key: one.vote for key, one in found.items()} == {"b": "bb", "silent": None}
    assert pupils.find_attendance(database, klass.code, "a").vote == "aa"
    classes.steer(database, klass.code, step="two")
    assert pupils.find_attendance(database, klass.code, "a").vote is None


def test_the_presenter_reads_only_the_answers_where_the_class_and_each_pupil_are(database):
    klass = start(database)
    ahead, behind = (pupils.add_pupil(database, klass, key, None) for key in "ab")
    classes.let_go(database, klass.code, "one", "open", [])
    for step in ("one", "two", "three"):
        answers.count_hands(database, klass, step, {"v": 1})
        for pupil in (ahead, behind):
            answers.add_attempt(database, klass, pupil, step, "v")
    stored = pupils.find_attendance(database, klass.code, "a").pupil
    pupils.move_pupil(database, klass, stored, replace(stored, step="three"))
    current = read_current(database, klass.code, 0, "one")
    assert current.votes == {"one": {ahead.id: "v", behind.id: "v"}, "three": {ahead.id: "v"}}
    assert current.hands == {"one": {"v": 1}}


def test_of_moves_made_at_once_one_lands(database):
    game = new_game(database)
    saved = at_once(
        lambda move: bool(games.save_game(database, replace(game, moves=(move,)))), "abcd"
    )
    assert saved.count(True) == 1
    assert games.find_game(database, game.id).moves == ("abcd"[saved.index(True)],)


def test_odd_text_is_kept_as_far_as_it_can_be(database):
    odd = "'; drop table -- %s %(a)s :b \\ Ёж 🎲 \u202e\r\n"
    feedback = Feedback(game="g", lesson="l", locale="ru", rating=None, comment=odd + "\0\ud800")
    save_feedback(database, feedback)
    database.close()
    assert all_feedback(database) == [replace(feedback, comment=odd + "\ufffd\ufffd")]
    game = new_game(database, setup={odd: "\0\ud800"}, moves=(odd,))
    assert games.find_game(database, game.id) == game
    klass = start(database)
    for text in ("\0", "\ud800", odd, klass.code + "0", game.id + " " * 99):
        for find in (games.find_game, classes.find_class, classes.class_with_key):
            assert find(database, text) is None


def test_an_error_quotes_nothing_that_is_stored(database):
    game = new_game(database)
    with pytest.raises(DatabaseDown, match=r"(?i)unique") as raised:
        games.add_game(database, game)
    assert game.id not in str(raised.value) and raised.value.__suppress_context__


def test_an_allowance_is_never_overspent_and_comes_back(database, monkeypatch):
    move_clock(monkeypatch, timedelta())
    mine, yours = [Allowance("me", 5, MINUTE)], [Allowance("you", 5, MINUTE)]
    assert at_once(lambda _: spend(database, mine), range(12)).count(True) == 5
    assert spend(database, yours)
    assert (any_spent(database, mine), any_spent(database, yours)) == (True, False)
    move_clock(monkeypatch, MINUTE)
    assert not any_spent(database, mine)
    assert [spend(database, mine) for _ in range(6)] == [True] * 5 + [False]
    assert rows(database) == {"tallies": 1}


def test_prune_deletes_what_has_expired_and_keeps_ratings(database, url, monkeypatch):
    klass = start(database)
    answers.cast_vote(database, klass, pupils.add_pupil(database, klass, "p", None), "v")
    new_game(database)
    spend(database, [Allowance("me", 1, MINUTE)])
    save_feedback(database, Feedback(game="g", lesson="l", locale="ru", rating=5, comment="Ёж"))
    for days, kept in [
        (89, {"feedback", "games", "classes", "seats", "pupil_devices", "votes"}),
        (364, {"feedback", "classes", "seats", "pupil_devices", "votes"}),
        (366, {"feedback"}),
    ]:
        move_clock(monkeypatch, timedelta(days))
        assert run("prune", "--database", url).exit_code == 0
        assert set(rows(database)) == kept
    assert run("feedback", "--database", url).stdout.endswith(",g,l,ru,5,Ёж\n")
