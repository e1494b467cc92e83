"""What the device keeps of a learner's progress, and that it is true."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import NARROW, PHONE, STILL
from tests.helpers import lesson_path

PATH = "/en/lost-cities/"


def go_through(seen, lesson, shown=()):
    """To the last page. The answers of the steps in `shown` are asked for."""
    while seen.has("[data-advance]"):
        if seen.has("[name=answer]"):
            if seen.step in shown:
                seen.page.fill("[name=answer]", "999")
                seen.click("[data-advance]")
                seen.click(".reveal")
                continue
            seen.page.fill("[name=answer]", str(lesson.by_id[seen.step].question.answer))
        seen.click("[data-advance]")


def stars_on_the_path(seen, path=PATH):
    seen.page.goto(path)
    links = seen.page.locator("[data-stars]").all()
    return {link.get_attribute("data-course"): link.get_attribute("data-stars") for link in links}


def remembering(screen, url, kept, **options):
    seen = screen(url, **STILL, **options)
    seen.page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    seen.page.reload()
    return seen


def test_a_jump_to_the_end_wins_nothing_and_leads_to_what_was_skipped(screen, lesson_index):
    test = lesson_index.lessons["lost-cities", "test"]
    all_known = "&".join(f"known={task.id}" for task in test.tasks)
    seen = screen(lesson_path(f"result?{all_known}", lesson="test"), **STILL)
    expect(seen.page.locator(".undone")).to_be_visible()
    seen.page.goto(lesson_path("finish"))
    seen.page.click(".undone")
    expect(seen.page.locator("[data-step]")).to_have_attribute("data-step", "play-green-wager")
    assert stars_on_the_path(seen) == {}


def test_a_question_that_is_stepped_over_is_not_done(screen, lesson_index):
    quick = lesson_index.lessons["lost-cities", "quick-start"]
    seen = screen(PATH, **STILL)
    for step in quick.steps:
        seen.page.goto(lesson_path(step.id, lesson=quick.id))
    assert stars_on_the_path(seen) == {}


def test_a_shown_answer_costs_a_guided_lesson_a_star(screen, lesson_index):
    quick = lesson_index.lessons["lost-cities", "quick-start"]
    seen = screen(lesson_path(lesson=quick.id), **STILL)
    go_through(seen, quick, shown=quick.by_id)
    seen.page.reload()
    expect(seen.page.locator("#finish .earned")).to_have_attribute("aria-label", "2 stars")
    seen.page.goto(lesson_path(lesson=quick.id))
    go_through(seen, quick)
    assert stars_on_the_path(seen) == {"quick-start": "3"}


def test_a_drill_keeps_its_best_result_in_both_languages(screen, lesson_index):
    drill = lesson_index.lessons["castles", "drill"]
    tasks = [task.id for task in drill.tasks]
    seen = screen("/en/", **STILL)
    for shown, stars, best in ((tasks, "1", "1"), (tasks[:1], "2", "2"), (tasks[1:], "1", "2")):
        seen.page.goto(f"/ru/castles/drill/{tasks[0]}")
        go_through(seen, drill, shown)
        expect(seen.page.locator("#finish .earned")).to_have_attribute("data-earned", stars)
        assert stars_on_the_path(seen, "/en/castles/") == {"drill": best}


@pytest.mark.parametrize(
    ("kept", "next_step"),
    [
        ({}, "walkthrough/start"),
        ({"stars:lost-cities/quick-start": "3"}, "test/legal-play"),
        ({"resume:lost-cities/quick-start": "piles"}, "quick-start/piles"),
        ({"stars:lost-cities/walkthrough": "3", "stars:lost-cities/test": "1"}, "drill/?level=1"),
        (
            {"stars:lost-cities/when-to-open": "2", "latest": "lost-cities/when-to-open"},
            "when-to-wager/sure",
        ),
        ({"stars:lost-cities/walkthrough": "9", "run:lost-cities/test": "{"}, "walkthrough/start"),
    ],
)
def test_the_path_and_the_greeting_agree_on_the_next_step(screen, kept, next_step):
    seen = remembering(screen, PATH, kept)
    assert seen.page.locator("[data-next]").evaluate("a => a.href").endswith(PATH + next_step)
    seen.page.goto("/en/")
    greeted = seen.page.locator("[data-next]:visible").evaluate_all("all => all.map(a => a.href)")
    assert [url.partition(PATH)[2] for url in greeted] == ([next_step] if kept else [])


def test_clearing_asks_first_and_leaves_another_game_alone(screen):
    kept = {
        "stars:lost-cities/drill/2": "2",
        "missed:lost-cities/test/bonus": "1",
        "resume:lost-cities/walkthrough": "hand",
        "latest": "lost-cities/walkthrough",
        "stars:castles/test": "1",
    }
    seen = remembering(screen, PATH, kept, **PHONE)
    seen.page.click("#clear")
    assert seen.violations() == []
    seen.page.click("dialog .primary")
    assert seen.page.evaluate("({...localStorage})") == kept
    seen.page.click("#clear")
    with seen.page.expect_navigation():
        seen.page.click("#forget")
    expect(seen.page.locator("#go-over")).to_be_hidden()
    assert seen.page.evaluate("({...localStorage})") == {"stars:castles/test": "1"}


def test_a_deleted_game_is_forgotten(screen):
    kept = {"resume:lost-cities/play": "gone", "games:lost-cities": "gone"}
    seen = remembering(screen, PATH, kept)
    seen.page.wait_for_function("() => localStorage.length === 0")
    expect(seen.page.locator("#games")).to_be_hidden()


def test_with_no_storage_the_path_says_so(screen):
    seen = screen("/en/", **STILL)
    seen.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    seen.page.goto(PATH)
    expect(seen.page.locator("#not-kept")).to_be_visible()


@pytest.mark.parametrize("url", ["/en-XA/", "/en-XA/lost-cities/", "/ar-XB/lost-cities/"])
def test_a_returning_learners_pages_fit_a_narrow_phone(screen, url):
    kept = {"stars:lost-cities/walkthrough": "3", "missed:lost-cities/test/total": "1"}
    seen = remembering(screen, url, kept, **NARROW)
    assert seen.overflow()[0] == 0
    assert seen.violations() == []
