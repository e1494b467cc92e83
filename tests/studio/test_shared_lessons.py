"""A draft lesson is used as any other, and is nobody else's concern until it is published."""

import io
from zipfile import ZipFile

import pytest

from tests.classroom.room import Room
from tests.helpers import Visitor, run
from tests.studio.samples import LESSON, TITLE, add_lesson, edit
from tutorial.store import drafts

NOTICE = ".draft-notice"


@pytest.fixture
def draft(database):
    return add_lesson(database)


@pytest.fixture
def name(draft):
    return f"lost-cities/draft-{draft.id}"


def decide(owner, action, status=200):
    return owner.open("/en/owner").click(f"#drafts [data-action={action}]", status)


def offer(visitor, draft):
    assert visitor.client.post(f"/en/studio/drafts/{draft.key}/offer").status_code == 303


def test_every_page_says_who_wrote_it_and_is_neither_indexed_nor_kept(visitor, draft, name):
    pages = [f"/en/{name}/{step}" for step in ("", "guess", "end")]
    pages += [f"/ru/teach/{name}/{page}" for page in ("plan", "worksheet", "slides/2/open")]
    for page in pages:
        reply = visitor.open(page).response
        assert visitor.one(NOTICE)
        assert "noindex" in reply.headers["X-Robots-Tag"]
        assert not reply.cache_control.public
        assert draft.key not in reply.text
    for page in ("/en/", "/en/lost-cities/", "/en/teach"):
        assert TITLE not in visitor.open(page).response.text
        assert visitor.page.select(NOTICE) == []


def test_it_holds_only_text_and_shows_each_edit(visitor, database, draft, name):
    visitor.open(f"/en/{name}/")
    edit(database, draft, "Together", "<img src=x> [here](http://example.org) together")
    assert "<img src=x> [here](http://example.org)" in visitor.open(f"/en/{name}/").text("#coach")
    edit(database, draft, '"play Y3"', '"play Y4"')
    assert "not ready" in visitor.open(f"/en/{name}/", 409).text("main")


def test_the_shared_link_cannot_edit(visitor, draft):
    for action in ("offer", "delete"):
        visitor.open(f"/en/studio/drafts/{draft.id}/{action}", 404, method="POST")
    visitor.open(f"/en/lost-cities/draft-{draft.key[:20]}/", 404)
    visitor.open(f"/en/castles/draft-{draft.id}/", 404)


def test_a_class_and_its_homework_keep_their_copy(app, database, draft, name):
    room = Room(app, lesson=name)
    room.look("class").click("[data-action=set-homework]", lesson=name)
    pupil = room.join()
    drafts.delete_draft(database, draft)
    room.lead_to("guess")
    assert pupil.open(f"/join/{room.code}").answer("-17").one(NOTICE)
    assert [row["Result"] for row in room.csv()] == ["right"]
    assert pupil.click(f"[data-homework='{name}']").step == "hand"
    assert pupil.one(NOTICE)
    assert TITLE in room.look("gradebook").text(".book")


def test_homework_is_marked_when_its_lesson_changes_and_can_be_set_again(
    app, database, draft, name
):
    room = Room(app)
    page = room.look("class").click("[data-action=set-homework]", lesson=name)
    assert page.page.select("[data-outdated]") == []
    edit(database, draft, TITLE, "Begin small")
    for _ in range(2):
        page = room.look("class").click("[data-action=set-homework]", lesson=name)
    new, old = page.page.select("#homework li")
    assert "Begin small" in new.text
    assert (bool(new.select("[data-outdated]")), bool(old.select("[data-outdated]"))) == (
        False,
        True,
    )


def test_a_class_s_page_offers_the_teacher_s_own_drafts(app, database, draft, name):
    room, option = Room(app), f"#homework [value='{name}']"
    assert room.look("class").page.select(option) == []
    room.teacher.client.set_cookie("player", "this-browser")
    drafts.remember_editor(database, draft, "this-browser")
    assert room.look("class").text(option) == TITLE


@pytest.mark.slow
def test_its_scorm_package_follows_an_edit(visitor, database, draft, name):
    def package():
        reply = visitor.client.get(f"/en/teach/{name}/scorm.zip", follow_redirects=True)
        return ZipFile(io.BytesIO(reply.data)).read("imsmanifest.xml").decode()

    assert TITLE in package()
    edit(database, draft, TITLE, "Begin small")
    assert "Begin small" in package()


def test_the_owner_reads_an_offer_publishes_it_and_withdraws_it(visitor, owner, draft, tmp_path):
    assert owner.page.select("[data-action=publish]") == []
    offer(visitor, draft)
    assert "Why the small card" in owner.open("/en/owner").text(".changes")
    assert "Draw from the deck." in owner.click("#drafts h4 a").text(".changes")
    assert "{" not in owner.text(".changes")
    decide(owner, "publish")
    assert not visitor.open(f"/en/studio/lessons/{draft.key}/").page.select("[data-action=offer]")
    file = tmp_path / "data/lessons/start-low.toml"
    assert file.read_text(encoding="utf-8") == LESSON
    assert visitor.open("/en/lost-cities/start-low/").page.select(NOTICE) == []
    visitor.open(f"/en/studio/drafts/{draft.key}/delete", 409, method="POST")
    decide(owner, "withdraw")
    visitor.open("/en/lost-cities/start-low/", 404)
    assert visitor.open(f"/en/lost-cities/draft-{draft.id}/").step == "hand"


def test_a_later_edit_is_published_only_once_the_owner_has_seen_it(visitor, owner, database, draft):
    offer(visitor, draft)
    decide(owner, "publish")
    offer(visitor, draft)
    seen = owner.open("/en/owner").one("[data-action=publish]")
    edit(database, draft, "Three yellow cards", "Rude words")
    owner.click(seen, 409)
    assert "Rude" not in visitor.open("/en/lost-cities/start-low/").text("#coach")
    assert owner.open("/en/owner").text(".changes del") == "Three yellow cards"
    assert owner.text(".changes ins") == "Rude words"
    decide(owner, "publish")
    assert "Rude" in visitor.open("/en/lost-cities/start-low/").text("#coach")


@pytest.mark.parametrize(
    ("title", "file"),
    [("Test", "test-2"), ("Rules", "rules-2"), ("../..", "lesson"), ("CON", "con-2"), ("Ёж", "ёж")],
)
def test_a_title_takes_nobody_s_address(visitor, owner, database, tmp_path, title, file):
    offer(visitor, add_lesson(database, LESSON.replace(TITLE, title)))
    decide(owner, "publish")
    assert [path.stem for path in (tmp_path / "data/lessons").iterdir()] == [file]


def test_the_owner_s_own_edits_to_the_file_are_not_lost(visitor, owner, draft, tmp_path):
    offer(visitor, draft)
    decide(owner, "publish")
    file = tmp_path / "data/lessons/start-low.toml"
    file.write_text(LESSON + "# Mine\n", encoding="utf-8")
    for action in ("withdraw", "delete-draft"):
        assert "start-low.toml" in decide(owner, action, 409).text("main")
    assert file.exists()


def test_a_closed_studio_is_open_to_its_owner_alone(visitor, owner, draft, name):
    decide(owner, "close-studio")
    assert "closed the studio" in visitor.open(f"/en/{name}/", 403).text("main")
    visitor.open(f"/en/studio/drafts/{draft.key}/offer", 403, method="POST")
    visitor.open("/en/teach", 403, method="POST", data={"lesson": name})
    owner.open(f"/en/{name}/")
    decide(owner, "open-studio")
    visitor.open(f"/en/{name}/")
    decide(owner, "delete-draft")
    visitor.open(f"/en/{name}/", 404)


def test_an_unused_draft_expires_but_a_read_or_published_one_does_not(app, owner, database, later):
    untouched, unused, read, published = (add_lesson(database) for _ in range(4))
    for draft in (unused, read, published):
        edit(database, draft, "Together", "In all")
    offer(owner, published)
    decide(owner, "publish")

    def kept():
        return [
            it for it in (untouched, unused, read, published) if drafts.find_draft(database, it.id)
        ]

    later(days=8)
    assert kept() == [unused, read, published]
    Visitor(app).open(f"/en/lost-cities/draft-{read.id}/")
    later(days=175)
    assert kept() == [read, published]
    assert "drafts deleted: 2" in run("prune", "--data", database.file.parent).stdout
