"""What a seed gives, what it costs, and what the guides say of drills."""

import gc
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.helpers import ROOT, guide_blocks
from tutorial.games import GAMES
from tutorial.lessons.arithmetic import calculate
from tutorial.lessons.loader import read_lesson, reseeded
from tutorial.lessons.toml_reader import ScriptProblem

GAME_BY_ID = {game.id: game for game in GAMES}
EXAMPLE = guide_blocks("writing-lessons.md", "toml")[2]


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
    ("guide", "step"), [("writing-lessons.md", "column"), ("writing-lessons.ru.md", "задача")]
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
