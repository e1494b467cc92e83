"""The computer player. It is handed only what its seat can see."""

from tutorial.games.castles.coach.advice import LEVELS, advise

__all__ = ["LEVELS", "advise"]
