"""Both calculators, on a phone with a slow or a broken connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE, STILL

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


ONE_ROUND = "name1=Sasha&r1p1=Y9&r1p2=B8"


def offered_after(page, *queries):
    for query in (*queries, ""):
        page.goto(f"/en/lost-cities/calculator?{query}".rstrip("?"))
    return page.locator("#unfinished")


def test_an_unfinished_match_outlasts_a_single_sum_and_a_friends_result(page):
    offered_after(page, ONE_ROUND, "cards=R2", "r1p1=G2&r1p2=G3&last=1").tap()
    expect(page.locator("#news")).to_have_text("Sasha is ahead, and starts round 2")


def test_a_finished_match_is_not_offered(page):
    expect(offered_after(page, ONE_ROUND)).to_be_visible()
    offered_after(page, f"{ONE_ROUND}&last=1")
    assert page.evaluate("localStorage.length") == 0


def test_the_first_taps_are_offered_too(page):
    page.tap("#key-Y-12")
    expect(page.locator(SCORE)).to_have_attribute("data-value", "-10")
    offered_after(page).tap()
    expect(page.locator(SCORE)).to_have_attribute("data-value", "-10")


def test_going_on_before_the_reply_loses_no_tap_and_nor_does_back(page):
    slow_down(page)
    page.tap("#key-Y-12")
    page.tap("[data-advance]")
    expect(page.locator("#key-Y-12")).to_have_class("key taken")
    page.go_back()
    expect(page.locator(SCORE)).to_have_attribute("data-value", "-10")


def test_a_change_of_language_before_the_reply_loses_nothing(page):
    slow_down(page)
    page.tap("#key-Y-12")
    page.fill("#name1", "Ли")
    page.tap("[hreflang=ru]")
    expect(page.locator("#whose")).to_have_text("Раунд 1: Ли")
    assert selected(page) == ["key-Y-12"]


def test_giving_up_a_card_that_both_players_have_brings_back_the_score(page):
    page.goto("/en/lost-cities/calculator?r1p1=Y9&open=r1p2&cards=Y9,Y10")
    page.tap("#key-Y-11")
    expect(page.locator(SCORE)).to_have_attribute("data-value", "-10")
    expect(page.locator("#new-match")).to_have_attribute("href", "/en/lost-cities/calculator")


def test_a_name_is_used_as_it_is_typed_and_a_tap_keeps_it(page):
    page.fill("#name1", "Ли")
    page.tap("#key-Y-12")
    expect(page.locator("#whose")).to_have_text("Round 1: Ли")
    assert page.input_value("#name1") == "Ли"


@pytest.mark.parametrize(
    ("query", "scheme"),
    [(f"{ONE_ROUND}&open=r1p2&cards=RW", "dark"), (f"{ONE_ROUND}&last=1", "light")],
)
def test_the_pad_fits_a_phone_and_breaks_no_rule_of_access(screen, query, scheme):
    seen = screen(f"/ru/lost-cities/calculator?{query}", **PHONE, **STILL, color_scheme=scheme)
    assert seen.out_of_view(".scores, .primary:not([hidden])") == []
    assert seen.overflow()[0] == 0
    assert seen.violations() == []
