"""Somebody follows a game's path, comes back another day, and mends what they missed."""

import pytest

from benchmarks.speed.weight import Phone
from tests.journeys.person import PHONE


def finish(learner, lesson):
    while learner.has("[data-advance]"):
        if learner.has("[name=answer]"):
            learner.fill("[name=answer]", str(lesson.by_id[learner.step].question.answer))
        learner.click("[data-advance]")
    learner.wait_for("#finish [data-earned]")
    return learner.hook("earned")


def take_the_test_with_one_miss(learner, test):
    for spot in ("you.hand.Y3", "you.column.Y"):
        learner.click(f'[data-spot="{spot}"]')
    assert finish(learner, test) == "2"
    learner.click("#finish a:last-child")
    learner.wait_for("[data-course=test][data-stars='2']")
    learner.wait_for("#go-over:not([hidden])")
    assert learner.text("[data-rule]:not([hidden]) a") == "Numbers only rise"


@pytest.mark.slow
def test_from_the_quick_start_to_a_real_game(person, lesson_index):
    quick, test = (lesson_index.lessons["lost-cities", id] for id in ("quick-start", "test"))
    learner = person("/ru/", PHONE)
    learner.click(".quick-start a")
    assert finish(learner, quick) == "3"

    learner.open("/en/")
    assert learner.text(".hello") == "Welcome back!"
    learner.click("[data-next]")
    take_the_test_with_one_miss(learner, test)
    assert learner.attribute("[data-course=quick-start]", "data-stars") == "3"

    learner.click("[data-rule]:not([hidden]) a")
    assert learner.step == "rising"
    learner.click("[data-advance]")
    learner.click("[data-rule]:not([hidden]) .button")
    for spot in ("you.hand.G8", "you.column.G"):
        learner.click(f'[data-spot="{spot}"]')
    learner.open("/en/lost-cities/")
    assert learner.has("#go-over[hidden]")

    learner.click("[data-real-game] h3 a")
    learner.click("[data-action=new-game]")
    game = learner.url
    learner.open("/en/lost-cities/")
    learner.wait_for("[data-saved-game]")
    learner.click("[data-saved-game] .button")
    assert learner.url == game


@pytest.mark.slow
@pytest.mark.xdist_group("export")
@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_from_a_stick(request, engine, exported, lesson_index):
    learner = request.getfixturevalue(f"in_{engine}")((exported / "en/index.html").as_uri())
    learner.click(".ways a")
    learner.click("[data-course=test]")
    take_the_test_with_one_miss(learner, lesson_index.lessons["lost-cities", "test"])
    learner.click("#clear", stay=True)
    learner.click("#forget")
    learner.wait_for("[data-stop='lost-cities/walkthrough'][aria-current]")
    assert not learner.has("[data-stars]")


def test_the_heaviest_first_visit_is_under_150_kb(whole_chromium, server):
    phone = Phone(whole_chromium)
    phone.page.goto(f"{server.url}/ru/")
    home = sum(phone.fetched())
    phone.page.click(".game .primary:visible")
    lesson = sum(phone.fetched())
    phone.page.close()
    assert 0 < home < home + lesson < 150_000
