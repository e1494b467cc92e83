"""The short cuts that keep a live table quick change nothing that is shown."""

import pytest

from tutorial.play import news
from tutorial.web.common.board import Spots
from tutorial.web.context import Context

HTMX = {"HX-Request": "true"}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), [("lost-cities", 2), ("castles", 2), ("castles", 4)])
def test_a_spot_that_is_kept_reads_as_one_drawn_afresh(invite, monkeypatch, game, players):
    kept, compared = Spots.content, []

    def checked(spots, name, key, draw):
        content = kept(spots, name, key, draw)
        compared.append(key)
        assert content == draw(), (name, key)
        return content

    monkeypatch.setattr(Spots, "content", checked)
    table = invite(game, players=players)
    for language in ["ru", "en", "en"][: players - 1]:
        table.join(language)
    for moves in range(3, 330, 7):
        table.skip_to(lambda history, moves=moves: history.now >= moves or history.is_over)
        for friend in table.friends:
            assert friend.client.get(friend.url).status_code == 200
    assert len(set(compared)) > 50


def test_a_press_by_script_is_answered_with_the_page_that_a_reload_gives(host):
    card = host.hand[0]
    pile = f"pile.{card.split('.')[2][0]}"
    for presses in ([card], [card, "deck"], [card, pile]):
        form = {"seen": host.step, "press": presses}
        answer = host.client.post(host.url, data=form, headers=HTMX)
        reloaded = host.client.get(host.url, query_string=form)
        assert answer.cache_control.no_store
        # The links to other languages repeat the query.
        assert answer.text.partition("<main")[2] == reloaded.text.partition("<main")[2] != ""
    assert host.look().has("#deck[data-legal]")


@pytest.mark.parametrize("game", ["lost-cities", "castles"])
def test_a_page_of_kept_parts_reads_as_one_drawn_afresh(invite, monkeypatch, game):
    table = invite(game)
    table.join("ru")
    for moves in range(1, 12):
        table.skip_to(lambda history, moves=moves: history.now >= moves)
        for friend in table.friends:
            kept = friend.client.get(friend.url).text
            with monkeypatch.context() as patch:
                patch.setattr(Context, "snippet", lambda here, key, make: make())
                patch.setattr(news, "_logs", {})
                assert friend.client.get(friend.url).text == kept
