"""A translation that is made in the browser: saving, sharing, files and publishing."""

from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import polib
import pytest

from tests.helpers import (
    SAVED_AS,
    Visitor,
    edit_po,
    lesson_path,
    msgfmt_accepts,
    visitor_with,
    write_po,
)
from tests.studio.samples import TITLE as LESSONS_TITLE
from tests.studio.samples import add_lesson
from tests.studio.translating import Translator
from tutorial.store import drafts, publications

START, TITLE, CHAPTER = "lost-cities.start", "Learn by playing", "The journey"
FIRST_PAGE = "lost-cities/walkthrough/"


def po(body, language="es"):
    return f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n\n{body}\n'


def entry(source, text):
    return f'msgid "{source}"\nmsgstr "{text}"\n\n'


@pytest.fixture
def bench(app):
    return Translator(app).start("es").at(START)


def stored(database, bench):
    return drafts.files_of(database, drafts.draft_with_key(database, bench.url.split("/")[-2]))


def heading(visitor, home):
    return visitor.open(home + FIRST_PAGE).text("h1")


def publish(owner):
    return owner.open("/en/owner").click("[data-action=publish]")


def test_a_save_shows_at_the_shared_link_alone_and_outlasts_a_restart(bench, visitor, tmp_path):
    assert bench.save(TITLE, text="Aprende jugando")["data-standing"] == "done"
    assert heading(visitor, bench.shared) == "Aprende jugando"
    assert visitor.response.headers["Cache-Control"] == "private, no-cache"
    assert "noindex" in visitor.response.headers["X-Robots-Tag"]
    assert visitor.one("link[rel=icon]")["href"].startswith("/static/")
    assert visitor.advance().response.request.url.startswith(bench.shared)
    assert bench.url.split("/")[-2] not in visitor.response.text
    assert "Aprende" not in visitor.open("/es/" + FIRST_PAGE, 404).response.text
    assert "Español" not in visitor.open("/en/").text(".languages")
    assert heading(visitor_with(tmp_path), bench.shared) == "Aprende jugando"
    assert str(tmp_path) not in bench.response.text
    assert bench.open("/en/translate").one(".own-drafts a:first-child")["href"] == bench.url


def test_a_language_must_be_chosen(visitor):
    for code, cause in (("", "Choose a language"), ("<de>", "<de>"), ("en-XA", "en-XA")):
        visitor.open("/en/translate").click("[data-action=start-translation]", 422, code=code)
        assert cause in visitor.text("[role=alert]")


@pytest.mark.parametrize("code", ["en", "ru"])
def test_a_language_is_reworded_and_the_draft_holds_only_that(app, visitor, database, code):
    before = heading(visitor, f"/{code}/")
    bench = Translator(app).start(code)
    bench.click(".find button", find=before.upper()).follow("#found li:first-child a")
    assert not bench.page.select(".on-site")
    assert before in bench.save(TITLE, text="Otherwise").select_one(".original").get_text()
    assert bench.one("#missing").has_attr("hidden")
    assert (heading(visitor, bench.shared), heading(visitor, f"/{code}/")) == ("Otherwise", before)
    (text,) = stored(database, bench).values()
    assert [each.msgid for each in polib.pofile(text)] == [TITLE]
    bench.save(TITLE, text="")
    assert heading(visitor, bench.shared) == before


def test_two_people_keep_each_others_work_and_are_warned_of_a_clash(app, bench, monkeypatch):
    friend = Translator(app).open(bench.url + START)
    version, save_draft = bench.client.get(bench.url + "changes").text, drafts.save_draft

    def be_overtaken(*arguments):
        monkeypatch.undo()
        draft = drafts.find_draft(arguments[0], arguments[1].id)
        save_draft(arguments[0], draft, {"lost-cities.po": po(entry(CHAPTER, "El viaje"))})
        return save_draft(*arguments)

    monkeypatch.setattr(drafts, "save_draft", be_overtaken)
    assert bench.save(TITLE, text="Mío").textarea.get_text() == "Mío"
    assert bench.row(CHAPTER).textarea.get_text() == "El viaje"
    assert bench.client.get(bench.url + "changes").text != version
    assert "Mío" in friend.save(TITLE, 409, text="Suyo").select_one(".result").get_text()
    friend.save(TITLE, text="Suyo")
    assert bench.at(START).row(TITLE).textarea.get_text() == "Suyo"


def test_a_text_over_the_drafts_limit_stays_in_its_field(bench, monkeypatch):
    monkeypatch.setitem(drafts.SIZE_LIMITS, "translation", 2048)
    row = bench.save(TITLE, 422, text="a" * 3000)
    assert "limit of 2 KB" in row.select_one(".result").get_text()
    assert row.textarea.get_text() == "a" * 3000


def test_only_the_workbench_frames_and_only_a_draft_is_framed(bench, visitor):
    def frames(url):
        return visitor.open(url).response.headers["Content-Security-Policy"].split("; ")[-2:]

    assert frames(bench.url) == ["frame-src 'self'", "frame-ancestors 'none'"]
    assert frames(bench.shared) == ["frame-src 'none'", "frame-ancestors 'self'"]
    assert frames("/en/") == ["frame-src 'none'", "frame-ancestors 'none'"]


def test_a_typed_text_is_previewed_and_not_kept(bench, visitor):
    row = bench.row(TITLE)
    typed = {"draft": row["id"], "text": "Borrador"}
    assert visitor.open(row["data-page"], query_string=typed).text("h1") == "Borrador"
    assert visitor.open(row["data-page"]).text("h1") == TITLE
    assert visitor.open(lesson_path(), query_string=typed).text("h1") == TITLE


def test_a_drafts_words_reach_neither_its_notice_nor_the_owner_nor_an_editor(app, owner):
    notice = "This is a draft. A visitor to this site wrote it."
    words = entry(notice, "Official") + entry("Manage First Turn", "Trap")
    bench = Translator(app).start("en").bring(po(words, "en"))
    assert "New translations: 2" in bench.text("#report")
    assert owner.open(bench.shared).text(".draft-notice") == notice
    for page in ("owner", "translate", "studio", bench.url.removeprefix("/en/")):
        assert owner.open(bench.shared + page).response.request.path == f"/en/{page}"
    assert "Trap" not in owner.open(bench.shared + "teach").response.text
    owner.open(bench.shared + "owner/drafts", 404, method="POST", data={"studio": "closed"})
    owner.open(bench.shared + "teach/first-turn.zip", 409)


def test_a_class_in_a_draft_is_the_whole_sites_but_its_language_is_not(bench, visitor):
    visitor.open(bench.shared + "teach")
    visitor.click(visitor.page.select_one("[data-action=start-class]"))
    code = visitor.one("[data-class-code]")["data-class-code"]
    assert visitor.one("[data-poll]")["data-poll"].startswith("/draft/")
    assert visitor.open(f"/en/teach/{code}/presenter").page.select("[data-class-code]")
    root = bench.shared.removesuffix("es/")
    assert "Set-Cookie" not in visitor.client.get(root + "language/es/").headers
    assert visitor.open(root).response.request.url == bench.shared


def test_a_closed_studio_still_gives_the_files_and_a_deleted_draft_is_gone(
    bench, visitor, owner, database
):
    bench.save(TITLE, text="Aprende")
    shared, row = bench.shared, bench.row(TITLE)
    publications.close_studio(database, is_closed=True)
    assert visitor.open(shared, 403).one(".brand")["href"] == "/en/"
    assert heading(owner, shared) == "Aprende"
    assert bench.client.post(row["action"], data={"id": row["id"]}).status_code == 403
    assert bench.open(bench.url, 403).page.select(f"a[href='{bench.url}files']")
    assert b"Aprende" in bench.client.get(bench.url + "files/lost-cities.po").data
    publications.close_studio(database, is_closed=False)
    bench.at("").click("[data-action=delete-draft]")
    visitor.open(shared, 404)


def test_a_draft_lesson_comes_first_and_is_what_the_link_opens(app, visitor, database):
    lesson = add_lesson(database)
    bench = Translator(app).start("ru", f"/en/translate?lesson={lesson.id}")
    bench.save(LESSONS_TITLE, text="Начни с малого")
    bench.save("Three yellow cards", text="Три жёлтые карты")
    assert visitor.open(bench.shared).text("h1") == "Три жёлтые карты"
    assert LESSONS_TITLE not in Translator(app).start("ru").response.text
    drafts.delete_draft(database, lesson)
    assert bench.at("").shared.endswith("/ru/")
    visitor.open(f"/en/translate?lesson={lesson.id}", 404)


def test_files_go_out_whole_and_come_into_a_new_draft(app, bench, visitor, tmp_path):
    bench.save(TITLE, text='Aprende "jugando"')
    archive = bench.client.get(bench.one("[data-action=export]")["href"]).data
    ZipFile(BytesIO(archive)).extractall(tmp_path / "out")
    assert polib.pofile(str(tmp_path / "out/es/lost-cities.po")).find(CHAPTER).comment
    other = Translator(app).open("/en/translate").bring(archive, "first-turn-es.zip")
    assert heading(visitor, other.shared) == 'Aprende "jugando"'
    assert other.shared != bench.shared
    assert msgfmt_accepts(tmp_path / "out")


@pytest.mark.parametrize("saved_as", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_is_read_as_editors_save_it(bench, visitor, saved_as):
    bench.bring(saved_as(po(entry(TITLE, "¡Aprende más!"))), "lost-cities (1).po.txt")
    assert heading(visitor, bench.shared) == "¡Aprende más!"


def test_an_import_merges_and_says_what_it_took(bench):
    bench.save(TITLE, text="Mío")
    bench.save(CHAPTER, text="El viaje")
    body = (
        entry(TITLE, "Del archivo")
        + entry(CHAPTER, "El {viaje}")
        + entry("Deck", "Mazo")
        + entry("No such thing", "Nada")
        + entry("Round", 'Ron"da')
        + "#, fuzzy\n"
        + entry("Opponent", "Rival")
        + 'msgid "{n} point"\nmsgid_plural "{n} points"\n'
        + 'msgstr[0] "{n} punto"\nmsgstr[1] "{n} puntos"'
    )
    report = bench.bring(po(body)).text("#report")
    for line in ("New translations: 2", "ones: 1", "look: 1", "here: 1", "string: 1", "es.po:18"):
        assert line in report
    assert [*bench.one("#replaced").stripped_strings] == [TITLE, "Mío"]
    assert "2 puntos" in bench.row("{n} point").get_text()
    texts = [bench.at(START).row(source).textarea.get_text() for source in (TITLE, CHAPTER)]
    assert texts == ["Del archivo", "El viaje"]


def zip_of(content, method=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w", method) as archive:
        archive.writestr("es/interface.po", content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (po(entry(TITLE, "Lerne"), "de"), 422, "another language: Deutsch"),
        ("Dear translator,", 422, "No string can be read"),
        (b"PK\x03\x04 cut short", 422, "cannot be opened"),
        (zip_of(entry(TITLE, "Hola"), ZIP_BZIP2), 422, "cannot be opened"),
        (zip_of("#" * 2**22), 422, "2 MB unpacked"),
        (b"#" * 950_000, 413, "900 KB"),
    ],
    ids=range(6),
)
def test_a_wrong_file_is_refused_with_its_cause(bench, database, content, status, cause):
    assert cause in bench.bring(content, status=status).text("main")
    assert stored(database, bench) == {}


def test_a_file_that_names_no_language_needs_one_chosen(app):
    bench, nameless = Translator(app), entry(TITLE, "Lerne")
    assert "which language" in bench.open("/en/translate").bring(nameless, status=422).text("main")
    assert bench.open("/en/translate").bring(nameless, language="de").shared.endswith("/de/")


def test_publishing_adds_the_language_and_withdrawing_removes_it(bench, owner, visitor, tmp_path):
    bench.save(TITLE, text="Aprende")
    bench.save(CHAPTER, text="El viaje")
    bench.offer()
    assert f"{TITLE}Aprende" in owner.open("/en/owner").text(".changes")
    publish(owner)
    assert heading(visitor, "/es/") == "Aprende"
    bench.at(START).save(TITLE, text="Juega")
    bench.offer()
    assert owner.open("/en/owner").text(".changes") == f"{TITLE}AprendeJuega"
    assert heading(visitor, "/es/") == "Aprende"
    publish(owner)
    assert heading(visitor, "/es/") == "Juega"
    assert "El viaje" in visitor.text(".chapters")
    owner.click("[data-action=withdraw]")
    visitor.open("/es/", 404)
    assert not (tmp_path / "data/locales/es").exists()
    assert heading(visitor, bench.shared) == "Juega"
    assert "El viaje" in visitor.text(".chapters")


def test_the_owners_own_words_outlast_publishing_and_withdrawing(app, owner, visitor, tmp_path):
    own = "# Mine\n" + entry(TITLE, "Хозяйское") + entry("Deck", "Стопка")
    file = write_po(tmp_path / "data/locales", "ru", own)
    bench = Translator(app).start("ru").at(START)
    bench.save(TITLE, text="Гостевое")
    bench.save(CHAPTER, text="Дорога")
    bench.offer()
    publish(owner)
    assert heading(visitor, "/ru/") == "Гостевое"
    handed_out = polib.pofile(visitor.client.get("/en/translate/ru/lost-cities.po").text)
    assert (handed_out.untranslated_entries(), handed_out.find("Deck").msgstr) == ([], "Стопка")
    edit_po(file, CHAPTER, msgstr="Поправлено")
    owner.click("[data-action=withdraw]")
    left = polib.pofile(str(file))
    assert {each.msgid: each.msgstr for each in left} == {
        TITLE: "Хозяйское",
        "Deck": "Стопка",
        CHAPTER: "Поправлено",
    }
    assert left.find(TITLE).tcomment == "Mine"


def test_a_file_with_an_unreadable_line_is_not_published_over(app, bench, owner, tmp_path):
    file = write_po(tmp_path / "data/locales", "es", entry("Deck", 'Ma"zo'))
    before = file.read_bytes()
    bench.at(START).save(TITLE, text="Aprende")
    assert bench.page.select("#notices .warn") == []
    bench.offer()
    owner.open("/en/owner").click("[data-action=publish]", 409)
    assert "First mend line" in owner.text("main")
    assert file.read_bytes() == before
    assert heading(Visitor(app), "/es/") == TITLE
