"""A drag comes to the same presses as taps, by mouse and by finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import LAPTOP, PHONE, STILL
from tests.classroom.room import Room
from tests.helpers import lesson_path
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.store.database import Database
from tutorial.store.games import StoredGame, add_game
from tutorial.web.app import create_app


class Hand:
    """Drags with a finger on a touch screen, and otherwise with the mouse."""

    def __init__(self, seen):
        self.page, self.requests = seen.page, []
        self.page.on("request", lambda r: r.resource_type == "fetch" and self.requests.append(r))
        self.has_touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        self.devtools = self.page.context.new_cdp_session(self.page)

    def middle(self, spot):
        box = self.page.locator(f'[id="{spot}"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def carry(self, *points):
        """From the first point through the others, without letting go."""
        for index, (x, y) in enumerate(points):
            if self.has_touch:
                self._touch("touchMove" if index else "touchStart", [{"x": x, "y": y}])
            else:
                self.page.mouse.move(x, y)
                if not index:
                    self.page.mouse.down()

    def let_go(self):
        self._touch("touchEnd", []) if self.has_touch else self.page.mouse.up()

    def drag(self, *spots):
        """Waits until all that the drag presses has been answered."""
        self.page.evaluate("addEventListener('presses:done', () => { window.isDone = true; })")
        self.page.evaluate("window.isDone = false")
        self.carry(*map(self.middle, spots))
        self.let_go()
        self.page.wait_for_function("() => isDone")

    def _touch(self, kind, points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.fixture(params=[LAPTOP, PHONE], ids=["mouse", "finger"])
def device(request):
    return request.param


@pytest.fixture
def game(server_data):
    setup = {"rounds": 1, "you": "R2 R9 R10 G5", "piles": "Y7"}
    stored = StoredGame(game="lost-cities", rules_version=1, setup=setup, level="sharp")
    add_game(Database(server_data), stored)
    return f"/en/lost-cities/play/{stored.id}"


def named(seen, selector):
    return seen.page.eval_on_selector_all(selector, "spots => spots.map(spot => spot.id)")


def test_a_card_goes_to_its_column_and_a_new_one_comes_from_the_deck(screen, device):
    seen = screen(lesson_path("play-green-wager"), **device)
    hand = Hand(seen)
    hand.drag("you.hand.GW", "you.column.G")
    assert seen.step == "first-draw"
    hand.drag("deck", "you.hand")
    assert seen.step == "rival-in-green"
    assert len(hand.requests) == 3


def test_a_wrong_drop_gets_the_page_that_taps_get(screen):
    seen = screen(lesson_path("play-green-wager"), **LAPTOP, **STILL)
    Hand(seen).drag("you.hand.GW", "pile.G")
    assert seen.page.url.endswith("play-green-wager?press=you.hand.GW&press=pile.G")
    assert seen.has("[data-verdict=off-script]")


def test_a_drop_on_nothing_or_back_in_its_place_changes_nothing(screen, device):
    seen = screen(lesson_path("play-green-wager"), **device, **STILL)
    hand, card = Hand(seen), seen.page.locator('[id="you.hand.GW"] .card')
    home = card.bounding_box()
    for end in ("heading", "you.hand.GW"):
        hand.carry(*map(hand.middle, ("you.hand.GW", "pile.G", end)))
        hand.let_go()
    seen.page.mouse.move(0, 0)
    assert card.bounding_box() == home
    seen.click('[id="you.hand.GW"]')
    assert len(hand.requests) == 1


def test_a_shaky_tap_is_one_tap(screen, device):
    seen = screen(lesson_path("play-green-wager"), **device, **STILL)
    hand = Hand(seen)
    x, y = hand.middle("you.hand.GW")
    with seen.swap():
        hand.carry((x, y), (x + 9, y))
        hand.let_go()
    assert named(seen, ".held") == ["you.hand.GW"]
    assert len(hand.requests) == 1


def test_the_rings_are_the_same_for_a_card_that_cannot_be_played(screen):
    seen = screen(lesson_path(lesson="test"), **LAPTOP, **STILL)
    hand = Hand(seen)
    for card in ("you.hand.G8", "you.hand.G6"):
        hand.carry(hand.middle(card), hand.middle("heading"))
        assert named(seen, ".drop-place") == ["you.column.G", "pile.G"]
        hand.let_go()
    assert named(seen, ".drop-place") == []


def test_a_card_that_may_not_be_picked_up_presses_no_pile(screen, game):
    seen = screen(game, **LAPTOP, **STILL)
    hand = Hand(seen)
    hand.drag("you.hand.R2", "you.column.R")
    hand.drag("you.hand.G5", "pile.Y")
    assert seen.has("[data-verdict=illegal]")
    assert seen.has('[id="pile.Y"] .card')
    hand.drag("pile.Y", "you.hand")
    assert seen.has('[id="you.hand.Y7"]')


def test_pulling_at_a_pile_does_not_discard_the_selected_card(screen, game):
    seen = screen(game, **LAPTOP, **STILL)
    seen.click('[data-spot^="you.hand.Y"]')
    hand = Hand(seen)
    hand.drag("pile.Y", "you.hand")
    assert hand.requests == []


def test_on_a_slow_link_a_whole_turn_can_be_dragged_before_the_first_reply(screen, game):
    seen = screen(game, **PHONE)
    hand, held_back = Hand(seen), []
    seen.page.route(f"**{game}", lambda route: held_back.append(route), times=1)
    for spots in (("you.hand.R2", "you.column.R"), ("pile.Y", "you.hand")):
        hand.carry(*map(hand.middle, spots))
        hand.let_go()
    seen.page.evaluate("new Promise(requestAnimationFrame)")
    held_back[0].continue_()
    expect(seen.page.locator('[id="you.hand.Y7"]')).to_be_visible()
    assert seen.has('[id="you.column.R"] .n2')


def test_a_lost_connection_puts_the_card_back_and_presses_no_column(screen):
    seen = screen(lesson_path("play-green-wager"), **LAPTOP, **STILL)
    hand = Hand(seen)
    seen.page.route("**/*?press=*", lambda route: route.abort())
    hand.drag("you.hand.GW", "you.column.G")
    expect(seen.page.locator("#offline")).to_be_visible()
    assert len(hand.requests) == 1
    assert seen.page.evaluate("document.getAnimations().length") == 0
    seen.errors.clear()


def test_a_pupil_votes_by_dragging(screen, server_data):
    room = Room(create_app(GAMES, Settings(data=server_data)))
    room.lead_to("play-red-2")
    pupil = screen(f"/en/join/{room.code}", **PHONE, **STILL)
    with pupil.page.expect_navigation():
        pupil.page.tap("[data-action=join]")
    pupil.page.wait_for_load_state()
    Hand(pupil).drag("you.hand.R2", "you.column.R")
    assert named(pupil, ".held") == ["you.hand.R2", "you.column.R"]
    assert room.votes() == 1


@pytest.mark.slow
@pytest.mark.xdist_group("export")
def test_in_an_export_a_drag_goes_from_file_to_file(screen, exported, device):
    start = (exported / "en/lost-cities/walkthrough/play-green-wager.html").as_uri()
    seen = screen(start, **device, **STILL)
    hand = Hand(seen)
    for spots, page in (
        (("you.hand.GW", "you.column.G"), "first-draw"),
        (("deck", "you.hand"), "rival-in-green"),
    ):
        hand.carry(*map(hand.middle, spots))
        hand.let_go()
        seen.page.wait_for_url(f"**/{page}*.html")
    seen.page.go_back()
    seen.page.go_back()
    assert seen.page.url == start
