"""At each limit of `docs/limits.md`, input is taken. One past it, the refusal names the limit."""

import json

import pytest

from tests.helpers import RECORD, lesson_path, run, visitor_with, write_po
from tutorial.authoring.language_files import LanguageFiles
from tutorial.authoring.strings import find_strings
from tutorial.authoring.workbench import Submission, Workbench
from tutorial.core.message import Problem
from tutorial.games import GAMES
from tutorial.games.lost_cities import records
from tutorial.i18n.catalogue import Catalogue
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import in_english
from tutorial.lessons.loader import load_lesson
from tutorial.lessons.toml_reader import ScriptProblem, read_toml
from tutorial.web.common.limits import NEW_AN_HOUR

MB = 2**20
SCRIPT = 'game = "lost-cities"\nlanguage = "en"\ntitle = "T"\n[[step]]\nid = "a"\n'
STEP = f'{SCRIPT}say = "x"\n'


def lesson(path, text):
    path.write_bytes(text.encode())
    load_lesson(path, {game.id: game for game in GAMES})


def catalogue(path, text):
    path.write_bytes(text.encode())
    for fault in Catalogue(path, "de").faults:
        raise Problem("{cause}", cause=fault.cause)


def record(path, text):
    records.replay(text)


def tables(path, text):
    read_toml(text)


def endless_round(turns):
    """Three cards go round: each player discards one, and takes what the other has discarded."""
    cards = ["Y2", "B2", "G2"]
    deck = [card for card in RECORD["deck"] if card not in cards]
    deck = ["Y2", "G2", *deck[:6], "B2", *deck[6:]]
    circle = (f"discard {cards[i % 3]} {cards[(i - 1) % 3][0]}" for i in range(1, turns))
    return json.dumps({"deck": deck, "turns": ["discard Y2 deck", *circle]})


FILES = {
    "a lesson's size": (lesson, MB, "1 MB", lambda n: STEP.ljust(n, "#")),
    "steps": (
        lesson,
        1000,
        "1000",
        lambda n: STEP + "".join(f'[[step]]\nid = "{i}"\nsay = "x"\n' for i in range(1, n)),
    ),
    "a list": (lesson, 1000, "1000", lambda n: f"{STEP}show = {['deck'] * n}"),
    "a text": (lesson, 5000, "5000", lambda n: f'{SCRIPT}say = "{"я" * n}"'),
    "placeholders": (lesson, 100, "100", lambda n: f'{SCRIPT}say = "{"{deck}" * n}"'),
    "an id": (lesson, 64, "64", lambda n: STEP.replace('"a"', f'"{"я" * n}"')),
    "a sum": (lesson, 200, "200", lambda n: f'{STEP}let.x.calc = "{"1".rjust(n, "-")}"'),
    "a sum's value": (lesson, 10**9, "1000000000", lambda n: f'{STEP}let.x.calc = "-{n}"'),
    "nesting": (tables, 20, "20", lambda n: f"a = {'[' * n}{']' * n}"),
    "digits": (tables, 18, "18", lambda n: f"a = {'9' * n}"),
    "a catalogue's size": (catalogue, 2 * MB, "2 MB", lambda n: " " * n),
    "entries": (
        catalogue,
        10_000,
        "10000",
        lambda n: "".join(f'msgid "{i}"\nmsgstr ""\n' for i in range(n)),
    ),
    "an entry's lines": (
        catalogue,
        1000,
        "1000",
        lambda n: 'msgid "a"\nmsgstr' + ' "b"\n' * (n - 1),
    ),
    "a translation": (catalogue, 10_000, "10000", lambda n: f'msgid "a"\nmsgstr "{"я" * n}"'),
    "a record": (record, 10**6, "1000000", json.dumps(RECORD).ljust),
    "turns": (record, 5000, "5000", endless_round),
}


def refusal(read, path, text):
    with pytest.raises((Problem, ScriptProblem)) as raised:
        read(path, text)
    return in_english(getattr(raised.value, "problem", raised.value).message)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.slow
def test_in_a_file(tmp_path, name):
    read, limit, named, make = FILES[name]
    read(tmp_path / "at.toml", make(limit))
    assert f" {named}" in refusal(read, tmp_path / "past.toml", make(limit + 1))


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("pin." + "a." * 200_000 + "a = 1", "nested deeper"),
        ("pin" + ' . "a"' * 100_000 + " = 1", "nested deeper"),
        ("pin.deck = 0x" + "f" * 9999, "limit of 18"),
    ],
    ids=["a dotted key", "a quoted key", "a number"],
)
def test_far_past_a_limit_nothing_hangs_or_overflows(tmp_path, line, named):
    assert named in refusal(lesson, tmp_path / "far.toml", STEP + line)


@pytest.mark.parametrize("command", [["replay", "-"], ["hint"]])
def test_a_file_of_records(command, monkeypatch):
    monkeypatch.setattr("tutorial.cli.replay.SIZE_LIMIT_MB", 1)
    assert run(*command, input=" " * MB).exit_code == 0
    assert "limit of 1 MB" in run(*command, input=" " * (MB + 1)).stderr


def test_an_address(visitor):
    step = lesson_path("x")
    visitor.open(step.ljust(1000, "x"), 404)
    assert "1000 characters" in visitor.open(step.ljust(1001, "x"), 414).text("main")
    visitor.open("/en/?" + "x" * 2**16)
    assert "64 KB" in visitor.open("/en/?x" + "x" * 2**16, 414).text("main")
    visitor.open("/en/class/123456/" + "9" * 5000, 414)


def test_an_answer(visitor):
    visitor.open(lesson_path("guess-the-score"))
    assert "40 characters" in visitor.answer("-118".rjust(41)).text("[data-verdict]")
    assert visitor.answer("-118".rjust(40)).verdict == "right"


def test_a_comment_and_a_body(tmp_path):
    visitor, url = visitor_with(tmp_path), lesson_path("finish")
    visitor.open(url, method="POST", data={"comment": "я" * 2000})
    visitor.open(url, 422, method="POST", data={"comment": "я" * 2001})
    assert "2000 characters" in visitor.text("main")
    form = {"method": "POST", "content_type": "application/x-www-form-urlencoded"}
    visitor.open(url, data="rating=5&x=".ljust(256 * 1024, "x"), **form)
    visitor.open(url, 413, data="rating=5&x=".ljust(256 * 1024 + 1, "x"), **form)
    assert "256 KB" in visitor.text("main")


def test_the_moves_of_a_game(tmp_path, monkeypatch):
    monkeypatch.setattr("tutorial.play.actions.MOVE_LIMIT", 1)
    player = visitor_with(tmp_path).open(
        "/en/castles/play", method="POST", data={"against": "friend"}
    )
    url = player.response.request.path
    for seen, status in enumerate((200, 422)):
        player.open(url, status, method="POST", data={"seen": seen, "press": "done"})
    assert "limit of 1 moves" in player.text("main")


def test_new_classes(tmp_path, monkeypatch):
    monkeypatch.setitem(NEW_AN_HOUR, "class", 1)
    teacher = visitor_with(tmp_path)
    for status in (200, 429):
        teacher.open("/en/teach", status, method="POST", data={"lesson": "castles/test"})
    assert "limit of 1 of these an hour" in teacher.text("main")


def test_a_plural_form_too_many_goes_once_it_is_emptied(tmp_path, lesson_index):
    forms = "".join(f'msgstr[{index}] "{{n}} Karten"\n' for index in range(3))
    write_po(tmp_path, "de", f'msgid "{{n}} card"\nmsgid_plural "{{n}} cards"\n{forms}')
    bench = Workbench(
        LanguageFiles(find_strings(lesson_index), Locales([tmp_path]), "de"), tmp_path
    )
    source = bench.files.strings.catalogues["lost-cities"][None, "{n} card"]
    assert bench.untouched(source).problem
    sent = Submission(source.id, ["{n} Karte", "{n} Karten", ""], bench.files.state(source).version)
    assert bench.try_out(source, sent).problem is None
