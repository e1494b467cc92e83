"""SCORM packages at work, in an independent runtime."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lms import Lms, Pupil
from tests.browser.screen import PHONE, STILL, Screen
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import build_app
from tutorial.web.export.scorm import OneLesson, package_files

pytestmark = pytest.mark.xdist_group("scorm")  # So that the packages are made once.

TASKS = """
game = "lost-cities"
language = "en"
title = "Three tasks"
test = {test}

[setup]
you = "R5 R9 G4 G8 Y2 Y3 B2 W2"
your_columns = "R7"
left = 6

[[step]]
id = "один"
chapter = "One"
do = "How many cards are left?"
ask = {{ fact = "deck" }}

[[step]]
id = "два"
chapter = "Two"
do = "Play a red card."
move = "play R9"

[[step]]
id = "три"
chapter = "Three"
do = "How many cards are left now?"
ask = {{ fact = "deck" }}

[[step]]
id = "end"
chapter = "End"
say = "That is all."
"""
NEXT, RIGHT_MOVE = ".next", ("you.hand.R9", "you.column.R")


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    for name, test in (("scored", "true"), ("unscored", "false")):
        (folder / f"{name}.toml").write_text(TASKS.format(test=test), encoding="utf-8")
    app = build_app(GAMES, Settings(data=folder / "data", lessons=folder))
    wanted = (OneLesson("lost-cities", name, "en", None, None) for name in ("scored", "unscored"))
    return {each.lesson: {f.name: f.content for f in package_files(app, each)} for each in wanted}


@pytest.fixture
def lms(packages):
    lms = Lms()
    lms.files = packages["scored"]
    yield lms
    lms.close()


@pytest.fixture
def visit(chromium, lms):
    """Opens the package with that record: in a new browser, unless one is named."""
    screens = []

    def open_package(record=None, browser=None, url=lms.url, **core):
        lms.record = {**(record or {}), "core": {**(record or {}).get("core", {}), **core}}
        screens.append(Screen(browser or chromium.new_context(**PHONE, **STILL), url))
        return Pupil(screens[-1].page)

    yield open_package
    for context in {screen.page.context for screen in screens}:
        context.close()
    assert [error for screen in screens for error in screen.errors] == []


def solve(pupil, *steps):
    for step in steps:
        assert pupil.step == step
        pupil.press(*RIGHT_MOVE) if step == "два" else pupil.answer(6)
        if pupil.step == step:
            pupil.click(NEXT)


def finished_with_a_miss(pupil):
    pupil.answer(5)
    solve(pupil, "один", "два", "три")
    return pupil


def test_it_reports_first_attempts_and_resumes_in_another_browser(visit):
    at_school = visit()
    assert (at_school.status, at_school.score, at_school.notice) == ("incomplete", "", "")
    solve(at_school, "один")
    at_school.press("you.hand.R5", "you.column.R")
    assert at_school.score == "33"

    at_home = visit(at_school.record, entry="resume")  # The first browser never said goodbye.
    solve(at_home, "два", "три")
    expect(at_home.frame.locator(".test-score")).to_contain_text("2 of 3")
    expect(at_home.frame.locator(".result .missed")).to_have_attribute("data-task", "два")
    expect(at_home.frame.locator(".earned")).to_have_attribute("data-earned", "2")
    assert "your result is saved" in at_home.notice
    core = at_home.leave()["core"]
    assert (core["lesson_status"], core["exit"]) == ("completed", "suspend")
    assert core["score"] == {"raw": "67", "min": "0", "max": "100"}
    assert re.fullmatch(r"00:0\d:\d\d", core["session_time"])


def test_neither_a_reload_nor_starting_over_changes_a_result(visit):
    pupil = visit()
    pupil.answer(5)
    pupil.click(".chapters a")
    pupil.reload_the_frame()
    solve(pupil, "один", "два", "три")
    assert (pupil.status, pupil.score) == ("completed", "67")

    later = visit(pupil.leave())
    assert later.step == "end"
    later.click(".result .missed a")
    later.click("text=Back to your result")
    later.click(".chapters a")
    solve(later, "один")
    later.leave()
    assert (later.status, later.score) == ("completed", "67")


def test_the_next_pupil_at_a_browser_inherits_nothing(visit):
    first = finished_with_a_miss(visit())
    first.leave()
    second = visit(browser=first.page.context)
    assert second.status == "incomplete"
    solve(second, "один", "два", "три")
    assert second.score == "100"
    assert second.page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_lesson_with_no_score_is_completed_by_doing_its_tasks(visit, lms, packages):
    lms.files = packages["unscored"]
    pupil = visit()
    solve(pupil, "один")
    pupil.click(".chapters a:last-child")
    assert (pupil.step, pupil.status) == ("end", "incomplete")

    pupil = visit(pupil.leave())
    pupil.click(".undone")
    solve(pupil, "два", "три")
    expect(pupil.frame.locator(".earned")).to_have_attribute("data-earned", "3")
    pupil.leave()
    assert (pupil.status, pupil.score) == ("completed", "")


def test_a_review_shows_the_result_and_writes_nothing(visit):
    record = finished_with_a_miss(visit()).leave()
    reviewer = visit(record, lesson_mode="review", credit="no-credit")
    expect(reviewer.frame.locator(".test-score")).to_contain_text("2 of 3")
    assert "not recorded" in reviewer.notice
    reviewer.click(".chapters a")
    reviewer.leave()
    assert "SetValue" not in reviewer.page.evaluate("calls")


def test_a_preview_does_not_count_as_finished(visit):
    pupil = finished_with_a_miss(visit(lesson_mode="browse"))
    pupil.leave()
    assert (pupil.status, pupil.score) == ("browsed", "")


def test_a_replaced_package_starts_afresh_and_keeps_a_finished_result(visit, lms, packages):
    record = finished_with_a_miss(visit()).leave()
    lms.files = packages["unscored"]
    pupil = visit(record)
    assert pupil.step == "один"
    pupil.leave()
    assert (pupil.status, pupil.score) == ("completed", "67")


def test_a_failure_to_save_is_told_and_made_good(visit):
    pupil = visit()
    pupil.page.evaluate("isDown = true")
    pupil.answer(6)
    assert "could not be saved" in pupil.notice
    pupil.page.evaluate("isDown = false")
    pupil.click(NEXT)
    assert (pupil.notice, pupil.score) == ("", "33")


def test_a_new_window_finds_the_lms_in_its_opener(visit):
    player = visit().page
    player.evaluate("document.querySelector('iframe').remove(); calls.length = 0")
    player.evaluate("runtime.reset()")
    with player.expect_popup() as opening:
        player.evaluate("void open('/package/index.html')")
    opening.value.wait_for_load_state()
    Pupil(opening.value).answer(6)
    assert player.evaluate("record.core.score.raw") == "33"


def test_with_no_lms_it_works_from_files_and_says_so(visit, packages, tmp_path):
    for name, content in packages["scored"].items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    pupil = finished_with_a_miss(visit(url=(tmp_path / "index.html").as_uri()))
    expect(pupil.frame.locator(".test-score")).to_contain_text("2 of 3")
    assert "Your work is not recorded" in pupil.notice
