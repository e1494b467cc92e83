"""The addresses of one stored game."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from tutorial.core.game import Seat
from tutorial.core.message import Message
from tutorial.play.history import History
from tutorial.web.common.screen import Link
from tutorial.web.context import context


@dataclass(frozen=True)
class Addresses:
    history: History

    def table(self, **query: Any) -> str:
        return self._of("play.table", **query)

    def table_as_seen(self, **query: Any) -> str:
        """The query counts only until the game changes."""
        return self.table(seen=self.history.stored.version, **query)

    def way_back(self, **query: Any) -> Link:
        is_over = self.history.is_over
        text = Message("Back to the result") if is_over else Message("Back to the game")
        return Link(text, self.table(**query))

    def rules(self) -> str | None:
        return self._of("play.rules") if "rules" in self.history.game.pages else None

    def review(self, round: int, seat: Seat = 0, move: int | None = None) -> str:
        endpoint = "review.summary" if move is None else "review.moment"
        return self._of(endpoint, round=round, move=move, seat=seat or None)

    def retry(self, round: int, seat: Seat, move: int, **query: Any) -> str:
        return self._of("review.retry", round=round, move=move, seat=seat or None, **query)

    def record(self) -> str | None:
        """Of the finished rounds, in a game that can write them down."""
        has_record = self.history.round_ends and self.history.game.sparring.reviewer
        return self._of("review.record") if has_record else None

    def studio(self, round: int | None = None, seat: Seat = 0) -> str | None:
        """Where a finished game is made into a lesson."""
        is_offered = self.history.can_be_shown_whole
        return self._of("from_game.choose", round=round, seat=seat or None) if is_offered else None

    def path(self) -> str:
        return context().links.page("site.path", game=self.history.game.id)

    def invitation(self) -> str:
        return context().links.page("remote.invitation", locale=None, id=self.history.stored.id)

    def join(self) -> str:
        return self._of("remote.join")

    def seat(self) -> str:
        return self._of("remote.seat")

    def private(self, key: str) -> str:
        return self._of("remote.carry", key=key)

    def cancel(self) -> str:
        return self._of("remote.cancel")

    def rematch(self) -> str:
        return self._of("remote.rematch")

    def new_game(self) -> str | None:
        """It is offered once this one is over."""
        game, is_over = self.history.game.id, self.history.is_over
        return context().links.page("play.choose", game=game) if is_over else None

    def _of(self, endpoint: str, **values: Any) -> str:
        here, game, id = context(), self.history.stored.game, self.history.stored.id
        build = partial(here.links.page, endpoint, game=game, id=id, **values)
        is_bare = all(value is None for value in values.values())  # So every page has it.
        return here.snippet(("address", endpoint, game, id), build) if is_bare else build()
