"""The journeys prove nothing unless their browsers behave as users' do."""

import pytest

from tests.journeys.person import PHONE

LESSON = "/en/lost-cities/walkthrough/"


def test_a_failing_script_is_noticed(person):
    visitor = person(LESSON, PHONE)
    visitor.click("[data-advance]")
    assert visitor.errors == []
    # The page's own htmx throws at a selector that cannot be parsed.
    visitor.run("() => { setTimeout((window.wrappedJSObject ?? window).htmx.find, 0, '((') }")
    visitor.wait_until(lambda: visitor.errors, "the error")
    visitor.errors.clear()


def test_back_restores_the_very_same_page(in_chromium):
    visitor = in_chromium("/en/castles/rules")
    visitor.run("() => { window.kept = true }")
    visitor.open("/en/lost-cities/rules")
    visitor.back()
    assert visitor.run("() => window.kept")


def test_a_classroom_address_is_no_secure_context(in_chromium, server):
    assert in_chromium(f"{server.classroom_url}/en/").run("() => isSecureContext") is False


@pytest.mark.slow
def test_a_lost_connection_is_told_and_a_restarted_server_carries_on(in_chromium, serve):
    own = serve()
    visitor = in_chromium(LESSON, PHONE, own)
    first = visitor.step
    visitor.network(offline=True)
    visitor.click("[data-advance]", stay=True)
    visitor.wait_for("#offline:not([hidden])")
    visitor.errors.clear()
    visitor.network()
    own.restart()
    visitor.click("[data-advance]")
    assert visitor.step != first


def test_firefox_is_the_oldest_supported_and_can_go_without_scripts(in_firefox):
    visitor = in_firefox(LESSON, javascript=False)
    first = visitor.step
    visitor.click("[data-advance]")
    assert visitor.step != first
    assert not visitor.run("() => 'htmx' in (window.wrappedJSObject ?? window)")
    assert visitor.driver.capabilities["browserVersion"].startswith("115.")


def test_the_oldest_browser_lacks_what_it_should(in_oldest):
    visitor = in_oldest(LESSON)
    assert visitor.run("() => 'timeout' in AbortSignal") is False
    selectors = """() => [...document.styleSheets].flatMap(sheet => [...sheet.cssRules])
        .map(rule => rule.cssText).join('')"""
    assert ".coach" in visitor.run(selectors)
    assert ":has(" not in visitor.run(selectors)
