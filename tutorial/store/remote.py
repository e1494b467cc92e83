"""What a game between devices keeps beside its moves. It is stored as JSON, in the game's row."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from tutorial.core.game import Seat


@dataclass(frozen=True)
class Sitter:
    """Who has a seat. With both a key and a level, the computer stands in for a person."""

    key: str | None = None  # A person's: the secret of their private link.
    level: str | None = None  # The computer's.
    has_resigned: bool = False
    pupil: int | None = None  # Their id, in a class's game.
    rounds_seen: int = 0  # How many rounds' ends they have gone on from.

    @property
    def is_free(self) -> bool:
        return self.key is None and self.level is None

    @property
    def is_playing(self) -> bool:
        """A person makes the seat's moves."""
        return self.key is not None and self.level is None and not self.has_resigned

    @property
    def is_away(self) -> bool:
        return self.key is not None and self.level is not None and not self.has_resigned


@dataclass(frozen=True)
class TakeBack:
    """The latest request for one."""

    id: int  # The game's version when it was made.
    seat: Seat
    at: int  # It holds only while the game has this many moves.
    state: Literal["asked", "allowed", "refused"] = "asked"
    agreed: tuple[Seat, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Remote:
    sitters: tuple[Sitter, ...]  # By seat.
    chosen: Mapping[str, str]  # The game's own options, for a rematch.
    has_hints: bool
    host: Seat = 0  # Who invited the rest.
    stood_in: tuple[int, ...] = ()  # The moves that the computer made for a person, by index.
    take_back: TakeBack | None = None
    rematch: str | None = None  # That game's id.
    follows: str | None = None  # The id of the game whose rematch this is.
    # Between pupils, whose seats are those in their class:
    class_code: str | None = None
    class_round: int | None = None
    is_stopped: bool = False  # By the teacher.

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "Remote":
        remote, asked = Remote(**stored), stored["take_back"]
        return replace(
            remote,
            sitters=tuple(Sitter(**sitter) for sitter in stored["sitters"]),
            stood_in=tuple(remote.stood_in),
            take_back=asked and TakeBack(**{**asked, "agreed": tuple(asked["agreed"])}),
        )

    def with_sitter(self, seat: Seat, **changes: Any) -> "Remote":
        sitters = list(self.sitters)
        sitters[seat] = replace(sitters[seat], **changes)
        return replace(self, sitters=tuple(sitters))
