"""Whatever is sent to any route, `Site.send` finds no crash, unsafe cookie or way off the site."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.robustness.odd import as_bytes, mostly, texts, tries
from tests.robustness.site import ROLES, Request, routes

HEADERS = {
    "HTTP_ACCEPT_ENCODING": ["gzip", "gzip;q=x", "*"],
    "HTTP_ACCEPT_LANGUAGE": ["ru", "*;q=", "en-" + "a" * 99],
    "HTTP_COOKIE": ["language=xx", 'pupil="\\000"', "teacher-=1", "teacher-1=\xff", "pupil=я"],
    "HTTP_HOST": ["example.org", "[::1]:80", "[", "a:b", "a:99999", "xn--", "a" * 3000],
    "HTTP_IF_NONE_MATCH": ["*", 'W/"'],
    "HTTP_RANGE": ["bytes=9-1", "bytes=99999999-"],
    "HTTP_ORIGIN": ["null", "http://localhost"],
    "HTTP_HX_REQUEST": ["true"],
    "CONTENT_TYPE": ["multipart/form-data", "multipart/form-data; boundary=a", "text/plain"],
    "CONTENT_LENGTH": ["1", "99999", "-1"],
    "QUERY_STRING": ["%", "=&=", "a=%ff", "\xff=я"],
}


def pairs(known, most):
    def with_value(name):
        return st.tuples(st.just(name), st.sampled_from(known[name]) | texts)

    return st.lists(st.sampled_from(sorted(known)).flatmap(with_value), max_size=most)


def header(text):
    """As a server hands it on."""
    return as_bytes(text).translate(None, b"\0\r\n").decode("latin-1")


@pytest.mark.parametrize(("method", "rule", "endpoint"), routes("GET", "POST"))
@pytest.mark.slow
def test_a_route_survives_odd_requests(site, method, rule, endpoint):
    @tries(4 if endpoint.startswith(("workbench.", "translate.", "translation.")) else 12)
    @given(st.data())
    def attempt(data):
        parts = {
            n: data.draw(mostly(values), n) for n, values in site.parts(rule, endpoint).items()
        }
        request = site.working(method, rule, endpoint, **parts)
        request.role = data.draw(mostly([request.role], st.sampled_from(ROLES)))
        request.fields[:0] = data.draw(pairs(site.fields(), 12))
        request.environ = {name: header(text) for name, text in data.draw(pairs(HEADERS, 1))}
        if site.send(request).status_code == 303 and endpoint == "present.delete":
            site.renew()

    attempt()


@pytest.mark.parametrize("endpoint", ["present.window"])
@pytest.mark.parametrize("host", ["xn--", "a..b", "a" * 99, "a." * 2000 + "a"], ids=range(4))
def test_a_host_that_is_no_name_is_refused(site, endpoint, host):
    request = Request("GET", f"/en/teach/{site.code}/presenter", [], environ={"HTTP_HOST": host})
    assert site.send(request).status_code == 400


@pytest.mark.parametrize("endpoint", ["learn.step"])
@pytest.mark.parametrize(("path", "status"), [("/en/lost-cities/test/", 200), ("/en/nothing", 404)])
def test_a_query_may_hold_bytes_that_are_no_text(site, endpoint, path, status):
    request = Request("GET", path, [], environ={"QUERY_STRING": "a=\xed\xff"})
    assert site.send(request).status_code == status


@pytest.mark.parametrize("endpoint", ["workbench.save"])
def test_the_workbench_takes_no_more_texts_than_it_has_fields(site, endpoint):
    request = site.working("POST", "/<locale>/workbench/<name>", endpoint)
    request.fields[:0] = [("text", "{")] * 12
    assert site.send(request).status_code in (409, 422)
