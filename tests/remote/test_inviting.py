import pytest
import segno

from tests.helpers import is_russian, visitor_with
from tests.remote.table import Friend
from tutorial.network import is_private


def test_the_game_waits_until_a_friend_takes_the_seat(invite):
    table = invite()
    host = table.host
    assert (host.title, host.hand) == ("Waiting for players", [])
    assert host.client.get(host.poll).status_code == 204
    friend = table.join()
    assert host.open(host.poll).title == "Your turn"
    assert friend.title == "Your friend’s turn"
    assert len(host.hand) == len(friend.hand) == 8


def test_a_preview_of_the_link_takes_nothing(invite):
    table = invite()
    before = table.stored
    for method in ("GET", "HEAD"):
        Friend(table.app).open(table.invitation, method=method)
    assert table.stored == before
    assert table.arrive().title == "You are invited to play"


def test_the_second_to_press_is_told_that_the_seat_is_taken(invite):
    table = invite()
    late = table.arrive()
    table.join()
    assert late.do("take-seat").text("h1") == "Every seat is taken"
    assert not late.has("[data-spot], [data-poll], [data-action=take-seat]")


def test_a_double_tap_takes_one_seat(invite):
    table = invite("castles", players="3")
    friend = table.arrive()
    button = friend.one("[data-action=take-seat]")
    friend.click(button).click(button)
    assert [sitter.is_free for sitter in table.stored.remote.sitters] == [False, False, True]


def test_the_host_cannot_sit_down_twice(invite):
    table = invite()
    assert table.host.open(table.invitation).has("[data-invite]")
    assert table.host.post("/join").has("[data-invite]")


def test_each_reads_in_their_own_language(invite):
    table = invite()
    friend = table.join("ru")
    table.host.take_a_turn()
    assert table.host.text("#log").startswith("You drew")
    assert is_russian(friend.look().text("#log"))
    assert friend.title == "Ваш ход"


def test_a_browser_that_kept_no_cookie_is_left_with_its_private_link(invite):
    table = invite()
    forgetful = Friend(table.app)
    forgetful.client = table.app.test_client(use_cookies=False)
    link = forgetful.open(table.invitation).do("take-seat").response.request.path
    assert "must allow cookies" in forgetful.text("main")
    assert len(Friend(table.app).open(link).do("carry-seat").hand) == 8


def test_a_private_link_carries_the_seat_once_its_button_is_pressed(table, host):
    hand, laptop = host.hand, Friend(table.app).open(host.private_link)
    button = laptop.one("[data-action=carry-seat]")
    assert laptop.open(host.url).hand == []
    assert laptop.click(button).sit().hand == hand
    assert laptop.take_a_turn().hand == host.look().hand


def test_a_private_link_takes_no_browser_out_of_its_own_seat(host, friend):
    link, hand = host.private_link, friend.hand
    assert "another seat" in friend.open(link, 409, method="POST").text("main")
    assert friend.look().hand == hand


@pytest.mark.parametrize("key", ["x", "None", "я" * 22])
def test_a_wrong_private_link_gives_no_seat(invite, key):
    table = invite()
    Friend(table.app).open(f"{table.host.url}/seat/{key}", 404, method="POST")


def test_in_castles_the_host_gives_any_seat_to_the_computer(invite):
    table = invite("castles", players="4")
    host = table.host
    host.click("#seat-1 [value=gentle]").click("#seat-3 [value=sharp]").click("#seat-1 button")
    friend = table.join()
    assert friend.text("h1") == "Waiting for players"
    friend.post("/seat", do="computer", seat=2, level="gentle")
    host.post("/seat", do="computer", seat=1, level="gentle")
    host.post("/seat", do="computer", seat=2, level="impossible")
    assert [sitter.level for sitter in table.stored.remote.sitters] == [None, None, None, "sharp"]
    host.click("#seat-2 [value=gentle]")
    assert table.mover in (host, friend)
    assert table.mover.has("[data-legal]")


def test_an_invitation_can_be_cancelled_by_its_host_until_the_game_begins(invite):
    unused, used = invite(), invite("castles", players="3")
    unused.host.do("cancel")
    assert "cancelled" in Friend(unused.app).open(unused.invitation, 404).text("main")
    guest = used.join()
    assert not guest.post("/cancel").has("[data-action=cancel]")
    used.host.look().do("cancel")
    assert "cancelled" in guest.open(guest.poll, 404).text("main")
    begun = invite()
    begun.join()
    assert begun.host.post("/cancel").has("[data-legal]")


def test_a_lesson_s_known_hands_are_not_dealt_to_a_friend(visitor):
    fields = {"against": "invite", "lesson": "walkthrough"}
    visitor.open("/en/lost-cities/play", 400, method="POST", data=fields)


def lobby_at(visitor, origin):
    url = f"{origin}/en/lost-cities/play"
    return visitor.open(url, method="POST", data={"against": "invite"})


def test_a_server_that_is_closed_says_so_above_the_link_and_says_what_to_type(visitor):
    lobby = lobby_at(visitor, "http://127.0.0.1:8123")
    assert "serve --lan --port 8123" in lobby.text("[data-reach=none]")
    assert lobby.page.select("[data-reach] ~ .link-out")
    assert lobby.page.select(".qr") == []


@pytest.mark.parametrize("addresses", [["10.0.0.7", "192.168.9.1"], []])
def test_an_open_server_gives_its_network_s_address(tmp_path, monkeypatch, addresses):
    monkeypatch.setattr("tutorial.web.common.phone_access.network_addresses", lambda: addresses)
    visitor = visitor_with(tmp_path)
    visitor.client.application.config["LISTENS_EVERYWHERE"] = True
    lobby = lobby_at(visitor, "http://127.0.0.1:8123")
    if addresses:
        assert lobby.one("[data-invite]")["data-invite"].startswith("http://10.0.0.7:8123/invite/")
        assert "same Wi-Fi" in lobby.text("[data-reach=nearby]")
        assert "http://192.168.9.1:8123/invite/" in lobby.text("#troubles")
    else:
        assert "on no network" in lobby.text("[data-reach=none]")


def test_a_public_server_needs_no_warning_and_its_code_holds_the_link(visitor):
    lobby = lobby_at(visitor, "https://games.example.org")
    link = lobby.one("[data-invite]")["data-invite"]
    assert link.startswith("https://games.example.org/invite/")
    assert lobby.page.select("[data-reach]") == []
    assert segno.make(link).svg_inline(omitsize=True, light="#fff", border=3) in lobby.response.text


@pytest.mark.parametrize("host", ["192.168.1.4", "100.64.0.9", "fd00::1", "laptop", "laptop.local"])
def test_these_cannot_be_opened_from_afar(host):
    assert is_private(host)
