"""Tunes the sharp level by self-play: `python -m benchmarks.tune_coach --steps 3000`.

Each step nudges all weights at random, plays the nudge and its opposite against one partner on
one deal, and moves towards the better (SPSA). It starts from `SHARP` and prints the weights to put
in its place. The plain player is the yardstick, and so is never a partner.
"""

import argparse
import random
from math import hypot
from statistics import mean

from benchmarks.coach import Player, play
from tutorial.games.lost_cities.coach.lookahead import Lookahead
from tutorial.games.lost_cities.coach.weights import FAIR, SHARP, Weights

# About as much of each weight as changes a few moves in a round. Left to the tuner,
# `extra_turn` grows until a review overstates what a draw from the deck has lost.
NUDGES = Weights(
    held=0.04, luck=0.08, low_luck=0.02, wager_luck=0.04, rival=0.08, rival_wager=0.06, spread=3,
    wager_spread=4, held_wager=0.12, unseen_wager=0.2, opening=2.5, idle=0.5, bonus=0.25,
    tempo=0.5, early_tempo=0.7, hurry=0.15, crowding=0.15, play=0.6, early_play=0.8,
    hurried_play=0.12, wager_play=3, snug_play=0, gift=0.15, gift_floor=1, exposure=0.6, clog=2,
    deck=0.8, early_deck=1, rich_deck=0.2, dead_draw=1, extra_turn=0, odd_turn=0.2, their_turn=0.2,
)  # fmt: skip
HASTY = FAIR._replace(play=8, deck=1000)  # Like a beginner: plays eagerly, ignores the piles.
FIRST_SEED = 1_000_000  # Far from the benchmark's deals.


def player(weights: Weights) -> Player:
    return lambda sight: Lookahead(sight, weights).best()


def moved(weights: Weights, signs: list[int], size: float) -> Weights:
    return Weights(*(w + size * s * n for w, s, n in zip(weights, signs, NUDGES, strict=True)))


def merit(weights: Weights, partner: Weights, seed: int) -> float:
    """The margin, with more weight on the points that decide who wins."""
    mine, theirs = play(seed, (player(weights), player(partner)), [])
    margin = mine - theirs
    return 0.4 * margin + 30 * margin / hypot(margin, 20)


def tune(steps: int, rate: float, chance: random.Random) -> Weights:
    history = [SHARP]
    for _ in range(steps):
        signs = [chance.choice((-1, 1)) for _ in NUDGES]
        up, down = moved(history[-1], signs, 0.7), moved(history[-1], signs, -0.7)
        # Other styles keep it from learning only to beat itself.
        [partner] = chance.choices((HASTY, FAIR, chance.choice(history)), (70, 5, 25))
        seed = chance.randrange(FIRST_SEED, 2**32)
        lead = merit(up, partner, seed) - merit(down, partner, seed)
        history.append(moved(history[-1], signs, rate * lead))
    # Single steps are mostly luck; the mean of the later ones is not.
    return Weights(*(round(mean(w), 3) for w in zip(*history[steps // 2 :], strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--rate", type=float, default=0.00005)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print("SHARP =", tune(args.steps, args.rate, random.Random(args.seed)))


if __name__ == "__main__":
    main()
