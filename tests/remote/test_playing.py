import json

import pytest

from tests.helpers import run
from tests.remote.table import HAND, Friend
from tutorial.store.expiry import prune_games


def test_a_move_puts_the_other_s_page_out_of_date_and_is_told_there(host, friend):
    poll = friend.poll
    assert friend.client.get(poll).status_code == 204
    host.take_a_turn()
    assert friend.open(poll).text("h1") == friend.title == "Your turn"
    assert "Your opponent discarded" in friend.text("#log")
    assert host.text("h1") == host.title == "Your friend’s turn"
    assert friend.client.get(friend.poll).status_code == 204


def test_without_scripts_a_waiting_page_has_a_link_that_reloads_it(host, friend):
    host.take_a_turn()
    assert friend.follow("a.without-script").has("[data-legal]")


def test_an_illegal_move_gets_its_rule(host):
    assert "begins with playing" in host.press("deck").text("[data-verdict=illegal]")


def test_so_does_a_move_out_of_turn(table, friend):
    assert not friend.has("[data-legal]")
    assert "your own turn" in friend.press(friend.hand[0]).text("[data-verdict=illegal]")
    assert table.stored.moves == ()


@pytest.mark.parametrize("game", ["lost-cities", "castles"])
@pytest.mark.parametrize("options", [{}, {"with-hints": "1"}])
def test_hints_are_off_unless_the_game_was_set_up_with_them(invite, game, options):
    table = invite(game, **options)
    table.join()
    mover = table.mover
    assert mover.has(".hint") == bool(options)
    assert mover.open(f"{mover.url}?seen={mover.step}&hint=1").has(".tip") == bool(options)
    mover.post(seen=mover.step, shortcut=1)
    assert bool(table.stored.moves) == bool(options and game == "castles")


def test_one_s_quick_preparation_goes_on_through_the_other_s_turns(invite):
    table = invite("castles", **{"with-hints": "1"})
    table.join()
    table.mover.click("[name=shortcut]")
    table.mover.click("[name=shortcut]")
    assert table.history.view().board.war.stage == "march"


def test_the_next_round_waits_for_both(invite):
    table = invite(length="3")
    host, friend = table.host, table.join()
    table.finish_round()
    button = friend.look().one("[data-advance]")
    host.look().advance()
    assert (host.title, host.has("[data-advance]")) == ("Waiting for your friend", False)
    host.post(seen=host.step, press="deck")
    assert table.history.is_paused
    assert friend.look().title == "Your friend is ready"
    friend.click(button)  # Its page is older than the host's press.
    assert friend.value("round") == host.look().value("round") == 2
    table.finish_round()
    assert friend.click(button).has("[data-advance]")


def test_at_the_end_each_has_their_own_result_review_and_record(table, host, friend):
    table.finish_round()
    scores = table.history.standing.totals
    for seat, player in enumerate(table.friends):
        assert player.look().one("[data-result]")["data-result"] == f"{scores[0]} {scores[1]}"
        lead = scores[seat] - scores[1 - seat]
        said = "You win!" if lead > 0 else "Your friend wins" if lead else "It is a tie"
        assert player.text("h1") == player.title == said
        record = player.client.get(player.one("[data-action=export-record]")["href"]).text
        assert json.loads(record)["first_mover"] == ("You", "Your friend")[seat]
        assert run("replay", "-", input=record).stdout.split() == list(map(str, scores))
        player.do("review")
        assert player.text(".final div:first-child") == f"You{scores[seat]}".replace("-", "−")
        assert not player.has("[data-action=other-side]")
    assert friend.open(f"{friend.url}/review/1/2/retry?hint=1").has(".tip")


def test_a_game_rests_for_weeks_and_is_on_each_path(table, host, friend):
    host.take_a_turn()
    table.rest(days=89)
    prune_games(table.database)
    row = f"[data-saved-game='{table.id}']"
    assert host.open("/en/lost-cities/").text(f"{row} b") == "Your friend’s turn"
    assert friend.open("/en/lost-cities/").text(f"{row} b") == "Your turn"
    assert friend.follow(f"{row} .primary").has(f"{HAND}[data-legal]")
    assert not friend.open("/en/castles/").has(row)
    assert not Friend(table.app).open(f"/en/lost-cities/?saved={table.id}").has(row)


def test_a_rematch_is_one_press_each_and_the_other_begins(invite):
    table = invite(length="3", **{"with-hints": "1"})
    host, friend = table.host, table.join()
    friend.resign()
    old = host.url
    assert host.look().do("rematch").sit().text("h1") == "A rematch"
    assert "would like a rematch" in friend.open(friend.poll).text("#explanation")
    friend.do("rematch").sit()
    assert friend.url == host.url != old
    assert (friend.title, friend.has(".hint")) == ("Your turn", True)
    assert friend.text("#round") == "Round 1 of 3"
    assert host.open(old).text("[data-action=rematch]") == "To the rematch"
    assert host.do("rematch").response.request.path == friend.url


def test_a_rematch_keeps_the_computer_s_seat_and_follows_a_carried_one(invite):
    table = invite("castles", players="3")
    host, friend = table.host.click("#seat-2 [value=gentle]"), table.join()
    laptop = Friend(table.app).open(host.private_link).do("carry-seat").sit()
    table.skip_to(lambda history: history.is_over)
    host.look().do("rematch")
    assert laptop.look().do("rematch").has("[data-invite]")
    friend.look().do("rematch").sit()
    table.id = friend.url.rpartition("/")[2]
    assert [sitter.level for sitter in table.stored.remote.sitters] == ["gentle", None, None]
    assert table.history.standing.to_move != 0


def test_a_cancelled_rematch_is_no_longer_offered_and_can_be_dealt_again(host, friend):
    friend.resign()
    host.look().do("rematch")
    assert "would like a rematch" in friend.open("/en/lost-cities/").text("#games")
    poll = friend.look().poll
    host.do("cancel")
    assert "would like a rematch" not in friend.open(poll).text("#explanation")
    assert friend.do("rematch").text("h1") == "A rematch"


def test_a_rematch_that_began_without_a_friend_is_not_offered_to_them(host, friend):
    friend.resign()
    host.look().do("rematch").click("[value=gentle]")
    assert "would like a rematch" not in friend.look().text("#explanation")


def test_whoever_steps_through_the_news_keeps_their_place_when_a_friend_moves(three):
    host = three.host
    three.skip_to(lambda history: history.view().board.war.beat == 1)
    three.skip_to(lambda history: history.standing.to_move == 1)
    poll = host.open(f"{host.url}?replay=1").poll
    three.skip_to(lambda history: history.standing.to_move == 2)
    assert host.open(poll).text("h1").startswith("Move 1 of")


def test_there_is_no_rematch_before_the_end(table, host):
    assert host.post("/rematch").response.request.path == host.url
    assert table.stored.remote.rematch is None
