"""Both calculators, on a phone with a slow or a broken connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE

SCORE = '[data-spot="you.score"]'


def slow_down(page):
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    speed = {"offline": False, "latency": 250, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", speed)


def selected(page):
    return page.eval_on_selector_all(".selected", "keys => keys.map(key => key.id)")


@pytest.fixture
def page(screen):
    return screen("/en/lost-cities/calculator", **PHONE).page


def test_taps_that_come_faster_than_the_replies_all_count(page):
    slow_down(page)
    for place in range(7, 13):  # Yellow 5 to 10.
        page.tap(f"#key-Y-{place}")
        page.wait_for_timeout(150)
    expect(page.locator(SCORE)).to_have_attribute("data-value", "25")
    assert page.url.endswith("cards=Y5,Y6,Y7,Y8,Y9,Y10")


def test_a_tap_straight_after_clearing_counts(page):
    page.tap("#key-Y-12")
    slow_down(page)
    page.tap("[data-clear]")
    page.tap("#key-Y-11")
    expect(page.locator(SCORE)).to_have_attribute("data-value", "-11")


def test_the_third_wager_stays_the_third_through_a_change_of_language(page):
    page.tap("#key-Y-3")
    expect(page.locator(SCORE)).to_have_attribute("data-value", "-40")
    assert selected(page) == ["key-Y-3"]
    page.tap("[hreflang=ru]")
    page.wait_for_url("**/ru/**")
    assert selected(page) == ["key-Y-3"]


def test_typed_cards_select_their_keys(page):
    page.fill("#cards", "r10 rw")
    expect(page.locator(SCORE)).to_have_attribute("data-value", "-20")
    assert selected(page) == ["key-R-1", "key-R-12"]
    assert page.input_value("#cards") == "r10 rw"


@pytest.mark.parametrize(
    ("game", "field", "typed", "spot", "result"),
    [
        ("lost-cities", "#cards", "Y10", "you.score", "-10"),
        ("castles", "#attacker", "1", "attacker.left", "0"),
    ],
)
def test_offline_it_says_so_shows_no_result_and_later_catches_up(
    screen, game, field, typed, spot, result
):
    seen = screen(f"/en/{game}/calculator", **PHONE)
    page = seen.page
    page.context.set_offline(True)
    page.fill(field, typed)
    expect(page.locator("#offline")).to_be_in_viewport()
    expect(page.locator("[data-value]")).to_have_count(0)

    page.context.set_offline(False)
    expect(page.locator(f'[data-spot="{spot}"]')).to_have_attribute("data-value", result)
    expect(page.locator("#offline")).to_be_hidden()
    seen.errors[:] = [error for error in seen.errors if "ERR_INTERNET_DISCONNECTED" not in error]


def test_a_reply_that_is_not_the_calculator_counts_as_no_connection(page):
    page.route("**/calculator?*", lambda route: route.fulfill(body="Sign in to the school Wi-Fi"))
    page.tap("#key-Y-12")
    expect(page.locator("#offline")).to_be_in_viewport()
    expect(page.locator("[data-value]")).to_have_count(0)
