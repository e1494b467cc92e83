"""Two friends on one device: only a deliberate act shows a hand."""

from contextlib import suppress

import pytest

from tests.helpers import lesson_path
from tests.journeys.person import LAPTOP, PHONE, Device

HAND = '[data-spot^="you.hand."]'
SCRIPTS = pytest.mark.parametrize("javascript", [True, False], ids=["scripts", "no scripts"])


def start(friend):
    friend.click("[value=friend]", stay=True)
    friend.click("[data-action=new-game]")
    return friend


def lift(friend):
    friend.wait_until(
        lambda: friend.run(
            "() => getComputedStyle(document.querySelector('.shield')).visibility === 'hidden'"
        ),
        "the shield to lift",
    )
    friend.click("[data-advance]")


def discard(friend):
    friend.click(HAND)
    friend.click(".pile[data-legal]")


def go_back(friend):
    """The hand must be gone from the moment that the page is back, not after a reload."""
    before = friend.run("() => [location.href, performance.timeOrigin]")
    with suppress(friend.NOT_YET):
        friend.run("() => history.back()")
    friend.wait_until(lambda: friend.run("() => [location.href, performance.timeOrigin]") != before)
    assert not friend.wait_until(lambda: [friend.has(HAND)])[0]
    friend.wait_for("h1")


def history_shows_no_hand(friend):
    assert not friend.has(HAND)
    while not friend.has("[data-action=new-game]"):
        go_back(friend)
        assert not friend.has(HAND)


def reload_read_the_rules_and_finish_the_turn(friend):
    lift(start(friend))
    friend.reload()
    assert friend.step == "hand-over"
    lift(friend)
    friend.click("[href$='/rules']")
    friend.click(".to-the-game")
    lift(friend)
    friend.click("[hreflang=ru]")
    lift(friend)
    discard(friend)
    friend.click(".deck")


def test_back_never_shows_the_other_hand(person):
    friend = person("/en/lost-cities/play", PHONE)
    reload_read_the_rules_and_finish_the_turn(friend)
    history_shows_no_hand(friend)


@pytest.mark.slow
def test_back_never_shows_the_other_hand_without_scripts(in_chromium):
    friend = in_chromium("/en/lost-cities/play", PHONE, javascript=False)
    reload_read_the_rules_and_finish_the_turn(friend)
    history_shows_no_hand(friend)


@SCRIPTS
def test_a_hand_left_in_mid_turn_is_covered_on_coming_back(in_chromium, javascript):
    friend = start(in_chromium("/en/lost-cities/play", LAPTOP, javascript=javascript))
    lift(friend)
    friend.page.wait_for_load_state("networkidle")  # A page that is still loading is never kept.
    friend.click(".brand")
    go_back(friend)
    assert friend.step == "hand-over"


@pytest.mark.parametrize(
    ("device", "javascript", "motion"),
    [(Device(412, 915, touch=True), True, "reduce"), (PHONE, False, "no-preference")],
)
def test_a_second_tap_on_the_very_button_does_not_lift_the_cover(
    in_chromium, device, javascript, motion
):
    friend = in_chromium(
        "/en/lost-cities/play", device, javascript=javascript, reduced_motion=motion
    )
    button = start(friend).page.locator("[data-advance]").bounding_box()
    lift(friend)
    discard(friend)
    # However slow this computer is, the tap then comes at once by the page's clock.
    devtools = friend.page.context.new_cdp_session(friend.page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    friend.click(".deck")
    requests = []
    friend.page.on("request", lambda request: requests.append(request.url))
    friend.page.touchscreen.tap(button["x"] + 20, button["y"] + 20)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    assert friend.text("h1") == "Player 2"
    lift(friend)
    assert friend.has(HAND)
    assert len([url for url in requests if "ready=" in url]) == 1


def test_a_double_tap_that_lifts_the_cover_presses_nothing_under_it(in_chromium):
    friend = start(in_chromium("/en/lost-cities/play", PHONE))
    button = friend.page.locator("[data-advance]").bounding_box()
    # However slow this computer is, the second tap then comes in time.
    friend.run(
        "() => { const after = setTimeout;"
        " window.setTimeout = (job, ms) => after(job, ms === 350 ? 60000 : ms); }"
    )
    lift(friend)
    centre = [button["x"] + button["width"] / 2, button["y"] + button["height"] / 2]
    assert friend.has(HAND)
    assert friend.run("at => document.elementFromPoint(...at).className", centre) == "fingertip"


def test_a_keyboard_lifts_the_cover_at_once(in_chromium):
    friend = start(in_chromium("/en/lost-cities/play", LAPTOP))
    friend.key("Space")
    assert friend.has(HAND)


def test_space_after_a_warning_thinks_again(in_chromium):
    player = in_chromium(lesson_path("finish"))
    player.click("[name=lesson]")
    player.click('[data-spot="you.hand.W9"]')
    player.click('[data-spot="you.column.W"]')
    assert player.text("h1") == "Are you sure?"
    player.key("Space")
    assert player.has('[data-spot="you.hand.W9"][data-legal]')
