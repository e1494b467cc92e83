import io
import random

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.screen import PHONE, STILL
from tests.helpers import lesson_path
from tutorial.store.database import Database
from tutorial.store.tables import games


@pytest.mark.slow
def test_from_the_walkthrough_through_the_test_into_a_match_and_its_review(
    screen, server_data, lesson_index
):
    seen = screen(lesson_path("finish", "ru"), **PHONE, **STILL)
    page, test = seen.page, lesson_index.lessons["lost-cities", "test"]

    def tap(selector):
        assert (
            seen.out_of_view(f"#task:not(.done) p, .tip, .warn, {selector}"),
            seen.overflow(),
        ) == (
            [],
            [0, 0],
        )
        with seen.swap():
            page.locator(selector).first.tap()

    def leave_by(selector):
        assert seen.violations() == []
        with page.expect_navigation():
            page.locator(selector).first.tap()

    leave_by(".next")
    page.keyboard.press("Space")
    assert not seen.has(".held")
    while seen.has("[data-advance]"):
        if seen.has("[name=answer]"):
            page.fill("[name=answer]", str(test.by_id[seen.step].question.answer))
        tap("[data-advance]")
    expect(page.locator(".result .known")).to_have_count(8)
    leave_by(".next")
    page.check("[name=length][value='3']")
    leave_by("[data-action=new-game]")
    # The server has shuffled at random. A seeded deal makes a failure repeatable.
    setup = test.game.sparring.shuffle(random.Random(1), {"length": "3"})
    with Database(server_data).transaction() as connection:
        this_game = games.update().where(games.c.id == page.url.rpartition("/")[2])
        connection.execute(this_game.values(setup=setup))
    page.reload()
    for _ in range(4):
        tap(".hint")
        tap(".slot[data-highlight]")
        tap("[data-legal][data-highlight]")
        assert seen.violations() == []
        tap(".deck")
        if seen.has("[data-advance]"):
            tap("[data-advance]")
    game = page.url.partition("?")[0]
    for round_number in (1, 2, 3):
        seen.play_out(game)
        page.goto(game)
        if round_number < 3:
            tap("[data-advance]")
    expect(page.locator("[data-result]")).to_be_in_viewport()
    leave_by("#controls [href*=review]")
    assert seen.overflow()[0] == 0
    leave_by(".every-turn a")
    tap("[data-advance]")
    leave_by("#controls .quiet")
    leave_by(".way-back")
    expect(page.locator("[data-result]")).to_be_in_viewport()
    leave_by("#controls [href$='/play']")
    expect(page.locator("[data-action=new-game]")).to_be_visible()


def test_friends_hand_over_and_the_home_page_finds_the_game_again(screen):
    seen = screen("/en/lost-cities/play", **PHONE)
    seen.page.check("[value=friend]")
    with seen.page.expect_navigation():
        seen.page.tap("[data-action=new-game]")
    assert seen.violations() == []
    for selector in ("[data-advance]", ".slot >> nth=0", ".pile[data-legal]", ".deck"):
        seen.click(selector)
    assert not seen.has(".card")
    seen.page.goto("/en/")
    seen.page.tap("text=Back to your game")
    expect(seen.page.locator("h1")).to_have_text("Player 2")
    for selector in ("[data-advance]", ".slot >> nth=0", ".column[data-legal]", ".deck"):
        seen.click(selector)
    seen.click("[data-advance]")
    expect(seen.page.locator("#log p").first).to_contain_text("You drew the")
    assert seen.out_of_view("#log p:first-child") == []


def test_the_calculator_keeps_its_place_and_the_rules_print_on_one_page(screen):
    seen = screen("/ru/lost-cities/calculator", **PHONE)
    for key in ("#key-R-1", "#key-R-12"):
        seen.page.tap(key)
    expect(seen.page.locator('[data-spot="you.score"]')).to_have_attribute("data-value", "-20")
    expect(seen.page.locator("#key-R-12")).to_be_in_viewport()
    assert seen.page.url.endswith("cards=RW,R10")
    assert seen.violations() == []
    seen.page.goto("/ru/lost-cities/rules")
    assert (seen.violations(), len(PdfReader(io.BytesIO(seen.page.pdf())).pages)) == ([], 1)


def test_a_finished_game_leaves_the_way_back_to_another_alone(screen):
    def new_game():
        seen.page.goto("/en/lost-cities/play")
        seen.page.click("[data-action=new-game]")
        seen.page.wait_for_selector("[data-legal]")
        return seen.page.url

    seen = screen("/en/", **STILL)
    seen.play_out(finished := new_game())
    under_way = new_game()
    seen.click(".hint")
    for spot in (".slot[data-highlight]", "[data-legal][data-highlight]:not(.slot)"):
        seen.click(spot)
    seen.page.goto(finished)
    assert seen.has("[data-result]")
    seen.page.goto("/en/")
    seen.page.click("[data-resume='lost-cities/play']")
    expect(seen.page).to_have_url(under_way)
