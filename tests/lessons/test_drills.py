"""What a seed gives, what it costs, and what the guides say of drills."""

import gc
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch
from zlib import crc32

import pytest

from tests.helpers import ROOT, guide_blocks
from tutorial.games import GAMES
from tutorial.i18n.translator import in_english
from tutorial.lessons.arithmetic import calculate
from tutorial.lessons.loader import read_lesson, reseeded
from tutorial.lessons.toml_reader import ScriptProblem

GAME_BY_ID = {game.id: game for game in GAMES}
EXAMPLE = guide_blocks("lesson-format.md", "toml")[2]


def read(text):
    return read_lesson(text, Path("mine.toml"), GAME_BY_ID, None)


def shipped(game):
    return read((ROOT / "tutorial/games" / game / "lessons/drill.toml").read_text("utf-8"))


def answers(drill):
    return [task.question.answer for task in drill.tasks]


@pytest.mark.parametrize(
    ("game", "released"), [("lost_cities", [-8, 20, -21, 64, 8]), ("castles", [5, 9, 2, 1, 5])]
)
def test_a_seed_gives_the_tasks_that_it_gave_in_the_release(game, released):
    assert answers(reseeded(shipped(game), 41)) == released


@pytest.mark.parametrize(
    ("game", "dealt", "released"),
    [
        ("lost_cities", lambda t: [*map(str, t.state.played[0] + t.state.hands[0])], 1503158001),
        ("castles", lambda t: [force[:2] for force in t.figure.content[:2]], 1588007327),
    ],
)
def test_twenty_seeds_with_no_level_give_the_very_cards_and_fights_of_the_release(
    game, dealt, released
):
    drill = shipped(game)
    tasks = [task for seed in range(1, 21) for task in reseeded(drill, seed).tasks]
    assert crc32(repr([(t.question.answer, dealt(t)) for t in tasks]).encode()) == released


def tasks_at(game, level):
    drill = shipped(game)
    return [reseeded(drill, seed, level).tasks for seed in range(1, 11)]


@pytest.mark.parametrize(
    ("level", "wagers", "lengths"),
    [(1, {0}, {2, 3, 4, 5}), (2, {1, 2, 3}, {3, 4, 5, 6}), (3, {0, 1, 2, 3}, {7, 8, 9, 10})],
)
def test_columns_gain_wagers_and_then_length_from_level_to_level(level, wagers, lengths):
    sets = tasks_at("lost_cities", level)
    columns = [task.state.played[0] for tasks in sets for task in tasks]
    assert {sum(card.is_wager for card in column) for column in columns} == wagers
    assert set(map(len, columns)) == lengths
    for tasks in sets:
        assert {task.question.answer > 0 for task in tasks} == {True, False}


@pytest.mark.parametrize(("level", "strikes"), [(1, {3, 4}), (2, {5, 6}), (3, {7, 8, 9})])
def test_fights_grow_longer_from_level_to_level(level, strikes):
    fights = [task.figure.content for tasks in tasks_at("castles", level) for task in tasks]
    assert {len(fight.strikes) for fight in fights} == strikes
    assert all(fight.attackers for fight in fights)


@pytest.mark.parametrize("game", ["lost_cities", "castles"])
def test_a_script_cannot_have_more_levels_than_its_game(game):
    drill = read(shipped(game).source.replace("levels = 3", "levels = 4"))
    with pytest.raises(ScriptProblem) as raised:
        reseeded(drill, 1, 4)
    assert in_english(raised.value.problem.message) == "“levels” must be one of: 1, 2, 3."


@pytest.mark.parametrize("game", ["lost-cities", "castles"])
def test_a_drill_keeps_its_level_and_counts_first_attempts(visitor, lesson_index, game):
    drill = reseeded(lesson_index.lessons[game, "drill"], 5, 2)
    visitor.open(f"/en/{game}/drill/?seed=5&level=2")
    for task in drill.tasks:
        if task.index == 1:
            assert visitor.answer("999").verdict == "wrong"
        assert visitor.answer(str(task.question.answer)).verdict == "right"
        visitor.click("[data-advance]")
    assert "4 of 5" in visitor.text("body")


def test_a_new_seed_does_not_read_the_script_again():
    drill = read(EXAMPLE)
    assert reseeded(drill, 7).script is drill.script


def test_steps_in_one_position_share_one_view():
    drill = shipped("castles")
    with patch.object(drill.game, "view", wraps=drill.game.view) as view:
        reseeded(drill, 7)
    assert view.call_count == 1


def test_a_drill_that_holds_only_for_some_seeds_names_the_line_at_fault():
    first = answers(read(EXAMPLE))[0]
    text = EXAMPLE.replace("drill = 3", "drill = 1").replace("right =", f"is = {first}, right =")
    drill = read(text)
    with pytest.raises(ScriptProblem) as raised:
        reseeded(drill, 41)
    assert text.splitlines()[raised.value.line - 1].startswith("ask =")


@pytest.mark.parametrize(
    ("guide", "step"), [("lesson-format.md", "column"), ("lesson-format.ru.md", "задача")]
)
def test_the_drill_in_the_guide(guide, step):
    drill = read(guide_blocks(guide, "toml")[2])
    assert [task.id for task in drill.tasks] == [f"{step}-1", f"{step}-2", f"{step}-3"]
    assert drill.seed == 1
    assert answers(drill) == [task.view.facts["you.longest"] for task in drill.tasks]


def test_sums_can_be_worked_out_in_several_threads_at_once():
    """Python 3.11 lets threads switch inside `ast.parse` when garbage is collected there."""

    def let_others_run(phase, info):
        time.sleep(0.0001)

    def work_out(depth):
        return calculate("1" + " + 1" * depth, {})

    threshold = gc.get_threshold()
    gc.set_threshold(5)
    gc.callbacks.append(let_others_run)
    try:
        with ThreadPoolExecutor(4) as pool:
            sums = list(pool.map(work_out, range(20, 40)))
    finally:
        gc.callbacks.remove(let_others_run)
        gc.set_threshold(*threshold)
    assert sums == list(range(21, 41))
