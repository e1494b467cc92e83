"""tests/browser/test_calculators.py tries a bad connection. This tries each engine."""

from tests.journeys.person import PHONE


def test_a_player_adds_up_a_round_and_keeps_it_through_a_reload(person):
    player = person("/ru/lost-cities/calculator", PHONE)
    for key in ("#key-Y-3", "#key-Y-8", "#key-Y-10", "#key-Y-12"):  # A wager, 6, 8 and 10.
        player.click(key, stay=True)
    player.wait_for('[data-spot="you.score"][data-value="8"]')
    player.reload()
    assert player.attributes(".selected", "id") == ["key-Y-3", "key-Y-8", "key-Y-10", "key-Y-12"]
