"""Somebody who has never seen the game learns it, and then takes its test."""

import pytest

from tests.journeys.layout import layout_faults
from tests.journeys.person import LAPTOP, PHONE

pytestmark = pytest.mark.slow

GAMES = ["lost-cities", "castles"]


def walk(learner, lesson, go_on):
    """Gives the steps that were seen. `go_on` gets the answer, if the page asks for one."""
    seen = [learner.step]
    while learner.has("[data-advance]"):
        question = learner.has("[name=answer]") and lesson.by_id[learner.step].question
        go_on(str(question.answer) if question else None)
        assert learner.hook("verdict") in (None, "right")
        seen.append(learner.step)
    return list(dict.fromkeys(seen))


def learn_and_pass(learner, lesson_index, game, choose, go_on):
    walkthrough, test = (lesson_index.lessons[game, name] for name in ("walkthrough", "test"))
    choose(f"a[href*='/{game}/walkthrough/']:not([hidden])")
    assert walk(learner, walkthrough, go_on) == list(walkthrough.by_id)
    choose(f"a[href*='/{game}/test/']")
    assert walk(learner, test, go_on) == list(test.by_id)
    assert learner.has(".known")
    assert not learner.has(".missed")


@pytest.mark.parametrize("game", GAMES)
def test_by_touch_in_russian(person, lesson_index, game):
    learner = person("/", PHONE, language="ru")
    if not learner.has("html[lang=ru]"):  # WebKit's language cannot be set.
        learner.click("a[hreflang=ru]")

    def tap_on(answer):
        assert layout_faults(learner) == [], learner.step
        if answer:
            learner.fill("[name=answer]", answer)
        learner.click("[data-advance]")

    learn_and_pass(learner, lesson_index, game, learner.click, tap_on)


def test_in_a_hurry_from_the_quick_start_to_the_score_pad_and_a_game(person, lesson_index):
    learner = person("/ru/", PHONE)
    lesson = lesson_index.lessons["lost-cities", "quick-start"]

    def tap_on(answer):
        assert layout_faults(learner) == [], learner.step
        if answer:
            learner.fill("[name=answer]", answer)
        learner.click("[data-advance]")

    learner.click("a[href*='/quick-start/']")
    assert walk(learner, lesson, tap_on) == list(lesson.by_id)
    learner.click("[data-coach] a[href$='/calculator']")
    assert learner.has("#name1")
    learner.back()
    learner.click("[data-coach] a[href$='/play']")
    learner.click("[data-action=new-game]")
    assert learner.has("[data-legal]")


@pytest.mark.parametrize("game", GAMES)
def test_by_keys_alone(person, lesson_index, game):
    learner = person("/en/", LAPTOP)

    def tab_to(selector):
        for _ in range(80):
            if learner.run("s => document.activeElement.matches(s)", selector):
                return learner.key("Enter")
            learner.key("Tab", stay=True)
        pytest.fail(f"Tab never reaches {selector} at {learner.url}")

    def key_on(answer):
        if answer:
            if not learner.run("() => document.activeElement.name === 'answer'"):
                learner.key("Space", stay=True)
            learner.type(answer)
            learner.key("Enter")
        elif learner.has("[data-advance][data-spot]:not([data-highlight])"):
            tab_to("[data-advance]")  # Space does not give a test's move away.
        else:
            learner.key("Space")

    learn_and_pass(learner, lesson_index, game, tab_to, key_on)
