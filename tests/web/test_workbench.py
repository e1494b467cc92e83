import re

import polib
import pytest

from tests.helpers import (
    Visitor,
    edit_po,
    guide_blocks,
    lesson_path,
    msgfmt_accepts,
    run,
    visitor_with,
)
from tutorial.authoring.strings import find_strings
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.studio.workbench import add_workbench

START = "/en/workbench/lost-cities.start"
TITLE = "Learn by playing"


@pytest.fixture
def file(tmp_path):
    run("locale", "add", "pl", "--locales", tmp_path)
    return tmp_path / "pl/lost-cities.po"


@pytest.fixture
def bench(tmp_path, file):
    app = create_app(GAMES, Settings(data=tmp_path / "data", locales=tmp_path))
    add_workbench(app, "pl")
    return Visitor(app)


def row(bench, source):
    forms = bench.page.select("form.string")
    return next(
        form for form in forms if form.select_one(".original p").get_text().startswith(source)
    )


def save(bench, source, *texts, status=200):
    form = row(bench, source)
    fields = {field["name"]: field["value"] for field in form.select("input")}
    bench.open(form["action"], status, method="POST", data={**fields, "text": list(texts)})
    return row(bench, source)


def saved(file, source):
    return polib.pofile(str(file)).find(source)


def test_a_save_goes_into_the_file_and_the_lesson_and_keeps_comments(bench, file):
    edit_po(file, TITLE, tcomment="Keep it short", flags=["fuzzy"], msgstr="Stare")
    bench.open("/")
    assert save(bench, TITLE, ' Ucz się "grając"\x07\r\n')["data-standing"] == "done"
    entry = saved(file, TITLE)
    assert (entry.msgstr, entry.tcomment, entry.fuzzy) == (
        'Ucz się "grając"',
        "Keep it short",
        False,
    )
    assert "lost-cities.po 1/" in bench.text("#progress")
    assert bench.open(lesson_path(locale="pl")).text("h1") == 'Ucz się "grając"'
    assert {path.suffix for path in file.parent.iterdir()} == {".po"}
    assert msgfmt_accepts(file.parent.parent)


def test_a_broken_text_is_explained_kept_and_not_saved(bench, file):
    before = file.read_bytes()
    form = save(bench.open("/en/workbench/lost-cities.the-sum"), "It is", "To {wynik}", status=422)
    assert "no placeholder {wynik}" in form.select_one(".result").get_text()
    assert (form.textarea.get_text(), file.read_bytes()) == ("To {wynik}", before)


def test_each_plural_form_has_a_field_and_a_sample(bench):
    bench.open("/en/workbench/lost-cities--names-and-counts")
    form = save(bench, "{n} point", "{n} punkt", "{n} punkty", "{n} punktów")
    assert [label.get_text() for label in form.select("small")] == [
        "For 1",
        "For 2, 3, 4…",
        "For 5, 6, 7…",
    ]
    assert [p.get_text() for p in form.select(".sample")] == ["1 punkt", "2 punkty", "5 punktów"]


def test_an_edit_made_elsewhere_is_kept_and_a_clash_is_asked_about(bench, file):
    bench.open(START)
    edit_po(file, "The journey", msgstr="Podróż")
    edit_po(file, TITLE, msgstr="Z Poedita")
    assert "Z Poedita" in save(bench, TITLE, "Moje", status=409).select_one(".result").get_text()
    assert saved(file, TITLE).msgstr == "Z Poedita"
    save(bench, TITLE, "Moje")
    assert (saved(file, TITLE).msgstr, saved(file, "The journey").msgstr) == ("Moje", "Podróż")


def test_a_file_that_cannot_be_read_whole_is_not_overwritten(bench, file):
    bench.open(START)
    file.write_bytes(damaged := file.read_bytes() + b'\nmsgid "x"\nmsgstr "precious\n')
    assert "First mend line" in save(bench, TITLE, "Moje", status=422).get_text()
    assert file.read_bytes() == damaged


def test_a_failed_write_leaves_the_old_file_whole(bench, file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = {path: path.read_bytes() for path in file.parent.iterdir()}
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in save(bench.open(START), TITLE, "Moje", status=422).get_text()
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == before


def test_a_draft_shows_on_the_page_and_nowhere_else(bench):
    form = row(bench.open(START), TITLE)
    draft = {"draft": form["id"], "text": "Szkic"}
    assert bench.open(form["data-page"], query_string=draft).text("h1") == "Szkic"
    assert bench.open(form["data-page"]).text("h1") == TITLE


def test_a_step_lists_its_wrong_answers_with_a_second_source(bench):
    form = row(bench.open("/en/workbench/lost-cities.guess-the-score?also=ru"), "You added the 2")
    assert form["data-page"].endswith("guess-the-score?answer=-98")
    assert form.select_one(".second").get_text().startswith("Двойку вы прибавили")
    assert row(bench.follow("#previous"), "Colours never mix").select(".second")


@pytest.mark.slow
def test_every_string_is_on_some_page(bench, lesson_index):
    found = set()
    for link in bench.open(START).page.select("#sheets a"):
        found |= set(re.findall(r'name="id" value="(.+?)"', bench.client.get(link["href"]).text))
    catalogues = find_strings(lesson_index).catalogues.values()
    assert found == {source.id for sources in catalogues for source in sources.values()}


def test_next_missing_skips_what_is_done(bench, file):
    after = row(bench.open(START), TITLE)["id"]
    edit_po(file, row(bench, "Each page").select_one(".original p").get_text(), msgstr="Gotowe")
    wanted = row(bench.open("/en/workbench/lost-cities.welcome"), "Welcome")["id"]
    response = bench.client.get(f"/en/workbench/next?after={after}")
    assert response.location == f"/en/workbench/lost-cities.welcome#{wanted}"


def test_it_answers_only_to_this_computers_names_and_its_own_pages(bench):
    assert bench.client.get(START, headers={"Host": "elsewhere.example"}).status_code == 400
    assert bench.client.post(START, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


def test_serve_never_exposes_it(tmp_path, bench):
    form = row(bench.open(START), TITLE)
    public = visitor_with(tmp_path, locales=tmp_path)
    public.open(START, 404)
    assert public.client.post(START).status_code in (404, 405)
    draft = {"draft": form["id"], "text": "Szkic"}
    assert public.open(form["data-page"], query_string=draft).text("h1") == TITLE


def test_it_listens_on_loopback_whatever_the_variables_say(tmp_path, monkeypatch):
    hosts = []
    monkeypatch.setenv("FIRSTTURN_HOST", "0.0.0.0")
    monkeypatch.setenv("FIRSTTURN_LAN", "1")
    monkeypatch.setattr(
        "tutorial.cli.translate.run_server", lambda _, host, *a, **k: hosts.append(host)
    )
    run("translate", "de", "--locales", tmp_path)
    assert hosts == ["127.0.0.1"]


def test_english_is_reworded_in_it(tmp_path):
    app = create_app(GAMES, Settings(data=tmp_path / "data", locales=tmp_path))
    add_workbench(app, "en")
    bench = Visitor(app).open("/")
    assert row(bench, TITLE).select_one(".standing").get_text() == "As it is"
    assert save(bench, TITLE, "Play and learn").select_one(".standing").get_text() == "Done"
    assert bench.open(lesson_path()).text("h1") == "Play and learn"


def test_without_a_script_a_text_outlives_the_rewording_of_its_source(tmp_path):
    lesson, script = guide_blocks("lesson-format.md", "toml")[0], tmp_path / "mine.toml"
    script.write_text(lesson, encoding="utf-8")
    app = create_app(GAMES, Settings(tmp_path / "data", locales=tmp_path, lessons=tmp_path))
    add_workbench(app, "pl")
    bench = Visitor(app).open("/en/workbench/lost-cities-mine.hand")
    script.write_text(lesson.replace("Three yellow cards", "Look!"), encoding="utf-8")
    bench.click(row(bench, "Three yellow").button, 409, text="Trzy karty")
    assert row(bench, "Look!").textarea.get_text() == "Trzy karty"
    save(bench, "Look!", "Trzy karty")
    assert saved(tmp_path / "pl/lost-cities-mine.po", "Look!").msgstr == "Trzy karty"


def test_a_text_for_a_string_that_has_gone_is_given_back(bench):
    bench.open(START, 404, method="POST", data={"id": "s0", "version": "", "text": "Moje"})
    assert bench.text("blockquote") == "Moje"


def test_a_draft_follows_its_page_through_a_redirect(bench, lesson_index):
    task = lesson_index.lessons["lost-cities", "drill"].steps[0]
    form = row(bench.open(f"/en/workbench/lost-cities-practice.{task.id}"), task.texts["do"].text)
    draft = {"draft": form["id"], "text": "Szkic"}
    assert "Szkic" in bench.open(lesson_path("", "pl", "drill"), query_string=draft).text("main")


def test_the_banner_names_the_faults_of_the_language_in_hand_alone(bench, file, tmp_path):
    file.write_bytes(file.read_bytes() + b'\nmsgid "x"\nmsgstr "Cztery "2"\n')
    for astray in ("fr/fr/interface.po", "fr/castles (1).po", "pl/pl/interface.po", "loose.po"):
        (tmp_path / astray).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / astray).touch()
    named = [name.get_text(strip=True) for name in bench.open(START).page.select("#notices b")]
    files = [re.split("[,:]", name)[0] for name in named]
    assert files == ["pl/lost-cities.po", "loose.po", "pl/pl/interface.po"]
