"""Laying out a position: choose a piece, then press its place on the map."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tutorial.core.game import View
from tutorial.core.message import Message, Problem
from tutorial.games.castles import book, field, house, names, view
from tutorial.games.castles.setup import CARD_KEYS
from tutorial.games.castles.state import OWN_ORDER, War

_Table = Mapping[str, Any]
_Form = Mapping[str, str]
_TOOLS = ("squad", "order", "card", "fallen", "remove")
_SQUAD_PLACE, _ORDER_PLACE = 2, 1  # Among the words of its phrase.
_OPENING: _Table = {
    "day": 1,
    "south": {"squads": "6 cavalry c2 north"},
    "north": {"squads": "8 infantry c4 south"},
}


@dataclass(frozen=True)
class Piece:
    """What the next press lays."""

    tool: str
    edge: str
    size: int
    type: str
    heading: str
    is_turned: bool  # Otherwise it faces away from its side's edge.
    is_shown: bool
    order: str
    card: str

    @staticmethod
    def of(form: _Form, factions: Mapping[str, str]) -> "Piece":
        edge = _pick(form.get("side"), factions)
        return Piece(
            _pick(form.get("tool"), _TOOLS),
            edge,
            _number(form.get("size"), 1, book.RECRUITS, 6),
            _pick(form.get("type"), names.TYPES),
            _pick(form.get("heading"), [field.OPPOSITE[edge], *field.STEPS]),
            form.get("heading") in field.STEPS,
            form.get("face") == "up",
            _own(_pick(form.get("order"), names.ORDERS), factions[edge]),
            _pick(form.get("card"), CARD_KEYS),
        )


@dataclass(frozen=True)
class Controls:
    setup: _Table
    factions: Mapping[str, str]  # By their edges.
    piece: Piece
    orders: list[str]  # That the piece's side owns.
    is_march_empty: bool

    names = names
    book = book
    house = house


class Layout:
    opening = _OPENING

    def change(self, setup: _Table, form: _Form) -> _Table:
        factions = _factions(setup, form)
        changed: dict[str, Any] = {
            "factions": " ".join(factions.values()),
            "first": _pick(form.get("first", setup.get("first")), factions),
            "round": _number(form.get("round", setup.get("round")), 1, house.LAST_ROUND, 1),
        }
        written_day = setup.get("day", int("phase" in setup))
        if day := _number(form.get("day", written_day), 0, book.DAYS, 0):
            changed["day"] = day
            changed |= {"phase": setup["phase"]} if "phase" in setup else {}
        changed |= {
            key: setup[key] for key in ("troop_upgrades", "castle_upgrades") if key in setup
        }
        if whims := _table(setup, "whims"):
            changed["whims"] = {edge: whims[edge] for edge in factions if edge in whims}
        sides = {edge: _side(setup, form, edge, faction) for edge, faction in factions.items()}
        _press(sides, form.get("press", ""), Piece.of(form, factions))
        for edge, side in sides.items():
            is_kept = (key for key in side if side[key] != "" and (day or key not in CARD_KEYS))
            changed[edge] = {key: side[key] for key in is_kept}
        return changed

    def controls(self, setup: _Table, form: _Form) -> Controls:
        factions = _factions(setup, {})
        piece = Piece.of(form, factions)
        orders = [*field.STEPS, "split", OWN_ORDER[factions[piece.edge]]]
        is_empty = "day" in setup and not any("squads" in setup[edge] for edge in factions)
        return Controls(setup, factions, piece, orders, is_empty)

    def view(self, start: War) -> View:
        homes = (place for side in start.sides for place in field.fortresses(side.edge))
        whole = view.Map(start, 0, ())  # Nothing is hidden from whoever sets the table.
        return replace(view.view(start, 0), board=whole, controls=(*field.CELLS, *homes))

    def explain(self, setup: _Table, problem: Problem) -> Message:
        factions, key = _factions(setup, {}), problem.message.values.get("key")
        if len(set(factions.values())) < len(factions):
            return Message("Two sides have the same faction. Give each one its own.")
        if isinstance(key, str) and key in factions:
            return _too_many(setup[key], names.FACTIONS[factions[key]])
        if isinstance(key, str) and key in CARD_KEYS:
            return Message(
                "That card cannot lie there. A fallen tower holds no card, and a side that has lost"
                " a tower has lost its reinforced card too."
            )
        return problem.message


def _factions(setup: _Table, form: _Form) -> dict[str, str]:
    written = str(setup.get("factions", "")).lower().replace(",", " ").split()
    before = dict(zip(field.SEATING.get(len(written), ()), written, strict=False))
    edges = field.SEATING[_number(form.get("players", len(written)), 2, max(field.SEATING), 2)]
    chosen = {edge: form.get(f"{edge}.faction", before.get(edge, "")) for edge in edges}
    spare = (faction for faction in names.FACTIONS if faction not in chosen.values())
    return {edge: it if it in names.FACTIONS else next(spare) for edge, it in chosen.items()}


def _side(setup: _Table, form: _Form, edge: str, faction: str) -> dict[str, Any]:
    side = dict(_table(setup, edge))
    counts = ("barracks", book.RECRUITS, book.BARRACKS), ("garrison", book.GARRISON_LIMIT, 0)
    for key, most, usual in counts:
        side[key] = _number(form.get(f"{edge}.{key}", side.get(key)), 0, most, usual)
    orders = ([_own(kind, faction), *place] for kind, *place in _phrases(side, "orders"))
    return side | {"orders": _written(orders)}


def _press(sides: dict[str, dict[str, Any]], place: str, piece: Piece) -> None:
    holder = next((edge for edge in sides if place in field.fortresses(edge)), None)
    edge = holder or piece.edge
    side, is_tower = sides[edge], place in field.TOWERS[edge]
    match piece.tool:
        case "squad" if is_tower or place in field.CELLS:
            for each in sides.values():
                _put(each, "squads", _SQUAD_PLACE, place)
            heading = field.OPPOSITE[edge] if is_tower else piece.heading
            squad = [str(piece.size), piece.type, place, heading, *["shown"] * piece.is_shown]
            _put(side, "squads", _SQUAD_PLACE, place, squad)
        case "order" if place in field.CELLS:
            _put(side, "orders", _ORDER_PLACE, place, [piece.order, place])
        case "card" if holder:
            _take_cards(side, [place])
            side[piece.card] = place
        case "fallen" if is_tower:
            fallen = {word for words in _phrases(side, "fallen") for word in words} ^ {place}
            side["fallen"] = " ".join(sorted(fallen))
            _take_cards(side, [place, side.get("reinforced", "")])
        case "remove":
            for each in sides.values():
                _put(each, "squads", _SQUAD_PLACE, place)
                _put(each, "orders", _ORDER_PLACE, place)
                _take_cards(each, [place])


def _put(side: dict[str, Any], key: str, at: int, place: str, *new: list[str]) -> None:
    """In place of whatever the side had there."""
    kept = (words for words in _phrases(side, key) if words[at : at + 1] != [place])
    side[key] = _written([*kept, *new])


def _take_cards(side: dict[str, Any], places: list[str]) -> None:
    side |= {card: "" for card in CARD_KEYS if side.get(card) in places}


def _too_many(side: _Table, name: Message) -> Message:
    squads = [words for words in _phrases(side, "squads") if len(words) > 1]
    if len(squads) > house.MARCH_TOKENS:
        return Message(
            "The {side} can have at most {limit} squads. Take one away.",
            side=name,
            limit=house.MARCH_TOKENS,
        )
    for kind, count in Counter(words[1] for words in squads).items():
        if count > (limit := house.TYPE_TOKENS.get(kind, count)):
            return Message(
                "The {side} can have at most {limit} squads of this type: {type}.",
                side=name,
                limit=limit,
                type=names.TYPES[kind],
            )
    in_squads = sum(_number(words[0], 0, book.RECRUITS, 0) for words in squads)
    if in_squads + side["barracks"] + side["garrison"] > book.RECRUITS:
        return Message(
            "The {side} have only {limit} recruits for their squads, barracks and garrison"
            " together.",
            side=name,
            limit=book.RECRUITS,
        )
    return Message("The {side} do not own that many orders of one kind. Take one away.", side=name)


def _own(order: str, faction: str) -> str:
    """One faction's own order stands for another's, so that a side can change its faction."""
    return OWN_ORDER[faction] if order in OWN_ORDER.values() else order


def _table(setup: _Table, key: str) -> _Table:
    table = setup.get(key)
    return table if isinstance(table, dict) else {}


def _phrases(side: _Table, key: str) -> list[list[str]]:
    return [words for text in str(side.get(key, "")).lower().split(",") if (words := text.split())]


def _written(phrases: Iterable[list[str]]) -> str:
    return ", ".join(map(" ".join, phrases))


def _pick(value: object, choices: Iterable[str]) -> str:
    """The first, unless the value is another of them."""
    listed = list(choices)
    return str(value) if value in listed else listed[0]


def _number(value: object, least: int, most: int, usual: int) -> int:
    return next((n for n in range(least, most + 1) if str(n) == str(value)), usual)
