from functools import partial

import pytest

from benchmarks.castles import at_random, computer, play, strength
from tests.games.castles.table import GAME, after, marching
from tutorial.games.castles.coach import LEVELS
from tutorial.games.castles.coach.prospects import prospect


@pytest.mark.parametrize("level", LEVELS)
def test_it_beats_a_random_player(level):
    results = strength(partial(computer, level), at_random, range(10))
    assert results["won"] >= 9


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_its_games_against_itself_are_legal_and_decided(seats):
    _, end = play(0, [partial(computer, LEVELS[-1])] * seats)
    assert GAME.standing(end).winner is not None


@pytest.mark.parametrize(("shown", "moves"), [("", 1), (" shown", 2)])
def test_it_reckons_with_an_enemys_type_only_once_that_is_face_up(shown, moves):
    enemies = (f"8 {kind} c3 north{shown}" for kind in ("infantry", "archers"))
    views = (GAME.view(marching("8 cavalry c2 north", enemy), 0) for enemy in enemies)
    assert len({GAME.sparring.choose(view, "sharp") for view in views}) == moves


def test_it_advises_only_as_many_recruits_as_a_person_has_left():
    war = after("done, done, recruit 10 south.a, recruit 5 south.b")
    assert str(GAME.sparring.advise(GAME.view(war, 0)).move) == "recruit 5 south.garrison"


def test_it_takes_an_open_castle_before_a_tower():
    war = marching("5 archers a5 north, 5 archers c5 north", {"fallen": "north.c"})
    assert str(GAME.sparring.advise(GAME.view(war, 0)).move) == "march c5"


def test_it_lays_the_reinforced_card_on_a_tower_where_it_can_be_of_use():
    war = after("done, done, done, recruit 10 north.d, done, fortify none south.a")
    assert str(GAME.sparring.advise(GAME.view(war, 0)).move) == "fortify reinforced south.d"


def test_it_knows_that_a_castle_loses_its_reinforced_card_with_a_tower():
    def worth(reinforced):
        war = marching("12 catapult c5 north", {"garrison": 6, "reinforced": reinforced})
        return prospect(war, war.squad_at("c5"), True).worth

    assert worth("north.castle") == worth("north.e")
