"""What is cached, by us and by others, and what is compressed."""

import gzip
import re

import polib
import pytest
from flask import template_rendered

from tests.classroom.room import Room
from tests.helpers import Visitor, lesson_path, visitor_with, write_po
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app
from tutorial.web.common import content as content
from tutorial.web.common.static_files import slimmed

GZIP = {"Accept-Encoding": "gzip"}
STEP = lesson_path("play-red-4")


@pytest.fixture
def app(tmp_path, monkeypatch):
    # A file that has only just changed turns the cache off, which would hide its faults here.
    monkeypatch.setattr("tutorial.changes._COARSEST_CLOCK", -1)
    for folder in ("locales", "lessons"):
        (tmp_path / folder).mkdir()
    return create_app(GAMES, Settings(tmp_path, None, tmp_path / "locales", tmp_path / "lessons"))


@pytest.fixture
def drawn(app):
    names = []

    def note(sender, template, **_):
        names.append(template.name)

    with template_rendered.connected_to(note, app):
        yield names


def test_a_browser_that_has_a_step_is_only_told_so(app):
    first = app.test_client().get(STEP, headers=GZIP)
    assert first.headers["Cache-Control"] == "public, no-cache"
    assert first.headers["Vary"] == "Accept-Encoding"
    for headers in (GZIP, {}):
        known = {**headers, "If-None-Match": first.headers["ETag"]}
        again = app.test_client().get(STEP, headers=known)
        assert again.status_code == 304
        assert again.data == b""


@pytest.mark.parametrize("accepted", ["", "identity", "gzip;q=0", "br"])
def test_only_those_who_ask_get_it_compressed(app, accepted):
    packed = app.test_client().get(STEP, headers=GZIP)
    plain = app.test_client().get(STEP, headers={"Accept-Encoding": accepted})
    assert (gzip.decompress(packed.data), plain.content_encoding) == (plain.data, None)


def test_a_browser_can_download_a_catalogue(app):
    headers = {"Accept-Encoding": "gzip, deflate, br, zstd"}
    reply = app.test_client().get("/en/translate/de/lost-cities.po", headers=headers)
    assert reply.status_code == 200
    assert polib.pofile(reply.text).find("Learn by playing")


def test_a_public_page_is_the_same_for_everyone(app, tmp_path):
    room = Room(app)
    pupil, stranger = room.join("ru"), visitor_with(tmp_path / "elsewhere")
    for path in (STEP, "/en/", "/en/castles/rules", "/en/teach/castles/walkthrough/slides/3/open"):
        seen = pupil.open(path, headers={"Accept-Language": "ru", "HX-Request": "true"}).response
        assert (seen.cache_control.public, "Set-Cookie" in seen.headers) == (True, False)
        assert seen.get_etag() == stranger.open(path).response.get_etag()
    assert pupil.open(STEP.replace("/en/", "/ru/")).response.get_etag() != seen.get_etag()


def test_a_persons_page_is_kept_by_nobody(app):
    room = Room(app)
    player = Visitor(app).open("/en/castles/play").click("[data-action=new-game]")
    replies = [room.join().response, player.response, room.teacher.open("/en/teach").response]
    replies += [room.look(page).response for page in ("presenter", "notes", "results")]
    assert all(reply.cache_control.no_store and "ETag" not in reply.headers for reply in replies)
    notes = room.teacher.client.get(f"{room.url}/notes", headers=GZIP)
    assert (notes.content_encoding, "key=" in notes.text) == (None, True)


def test_an_edition_is_not_trusted_while_a_file_is_fresh(tmp_path, monkeypatch):
    write_po(tmp_path, "de", "")
    monkeypatch.setattr("tutorial.changes._COARSEST_CLOCK", 3600 * 10**9)
    assert not content.Content(GAMES, Settings(locales=tmp_path)).is_current()


def test_static_files_are_kept_for_good_under_their_fingerprint_alone(app):
    sheet = Visitor(app).open(STEP).one("link[href$='site.css']")["href"]
    font = sheet.replace("site.css", "fonts/alegreya-700-latin.woff2")
    client = app.test_client()
    assert all(client.get(path).cache_control.immutable for path in (sheet, font))
    assert client.get(sheet, headers=GZIP).content_encoding == "gzip"
    for path in ("/static/site.css", re.sub(r"v-\w+", "v-old", sheet)):
        reply = client.get(path)
        assert (reply.data, reply.cache_control.no_cache) == (client.get(sheet).data, True)


@pytest.mark.parametrize(
    ("name", "media_type"),
    [
        ("vendor/htmx.min.js", "text/javascript"),
        ("castles/board.css", "text/css"),
        ("lost-cities/art/back.svg", "image/svg+xml"),
        ("fonts/alegreya-700-latin.woff2", "font/woff2"),
    ],
)
def test_a_static_file_has_its_type_whatever_the_system_says(
    tmp_path, monkeypatch, name, media_type
):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_, **__: ("text/plain", None))
    assert visitor_with(tmp_path).client.get(f"/static/{name}").mimetype == media_type


@pytest.mark.parametrize(
    "name", ["nothing.css", "castles", "castles/", "castles/../../app.py", "я"]
)
def test_what_is_no_static_file_is_not_found(app, name):
    assert "not on the map" in Visitor(app).open(f"/static/{name}", 404).text("main")


FORWARDED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "school.example",
    "X-Forwarded-Prefix": "/learn",
}


def test_behind_a_proxy_links_and_cookies_stay_under_its_path(tmp_path):
    client = visitor_with(tmp_path, proxies=1).client
    client.get(STEP)
    links = re.findall(r'(?:href|src|action)="(.*?)"', client.get(STEP, headers=FORWARDED).text)
    assert {link.split("/")[1] for link in links} == {"learn"}
    started = client.post("/en/teach", data={"lesson": "castles/walkthrough"}, headers=FORWARDED)
    assert {"Secure", "Path=/learn"} < set(started.headers["Set-Cookie"].split("; "))


def test_otherwise_those_headers_are_ignored(app):
    client = app.test_client()
    assert client.get(STEP, headers=FORWARDED).text == client.get(STEP).text


def test_a_crash_is_logged_without_the_games_address(app, monkeypatch, caplog):
    player = Visitor(app).open("/en/castles/play").click("[data-action=new-game]")
    path = player.response.request.path
    monkeypatch.delattr("tutorial.web.play.routes.turn_of")
    player.open(path, 500)
    assert ("/play/<id>" in caplog.text, path.rpartition("/")[2] in caplog.text) == (True, False)


@pytest.mark.parametrize(
    ("name", "source", "sent"),
    [
        ("a.css", b"/* Two\n   lines. */\na {\n  /* One. */ top: 0;\n}", b"\na {\n top: 0;\n}"),
        ("a.js", b'// Why.\n  go("http://b"); // How.', b'\ngo("http://b"); // How.'),
        ("a.svg", b"<svg>\n <!-- Sky. -->\n <g/>\n</svg>", b"<svg>\n\n<g/>\n</svg>"),
    ],
)
def test_indentation_and_leading_comments_are_not_sent(name, source, sent):
    assert slimmed(name, source) == sent


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.js", b"say(`One\n  // two`);"),
        ("a.js", b'say("One\\\n  two");'),
        ("a.js", b"/* One\n// two */ go();"),
        ("a.woff2", b"  // \n"),
    ],
)
def test_a_file_that_slimming_could_change_is_sent_whole(name, source):
    assert slimmed(name, source) == source
