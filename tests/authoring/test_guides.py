"""Runs the examples of the two guides."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

import jsonschema
import pytest

from tests.helpers import ROOT, guide_blocks, lesson_path, run, serving, visitor_with, write_po
from tutorial.games import GAMES
from tutorial.lessons.loader import load_lesson
from tutorial.lessons.script import StepScript

LESSON_GUIDES = ["lesson-format.md", "lesson-format.ru.md"]


def guide(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def run_commands(name):
    """In a shell of a fresh checkout after `make run`, where the command is only in `.venv`."""
    if sys.platform == "win32":
        pytest.skip("the guides' first line is for a POSIX shell")
    Path(".venv").mkdir()
    Path(".venv/bin").symlink_to(sysconfig.get_path("scripts"))
    variables = {"PATH": os.defpath, "FIRSTTURN_PORT": "0", "FIRSTTURN_NO_BROWSER": "1"}
    first, *lines = "".join(guide_blocks(name, "sh")).splitlines()
    for line in lines:
        command, env = ("sh", "-c", f"{first}\nexec {line}"), os.environ | variables
        if line.split()[1] in ("serve", "translate"):
            with serving(*command, env=env) as url, urlopen(url) as response:
                assert response.status == 200
        else:
            assert subprocess.run(command, env=env).returncode == 0, line


def test_a_printed_command_runs_as_printed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.defpath)
    advice = run("locale", "add", "de", "--locales", tmp_path / "my languages").stdout
    command = advice.rpartition("on its page: ")[2].strip()
    assert "my languages" in command
    assert subprocess.run(f"{command} --help", shell=True).returncode == 0


@pytest.mark.slow
def test_the_translators_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_commands("po-files.md")
    assert (tmp_path / "data/locales/pl/interface.po").is_file()


def test_polish_gets_a_case_and_plurals_with_no_code_change(tmp_path):
    write_po(tmp_path, "pl", "\n".join(guide_blocks("po-files.md", "po")))
    locative, plural = re.findall(r"^> (.+)", guide("po-files.md"), re.M)
    visitor = visitor_with(tmp_path, locales=tmp_path)
    visitor.open(lesson_path("play-green-wager", "pl")).advance().press("you.column.R")
    assert visitor.text("[data-verdict]").endswith(locative)
    assert visitor.open(lesson_path("the-sum", "pl")).text("h1") == plural
    assert run("check", "--locales", tmp_path).exit_code == 0


@pytest.mark.parametrize("name", LESSON_GUIDES)
def test_the_five_step_lesson(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "my-lessons").mkdir()
    (folder / "five.toml").write_text(guide_blocks(name, "toml")[0], encoding="utf-8")
    run_commands(name)
    visitor = visitor_with(tmp_path, lessons=folder).open(lesson_path(lesson="five"))
    assert visitor.advance().advance().advance().answer("3").verdict == "wrong"
    assert "20" in visitor.text("[data-verdict]")
    visitor.answer("-17").advance().advance()
    assert "(22 − 20) × 1 = 2" in visitor.text("#explanation")
    assert visitor.page.select("[data-advance]") == []


@pytest.mark.parametrize("name", LESSON_GUIDES)
def test_the_decision_states_a_true_cost(tmp_path, name):
    (script,) = (block for block in guide_blocks(name, "toml") if "accept =" in block)
    (tmp_path / "two.toml").write_text(script, encoding="utf-8")
    lesson = load_lesson(tmp_path / "two.toml", {game.id: game for game in GAMES})
    game, decision = lesson.game, lesson.steps[0].decision
    nine = game.read_move("play R9")
    best, hasty = (
        game.standing(state).scores[0]
        for state in (decision.solutions[0].state, game.apply(decision.start.state, nine))
    )
    assert decision.mistake(decision.start, nine).cost == best - hasty


def test_the_guide_names_every_key_and_only_real_facts(walkthrough):
    text = guide("lesson-format.md")
    assert [key for key in StepScript.model_fields if f"`{key}`" not in text] == []
    facts = re.findall(
        r"`(.+?)`", "".join(re.findall(r"^\| `.+?\|", text.partition("## Facts")[2], re.M))
    )
    assert len(facts) > 20
    assert set(facts) <= walkthrough.steps[0].view.facts.keys()
    assert walkthrough.steps[0].view.facts.keys() <= walkthrough.game.handbook.facts.keys()


def test_the_schema_accepts_lessons_and_catches_slips(visitor, walkthrough):
    examples = [guide_blocks(name, "toml")[0] for name in LESSON_GUIDES]
    url = urlsplit(examples[0].split()[1])
    schema = jsonschema.Draft7Validator(json.loads(visitor.client.get(url.path).text))
    for text in (*examples, walkthrough.path.read_text(encoding="utf-8")):
        schema.validate(tomllib.loads(text))
    for old, new in (("show =", "shw ="), ("you =", "me ="), ('"lost-cities"', '"chess"')):
        assert not schema.is_valid(tomllib.loads(examples[0].replace(old, new)))
