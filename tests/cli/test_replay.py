import json
import subprocess
import sys

import pytest

from tests.helpers import RECORD, RECORD_FILE, ROOT, SAVED_AS, run

GOOD = json.dumps(RECORD)


def record(**changes):
    return json.dumps({**RECORD, **changes})


def test_a_file():
    assert run("replay", RECORD_FILE).stdout == "-160 -96\n"


def test_scores_are_computed_and_never_read():
    lines = [record(scores=[1, 2], extra=None), record(turns=[]), record(turns=["play RW deck"])]
    assert run("replay", "-", input="\n".join(lines)).stdout == "-160 -96\n0 0\n-40 0\n"


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_editors_save_it(form):
    shouted = record(turns=[f" {turn.upper()} " for turn in RECORD["turns"]])
    data = SAVED_AS[form](f"\n{GOOD.lower()}  \n\n{shouted}")
    assert run("replay", "-", input=data).stdout == "-160 -96\n" * 2


@pytest.mark.parametrize(
    ("line", "causes"),
    [
        (
            record(turns=[*RECORD["turns"][:9], "play RW deck"]),
            ["turn 10", "wagers-first", "Red 2"],
        ),
        (record(turns=["discard Y3 Y"]), ["turn 1", "just-discarded"]),
        (record(turns=["play RW"]), ["turn 1", "looks like"]),
        (record(turns=["play RW X"]), ["turn 1", "no colour “X”"]),
        (record(turns=[7]), ["“turns” must be a list"]),
        (record(deck=RECORD["deck"][:-1]), ["lacks B8"]),
        (record(deck=[*RECORD["deck"], "B8"]), ["B8 is there too often"]),
        ("{}", ["“deck” must be a list"]),
        ("[" * 100_000, ["not a record"]),
        (GOOD[:-9], ["not a record"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_bad_record_names_its_line_and_cause(line, causes):
    result = run("replay", "-", input=f"{GOOD}\n\n{line}\n")
    assert (result.exit_code, result.stdout) == (1, "-160 -96\n")
    assert all(words in result.stderr for words in ("line 3", *causes)), result.stderr


def test_hint_answers_each_line_before_the_next_is_sent():
    command = [sys.executable, "-m", "tutorial", "hint"]
    turns = RECORD["turns"][:]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT
    ) as coach:
        for _ in range(4):
            print(record(turns=turns), file=coach.stdin, flush=True)
            turns.append(coach.stdout.readline().strip())
    assert run("replay", "-", input=record(turns=turns)).exit_code == coach.returncode == 0


def test_hint_does_not_depend_on_the_hidden_cards():
    deck = RECORD["deck"]
    shuffled = record(turns=[], deck=deck[:8] + deck[:7:-1])
    first, second = run("hint", input=f"{record(turns=[])}\n\n{shuffled}\n").stdout.splitlines()
    assert first == second


def test_hint_names_the_line_of_a_finished_round():
    turns = [
        f"discard {card} deck"
        for card in RECORD["deck"][:1] + RECORD["deck"][8:9] + RECORD["deck"][16:58]
    ]
    result = run("hint", input=f"{GOOD}\n{record(turns=turns)}")
    assert (result.exit_code, "line 2: The last card" in result.stderr) == (1, True)
