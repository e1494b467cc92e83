"""A reader either understands its input or names a problem that can be shown."""

import copy
import json
import re
import tomllib
from contextlib import contextmanager
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import RECORD, run, visitor_with, write_po
from tests.robustness.odd import FROZEN, as_bytes, mangled, mostly, phrases, texts, tries
from tutorial.authoring.merge import MergedFile
from tutorial.authoring.notes import Notes
from tutorial.authoring.step_pages import step_pages
from tutorial.core.message import Message, Problem
from tutorial.core.text import decode
from tutorial.games import GAMES
from tutorial.games.lost_cities import records
from tutorial.i18n.language import PluralRule
from tutorial.i18n.locales import Locales
from tutorial.i18n.po import read_po
from tutorial.i18n.translator import Translator, describe, in_english
from tutorial.lessons.answers import read_number
from tutorial.lessons.arithmetic import calculate
from tutorial.lessons.loader import load_lesson
from tutorial.lessons.toml_reader import ScriptProblem, read_toml

BY_ID = {game.id: game for game in GAMES}
SCRIPTS = {path.stem: path.read_text(encoding="utf-8") for path in FROZEN.glob("lessons/*")}
CATALOGUE = (FROZEN / "locales/pl/lost-cities-cities.po").read_text(encoding="utf-8")
WORDS = {
    "lost-cities": "play discard draw deal deck Y B RW R2 Y3 G10 you opponent column panorama",
    "castles": "order recruit fortify type upgrade march pass done east north south c2 c3 a1 5 100"
    " south.a south.c north.castle none cavalry income discard vikings samurai fight shown ,",
}


@contextmanager
def understood_or_refused():
    try:
        yield
    except (Problem, ScriptProblem) as error:
        assert in_english(getattr(error, "problem", error).message).encode()


def values(leaves):
    return st.recursive(
        leaves | st.integers(-1, 11) | st.integers() | st.booleans() | st.floats(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
        max_leaves=4,
    )


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@st.composite
def altered(draw, original, leaves):
    """The same tables, with a value or two dropped, moved, or made up."""
    tables = copy.deepcopy(original)
    for _ in range(draw(st.integers(1, 2))):
        found = list(places(tables))
        (holder, key), (other, source) = (found[draw(st.integers(0, len(found) - 1))] for _ in "12")
        new = draw(st.one_of(st.none(), st.just(copy.deepcopy(other[source])), values(leaves)))
        if new is None:
            del holder[key]
        else:
            holder[key] = new
    return tables


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def say_all(lesson, locales, code):
    translator = Translator(locales, code)
    for step in lesson.steps:
        said = [passage for _, passage in step.passages]
        for page in islice(step_pages(lesson, step), 12):
            said += page.verdict.reasons if page.verdict else ()
        for message in said:
            translator.html(message, blocks=True).encode()


@pytest.mark.parametrize("game", BY_ID)
@tries(100)
@given(data=st.data())
def test_moves_and_figures(lesson_index, game, data):
    rules, text = BY_ID[game], data.draw(phrases(WORDS[game].split()))
    with understood_or_refused():
        rules.figure(text)
    with understood_or_refused():
        move = rules.read_move(text)
        assert rules.read_move(str(move)) == move
        for step in lesson_index.lessons[game, "walkthrough"].steps:
            rules.apply(step.state, move)


@pytest.mark.parametrize("name", ["cities", "towers"])
@tries(60)
@given(data=st.data())
def test_a_setup_that_is_accepted_can_be_played(name, data):
    script = tomllib.loads(SCRIPTS[name])
    game = BY_ID[script["game"]]
    setup = script["setup"] | data.draw(st.sampled_from(script["step"])).get("setup", {})
    with understood_or_refused():
        state = game.start(data.draw(altered(setup, phrases(WORDS[game.id].split()))))
        for _ in range(6):
            if (seat := game.standing(state).to_move) is not None:
                move = game.sparring.choose(
                    game.view(state, seat), next(iter(game.sparring.levels))
                )
                state = game.apply(state, move)


@tries(100)
@given(
    altered({**RECORD, "turns": RECORD["turns"][:3]}, phrases(WORDS["lost-cities"].split())).map(
        json.dumps
    )
    | mangled(re.split(r"(\W)", json.dumps(RECORD)), texts)
)
def test_records(line):
    with understood_or_refused():
        records.replay(line)


@pytest.mark.parametrize("name", sorted(SCRIPTS))
@tries(50)
@given(data=st.data())
def test_scripts(tmp_path, name, data):
    tables = tomllib.loads(SCRIPTS[name])
    blanks = ["{deck}", "{Round:rounds}", "{answer}", "{round:a:b}", "**", "\n-", "- " * 30]
    words = phrases([*WORDS[tables["game"]].split(), *blanks])
    rewritten = altered(tables, words).map(
        lambda new: "".join(f"{toml(key)} = {toml(value)}\n" for key, value in new.items())
    )
    text = data.draw(rewritten | mangled(re.split(r"(\W)", SCRIPTS[name]), words))
    (path := tmp_path / "lesson.toml").write_bytes(as_bytes(text))
    with understood_or_refused():
        say_all(load_lesson(path, BY_ID), Locales(), data.draw(st.sampled_from(["en", "en-XA"])))


@tries(80)
@given(mangled(re.split(r"(\n|[ :{}\"])", CATALOGUE), texts))
def test_catalogues(tmp_path_factory, text):
    """What was read without a fault is also written so that it can be read again."""
    path = write_po(folder := tmp_path_factory.mktemp("locales"), "pl", "")
    path.write_bytes(as_bytes(text))
    locales = Locales([folder])
    say_all(load_lesson(FROZEN / "lessons/cities.toml", BY_ID), locales, "pl")
    assert all(describe(fault).encode() for fault in locales.faults)
    (catalogue,) = locales.catalogues("pl")
    if not catalogue.unreadable:
        merged = MergedFile(catalogue.po, [], Notes([], {}, []), "pl", catalogue.rule)
        path.write_bytes(str(merged.po({})).encode())
        assert read_po(path)[1] == []


@tries(60)
@given(phrases([*"n012()?:!%/*<+", "==", "&&", "||", "n%10", "n>1"]), st.integers())
def test_plural_rules(formula, count):
    with understood_or_refused():
        assert PluralRule(f"nplurals=3; plural={formula};").form(count) in range(3)


@pytest.mark.filterwarnings("error")
@tries(200)
@given(st.lists(mostly([*"+-*()017 .", "cost", "west.3", "if", "e"]), max_size=8).map("".join))
def test_answers_and_arithmetic(text):
    assert read_number(text) is None or any(map(str.isnumeric, text))
    with understood_or_refused():
        assert type(calculate(text, {"cost": 20, "west.3": -4})) is int


def test_a_fact_that_ends_in_a_digit_can_be_counted_with():
    assert calculate("2 * west.3 - west.3", {"west.3": -4}) == -4


def test_lists_nested_past_markdowns_depth_keep_their_words():
    assert "7 left" in Translator(Locales(), "en").html(
        Message("- " * 30 + "{n} left", n=7), blocks=True
    )


def test_a_million_old_line_ends_are_read():
    assert decode(b"\r" * 10**6, limit=1) == "\n" * 10**6


@pytest.mark.parametrize("charset", ["unicode_escape", "raw-unicode-escape", "punycode", "zlib"])
def test_a_codec_that_is_no_charset_is_not_run(charset):
    assert "\\ud800" in decode(f"# charset: {charset}\n\xff\\ud800".encode("latin-1"), limit=1)


def test_what_is_quoted_back_is_short_and_cannot_steer_a_terminal():
    line = json.dumps({**RECORD, "turns": ["\x1b[2J\ud800" + "x" * 9999]})
    said = run("replay", "-", input=line).stderr
    assert f"“\ufffd[2J\ufffd{'x' * 195}…”" in said


def test_a_broken_lesson_whose_name_is_in_an_old_charset_is_named(tmp_path):
    try:
        (tmp_path / "\udce3\udce0ok.toml").write_text("?")
    except (OSError, UnicodeError):
        pytest.skip("this file system holds only Unicode names")
    assert "\ufffd\ufffdok.toml" in visitor_with(tmp_path, lessons=tmp_path).open("/en/").page.text


def test_a_script_copied_with_its_code_fence():
    assert read_toml('```toml\ntitle = "T"\n```\n') == {"title": "T"}


def test_a_drill_cannot_skip_to_the_pattern_of_its_tasks(tmp_path):
    path = tmp_path / "sums.toml"
    path.write_text(SCRIPTS["sums"] + 'skip = { to = "column-1", say = "Again" }')
    assert load_lesson(path, BY_ID).steps[-1].skip_to == "column-1"
    path.write_text(SCRIPTS["sums"] + 'skip = { to = "column", say = "Again" }')
    with pytest.raises(ScriptProblem):
        load_lesson(path, BY_ID)
