"""tests/browser/test_calculators.py tries a bad connection. This tries each engine."""

from tests.journeys.person import PHONE

PAD = "/ru/lost-cities/calculator"


def enter(players, *keys):
    """Goes on at once, without waiting for the sum."""
    for key in keys:
        players.click(f"#key-{key}", stay=True)
    players.click("[data-advance]")


def test_a_player_adds_up_a_round_and_keeps_it_through_a_reload(person):
    player = person(PAD, PHONE)
    for key in ("#key-Y-3", "#key-Y-8", "#key-Y-10", "#key-Y-12"):  # A wager, 6, 8 and 10.
        player.click(key, stay=True)
    player.wait_for('[data-spot="you.score"][data-value="8"]')
    player.reload()
    assert player.attributes(".selected", "id") == ["key-Y-3", "key-Y-8", "key-Y-10", "key-Y-12"]


def test_two_friends_score_a_match_on_one_phone(person):
    friends = person(PAD, PHONE)
    friends.fill("#name1", "Саша")
    friends.fill("#name2", "Kim")
    enter(friends, "Y-1", "Y-8")  # A wager and the 6.
    enter(friends, "B-8")
    assert friends.text("#news") == "Kim впереди и начинает раунд 2"

    friends.open(PAD).wait_for("#unfinished:not([hidden])")
    friends.click("#unfinished")
    friends.click("[data-advance]")
    enter(friends, "R-8")
    enter(friends, "G-1")
    assert friends.text("#news") == "Саша впереди и начинает раунд 3"

    friends.click("[data-advance]")
    enter(friends)
    enter(friends, "W-4")
    assert friends.text("#news") == "Побеждает Саша!"
    assert friends.text("[data-result]") == "−42 : −72"

    friends.click("#new-match")
    assert friends.attributes(".scores input", "value") == ["Саша", "Kim"]
    assert friends.text("#total-2") == "0"
