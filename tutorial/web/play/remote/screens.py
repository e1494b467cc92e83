"""The pages around a game between devices. None of them draws the table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from tutorial.core.game import AnyGame, Seat
from tutorial.core.message import Message
from tutorial.lessons.board import Board
from tutorial.lessons.path import lessons_on, path_of
from tutorial.play.history import History
from tutorial.play.players import Player
from tutorial.play.remote import seating, status, waiting
from tutorial.store.games import LIFETIME
from tutorial.web.common.phone_access import PhoneAccess, phone_access, qr_code
from tutorial.web.common.screen import Link, Screen
from tutorial.web.context import context
from tutorial.web.play.addresses import Addresses
from tutorial.web.play.remote.live import live
from tutorial.web.play.table_screens import GameScreen


@dataclass(frozen=True)
class LinkOut:
    """An address for another device, and whether one can open it."""

    url: str
    qr: Markup | None
    access: PhoneAccess
    spare_urls: list[str]  # By way of this computer's other networks.

    @staticmethod
    def to(path: str, *, shown_at: str) -> "LinkOut":
        access = phone_access(back=shown_at)
        url, spares = access.origin + path, [origin + path for origin in access.origins[1:]]
        return LinkOut(url, qr_code(url) if access.origins else None, access, spares)


class SeatRow(NamedTuple):
    seat: Seat
    player: Player
    is_free: bool
    level: Message | None


@dataclass(frozen=True, kw_only=True)
class LobbyScreen(GameScreen):
    template = "play/remote/lobby.html"

    invitation: LinkOut
    seats: list[SeatRow]
    free: int
    is_host: bool
    levels: Mapping[str, Message]
    has_hints: bool
    is_rematch: bool
    path_url: str
    cancel_url: str | None


@dataclass(frozen=True, kw_only=True)
class DoorScreen(Screen):
    """For a browser that has no seat."""

    template = "play/remote/door.html"

    game: AnyGame
    join_url: str | None  # None once every seat is taken.
    panorama: str | None
    first_lesson: Link | None
    new_game_url: str


@dataclass(frozen=True, kw_only=True)
class CarryScreen(Screen):
    """Behind a private link."""

    template = "play/remote/carry.html"

    game: AnyGame
    side: Message | None
    carry_url: str


@dataclass(frozen=True, kw_only=True)
class SeatScreen(Screen):
    template = "play/remote/seat.html"

    game: AnyGame
    way_back: Link
    path_url: str
    seat_url: str
    private_link: LinkOut | None  # A pupil has a card instead.
    days: int
    minutes: int
    absent: list[tuple[Seat, Message]]
    levels: Mapping[str, Message]  # Empty unless a friend could come to be absent.
    can_resign: bool
    resigning_ends_it: bool


def lobby_screen(history: History) -> LobbyScreen:
    addresses, levels = Addresses(history), history.game.sparring.levels
    sitters = history.remote.sitters
    return LobbyScreen(
        game=history.game,
        page=Board(),
        rules_url=addresses.rules(),
        live=live(history),
        invitation=LinkOut.to(addresses.invitation(), shown_at=addresses.table()),
        seats=[
            SeatRow(seat, player, sitters[seat].is_free, levels.get(player.level or ""))
            for seat, player in enumerate(history.players)
        ],
        free=len(seating.free_seats(history)),
        is_host=seating.may_arrange(history),
        levels=levels,
        has_hints=history.has_hints,
        is_rematch=history.remote.follows is not None,
        path_url=addresses.path(),
        cancel_url=addresses.cancel() if seating.may_arrange(history) else None,
    )


def door_screen(history: History) -> DoorScreen:
    here, game = context(), history.game
    path = path_of(here.lesson_index, game)
    first = next(iter(lessons_on(path)), None)
    return DoorScreen(
        game=game,
        join_url=None if history.has_begun else Addresses(history).join(),
        panorama=path[0].panorama,
        first_lesson=Link(first.title, here.links.lesson(first)) if first else None,
        new_game_url=here.links.page("play.choose", game=game.id),
    )


def carry_screen(history: History, seat: Seat, key: str) -> CarryScreen:
    side = history.players[seat].side
    return CarryScreen(game=history.game, side=side, carry_url=Addresses(history).private(key))


def seat_screen(history: History) -> SeatScreen:
    addresses = Addresses(history)
    others = (s for seat, s in enumerate(history.remote.sitters) if seat != history.seat)
    may_wait = history.has_begun and not history.is_over and any(s.is_playing for s in others)
    return SeatScreen(
        game=history.game,
        way_back=addresses.way_back(),
        path_url=addresses.path(),
        seat_url=addresses.seat(),
        private_link=None
        if history.is_in_class
        else LinkOut.to(addresses.private(history.key), shown_at=addresses.seat()),
        days=LIFETIME.days,
        minutes=waiting.PATIENCE.seconds // 60,
        absent=[(seat, status.friend(history, seat)) for seat in waiting.absent(history)],
        levels=history.game.sparring.levels if may_wait and history.sitter.is_playing else {},
        can_resign=waiting.can_resign(history),
        resigning_ends_it=len(history.contenders) == 2 or not history.game.sparring.levels,
    )
