import logging

import pytest

from tests.helpers import run, visitor_with, write_po
from tests.robustness.site import OWNERS_KEY, routes

ELSEWHERE = [
    {"HTTP_SEC_FETCH_SITE": "cross-site"},
    {"HTTP_SEC_FETCH_SITE": "same-site"},
    {"HTTP_ORIGIN": "http://localhost.example.org"},
    {"HTTP_ORIGIN": "null"},
]
WAYS_OUT = [
    "../secret",
    "..%2Fsecret",
    "..\\secret",
    "../../secret",
    "/example.org",
    "https://example.org",
    "\\example.org",
]

every_route = pytest.mark.parametrize(("method", "rule", "endpoint"), routes("GET", "POST"))


@every_route
def test_over_tls_a_route_works_and_only_our_own_pages_change_anything(
    site, method, rule, endpoint
):
    """If a new route fails here, tell `site.py` what it needs: the fuzzer must get in too."""
    request = site.working(method, rule, endpoint)
    if method == "GET":
        site.steer("own-pace")  # Here a pupil's page notes its place, but no answer.
        request.fields.append(("answer", "-98"))
    before = site.stored()
    for request.environ in ELSEWHERE if method == "POST" else ELSEWHERE[:1]:
        assert (site.send(request).status_code == 403) == (method == "POST")
    assert site.stored() == before
    request.environ = {"HTTP_SEC_FETCH_SITE": "same-origin", "wsgi.url_scheme": "https"}
    assert site.send(request).status_code < 400
    if rule.endswith("/class/<code>/<int:number>"):
        assert (site.stored() != before) == (method == "POST")


def test_no_route_takes_a_method_that_these_tests_leave_out():
    assert routes("PUT", "PATCH", "DELETE") == []


@pytest.mark.parametrize("endpoint", ["present.start"])
def test_the_cookie_that_makes_room_for_a_new_class_is_safe_too(site, endpoint):
    request = site.working("POST", "/<locale>/teach", endpoint)
    names = ["teacher-\xff", 'teacher-" x', *(f"teacher-{code}" for code in range(20))]
    request.environ = {"HTTP_COOKIE": "; ".join(f"{name}=key" for name in names)}
    assert len(site.send(request).headers.getlist("Set-Cookie")) > 1


@every_route
def test_no_part_of_an_address_leads_off_the_site_or_out_of_a_folder(site, method, rule, endpoint):
    outside = [site.folder / f"secret{suffix}" for suffix in ("", ".po", ".toml")]
    for file in outside:
        file.write_text('# Private\nmsgid "Private"\nmsgstr "Private"\n')
    (site.folder / "locales").mkdir(exist_ok=True)
    before = site.stored()[1]
    for name in site.parts(rule, endpoint):
        for way in (*WAYS_OUT, str(outside[0]), "../" * 20 + str(outside[0])):
            assert (
                b"Private"
                not in site.send(site.working(method, rule, endpoint, **{name: way})).data
            )
    written = site.stored()[1].items() - before.items()
    assert [path for path, _ in written if path.parent != site.folder / "locales/pl"] == []


def test_a_link_among_the_catalogues_hands_out_no_other_file(tmp_path):
    (secret := tmp_path / "secret").write_text("password = hunter2\n")
    folder = write_po(tmp_path / "locales", "de", "").parent
    (folder / "interface.po").symlink_to(secret)
    (folder / "teaching.po").mkdir()
    visitor = visitor_with(tmp_path, locales=folder.parent)
    for name in ("interface", "teaching"):
        text = visitor.client.get(f"/en/translate/de/{name}.po").text
        assert ("msgid" in text, "hunter2" in text) == (True, False)
    assert run("locale", "update", "--locales", folder.parent).exit_code == 1
    assert secret.read_text() == "password = hunter2\n"


@pytest.mark.parametrize("endpoint", ["site.home"])
@pytest.mark.parametrize("broken", ["sqlalchemy.Connection.execute", "jinja2.Template.render"])
def test_no_key_reaches_the_log_when_things_break(site, endpoint, broken, caplog, monkeypatch):
    requests = [site.working(*route) for route in routes("GET", "POST")]
    keys = [
        site.key,
        *(site.cookies[role].partition("=")[2] for role in ("pupil", "host", "owner")),
    ]
    keys += [site.invited.id, site.invited.remote.sitters[0].key, OWNERS_KEY]
    monkeypatch.setattr(site.app, "testing", False)
    monkeypatch.setattr("tutorial.web.common.errors.draw", lambda *_, **__: "")
    monkeypatch.setattr(broken, lambda *_, **__: 1 / 0)
    with caplog.at_level(logging.DEBUG):
        for request in requests:
            site.send(request)
    assert "ZeroDivisionError" in caplog.text
    assert [key for key in keys if key in caplog.text] == []


@pytest.mark.parametrize("url", ["nosuch://ann:hunter2@/db", "ann:hunter2@db", "a://b:hunter2@c:d"])
def test_nor_does_the_password_of_a_mistyped_database(tmp_path, caplog, url):
    visitor = visitor_with(tmp_path, database=url).open("/en/teach")
    page = visitor.click("[data-action=start-class]", 503).response.text
    assert caplog.text
    assert "hunter2" not in caplog.text + page + run("prune", "--database", url).output
