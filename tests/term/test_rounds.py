from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from tests.classroom.room import catch_up, is_current
from tests.helpers import Visitor
from tests.term.club import TEST, name_of
from tutorial.classroom import leading
from tutorial.classroom.pairing import pair_up
from tutorial.store import classes
from tutorial.store.expiry import prune_games
from tutorial.store.rounds import COMPUTER
from tutorial.web.play.remote import live

HAND = "[data-spot^='you.hand.']"


@pytest.mark.parametrize("size", [2, 3, 6, 7, 12])
def test_while_the_same_pupils_come_each_meets_every_other_before_any_twice(size):
    players, earlier = [*range(size), *[COMPUTER] * (size % 2)], []
    for _ in players[1:]:
        earlier += pair_up(range(size), earlier, Random(0))
    assert Counter(map(frozenset, earlier)) == Counter(map(frozenset, combinations(players, 2)))
    assert COMPUTER not in [first for first, _ in earlier]


def test_no_pair_is_repeated_over_a_term_in_which_pupils_come_and_go():
    chance, earlier = Random(1), []
    for _ in range(12):
        present = chance.sample(range(24), chance.randint(15, 24))
        pairs = pair_up(present, earlier, chance)
        assert sorted(id for pair in pairs for id in pair if id != COMPUTER) == sorted(present)
        earlier += pairs
    assert len(set(map(frozenset, earlier))) == len(earlier)


def tables(teacher):
    found = teacher.page.select("[data-table]")
    return [[name.text for name in table.select("p span")] for table in found]


def play_a_card(pupil):
    """It opens a column, and so puts the pupil behind."""
    pupil.click(pupil.page.select(f"{HAND}[data-legal]")[0])
    return pupil.click(".column[data-legal]").press("deck")


@pytest.fixture
def three(club):
    return [club.join() for _ in range(3)]


def test_one_press_seats_everybody_with_the_computer_for_the_odd_one(club, three):
    names = list(map(name_of, three))
    teacher = club.press("pair-up")
    assert sorted(chain(*tables(teacher))) == sorted([*names, "Computer"])
    assert 0 < int(teacher.one("[data-seconds-left]")["data-seconds-left"]) <= 15 * 60
    assert not teacher.page.select("[data-spot], .card")
    for pupil, name in zip(three, names, strict=True):
        assert (len(catch_up(pupil).page.select(HAND)), name_of(pupil)) == (8, name)
        assert not pupil.page.select(".hint")
    assert sum(bool(pupil.page.select("[data-legal]")) for pupil in three) == 2


def test_only_those_who_are_here_play_unless_the_teacher_says_otherwise(club, three, later):
    names = list(map(name_of, three))
    later(days=7)
    assert "Too few pupils" in club.press("pair-up", 409).text("main")
    club.press("start-lesson", lesson=TEST)
    for pupil in three[:2]:
        club.arrive(pupil)
    assert sorted(*tables(club.press("pair-up"))) == sorted(names[:2])
    assert "next one" in club.arrive(three[2]).text("main")
    teacher = club.press("pair-up", **{"leave-out": 0})
    assert sorted(*tables(teacher)) == sorted(names[1:])


def test_at_the_bell_the_computer_finishes_and_the_standings_and_gradebook_agree(club):
    pupils = club.join(), club.join()
    teacher = club.press("pair-up")
    assert is_current(teacher)
    mover, other = sorted(map(catch_up, pupils), key=lambda p: not p.page.select("[data-legal]"))
    score = play_a_card(mover).value("you.score")
    assert str(score).replace("-", "−") in catch_up(teacher).text("[data-table=playing]")
    play_a_card(catch_up(other))
    catch_up(teacher).click("[data-action=end-round]")
    points = {row.span.text: row["data-points"] for row in teacher.page.select("[data-points]")}
    book = club.gradebook()
    for pupil in map(catch_up, pupils):
        assert pupil.value("deck") == 0
        assert "the computer finished the game for both" in pupil.text("#explanation")
        assert not pupil.page.select("[data-legal], [data-action=rematch]")
        lead = pupil.value("you.score") - pupil.value("opponent.score")
        assert (pupil.text("h1") == "You win!") == (lead > 0)
        assert points[name_of(pupil)] == str((lead > 0) + (lead >= 0))
        assert book[name_of(pupil)][1:4] == [str(int(it)) for it in (lead > 0, not lead, lead < 0)]


def test_a_result_that_is_drawn_as_the_meeting_ends_still_follows_the_class(club, monkeypatch):
    pupil = club.join()
    club.press("pair-up")
    catch_up(pupil)
    club.teacher.click("[data-action=end-round]")

    def read_just_in_time(database, code):
        klass = classes.find_class(database, code)
        leading.end_meeting(database, klass)
        return klass

    with monkeypatch.context() as racing:
        racing.setattr(live, "find_class", read_just_in_time)
        assert catch_up(pupil).one("[data-result]")
    assert catch_up(pupil).step == "own-page"


def test_a_pupil_who_never_moves_does_not_win_at_the_bell(club):
    pupils = club.join(), club.join()
    teacher = club.press("pair-up")
    play_a_card(max(map(catch_up, pupils), key=lambda p: len(p.page.select("[data-legal]"))))
    assert teacher.click("[data-action=end-round]").one("[data-table=unplayed]")
    assert [catch_up(pupil).text("h1") for pupil in pupils] == ["This game does not count"] * 2
    assert [row[1:4] for row in club.gradebook().values()] == [list("000")] * 2


def test_the_projector_does_not_take_up_a_meeting_that_was_ended_during_a_round(club, three):
    poll = club.press("pair-up").one("[data-poll]")["data-poll"]
    club.press("end-meeting")
    assert club.teacher.open(poll).one("[data-action=start-lesson]")
    club.look()
    assert club.arrive(three[0]).step == "own-page"


def test_a_new_round_calls_a_pupil_from_homework_or_their_own_page_but_only_once(club):
    club.press("set-homework", lesson=TEST)
    busy, idle = club.join().click("[data-homework]"), club.join().click("[data-action=own-page]")
    club.lead_to("guess-the-score")
    assert is_current(busy)
    assert is_current(idle)
    club.press("pair-up")
    for pupil in (busy, idle):
        assert len(catch_up(pupil).page.select(HAND)) == 8
    assert is_current(idle.open(f"/en/class/{club.code}/me"))


def test_a_name_that_was_taken_by_a_slip_is_not_paired(club):
    first, slipped = club.join(), club.join()
    card, name = club.card_of(name_of(first)), name_of(first)
    slipped.open(f"/join/{club.code}/{card}").click("[data-action=join]")
    assert tables(club.press("pair-up")) == [[name, "Computer"]]


def test_a_finished_game_gives_way_to_the_next_round_and_then_to_the_lesson(club, three):
    first = tables(club.press("pair-up"))
    pupil = catch_up(three[0])
    game = pupil.response.request.path
    club.teacher.click("[data-action=end-round]")
    assert is_current(catch_up(pupil))
    second = tables(club.teacher.click("[data-action=pair-up]"))
    assert not set(map(frozenset, first)) & set(map(frozenset, second))
    assert catch_up(pupil).response.request.path != game
    club.teacher.click("[data-action=end-round]").click("[data-action=leave-games]")
    assert catch_up(pupil).step == club.teacher.step
    assert pupil.open(game).page.select("[data-result]")


def test_a_double_click_a_stale_bell_and_the_clicker_stop_no_round(club, three):
    button = club.look("class").one("[data-action=pair-up]")
    first = club.teacher.click(button).step
    bell = club.teacher.one("[data-action=end-round]")
    assert club.teacher.click(button).step == first
    second = club.press("pair-up").step
    club.teacher.click(bell)
    assert club.go("2/open").step == second != first
    assert len(club.teacher.page.select("[data-table=playing]")) == 2


def test_a_game_that_nobody_began_counts_for_nobody(club):
    names = [name_of(club.join()) for _ in range(2)]
    club.press("pair-up").click("[data-action=end-round]")
    assert [club.gradebook()[name][1:4] for name in names] == [list("000")] * 2


def test_a_pupil_s_game_follows_their_card_and_opens_for_nobody_else(club):
    pupils = [club.join() for _ in range(4)]
    club.press("pair-up", game="castles")
    games = [catch_up(pupil).response.request.path for pupil in pupils]
    outsider = next(pupil for pupil, game in zip(pupils, games, strict=True) if game != games[0])
    for intruder in (outsider, club.teacher, Visitor(club.app)):
        intruder.open(games[0], 403)
        intruder.open(f"{games[0]}/join", 403, method="POST")
    assert not pupils[0].click("[data-action=menu]").page.select("[data-private-link]")
    name = name_of(club.arrive(pupils[0]))
    assert club.with_card(club.card_of(name)).response.request.path == games[0]


def test_a_result_outlasts_its_game(club, later):
    pupils = club.join(), club.join()
    club.press("pair-up")
    catch_up(pupils[0]).click("[data-action=menu]").click("[data-action=resign]")
    later(days=91)
    prune_games(club.database)
    assert club.gradebook()[name_of(pupils[1])][1:4] == list("100")
