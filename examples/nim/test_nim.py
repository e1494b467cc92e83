from random import Random

from firstturn_nim.matches import EVERY_MOVE
from firstturn_nim.nim import Nim

from tutorial.testing import GameTests


class TestNim(GameTests):
    game = Nim()
    every_move = tuple(EVERY_MOVE.values())

    def check_pieces(self, table):
        assert min(table.rows.values()) >= 0


def test_whoever_starts_and_follows_the_advice_wins():
    game = Nim()
    for seed in range(50):
        table = game.start(game.sparring.shuffle(Random(seed), {}))
        while (seat := game.standing(table).to_move) is not None:
            table = game.apply(table, game.sparring.advise(game.view(table, seat)).move)
        assert game.standing(table).winner == 0
