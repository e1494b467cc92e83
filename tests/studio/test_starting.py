"""The studio's first page: a deal, a copy, a file, and the list of one's own lessons."""

import re
from io import BytesIO

import pytest

from tests.games.outside import BAREST, installed
from tests.helpers import SAVED_AS, Visitor, write_po
from tests.studio.samples import LESSON, begun
from tutorial.authoring.lesson_copies import copy_of
from tutorial.authoring.lesson_drafts import read_draft
from tutorial.i18n.translator import Translator, in_english
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.settings import Settings
from tutorial.store import drafts, publications
from tutorial.web.app import create_app, services_of


def upload(content, name="mine.toml"):
    return {"file": (BytesIO(content), name)}


def content_of(app):
    return services_of(app).watcher.content()


@pytest.mark.parametrize("game", ["lost-cities", "castles"])
def test_a_deal_takes_one_press_and_is_in_the_pages_language(visitor, database, game):
    form = visitor.open("/ru/studio").one(f"[data-game={game}] [data-action=start-deal]")
    one, other = (begun(visitor, "/ru/studio", {form["name"]: form["value"]}) for _ in range(2))
    assert (one.draft.language, one.draft.game, one.draft.title) == ("ru", game, "Мой урок")
    assert one.lesson.script.setup != other.lesson.script.setup
    assert one.lesson.game.standing(one.lesson.start).to_move == 0
    assert "урок закончен" in one.lesson.steps[-1].texts["good"].text


def test_a_copy_in_the_lessons_language_is_its_file_under_another_title(app, visitor):
    source = content_of(app).lesson_index.lessons["castles", "test"].source
    title = content_of(app).lesson_index.lessons["castles", "test"].title.text
    copy = begun(visitor, "/en/studio", {"copy": "castles/test"})
    assert copy.text == source.replace(f'title = "{title}"', f'title = "{title} (copy)"', 1)


def test_a_russian_copy_of_each_lesson_reads_as_its_translation(app):
    content = content_of(app)
    for lesson in content.lesson_index.lessons.values():
        text = copy_of(lesson, content.locales, "ru")
        copy = read_draft(text, "copy", lesson.game)
        russian = Translator(content.locales, "ru", lesson.game.id)
        ours, theirs = (
            [russian.html(text) for step in it.steps for _, text in step.passages]
            for it in (copy, lesson)
        )
        assert ours == theirs
        assert copy.title.language == "ru"
        assert not russian.fell_back, lesson.id
        assert re.findall("(?m)^#.*", text) == re.findall("(?m)^#.*", lesson.source)
        assert len(text.encode()) < drafts.SIZE_LIMITS["lesson"]


def test_a_copy_keeps_the_original_of_a_text_that_would_not_load(tmp_path, visitor):
    lesson = 'game = "lost-cities"\nlanguage = "en"\ntitle = "One" # say = "Two"\n'
    step = '[[step]]\nid = "Two"\nsay = "Two"\ntip = "Left: {deck:cards}"\n'
    (tmp_path / "data/lessons").mkdir(parents=True, exist_ok=True)
    (tmp_path / "data/lessons/mine.toml").write_text(lesson + step)
    pairs = {"One": "Eins", "Two": "Zwei", "Left: {deck:cards}": "Noch {deck:Karten}"}
    entries = "".join(f'msgid "{old}"\nmsgstr "{new}"\n\n' for old, new in pairs.items())
    write_po(tmp_path / "data/locales", "de", entries, "lost-cities-mine")
    copy = begun(visitor, "/de/studio", {"copy": "lost-cities/mine"})
    expected = lesson.replace('"en"', '"de"').replace("One", "Eins (copy)")
    assert copy.text == expected + step.replace('say = "Two"', 'say = "Zwei"')


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_is_read_however_it_was_saved(visitor, saved):
    assert begun(visitor, "/en/studio", upload(saved(LESSON))).text == LESSON


def test_a_file_with_an_impossible_step_is_kept(visitor):
    broken = LESSON.replace('"play Y3"', '"play R2"')
    assert begun(visitor, "/en/studio", upload(broken.encode())).text == broken


@pytest.mark.parametrize(
    ("content", "status", "said"),
    [
        (LESSON.replace('"Start low"', '"Start low'), 422, "line 4: A quotation mark is not"),
        (LESSON.replace("why =", "wy ="), 422, "no key “wy”"),
        (LESSON.replace('"lost-cities"', '"chess"'), 422, "line 2: “game” must be one of"),
        ("", 422, "“game” is missing"),
        (LESSON + "#" * 102_400, 413, "limit of 100 KB"),
        (LESSON + "#" * 300_000, 413, "limit of 100 KB"),
    ],
    ids=range(6),
)
def test_a_refused_file_is_told_why(visitor, database, content, status, said):
    visitor.open("/en/studio", status, method="POST", data=upload(content.encode()))
    assert said in visitor.text("[data-problem]")
    assert not drafts.drafts_where(database)


@pytest.mark.parametrize(
    ("more", "limit"),
    [
        ("".join(f'[[step]]\nid="s{n}"\nsay="a"\n' for n in range(196)), "200 steps"),
        (f'[[step]]\nid="s"\naccept=["{"a," * 2000}"]', "2000 moves"),
        (None, "10 made-up puzzles"),
    ],
    ids=["steps", "moves", "puzzles"],
)
def test_an_oversize_lesson_is_refused_unplayed(app, visitor, database, monkeypatch, more, limit):
    text = LESSON + more if more else f"puzzles = 11\n{LESSON}"
    game = content_of(app).lesson_index.lessons["lost-cities", "walkthrough"].game
    monkeypatch.setattr(type(game), "start", lambda *_: pytest.fail("It was played."))
    visitor.open("/en/studio", 422, method="POST", data=upload(text.encode()))
    assert limit in visitor.text("[data-problem]")
    assert not drafts.drafts_where(database)
    with pytest.raises(ScriptProblem) as refused:
        read_draft(text, "big", game)
    assert limit in in_english(refused.value.problem.message)


def test_only_this_browser_lists_its_lessons_with_their_state(app, visitor, database):
    draft = begun(visitor, "/en/studio", upload(LESSON.encode())).draft
    assert "it is deleted on" in visitor.open("/en/studio").text("[data-draft]")
    drafts.offer(database, draft, is_offered=True)
    assert "Start low Offered" in visitor.open("/en/studio").text("[data-draft]")
    assert "no-store" in visitor.response.headers["Cache-Control"]
    assert draft.key not in Visitor(app).open("/en/studio").response.text


def test_a_closed_studio_says_so_and_only_offers_downloads(visitor, database):
    begun(visitor, "/en/studio", upload(LESSON.encode()))
    publications.close_studio(database, is_closed=True)
    assert "closed the studio" in visitor.open("/en/studio").text("[role=status]")
    assert not visitor.page.select("main form")
    assert visitor.client.get(visitor.one("[data-action=export]")["href"]).text == LESSON
    visitor.open("/en/studio", 403, method="POST", data={"deal": "castles"})


def test_the_studio_is_linked_from_where_people_look(owner):
    for page in ("/ru/", "/ru/teach", "/ru/owner"):
        assert owner.open(page).page.select("a[href='/ru/studio']")


def test_a_game_with_no_layout_gets_only_deals(tmp_path):
    with installed(tmp_path, barest=BAREST) as games:
        visitor = Visitor(create_app(games, Settings(data=tmp_path / "data")))
        assert not visitor.open("/en/studio").page.select("[name=position][value=barest]")
        draft = begun(visitor, "/en/studio", {"deal": "barest"}).draft
        assert visitor.open(f"/en/barest/draft-{draft.id}/").step == "end"
        visitor.open(f"/en/studio/lessons/{draft.key}/position", 404)


def test_a_draft_that_was_left_blank_is_not_offered_for_use(visitor):
    begun(visitor, "/en/studio", {"deal": "castles"})
    begun(visitor, "/en/studio", upload(LESSON.encode()))
    offered = visitor.open("/en/studio").page.select("optgroup[label='Your drafts'] option")
    assert [option.text for option in offered] == ["Start low"]
