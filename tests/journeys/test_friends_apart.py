"""Two friends, each at a device of their own."""

import json
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tests.browser.wifi import WiFi
from tests.helpers import run
from tests.journeys.layout import layout_faults
from tests.journeys.person import LAPTOP, PHONE

CARD = "[data-spot^='you.hand.'][data-legal]"
PLACE = "[data-legal]:is([data-spot^='you.column.'], [data-spot^='pile.'])"
DECK = "#deck[data-legal]"


def invite(host, *options):
    for selector in ("[value=invite]", *options):
        host.click(selector, stay=True)
    host.click("[data-action=new-game]")
    return urlsplit(host.hook("invite")).path


def sit_down(friend):
    friend.click("[data-action=take-seat]")
    return friend


def press(player, selector):
    """The page may come by itself, so it is waited for, and not reloaded."""
    player.wait_for(selector)
    player.click(selector)


def take_a_turn(player):
    for spot in (CARD, PLACE, DECK):
        press(player, spot)


def title(player):
    return player.run("() => document.title").split(" · ")[0]


def wait_for_title(player, words):
    player.wait_until(lambda: title(player) == words, words)


def test_a_move_a_take_back_a_resignation_and_a_rematch_all_arrive_unasked(person, in_chromium):
    host = person("/en/lost-cities/play", LAPTOP)
    friend = sit_down(in_chromium(invite(host), PHONE, language="ru"))
    assert title(friend) == "Ходит ваш друг"
    take_a_turn(host)
    wait_for_title(friend, "Ваш ход")
    assert layout_faults(friend) == []

    press(host, "[data-action=take-back]")
    press(friend, "[data-action=allow]")
    wait_for_title(host, "Your turn")
    assert host.attribute("#deck", "data-value") == "44"

    friend.click("[data-action=menu]")
    friend.click("[data-action=resign]")
    wait_for_title(host, "You win!")
    friend.click("[data-action=rematch]")
    host.wait_until(lambda: "would like a rematch" in host.text("#coach"), "the offer")
    host.click("[data-action=rematch]")
    take_a_turn(friend)
    wait_for_title(host, "Your turn")


@pytest.mark.slow
def test_a_match_survives_a_reload_a_lost_connection_and_a_restart_on_two_workers(
    in_chromium, serve
):
    """Two servers on one database are two workers, and each friend surely has their own."""
    first, second = serve(), serve()
    with closing(WiFi(second.url)) as wifi:
        host = in_chromium("/en/lost-cities/play", LAPTOP, server=first, reduced_motion="reduce")
        link = invite(host, "[name=length][value='3']")
        friend = sit_down(in_chromium(link, PHONE, server=wifi, reduced_motion="reduce"))

        def with_no_connection():
            wifi.fade()
            take_a_turn(host)
            friend.wait_for("#offline:not([hidden])")
            wifi.come_back()

        def in_mid_turn(mishap):
            press(host, CARD)
            press(host, PLACE)
            mishap()
            press(host, DECK)

        def restart():
            first.restart()
            second.restart()

        def play_until(selector):
            while not host.has(selector):
                mover = host.wait_until(
                    lambda: next((p for p in (host, friend) if p.has(f"{CARD}, {selector}")), None)
                )
                if mover.has(selector):
                    break
                take_a_turn(mover)
            for player in (host, friend):
                player.wait_for(selector)

        for mishap in (friend.reload, host.reload, restart):
            in_mid_turn(mishap)
            take_a_turn(friend)
        with_no_connection()
        for _ in range(2):
            play_until("[data-advance]")
            friend.click("[data-advance]")
            host.wait_until(lambda: host.step == friend.step)
            host.click("[data-advance]")
        play_until("[data-result]")

        assert host.hook("result") == friend.hook("result")
        record = friend.download("[data-action=export-record]")
        rounds = [json.loads(line)["scores"] for line in record.splitlines()]
        assert run("replay", "-", input=record).output.split() == [
            str(n) for r in rounds for n in r
        ]
        assert len(rounds) == 3
        assert sum(map(sum, rounds)) == sum(map(int, host.hook("result").split()))
        for player in (host, friend):
            player.click("[data-action=review]")
            assert player.has("svg.chart")
            player.errors.clear()  # Those of the outages.


def test_without_scripts_each_sees_the_other_s_move_by_reloading(in_chromium):
    host = in_chromium("/ru/castles/play", PHONE, javascript=False)
    link = invite(host, "[name=players][value='3']")
    host.click("#seat-2 [value=gentle]")
    friend = sit_down(in_chromium(link, PHONE, javascript=False))
    host.click("a.without-script")
    mover, other = (host, friend) if host.has("[data-legal]") else (friend, host)
    mover.click("#done")
    assert not other.has("[data-legal]")
    other.click("a.without-script")
    assert other.has("[data-legal]")


def test_only_the_newest_move_travels_and_a_hidden_tab_s_title_follows(in_chromium):
    host = in_chromium("/en/lost-cities/play")
    friend = sit_down(in_chromium(invite(host)))
    take_a_turn(host)
    take_a_turn(friend)
    friend.run("""() => {
      Object.defineProperty(document, 'hidden', {value: true});
      document.dispatchEvent(new Event('visibilitychange'));
      window.flown = [];
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames, ...rest) {
        if (frames.zIndex) flown.push(this.id);
        return animate.call(this, frames, ...rest);
      };
    }""")
    press(host, CARD)
    press(host, ".pile[data-legal]")
    friend.wait_until(lambda: friend.step == host.step)
    press(host, DECK)
    wait_for_title(friend, "Your turn")
    assert [spot.split(".")[0] for spot in friend.run("() => flown")] == ["pile", "opponent"]


def test_the_link_is_copied_on_plain_http(in_chromium, server):
    host = in_chromium(f"{server.classroom_url}/en/castles/play")
    invite(host)
    host.run("() => addEventListener('copy', () => { window.taken = String(getSelection()); })")
    host.click("#copy", stay=True)
    assert host.run("() => taken") == host.hook("invite")
    assert host.text("#copied") == "Copied."


def test_cancelling_leads_to_a_new_game_however_soon_the_poll_hears_of_it(in_chromium):
    host = in_chromium("/en/lost-cities/play")
    invite(host)

    def slowly(route):
        reply = route.fetch(max_redirects=0)
        host.page.wait_for_timeout(1500)
        route.fulfill(response=reply)

    host.page.route("**/cancel", slowly)
    host.click("[data-action=cancel]")
    assert host.has("[data-action=new-game]")
