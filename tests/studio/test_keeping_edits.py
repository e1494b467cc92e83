"""The editor loses nothing to an undo, a second tab, a limit, or a key that it does not know."""

import io
import tomllib

import pytest

from tests.authoring.test_generated import transcript
from tests.helpers import ROOT
from tests.studio.author import Author
from tests.studio.samples import LESSON, add_lesson
from tutorial.authoring.lesson_drafts import read_draft
from tutorial.authoring.lesson_editing.document import Document
from tutorial.games import GAMES
from tutorial.i18n.translator import in_english
from tutorial.store import draft_history, drafts, publications

SHIPPED = sorted(ROOT.glob("tutorial/games/*/lessons/*.toml"))


@pytest.fixture
def draft(database):
    return add_lesson(database)


def upload(author, text, status=200):
    url = author.one("[data-action=import]").find_parent("form")["action"]
    return author.open(url, status, method="POST", data={"file": (io.BytesIO(text), "my.toml")})


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_shipped_lesson_goes_in_and_out_unchanged(author, draft, path):
    """The same bytes make the same transcript."""
    text = path.read_text(encoding="utf-8")
    title = tomllib.loads(text)["title"]
    upload(author.edit(draft), path.read_bytes())
    assert author.broken == []
    assert author.choose(author.rows[0]).do("words").file() != text
    assert author.do("undo").file() == text
    retitled = author.type("title", "Mine", of_lesson=True).file()
    assert retitled == text.replace(f'title = "{title}"', 'title = "Mine"', 1)


def test_a_new_title_changes_one_line_of_the_transcript(author, draft):
    texts = LESSON, author.edit(draft).type("title", "Mine", of_lesson=True).file()
    old, new = (list(transcript(read_draft(it, "x", GAMES[0]), in_english)) for it in texts)
    assert new[0].startswith("# Mine")
    assert old[1:] == new[1:]


ODD = '''# At the top
title = 'A # title'  # Beside
game = "lost-cities"
language = "en"

# Above the step
[[ step ]]
id = "a"
say = """
[[step]]
# not a comment \\"""
"""
show = [  # Within
  "deck",
]
let.x.calc = "1"
pin.deck = 44
let.y.calc = "2"
[step.setup]
you = "Y3"

[setup]  # After the steps
you = "Y4"
# At the end
'''


def test_comments_and_unknown_layouts_outlast_edits():
    document = Document(ODD)
    document.lesson["title"], document.lesson["setup"] = 'Say "hi"\n\\', {"you": "R2"}
    document.steps[0].update(show=["round"], do="Go", instead=[{"moves": ["a"], "say": "b"}])
    text = document.text()
    assert tomllib.loads(text) == {**document.lesson, "step": document.steps}
    for kept in ("At the top", "Beside", "Above the step", "Within", "After the", "At the end"):
        assert f"# {kept}" in text
    assert 'let.x.calc = "1"\npin.deck = 44\n' in text
    inline = 'game = "x"\nstep = [{ id = "a", say = "b" }]'
    assert tomllib.loads(Document(inline).text()) == tomllib.loads(inline)


@pytest.mark.parametrize(
    "text", ["\nfirst", 'a\n"""\'\'\'"', "\\e\\n\\\n\\", "\0\x1b\x7f\t\r\n\b "]
)
def test_any_text_reads_back_the_same(text):
    document = Document(ODD)
    document.lesson["title"] = text
    document.steps[0].update(say=text, show=[text], hint=[{"say": text}])
    assert tomllib.loads(document.text()) == {**document.lesson, "step": document.steps}
    assert "# Above the step" in document.text()


def test_a_moved_step_takes_its_comments_along():
    one = '\n# One\n[[step]]\nid = "a"  # Beside\n[[step.hint]]\nsay = "b"\n'
    two = '\n# Two\n[[step]]\nid = "b"\n'
    document = Document(f'game = "x"\n{one}{two}# End\n')
    document.steps.reverse()
    assert document.text() == f'game = "x"\n{two}{one}# End\n'


def test_undo_and_redo_outlast_the_page_and_take_typing_as_a_whole(app, author, draft):
    author.edit(draft).choose("play").type("say", "O").type("say", "One").do("remove")
    removed, again = author.file(), Author(app).edit(draft)
    assert again.do("undo").field("say").text == "One"
    assert again.do("undo").file() == LESSON
    assert again.one("[value=undo]").has_attr("disabled")
    assert again.do("undo", 422).do("redo").do("redo").file() == removed
    again.do("undo").type("say", "Two")
    assert again.one("[value=redo]").has_attr("disabled")
    assert again.do("undo").field("say").text == "One"


def test_the_history_is_bounded(author, draft, monkeypatch):
    monkeypatch.setattr(draft_history, "UNDO_LIMIT", 2)
    author.edit(draft).do("words").do("words").do("words")
    assert len(author.do("undo").do("undo").do("undo", 422).rows) == 6
    monkeypatch.setattr(draft_history, "LETTER_LIMIT", len(LESSON))
    author.do("words").do("words").do("undo").do("undo", 422)


def test_two_tabs_both_win_and_a_clash_is_told(app, author, draft):
    first, second = (tab.edit(draft).choose("play") for tab in (author, Author(app)))
    first.type("say", "Mine")
    second.type("title", "Heading")
    first.type("say", "Mine", was="")  # A repeat of a save whose answer was lost.
    assert first.field("title").text == "Heading"
    assert second.type("say", "Other", 409, was="").response.json == {"theirs": "Mine"}
    second.edit(draft).choose("play")
    first.do("remove")
    assert second.type("say", "Late", 409).response.json == {"theirs": None}


def test_the_list_of_drafts_follows_the_title(author, database, draft):
    author.edit(draft).type("title", " ", 422, of_lesson=True)
    author.type("title", "New\0", of_lesson=True)
    assert drafts.find_draft(database, draft.id).title == "New"


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        (LESSON + "say = oops", 422, "Look at line"),
        (LESSON + "".join(f'[[step]]\nid="s{n}"\nsay="a"\n' for n in range(196)), 422, "200 steps"),
        (LESSON + f'[[step]]\nid="s"\naccept=["{"a," * 2000}"]', 422, "2000 moves"),
        (LESSON + "#" * 110_000, 413, "100 KB"),
    ],
    ids=["toml", "steps", "moves", "size"],
)
def test_a_refused_file_is_shown_to_be_mended(author, draft, text, status, cause):
    upload(author.edit(draft), text.encode(), status)
    assert cause in author.text("[role=alert]")
    assert author.one("textarea").text.strip() == text.strip()
    assert author.file() == LESSON


def test_the_text_of_the_file_does_not_overwrite_unseen_work(app, author, draft):
    author.open(f"/en/studio/lessons/{draft.key}/file")
    Author(app).edit(draft).do("words")
    mine = LESSON.replace("Start low", "Mine")
    assert author.click(".primary", 409, text=mine).click(".primary", text=mine).file() == mine
    assert len(author.do("undo").rows) == 6


def test_a_draft_that_the_editor_cannot_open_leads_to_its_text(author, database):
    author.edit(add_lesson(database, LESSON.replace('"play"', '"hand"')))
    assert "already has this id" in author.text("[role=alert]")


def test_every_way_to_use_it_opens_and_a_closed_studio_still_gives_the_file(
    author, database, draft
):
    links = author.edit(draft).page.select("#uses a:not([href^='#']), #further a, #about a")
    for link in links:
        if "scorm" not in link["href"]:
            assert author.client.get(link["href"], follow_redirects=True).status_code == 200
    assert author.click("[data-action=start-class]").step == "hand"
    author.edit(draft)
    publications.close_studio(database, is_closed=True)
    assert author.file() == LESSON
    author.do("words", 403)
    author.open(f"/en/studio/lessons/{draft.id}/", 404)
