import pytest
from playwright.sync_api import expect

from tests.browser.screen import LAPTOP, PHONE, STILL
from tests.helpers import lesson_path

WRONG = [
    "play-red-4?press=you.hand.RW",
    "play-green-wager?press=you.hand.GW&press=pile.G",
    "discard-blue-wager?press=you.hand.BW&press=you.column.Y",
    "guess-the-score?answer=-154",
]


def settle(seen):
    """Gives a second request, if one was wrongly made, the time to land."""
    seen.page.wait_for_timeout(400)


def test_a_held_key_moves_one_step_and_arrows_go_both_ways(screen):
    seen = screen(lesson_path("columns"), **LAPTOP)
    with seen.swap():
        seen.page.keyboard.down("Space")
    seen.page.keyboard.down("Space")
    seen.page.keyboard.up("Space")
    settle(seen)
    assert seen.step == "hand"
    assert seen.has("[data-coach]:focus")
    seen.key("ArrowRight")
    assert seen.step == "deck"
    seen.key("ArrowLeft")
    assert seen.step == "hand"


def test_space_acts_once_on_a_focused_control_and_types_in_a_field(screen):
    seen = screen(lesson_path("hand"), **LAPTOP)
    seen.page.focus("[rel=prev]")
    seen.key("Space")
    settle(seen)
    assert seen.step == "columns"
    seen.page.goto(lesson_path("finish"))
    seen.page.focus("textarea")
    seen.page.keyboard.type("a b")
    seen.page.keyboard.press("ArrowLeft")
    settle(seen)
    assert (seen.step, seen.page.input_value("textarea")) == ("finish", "a b")


def test_a_double_click_is_one_step(screen):
    seen = screen(lesson_path("columns"), **LAPTOP)
    seen.page.dblclick("[data-advance]", delay=60)
    settle(seen)
    assert seen.step == "hand"


def test_reload_back_and_a_change_of_language_keep_the_step(screen):
    seen = screen(lesson_path("play-red-2"), **LAPTOP)
    seen.click("[data-advance]")
    seen.click("[data-advance]")
    with seen.swap():
        seen.page.go_back()
    assert seen.step == "play-red-2"
    seen.page.reload()
    seen.page.click("[hreflang=ru]")
    expect(seen.page.locator("html")).to_have_attribute("lang", "ru")
    assert (seen.step, seen.has('.held[data-spot="you.hand.R2"]')) == ("play-red-2", True)


@pytest.mark.parametrize("way_in", ["/", lesson_path()])
def test_coming_back_offers_to_resume(screen, way_in):
    seen = screen(way_in, **PHONE)
    expect(seen.page.locator("[data-resume$='cities/walkthrough']")).to_be_hidden()
    seen.page.goto(lesson_path("hand"))
    seen.click("[data-advance]")
    seen.page.goto(way_in)
    assert seen.violations() == []
    seen.page.click("[data-resume$='cities/walkthrough']")
    expect(seen.page.locator("[data-step]")).to_have_attribute("data-step", "deck")


def test_a_folded_explanation_stays_folded_and_leaves_the_instruction(screen):
    seen = screen(lesson_path("your-wagers"), **PHONE)
    seen.page.tap("#fold summary")
    seen.click("[data-advance]")
    expect(seen.page.locator("#explanation")).to_be_hidden()
    expect(seen.page.locator("#instruction")).to_be_visible()


def test_a_wrong_press_is_announced_and_the_keyboard_keeps_its_place(screen):
    seen = screen(lesson_path("play-red-2"), **LAPTOP)
    region = seen.page.query_selector("[role=status]")
    seen.page.focus('[data-spot="pile.Y"]')
    seen.key("Enter")
    assert "Against the rules" in region.inner_text()
    assert seen.has('[data-spot="pile.Y"]:focus')
    expect(seen.page.get_by_role("link", name="red 2 (highlighted)")).to_be_visible()


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_on_a_phone_a_verdict_leaves_the_instruction_and_target_in_view(screen, locale):
    seen = screen("/", **PHONE, **STILL)
    for address in WRONG:
        seen.page.goto(lesson_path(address, locale))
        assert seen.out_of_view("#instruction, [data-verdict], [data-advance], [rel=prev]") == []
        assert seen.violations() == []
        widths = seen.page.eval_on_selector_all(".slot", "cards => cards.map(c => c.offsetWidth)")
        assert min(widths) >= 40


@pytest.mark.parametrize("failure", ["offline", "500"])
def test_a_failed_request_is_told_and_changes_nothing(screen, failure):
    seen = screen(lesson_path("hand"), **LAPTOP)
    seen.page.route(
        "**/deck", lambda r: r.abort() if failure == "offline" else r.fulfill(status=500)
    )
    seen.page.click("[data-advance]")
    expect(seen.page.locator("#offline")).to_be_visible()
    assert (seen.step, seen.page.url.endswith("/hand")) == ("hand", True)
    seen.errors.clear()
    seen.page.unroute("**/deck")
    seen.click("[data-advance]")
    expect(seen.page.locator("#offline")).to_be_hidden()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_card_travels_briefly_unless_motion_is_reduced(screen, motion):
    seen = screen(
        lesson_path("play-green-wager?press=you.hand.GW"), **LAPTOP, reduced_motion=motion
    )
    seen.page.evaluate(
        """document.addEventListener('htmx:finally:swap', () => window.moving =
            document.getAnimations().map(a =>
                [a.effect.target.matches('.column .card'), a.effect.getTiming().duration]))"""
    )
    seen.click("[data-advance]")
    moving = seen.page.evaluate("moving")
    assert any(is_card for is_card, _ in moving) == bool(moving) == (motion != "reduce")
    assert all(duration < 300 for _, duration in moving)
    expect(seen.page.locator('[data-spot="you.score"] .number')).to_have_text("−40")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_other_pages_are_accessible_and_fit_a_narrow_screen(screen, scheme):
    seen = screen("/ru/", viewport={"width": 320, "height": 568}, color_scheme=scheme)
    assert (seen.violations(), seen.overflow()[0]) == ([], 0)
    seen.page.goto(lesson_path("nowhere", "ru"))
    assert (seen.violations(), seen.overflow()[0]) == ([], 0)
    seen.errors.remove(next(error for error in seen.errors if "404" in error))


def test_on_a_slow_link_a_quick_second_press_waits_for_the_first(screen):
    seen = screen(lesson_path("play-green-wager"), **LAPTOP, **STILL)
    held_back = []
    seen.page.route("**/*?press=*", lambda route: held_back.append(route))
    seen.page.click('[data-spot="you.hand.GW"]')
    seen.page.click('[data-spot="you.column.G"]')
    (first,) = held_back
    first.continue_()
    expect(seen.page.locator("[data-step]")).to_have_attribute("data-step", "first-draw")


def test_space_goes_on_after_a_click_has_folded_the_explanation(screen):
    seen = screen(lesson_path(), **LAPTOP)
    seen.page.click("#fold summary")
    seen.key("Space")
    assert seen.step == "welcome"


def test_a_card_taken_from_a_pile_leaves_face_up_and_no_copy_stays(screen):
    seen = screen(lesson_path("draw-after-discard"), **LAPTOP)
    seen.page.evaluate(
        """document.addEventListener('htmx:finally:swap', () =>
            window.leaving = document.querySelector('.pile .ghost').ariaLabel)"""
    )
    seen.click("[data-advance]")
    assert seen.page.evaluate("leaving") == "blue wager"
    expect(seen.page.locator(".ghost")).to_have_count(0)


def test_a_comment_outlasts_a_change_of_language_and_covers_no_table(screen):
    seen = screen(lesson_path("finish"), **PHONE)
    seen.page.fill("textarea", "Clear")
    seen.page.check("[name=rating][value='4']")
    seen.page.click("[hreflang=ru]")
    expect(seen.page.locator("html")).to_have_attribute("lang", "ru")
    expect(seen.page.locator("textarea")).to_have_value("Clear")
    expect(seen.page.locator("[name=rating][value='4']")).to_be_checked()
    assert not seen.has("#table #rating")


def test_a_miss_in_a_test_outlasts_the_back_button(screen):
    seen = screen(lesson_path(lesson="test"), **LAPTOP, **STILL)
    for _ in range(3):
        seen.click("[data-advance]")
    for spot in ("you.hand.BW", "you.column.B"):
        seen.click(f'[data-spot="{spot}"]')
    with seen.swap():
        seen.page.go_back()
    seen.click("[data-advance]")
    assert seen.step == "dead-card"
    assert "missed=dead-card" in seen.page.url


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_a_doubled_tap_on_next_cannot_ask_for_the_next_answer(screen, locale):
    solved = "legal-play?press=you.hand.G8&press=you.column.G"
    seen = screen(lesson_path(solved, locale, "test"), **PHONE, **STILL)
    onward = seen.page.locator("[data-advance]").bounding_box()
    seen.click("[data-advance]")
    reveal = seen.page.locator(".reveal").bounding_box()
    assert reveal["x"] + reveal["width"] < onward["x"]
