"""Every link leads somewhere, and every download opens as what it claims to be."""

import pytest

from tests.journeys.crawler import Crawler, open_record, open_spreadsheet
from tests.journeys.person import PHONE


def teach_a_class(in_chromium):
    """A teacher at the presenter, and the pupil who has joined."""
    teacher = in_chromium("/en/teach")
    teacher.click("[data-action=start-class]")
    pupil = in_chromium(f"/join/{teacher.hook('class-code')}", PHONE, language="ru")
    pupil.click("[data-action=join]")
    return teacher, pupil


def finish_a_game(in_chromium):
    """Discards and draws until the round ends."""
    player = in_chromium("/en/lost-cities/play", reduced_motion="reduce")
    player.click("[data-action=new-game]")
    while not player.has("[data-result]"):
        choices = ("[data-advance]", ".deck[data-legal]", ".pile[data-legal]", "[data-legal]")
        with player.next_page():  # A real click waits for the table to come to rest.
            player.page.dispatch_event(next(filter(player.has, choices)), "click")
    return player


def test_a_teacher_downloads_the_results_in_mid_class(in_chromium):
    teacher, _ = teach_a_class(in_chromium)
    teacher.open(teacher.attribute("[data-action=results]", "href"))
    open_spreadsheet(teacher.download("[data-action=export-csv]"))


@pytest.mark.parametrize("locale", ["en", "ru"])
@pytest.mark.parametrize("game", ["lost-cities", "castles"])
def test_a_first_visit_is_under_150_kb(in_chromium, game, locale):
    page = in_chromium(f"/{locale}/{game}/walkthrough/", PHONE).page
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 150_000


@pytest.mark.slow
def test_every_link_that_a_stranger_can_reach(in_chromium, lesson_index):
    # A question leads on by a form, so each step is also a start.
    steps = [
        f"/{locale}/{game}/{name}/{step.id}"
        for locale in ("en", "ru")
        for (game, name), lesson in lesson_index.lessons.items()
        for step in lesson.steps
    ]
    crawler = Crawler(in_chromium("/"))
    starts = "/en/translate?language=de", "/ru/translate?language=de", "/", "/join", *steps
    # Each of those pages would start to make a ZIP. `test_the_download.py` opens one.
    crawler.crawl(*starts, within=lambda path: not path.endswith("/download"))
    assert crawler.broken == []
    assert crawler.downloads == {"po"}
    assert "/ru/castles/calculator" in crawler.paths
    assert "/ru/teach/lost-cities/drill/worksheet" in crawler.paths


@pytest.mark.slow
def test_every_link_in_a_running_class(in_chromium):
    teacher, pupil = teach_a_class(in_chromium)
    code = teacher.hook("class-code")
    for person, downloads in ((pupil, set()), (teacher, {"csv"})):
        crawler = Crawler(person)
        crawler.crawl(person.url, within=lambda path: code in path or path.startswith("/static/"))
        assert crawler.broken == []
        assert crawler.downloads == downloads


@pytest.mark.slow
def test_every_link_of_a_finished_game(in_chromium):
    player = finish_a_game(in_chromium)
    open_record(player.download("[data-action=export-record]"))

    crawler = Crawler(player)
    crawler.crawl(player.url, within=lambda path: "/play/" in path or path.startswith("/static/"))
    assert crawler.broken == []
    assert crawler.downloads == {"jsonl"}
    assert any("review" in path for path in crawler.paths)
