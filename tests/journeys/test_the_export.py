"""The export from `file://`, where Firefox gives each page a storage of its own."""

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("export")]


@pytest.fixture(params=["chromium", "firefox"])
def from_a_stick(request, exported):
    person = request.getfixturevalue(f"in_{request.param}")
    return lambda page: person((exported / page).as_uri())


def take_the_rest(learner, test):
    while learner.step != "result":
        if learner.has("[name=answer]"):
            learner.fill("[name=answer]", f"{test.by_id[learner.step].question.answer}分")
        learner.click("[data-advance]")
    learner.wait_for(".result .known")
    return learner.attributes(".result .missed", "data-task")


def test_a_miss_outlasts_back_and_going_over_it_but_not_a_new_try(from_a_stick, lesson_index):
    test = lesson_index.lessons["lost-cities", "test"]
    learner = from_a_stick("en/lost-cities/test/legal-play.html")
    for spot in ("you.hand.Y3", "you.column.Y"):
        learner.click(f'[data-spot="{spot}"]')
    learner.back()
    learner.back()
    assert take_the_rest(learner, test) == ["legal-play"]
    assert len(learner.attributes(".result .known", "data-task")) == 7

    learner.click(".missed a")
    assert learner.step == "rising"
    learner.click("[data-advance]")
    assert take_the_rest(learner, test) == ["legal-play"]

    learner.click("#controls .quiet")
    assert take_the_rest(learner, test) == []


def test_a_puzzle_answers_each_miss_and_remembers_the_first(from_a_stick, lesson_index):
    card, column = (
        lesson_index.lessons["lost-cities", "puzzles"].tasks[0].decision.solutions[0].presses[:2]
    )
    learner = from_a_stick("en/lost-cities/index.html")
    learner.click("[data-course=puzzles]")
    learner.click("[data-spot=deck]")
    assert learner.text("[data-verdict]") == (
        "Against the rules. A turn begins with playing or discarding. Drawing comes afterwards."
    )
    for spot in (card, column.replace("you.column", "pile")):
        learner.click(f'[data-spot="{spot}"]')
    assert learner.text("[data-verdict]").count("This move costs you") == 1
    while learner.step == "puzzle-1":
        learner.click("[data-advance]")
    result = learner.url.replace("puzzle-2", "done")
    learner.open(result).wait_for(".result .skipped")
    assert learner.attributes(".result .missed", "data-task") == ["puzzle-1"]

    learner.click("#controls .quiet")
    learner.click("[data-spot=deck]")
    learner.open(result).wait_for(".result .skipped")
    assert not learner.has(".result .missed")


def test_the_home_page_offers_to_resume(from_a_stick, exported):
    learner = from_a_stick("ru/lost-cities/walkthrough/hand.html")
    learner.click("[data-advance]")
    learner.open((exported / "ru/index.html").as_uri())
    learner.wait_for("[data-resume]:not([hidden])")
    learner.click("[data-resume]")
    assert learner.step == "deck"


def test_the_two_windows_follow_each_other_and_keep_the_hands(in_firefox, exported):
    slides = exported / "en/teach/lost-cities/walkthrough/slides"
    teacher = in_firefox((slides / "32/open.html").as_uri())
    teacher.key("KeyS", stay=True)
    teacher.wait_until(lambda: len(teacher.driver.window_handles) == 2, "the notes")
    projector, notes = teacher.driver.window_handles

    teacher.key("PageDown")
    teacher.click("[data-raise]", stay=True)
    teacher.driver.switch_to.window(notes)
    teacher.wait_for("[data-advance][href*='revealed'][href*='32-1']")
    teacher.key("PageDown")

    teacher.driver.switch_to.window(projector)
    teacher.wait_for(".groups li:not([hidden])")
    assert teacher.text(".groups") == "1 used the opponent’s wagers −154"
