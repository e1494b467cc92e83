"""What a real game needs beyond the rules: a shuffle, an opponent, advice and a record."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from tutorial.core import game
from tutorial.core.game import Advice, Option, Seat, View
from tutorial.core.message import Message
from tutorial.games.lost_cities import coach, records
from tutorial.games.lost_cities.cards import FULL_DECK, pile_name
from tutorial.games.lost_cities.moves import Discard, Draw, Move, Play
from tutorial.games.lost_cities.rules import HAND_SIZE, Match
from tutorial.games.lost_cities.setup import PLAYERS, POSITION_KEYS


class Reviewer:
    blunder = coach.BLUNDER

    def assess(self, view: View, move: Move) -> Advice:
        assert isinstance(move, Play | Discard | Draw)
        sight = view.board.sight
        found = coach.assess(sight, move)
        exact = coach.is_exact(sight, move)
        return Advice(found.better, found.reason, found.loss, exact, found.lesson)

    def record(self, finished: Match) -> str:
        return records.write(finished)


class Sparring(game.Sparring):
    reviewer = Reviewer()
    score_name = Message("Points")
    levels: Mapping[str, Message] = dict(
        zip(coach.LEVELS, (Message("Easy"), Message("Medium"), Message("Hard")), strict=True)
    )
    options: Mapping[str, Option] = {
        "length": Option(
            Message("For how long?"),
            {"1": Message("One round"), "3": Message("A match of three rounds")},
        )
    }

    def shuffle(self, chance: Random, chosen: Mapping[str, str]) -> Mapping[str, Any]:
        decks = (chance.sample(FULL_DECK, len(FULL_DECK)) for _ in range(int(chosen["length"])))
        return {"decks": [" ".join(map(str, deck)) for deck in decks]}

    def sequel(self, setup: Mapping[str, Any]) -> Mapping[str, Any] | None:
        return None if setup.keys() & set(POSITION_KEYS) else {**setup, "rounds": 1}

    def round_alone(self, start: Match, seat: Seat) -> Mapping[str, Any]:
        deck = " ".join(map(str, start.decks[len(start.results)]))
        return {"decks": [deck], "first": PLAYERS[start.starter != seat]}

    def choose(self, view: View, level: str) -> Move:
        return coach.choose(view.board.sight, level)

    def advise(self, view: View) -> Advice:
        advice = coach.advise(view.board.sight)
        return Advice(advice.move, advice.reason)

    def instruct(self, move: Move) -> Message:
        match move:
            case Play(card):
                return Message("Play the {card}.", card=card.name)
            case Discard(card):
                return Message("Discard the {card}.", card=card.name)
            case Draw(pile) if pile:
                return Message("Draw from the {pile}.", pile=pile_name(pile))
            case _:
                return Message("Draw from the deck.")

    def prompt(self, view: View, held: Sequence[str]) -> Message:
        if len(view.board.hand) < HAND_SIZE:
            return Message("Draw from the deck or a pile.")
        if held:
            return Message("Select its column to play it, or its pile to discard it.")
        return Message("Pick a card to play or discard.")
