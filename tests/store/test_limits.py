import pytest

from tests.helpers import lesson_path
from tutorial.store.database import now
from tutorial.web.common.limits import NEW_AN_HOUR

FORMS = {
    "class": ("/en/teach", {"lesson": "lost-cities/walkthrough"}),
    "game": ("/en/lost-cities/play", {"against": "friend"}),
    "rating": (lesson_path("finish"), {"rating": "5"}),
}


def test_processes_share_each_limit(url, app_on, monkeypatch):
    frozen = now()
    monkeypatch.setattr("tutorial.store.rate_limits.now", lambda: frozen)
    one, other = (app_on(url).test_client(use_cookies=False) for _ in range(2))
    for kind, (path, form) in FORMS.items():
        monkeypatch.setitem(NEW_AN_HOUR, kind, 2)
        statuses = [client.post(path, data=form).status_code for client in (one, other, one)]
        assert statuses == [303, 303, 429]
    guesses = [client.get("/en/join/000000").status_code for client in (one, other) * 11]
    assert guesses == [404] * 20 + [429] * 2


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("192.0.2.1", "192.0.2.2", 303),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", 303),
        ("2001:db8::1", "2001:db8:0:1::1", 303),
        ("2001:db8::1", "2001:db8::2", 429),
    ],
)
def test_who_counts_as_one_address(app_on, monkeypatch, first, second, status):
    monkeypatch.setitem(NEW_AN_HOUR, "class", 1)
    client, (path, form) = app_on(None).test_client(), FORMS["class"]
    client.post(path, data=form, environ_base={"REMOTE_ADDR": first})
    assert client.post(path, data=form, environ_base={"REMOTE_ADDR": second}).status_code == status
