"""An impatient learner, on a school's crowded Wi-Fi."""

from tests.helpers import lesson_path
from tests.journeys.person import PHONE


def test_no_tap_is_lost_and_a_dropped_connection_loses_no_place(in_chromium, server):
    learner = in_chromium(f"{server.classroom_url}/en/", PHONE)
    learner.network(latency=400, kilobits=750)
    learner.open(server.classroom_url + lesson_path("play-red-2"))

    learner.click("[data-spot='you.hand.R2']", stay=True)
    learner.click("[data-spot='you.column.R']", stay=True)
    learner.wait_for("[data-step=guess-the-score]")

    learner.fill("[name=answer]", "-118")
    learner.network(offline=True)
    learner.click("[data-advance]", stay=True)
    learner.wait_for("#offline:not([hidden])")
    learner.errors.clear()
    assert learner.page.input_value("[name=answer]") == "-118"

    learner.network(latency=400, kilobits=750)
    learner.click("[data-advance]")
    assert learner.hook("verdict") == "right"
    assert not learner.has("#offline:not([hidden])")
