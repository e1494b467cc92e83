"""What a seat may not know has no effect on any page of it, and nobody moves for another."""

import re
from random import Random

import pytest

from tests.remote.table import Friend

ACTIONS = ["computer", "go-on", "stand-in", "return", "resign", "ask", "allow", "refuse"]


def everything_seen(table, player):
    """Each reply to all that can be asked about the game, with every spot of either side."""
    history, url = table.history, table.host.url
    spots = {spot for seat in range(2) for spot in history.view(seat).spots}
    seen = f"{url}?seen={table.stored.version}"
    rests = ["", "?since=0", "/seat", "/rules", "/record.jsonl", "/review/1", "/review/2"]
    rests += ["/review/1/0?seat=0", "/review/1/1?seat=1", "/review/1/0/retry?hint=1", "/review/2/0"]
    addresses = [
        table.invitation,
        f"/en/{table.game.id}/?saved={table.id}",
        *(url + rest for rest in rests),
        *(f"{seen}&{query}" for query in ("hint=1", "replay=1", "replay=2", "ready=0&look=1")),
    ]

    def ask():
        probes = [f"{seen}&press={spot}" for spot in sorted(spots)[::3]]
        replies = (player.client.get(each, follow_redirects=True) for each in addresses + probes)
        return [(reply.status_code, reply.text) for reply in replies]

    return ask


def shuffled_but(cards, kept):
    hidden = [card for place, card in enumerate(cards) if place not in kept]
    Random(1).shuffle(hidden)
    return " ".join(card if place in kept else hidden.pop() for place, card in enumerate(cards))


@pytest.mark.parametrize("who", ["mover", "waiting", "stranger"])
def test_lost_cities_pages_are_the_same_whatever_the_other_hand_and_the_decks(invite, who):
    table = invite(length="3", **{"with-hints": "1"})
    host, friend = table.host, table.join()
    host.take_a_turn()
    first, *later = (deck.split() for deck in table.stored.setup["decks"])
    discarded = first.index(table.stored.moves[0].split()[1])
    player, known = {
        "mover": (friend, {discarded, *range(8, 16)}),
        "waiting": (host, {*range(8), 16}),
        "stranger": (Friend(table.app), {discarded}),
    }[who]
    ask = everything_seen(table, player)
    before = ask()
    decks = [shuffled_but(first, known), *(shuffled_but(deck, ()) for deck in later)]
    table.set(setup={"decks": decks})
    assert ask() == before


def test_the_comparison_notices_a_change_that_a_seat_may_know(table, host):
    ask = everything_seen(table, host)
    before = ask()
    table.set(setup={"decks": [shuffled_but(table.stored.setup["decks"][0].split(), ())]})
    assert ask() != before


def test_a_finished_round_gives_nothing_of_the_next(invite):
    table = invite(length="3")
    table.join()
    table.finish_round()
    ask = everything_seen(table, table.host)
    before = ask()
    first, *later = table.stored.setup["decks"]
    table.set(setup={"decks": [first, *(shuffled_but(deck.split(), ()) for deck in later)]})
    assert ask() == before


@pytest.mark.parametrize("ending", [(), ("done",)], ids=["waiting", "to move"])
def test_castles_pages_are_the_same_whatever_lies_face_down(invite, ending):
    table = invite("castles", **{"with-hints": "1"})
    friend, setup = table.join(), {**table.stored.setup, "first": "south"}
    table.set(setup=setup, moves=["order east c2", *ending])
    ask = everything_seen(table, friend)
    before = ask()
    secrets = {"troop_upgrades": "archers", "whims": {**setup["whims"], "south": 7}}
    table.set(setup=setup | secrets, moves=["order split c2", *ending])
    assert ask() == before


def test_no_page_of_one_player_holds_another_s_key_nor_the_table_their_own(table, host, friend):
    hosts, friends = (sitter.key for sitter in table.stored.remote.sitters)
    assert not any(hosts in text for _, text in everything_seen(table, friend)())
    assert friends not in friend.look().response.text


def test_a_review_is_of_one_s_own_seat_whichever_is_asked_for(table, friend):
    table.finish_round()
    own = friend.open(f"{friend.url}/review/1/0").hand
    assert friend.open(f"{friend.url}/review/1/0?seat=0").hand == own
    assert sorted(own) != sorted(table.host.open(f"{friend.url}/review/1/0").hand)


def test_a_stranger_gets_no_review_or_record_of_a_finished_game(table, host):
    table.finish_round()
    for rest in ("/review/1", "/review/1/0", "/review/1/0/retry", "/record.jsonl", "/seat"):
        assert "no seat in it" in Friend(table.app).open(host.url + rest, 403).text("main")


@pytest.mark.parametrize("game", ["lost-cities", "castles"])
def test_nobody_moves_for_another(invite, game):
    table = invite(game, **{"with-hints": "1"})
    table.join()
    history, before = table.history, table.stored
    presses = list(table.game.presses(table.game.sparring.advise(history.view()).move))
    (other,) = (friend for friend in table.friends if friend is not table.mover)
    stranger = Friend(table.app)
    stranger.url = other.url
    for intruder, status in ((other, 200), (stranger, 403)):
        for fields in ({"press": presses}, {"shortcut": 1}, {"undo": 1}):
            intruder.post(status=status, seen=before.version, sure=1, **fields)
    for action in ACTIONS:
        stranger.post("/seat", 403, do=action, seat=0, level="gentle")
    stranger.post("/cancel", 403).post("/rematch", 403).post("/join")
    assert table.stored == before
    assert table.mover.post(seen=before.version, press=presses).step != str(before.version)


def test_nobody_moves_before_every_seat_is_taken(invite):
    table = invite()
    presses = list(table.game.presses(table.game.sparring.advise(table.history.view()).move))
    table.host.post(seen=0, press=presses)
    assert (table.stored.moves, table.host.hand) == ((), [])


def test_no_cache_may_keep_a_player_s_pages_and_no_script_may_read_the_cookie(invite):
    table = invite()
    cookie = table.arrive().response.headers["Set-Cookie"]
    assert re.match(r"player=[\w-]{32};.* HttpOnly", cookie)
    for address in (table.host.url, f"{table.host.url}/seat", "/en/lost-cities/"):
        assert table.host.open(address).response.cache_control.no_store
