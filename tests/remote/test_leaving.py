import pytest

from tutorial.play.remote.waiting import PATIENCE

LONG = {"seconds": PATIENCE.seconds + 1}


def test_resigning_ends_the_game_and_each_can_review_what_was_played(table, host, friend):
    host.take_a_turn()
    friend.take_a_turn()
    assert host.resign().text("h1") == "Your friend wins"
    assert friend.look().text("h1") == "You win!"
    assert "Your friend resigned." in friend.text("#explanation")
    assert friend.has("[data-result]")
    assert not friend.has("[data-action=export-record], [data-legal]")
    friend.open(f"{friend.url}/record.jsonl", 404)
    assert len(friend.look().do("review").page.select(".every-turn li")) == 1
    assert friend.open(f"{friend.url}/review/1/2/retry").has("[data-legal]")


def test_nothing_changes_a_resigned_game(table, host, friend):
    card = host.hand[0]
    friend.resign()
    before = table.stored
    host.look().post(seen=host.step, press=[card, f"pile.{card.split('.')[2][0]}"])
    host.post("/seat", do="resign")
    assert table.stored == before
    assert not host.has("[data-action=review]")


def test_the_leader_who_resigns_between_rounds_loses(invite):
    table = invite(length="3")
    table.join()
    table.finish_round()
    totals = table.history.standing.totals
    leader = table.friends[totals.index(max(totals))].resign()
    assert leader.text("h1") == "Your friend wins"
    assert "behind" not in leader.text("#explanation")
    assert leader.has("[data-action=export-record]")
    assert not leader.has("[data-advance]")


def test_of_three_the_computer_plays_on_for_one_who_resigns_and_cannot_win(three):
    host, second, third = three.friends
    assert host.resign().title == "You are out of the game"
    assert "Watch" in host.open("/en/castles/").text("#games")
    host.post("/seat", do="return")
    assert three.mover is second
    assert "Your friend (Vikings) resigned." in second.text("#explanation")
    second.resign()
    assert third.look().text("h1") == "You win!"


def test_a_friend_who_is_only_thinking_keeps_their_seat(table, host, friend):
    table.rest(seconds=PATIENCE.seconds - 30)
    assert not friend.look().has("[data-action=absent]")
    friend.post("/seat", do="stand-in", seat=0, level="gentle")
    table.rest(**LONG)
    host.post("/seat", do="stand-in", seat=1, level="gentle")  # It is not the friend who is late.
    assert [sitter.level for sitter in table.stored.remote.sitters] == [None, None]


def test_time_alone_brings_the_offer_of_the_computer(table, friend):
    poll = friend.poll
    table.rest(**LONG)
    assert friend.open(poll).has("[data-action=absent]")


@pytest.fixture
def away(table, host, friend):
    """The computer has made the host's first turn."""
    table.rest(**LONG)
    friend.look().do("absent").click("[value=gentle]")
    return host.look()


def test_the_computer_plays_an_absent_friend_s_seat_until_they_return(table, away, friend):
    assert friend.take_a_turn().title == "Your turn"
    assert not friend.has("[data-action=take-back]")
    assert away.look().title == "The computer is playing for you"
    assert len(table.stored.moves) == 6
    assert away.text("#log").startswith("Computer:")
    away.do("return")
    assert friend.take_a_turn().title == "Your friend’s turn"
    assert away.look().has("[data-legal]")


def test_the_computer_s_turns_are_not_in_one_s_review(table, away, friend):
    away.do("return")
    friend.take_a_turn()
    away.take_a_turn()
    turns = away.resign().do("review").page.select(".every-turn li small")
    assert [turn.text for turn in turns] == ["2"]


def test_a_friend_who_leaves_between_rounds_does_not_hold_the_match_up(invite):
    table = invite(length="3")
    table.join()
    table.finish_round()
    host = table.host.look().advance()
    table.rest(**LONG)
    assert host.look().do("absent").click("[value=gentle]").value("round") == 2
    assert host.has("[data-legal]")


def test_a_seat_that_the_computer_has_lost_is_not_offered_back(three):
    host = three.host
    three.rest(**LONG)
    three.friends[1].look().do("absent").click("[value=gentle]")
    setup = {**three.stored.setup, "day": 1, "south": {"garrison": 0}}
    attack = {"squads": "9 infantry c1 south, 9 infantry d1 south"}
    three.set(setup=setup | {"west": attack, "north": {"squads": "1 archers a5 south"}}, moves=[])
    three.skip_to(lambda history: 0 in history.standing.out or history.is_over)
    assert host.look().title == "You are out of the game"
    assert not host.has("[data-action=return]")
    assert "Vikings are out of the game" in host.text("#headlines")
