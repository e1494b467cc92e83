"""benchmarks/strategy.py checks the course's answers. This takes a lesson in each engine."""

from tests.journeys.person import PHONE


def test_a_child_errs_learns_what_it_costs_and_goes_on_to_the_next_lesson(person):
    child = person("/ru/lost-cities/when-to-open/too-late", PHONE)
    child.click('[data-spot="you.hand.Y3"]')
    child.click('[data-spot="you.column.Y"]')
    assert child.hook("verdict") == "wrong"
    assert "Впереди всего 2 хода." in child.text("[data-verdict]")
    assert "вы теряете примерно" in child.text("[data-verdict]")
    child.click('[data-spot="you.hand.R9"]')
    child.click('[data-spot="you.column.R"]')
    assert child.hook("verdict") == "right"
    child.click("[data-advance]")
    assert child.step == "remember"
    child.click('[data-coach] a[href*="/when-to-wager/"]')
    assert child.step == "sure"
