"""The computer player. It knows only what its seat may know, and leaves nothing to chance."""

from tutorial.games.lost_cities.coach.advice import (
    BLUNDER,
    LEVELS,
    Advice,
    Assessment,
    advise,
    assess,
    choose,
    is_exact,
)
from tutorial.games.lost_cities.coach.seeing import Sight, sight

__all__ = [
    "BLUNDER",
    "LEVELS",
    "Advice",
    "Assessment",
    "Sight",
    "advise",
    "assess",
    "choose",
    "is_exact",
    "sight",
]
