import shlex
from concurrent.futures import ThreadPoolExecutor
from ipaddress import IPv4Address
from types import SimpleNamespace

import pytest
import segno

from tests.classroom.room import Room, is_current
from tests.helpers import Visitor, visitor_with
from tutorial.network import default_routers

WRONG = "000000"


def test_forty_join_at_once_from_one_address_and_each_vote_counts(room):
    room.lead_to("first-draw")
    with ThreadPoolExecutor(8) as pool:
        pupils = list(pool.map(lambda _: room.join().press("deck"), range(40)))
    assert len({pupil.text(".name-tag") for pupil in (*pupils, room.join())}) == 41
    assert room.votes() == 40


def test_joining_twice_or_coming_back_is_the_same_seat(room):
    pupil = Visitor(room.app).open(f"/join/{room.code}")
    door = pupil.page
    name = pupil.click("[data-action=join]").text(".name-tag")
    pupil.page = door
    assert pupil.click("[data-action=join]").text(".name-tag") == name
    assert pupil.open(f"/join/{room.code}").text(".name-tag") == name
    assert room.look().text("[data-votes]") == "Joined: 1"


def test_a_code_as_pupils_type_it(room, visitor):
    for typed in (f" {room.code[:3]} {room.code[3:]}", f"{room.code[:3]}-{room.code[3:]}"):
        assert visitor.open("/join").click("form button", code=typed).one("[data-action=join]")
    assert "six digits" in visitor.open("/join").click("form button", 404, code="<b>").text(
        "[role=alert]"
    )


def test_the_register_number_is_asked_for_only_on_request(app, room):
    assert Visitor(app).open(f"/join/{room.code}").page.select("[name=number]") == []
    numbered = Room(app, numbers="on")
    assert "number from the class list" in numbered.join(status=422, number="Ann").text(
        "[role=alert]"
    )
    numbered.join(number=" 12 ")
    assert numbered.go("own-pace").text(".grid li > b").startswith("12 · ")


def test_a_full_class_says_so(room, monkeypatch):
    monkeypatch.setattr("tutorial.store.pupils.PUPIL_LIMIT", 1)
    room.join()
    assert "full" in room.join(status=409).text("main")


def guesses_until_stopped(client_for):
    statuses = (client_for().get(f"/en/join/{WRONG}").status_code for _ in range(200))
    return next(count for count, status in enumerate(statuses) if status == 429)


def test_a_school_that_mistypes_still_gets_in(room):
    for _ in range(40):
        Visitor(room.app).open(f"/join/{WRONG}", 404).open(f"/join/{room.code}").click(
            "[data-action=join]"
        )
    assert room.look().text("[data-votes]") == "Joined: 40"


def test_one_guesser_is_stopped_without_locking_out_the_school(room, visitor):
    visitor.open("/join")
    assert guesses_until_stopped(lambda: visitor.client) == 20
    visitor.open(f"/join/{room.code}", 429)
    assert room.join().step == "start"


def test_a_guesser_who_changes_cookies_is_stopped_too_and_the_class_carries_on(room):
    pupil = room.join()
    assert guesses_until_stopped(lambda: Visitor(room.app).open("/join").client) == 60
    assert pupil.open(f"/join/{room.code}").step == room.look().step == "start"


def adapters(**addresses):
    return [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in addresses.items()
    ]


@pytest.fixture
def on_two_networks(room, monkeypatch):
    found = adapters(
        lo="127.0.0.1",
        docker0="10.0.0.2",
        eth0="169.254.3.3",
        bridge100="192.168.9.1",
        wlan0="10.0.0.7",
    )
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    monkeypatch.setattr("tutorial.network._routers", lambda: [IPv4Address("10.0.0.1")])
    room.app.config["LISTENS_EVERYWHERE"] = True


def shows_qr_for(teacher, url):
    return (
        segno.make(url).svg_inline(omitsize=True, light="#fff", border=3) in teacher.response.text
    )


def test_the_qr_code_holds_the_address_that_has_a_router(room, on_two_networks):
    assert room.look().text(".address") == "10.0.0.7/join"
    assert shows_qr_for(room.teacher, f"http://10.0.0.7/join/{room.code}")
    assert all(words in room.teacher.text("#troubles") for words in ("firewall", "hotspot"))


def test_the_teacher_can_pick_another_address(room, on_two_networks):
    room.look().click("#troubles [value='http://192.168.9.1']")
    assert room.look().text(".address") == "192.168.9.1/join"
    assert shows_qr_for(room.teacher, f"http://192.168.9.1/join/{room.code}")


@pytest.mark.parametrize(
    "table",
    [
        "Iface\tDestination\tGateway\nwlan0\t00000000\t0100000A\t0003\nbr0\t0009A8C0\t00000000\t01",
        "          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.7     35\r\n"
        "      192.168.9.0    255.255.255.0         On-link      192.168.9.1    281\r\n",
        "default            10.0.0.1           UGScg       en0\n"
        "default            link#17            UCSIg       bridge100\n",
    ],
    ids=["Linux", "Windows", "macOS"],
)
def test_the_router_is_read_from_the_routing_table(table):
    assert default_routers(table) == [IPv4Address("10.0.0.1")]


def test_the_advice_for_phones_keeps_the_flags_and_shows_no_password(tmp_path):
    database = "postgresql://me:se/cret@/school?host=/nowhere"
    teacher = visitor_with(tmp_path, lessons=tmp_path / "my lessons", database=database)
    words = shlex.split(teacher.open("/en/teach", base_url="http://localhost:8001").text("code"))
    assert words[words.index("--lessons") + 1] == str(tmp_path / "my lessons")
    assert words[words.index("--port") + 1] == "8001"
    assert "--lan" in words
    assert "cret" not in teacher.response.text


def test_two_pupils_with_one_number_are_warned_and_so_is_the_teacher(app):
    room = Room(app, numbers="on")
    room.join(number="12")
    second = room.join(number="12")
    assert "already joined with the number 12" in second.text("[role=alert]")
    assert "same number: 12" in room.look().text(".lobby .warn:last-of-type")
    assert second.click("[data-action=join]", number="21").step == "start"
    assert "same number" not in room.look().text(".lobby")


def test_the_teacher_can_change_a_number_and_remove_a_seat(app):
    room = Room(app, numbers="on")
    room.lead_to("guess-the-score")
    room.join(number="12").answer("-118")
    twin = room.join(number="12").click("[data-action=join]", number="12").answer("-98")
    room.look("results").click(".pupils > li:first-child > form button", 422, number="x")
    room.teacher.click(".pupils > li:first-child > form button", number="3")
    assert [row["Number in the register"] for row in room.csv()] == ["3", "12"]
    room.teacher.click(".pupils > li:last-child [name=remove]")
    assert [row["Answer"] for row in room.csv()] == ["-118"]
    assert not is_current(twin)


@pytest.mark.parametrize(("listening", "advice"), [(False, "--lan"), (True, "on no network")])
def test_when_phones_cannot_reach_it_it_says_why(room, monkeypatch, listening, advice):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(lo="127.0.0.1"))
    room.app.config["LISTENS_EVERYWHERE"] = listening
    assert (advice in room.look().text(".warn"), room.teacher.page.select(".qr")) == (True, [])
    assert advice in room.teacher.open("/en/teach").text(".warn")


def test_a_public_servers_own_address_is_used(app):
    site = {"base_url": "https://school.example"}
    client = app.test_client()
    started = client.post("/en/teach", data={"lesson": "lost-cities/walkthrough"}, **site)
    assert "Secure; HttpOnly" in started.headers["Set-Cookie"]
    assert "https://school.example/join" in client.get(started.location, **site).text


def test_a_link_checker_does_not_join(room):
    Visitor(room.app).client.head(f"/join/{room.code}", follow_redirects=True)
    assert room.look().text("#count") == "Joined: 0"


def test_a_stale_page_does_not_remove_the_newcomer_who_came_after_a_removed_pupil(room):
    room.join()
    remove = room.look("results").one("[name=remove]")
    room.teacher.click(remove)
    newcomer = room.join()
    room.teacher.click(remove)
    assert newcomer.open(f"/en/class/{room.code}/").one(".name-tag")


def test_with_no_script_a_pupil_at_their_own_pace_can_find_that_the_class_was_called_back(room):
    room.go("own-pace")
    pupil = room.join()
    room.go("32/open")
    assert pupil.follow(".without-script a").step == "guess-the-score"
