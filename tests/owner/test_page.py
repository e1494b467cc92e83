"""The owner's page, and who reaches it."""

import io
import os
import re
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from zipfile import ZipFile

import pytest

from tests.helpers import Visitor, guide_blocks, run, visitor_with, write_po
from tests.robustness.site import Switch, routes
from tutorial.owner_key import owner_key
from tutorial.store.feedback import Feedback, all_feedback, save_feedback
from tutorial.web.app import services_of
from tutorial.web.common.ownership import Ownership

LESSON = guide_blocks("lesson-format.md", "toml")[0]
LET_IN = "[data-action=let-phones-in]"
OWNERS_ROUTES = [route for route in routes("GET", "POST") if route[2].startswith("owner.")]


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def arrive(tmp_path, data, monkeypatch):
    """The owner of an app that is set up as `serve` does it."""
    monkeypatch.setattr("tutorial.web.common.phone_access.network_addresses", lambda: ["10.0.0.7"])

    def at_the_page(open_folder=None, **settings):
        owner, key = visitor_with(tmp_path, **settings), owner_key(data)
        owner.client.application.config["OWNERSHIP"] = Ownership(key, True, Switch(), open_folder)
        return owner.open(f"/owner?key={key}")

    return at_the_page


def stranger_to(owner):
    return Visitor(owner.client.application)


def database_of(visitor):
    return services_of(visitor.client.application).database


def rate(owner, rating, comment="", lesson="walkthrough"):
    said = Feedback(game="lost-cities", lesson=lesson, locale="ru", rating=rating, comment=comment)
    save_feedback(database_of(owner), said)


def backup_of(owner):
    return ZipFile(io.BytesIO(owner.client.get(owner.one("[data-action=backup]")["href"]).data))


def test_the_key_is_private_and_the_same_for_all_who_start_at_once(data):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(owner_key, [data] * 8))
    assert owner_key(data) == key
    assert stat.S_IMODE((data / "owner.key").stat().st_mode) == 0o600


def test_an_emptied_file_gets_a_new_key(data):
    old = owner_key(data)
    (data / "owner.key").write_text("")
    assert owner_key(data) == owner_key(data) != old


def test_the_link_leaves_its_key_in_a_cookie_alone(arrive, data):
    owner = arrive()
    assert owner.response.request.url == "http://localhost/en/owner"
    assert owner.response.headers["Cache-Control"] == "no-store"
    assert owner_key(data) not in owner.response.text
    assert owner.open("/en/teach").click("[data-action=manage]").text("h1") == "Manage First Turn"


def test_nobody_else_gets_in_though_they_come_from_loopback(arrive, data):
    stranger = stranger_to(arrive())
    for wrong in ("", "я", owner_key(data)[:-1]):
        assert "Manage it at" in stranger.open(f"/owner?key={wrong}", 403).text("main")
        stranger.client.set_cookie("owner", wrong)
        for method, rule, _ in OWNERS_ROUTES:
            stranger.open(rule.replace("<locale>", "en"), 403, method=method, data={"phones": "in"})
    assert stranger.open("/en/teach").page.select("[data-action=manage]") == []
    assert "Ask whoever runs it" in stranger.text(".warn")


def test_an_app_with_no_key_has_no_owner(visitor):
    visitor.open("/owner?key=", 403)


def test_the_servers_paths_go_by_the_key(arrive, data):
    owner = arrive()
    assert str(data) in owner.open("/en/translate?code=de").text("[data-folder]")
    for page in ("/en/translate?code=de", "/en/teach"):
        assert str(data) not in stranger_to(owner).open(page).response.text


def test_behind_a_proxy_the_link_works_under_the_sites_own_address(arrive, data):
    client = arrive(proxies=1).client.application.test_client()
    passed_on = {"For": "192.0.2.7", "Proto": "https", "Host": "school.example", "Prefix": "/games"}
    headers = {f"X-Forwarded-{name}": value for name, value in passed_on.items()}
    assert client.get("/en/owner", headers=headers).status_code == 403
    reply = client.get(f"/owner?key={owner_key(data)}", headers=headers)
    assert reply.location == "/games/en/owner"
    assert "Secure; HttpOnly; Path=/games" in reply.headers["Set-Cookie"]


@pytest.mark.parametrize(
    ("page", "form", "then"),
    [
        ("/ru/owner", None, "[data-action=keep-phones-out]"),
        ("/ru/teach", None, "[data-action=start-class]"),
        ("/ru/teach", {"lesson": "lost-cities/walkthrough"}, "#over-join .qr"),
        ("/ru/lost-cities/play", {"against": "invite"}, "[data-invite^='http://10.0.0.7/']"),
    ],
)
def test_the_button_is_beside_each_warning_and_leads_back_there(arrive, page, form, then):
    owner = arrive().open(page, method="POST" if form else "GET", data=form)
    here = owner.response.request.path
    owner.click(LET_IN)
    assert owner.response.request.path == here
    assert owner.page.select(then)
    assert owner.page.select(LET_IN) == []


def test_a_player_who_is_not_the_owner_is_told_whom_to_ask(arrive):
    player = stranger_to(arrive())
    player.open("/en/lost-cities/play", method="POST", data={"against": "invite"})
    assert "Ask whoever runs it" in player.text("[data-reach=none]")
    assert player.page.select(f"{LET_IN}, code") == []


@pytest.mark.parametrize("back", ["//example.org", "https://example.org", "\\a\r\nb"])
def test_the_way_back_stays_on_the_site(arrive, back):
    reply = arrive().client.post("/en/owner/phones", data={"phones": "in", "back": back})
    assert reply.location.startswith("/en/")


def test_a_port_that_cannot_be_had_is_explained(arrive, monkeypatch):
    def refuse(*_):
        raise OSError(98, "Address already in use")

    monkeypatch.setattr(Switch, "turn", refuse)
    assert "Address already in use" in arrive().click(LET_IN, 409).text("main")


def test_the_ratings_are_summed_up_and_download_as_the_command_prints_them(arrive):
    owner = arrive()
    assert "Nobody has rated" in owner.text("#ratings")
    rate(owner, 5)
    rate(owner, 4, "<b>Здорово</b>")
    rate(owner, None, "=1+1", lesson="deleted")
    owner.open("/ru/owner")
    assert [cell.text for cell in owner.page.select("#ratings tbody td")] == ["2", "4,5"]
    assert [p.text for p in owner.page.select(".comments p")] == ["=1+1", "<b>Здорово</b>"]
    table = owner.click("[data-action=export-ratings]").response.data
    assert table == run("feedback").stdout_bytes


def test_a_backup_unpacked_into_an_empty_folder_brings_everything_back(arrive, data, tmp_path):
    owner = arrive()
    rate(owner, 5, "Still in the write-ahead log")
    write_po(data / "locales", "de", "")
    (data / "lessons").mkdir()
    (data / "lessons/мой.toml").write_text(LESSON, encoding="utf-8")
    (data / "lessons/shortcut").symlink_to(data / "owner.key")
    with closing(sqlite3.connect(data / "firstturn.sqlite3")) as writer:
        writer.execute("DELETE FROM feedback")  # It is never committed.
        backup = backup_of(owner)
    assert not any(owner_key(data).encode() in backup.read(name) for name in backup.namelist())
    backup.extractall(tmp_path / "new/data")
    restored = visitor_with(tmp_path / "new").open("/de/lost-cities/мой/")
    assert all_feedback(database_of(restored)) == all_feedback(database_of(owner)) != []


def test_with_postgresql_the_page_says_what_the_backup_lacks(arrive):
    owner = arrive(database="postgresql://me:hunter2@/school?host=/nowhere")
    assert "no classes, games or ratings" in owner.text("#backup .warn")
    assert "cannot reach its database" in owner.text("#ratings")
    assert "hunter2" not in owner.response.text
    assert backup_of(owner).namelist() == ["lessons/", "locales/"]


def test_the_page_names_what_is_kept_outside_the_data_folder(arrive, tmp_path):
    owner = arrive(lessons=tmp_path, database=f"sqlite:///{tmp_path}/club.db")
    assert owner.text("#backup .warn code") == str(tmp_path)
    assert owner.text("#backup ol code") == str(tmp_path / "club.db")
    assert "firstturn.sqlite3" in backup_of(owner).namelist()


def test_files_put_in_the_opened_folder_are_listed_at_once_with_their_faults(arrive, data):
    opened = []
    owner = arrive(open_folder=lambda path: opened.append(path) or 0)
    owner.click("[data-action=open-folder]")
    assert opened == [str(data)]
    (data / "lessons/mine.toml").write_text(LESSON, encoding="utf-8")
    (data / "lessons/broken.toml").write_text("not a lesson")
    write_po(data / "locales", "de", 'msgid "Next"\nmsgstr "Weiter\n')
    faults = [fault.text for fault in owner.open("/en/owner").page.select("#folder .warn b")]
    files = [re.search(r"[\w/-]+\.\w+", fault)[0] for fault in faults]
    assert files == ["broken.toml", "de/lost-cities.po"]
    assert owner.text("#languages a") == "Deutsch"
    assert owner.click("#lessons a").response.request.path.startswith("/en/lost-cities/mine/")


def test_a_name_in_an_old_charset_breaks_neither_a_page_nor_the_backup(arrive, data):
    (data / "lessons").mkdir(parents=True)
    for name in ("да.toml", "но.toml"):
        (data / "lessons" / os.fsdecode(name.encode("cp866"))).write_text("not a lesson")
    owner = arrive()
    assert len({name for name in backup_of(owner).namelist() if name.endswith(".toml")}) == 2
    assert ".toml, line 1" in owner.open("/en/").text(".faults")


def test_where_no_file_manager_opens_the_path_is_given(arrive, data):
    owner = arrive(open_folder=lambda path: 1)
    assert str(data) in owner.click("[data-action=open-folder]", 409).text("main")


@pytest.mark.parametrize("command", [["check"], ["export", "out"], ["locale", "status"]])
def test_every_command_reads_the_data_folders_lessons(data, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (data / "lessons").mkdir(parents=True)
    (data / "lessons/broken.toml").write_text("not a lesson")
    assert "broken.toml" in run(*command).output
