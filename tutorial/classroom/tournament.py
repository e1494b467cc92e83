"""Rounds of games between pupils: beginning one, following it, and ending it at the bell."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import NamedTuple

from tutorial.classroom.pairing import pair_up
from tutorial.core.game import AnyGame
from tutorial.play.actions import with_reply
from tutorial.play.history import History, UnknownRules
from tutorial.play.remote.seating import invitation
from tutorial.play.remote.waiting import carried_on
from tutorial.play.replay_cache import replayed
from tutorial.store import games, rounds
from tutorial.store.classes import Class
from tutorial.store.database import Database, now
from tutorial.store.pupils import Pupil
from tutorial.store.remote import Sitter
from tutorial.store.rounds import COMPUTER, Pairing, Result, Round

PRESENT_FOR = timedelta(minutes=30)  # An open page is noted every twenty minutes at most.
ONE_DAY = timedelta(hours=12)  # The standings are of the rounds within it.
MINUTES = range(1, 121)
USUAL_MINUTES = 15


class Table(NamedTuple):
    pairing: Pairing
    history: History | None  # None once the game has been pruned, or cannot be read.


class Tally(NamedTuple):
    won: int = 0
    tied: int = 0
    lost: int = 0

    @property
    def points(self) -> int:
        return 2 * self.won + self.tied


def present(klass: Class, pupils: Iterable[Pupil]) -> list[Pupil]:
    """Those whose page has been open lately; at this meeting, once anybody's has."""
    lately = [pupil for pupil in pupils if pupil.seen and pupil.seen > now() - PRESENT_FOR]
    return [pupil for pupil in lately if pupil.meeting == klass.meeting] or lately


def is_for_two(game: AnyGame) -> bool:
    """In its usual form, which is also its shortest."""
    return len(History.of(game, _deal(game)).players) == 2


def begin_round(
    database: Database, klass: Class, game: AnyGame, players: Sequence[Pupil], minutes: int
) -> bool:
    """In a game with no computer, the odd one out has no table.

    False if that leaves none, or if the teacher has done anything since the class was read."""
    round, by_id = (
        Round(klass.code, klass.version + 1, game.id, now(), minutes),
        {p.id: p for p in players},
    )
    earlier = [(each.first, each.second) for each in rounds.pairings_of(database, klass.code)]
    level, tables = next(iter(game.sparring.levels), None), list[tuple[Pairing, games.StoredGame]]()
    for pair in pair_up(list(by_id), earlier, Random()):
        if level or COMPUTER not in pair:
            sitters = tuple(
                Sitter(level=level) if id == COMPUTER else Sitter(by_id[id].key_hash, pupil=id)
                for id in pair
            )
            new = History.of(game, _deal(game))
            remote = replace(
                new.remote, sitters=sitters, class_code=klass.code, class_round=round.number
            )
            stored = carried_on(new.with_remote(remote)).stored
            pairing = Pairing(klass.code, round.number, len(tables) + 1, *pair, stored.id)
            tables.append((pairing, stored))
    return bool(tables) and rounds.begin_round(database, klass, round, tables)


def tables_of(
    database: Database, known: Mapping[str, AnyGame], pairings: Sequence[Pairing]
) -> list[Table]:
    """Each result that is found is kept."""
    stored = games.find_games(database, [pairing.game_id for pairing in pairings])
    tables = []
    for pairing in pairings:
        history = _replayed(known, stored.get(pairing.game_id))
        if pairing.result is None and (result := _result(history)):
            pairing = pairing._replace(result=result)
            rounds.keep_result(database, pairing.code, pairing.game_id, result)
        tables.append(Table(pairing, history))
    return tables


def settled(
    database: Database, known: Mapping[str, AnyGame], code: str, since: int = 0
) -> list[Pairing]:
    """The class's pairings, with every result that there is by now."""
    pairings = rounds.pairings_of(database, code, since)
    still_open = [pairing for pairing in pairings if pairing.result is None]
    fresh = {
        table.pairing.game_id: table.pairing for table in tables_of(database, known, still_open)
    }
    return [fresh.get(pairing.game_id, pairing) for pairing in pairings]


def keep_result(database: Database, history: History) -> None:
    """At a game's end, since the teacher may not look before it is pruned."""
    if result := _result(history):
        rounds.keep_result(database, history.remote.class_code or "", history.stored.id, result)


def ring_bell(database: Database, known: Mapping[str, AnyGame], klass: Class) -> None:
    """Stops each game of the class's round. One whose move lands first is stopped after it."""
    while klass.round is not None:
        pairings = [p for p in rounds.pairings_of(database, klass.code) if p.result is None]
        playing = [
            table.history
            for table in tables_of(database, known, pairings)
            if table.history and not table.pairing.result and table.pairing.round <= klass.round
        ]
        if not playing:
            return
        for history in playing:
            games.save_game(database, _stopped(history).stored)


def _stopped(history: History) -> History:
    """The computer finishes it for both. Early scores would reward whoever has risked least."""
    remote, levels = history.remote, list(history.game.sparring.levels)
    stopped = history.with_remote(replace(remote, is_stopped=True))
    if stopped.is_unplayed or not levels:
        return stopped
    evenly = tuple(replace(sitter, level=levels[len(levels) // 2]) for sitter in remote.sitters)
    played = with_reply(history.with_remote(replace(remote, sitters=evenly)))
    return played.with_remote(replace(played.remote, sitters=remote.sitters, is_stopped=True))


def tallies(pairings: Iterable[Pairing]) -> dict[int, Tally]:
    """By the id of each pupil who has had a table."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    for pairing in pairings:
        for id, side in ((pairing.first, "first"), (pairing.second, "second")):
            own = counts[id]
            if pairing.result in ("first", "second"):
                own["won" if pairing.result == side else "lost"] += 1
            own["tied"] += pairing.result == "tie"
    return {id: Tally(**own) for id, own in counts.items() if id >= 0}


def _deal(game: AnyGame) -> games.StoredGame:
    usual = {name: next(iter(option.answers)) for name, option in game.sparring.options.items()}
    return invitation(game, usual, has_hints=False)


def _replayed(known: Mapping[str, AnyGame], stored: games.StoredGame | None) -> History | None:
    try:
        return replayed(known[stored.game], stored) if stored and stored.game in known else None
    except UnknownRules:
        return None


def _result(history: History | None) -> Result | None:
    if history is None or history.is_unplayed:
        return "unplayed"
    if not history.is_over:
        return None
    return "tie" if history.winner is None else "second" if history.winner else "first"
