"""A setup: the sides and what chance decides; for a lesson, perhaps a position in mid-game."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from tutorial.core.message import Problem
from tutorial.games.castles import book, field, house, names, turns
from tutorial.games.castles.moves import refuse_lookalikes
from tutorial.games.castles.preparing import with_card
from tutorial.games.castles.state import RULES_VERSION, Order, Side, Squad, War

OPENING_KEYS = ("factions", "first", "troop_upgrades", "castle_upgrades", "whims")
SIDE_KEYS = ("barracks", "garrison", "squads", "orders", "fallen", "upgrades")
CARD_KEYS = {"none": 0, "reinforced": -1}  # Unless it is named: the first tower, and the castle.

_Table = Mapping[str, Any]


def start(setup: _Table, rules_version: int = RULES_VERSION) -> War:
    factions = _words(setup, "factions", names.FACTIONS) or ["vikings", "knights"]
    if len(set(factions)) != len(factions) or len(factions) not in field.SEATING:
        raise Problem("“factions” names two to four different factions.")
    edges = field.SEATING[len(factions)]
    _only(setup, (*OPENING_KEYS, "round", "day", "phase", *edges))
    whims = _table(setup, "whims", edges)
    war = War(
        sides=tuple(
            Side(faction, edge, whim=_number(whims, edge, 0, 2**32))
            for faction, edge in zip(factions, edges, strict=True)
        ),
        troop_deck=tuple(_words(setup, "troop_upgrades", names.TYPES) or names.TYPES),
        castle_deck=tuple(_words(setup, "castle_upgrades", names.SHIELDS) or names.SHIELDS),
        first=edges.index(next(iter(_words(setup, "first", edges)), edges[0])),
        round=_number(setup, "round", 1, house.LAST_ROUND),
        rules_version=rules_version,
    )
    if setup.keys() & {"day", "phase"}:
        days, phases = _number(setup, "day", 1, book.DAYS), _number(setup, "phase", 1, book.PHASES)
        war = replace(war, stage="march", beat=(days - 1) * book.PHASES + phases - 1)
    keys = (*SIDE_KEYS, *CARD_KEYS) if war.stage == "march" else SIDE_KEYS
    for seat, edge in enumerate(edges):
        war = _position(war, seat, _table(setup, edge, keys))
    return turns.settle(replace(war, queue=war.survivors))


def _position(war: War, seat: int, table: _Table) -> War:
    edge = war.sides[seat].edge
    for text in _phrases(table, "squads"):
        squad = _squad(text, seat, edge)
        if war.squad_at(squad.place):
            raise Problem("“{text}” is on a place that is taken.", text=text)
        war = war.with_squads(squad)
    for text in _phrases(table, "orders"):
        kind, _, cell = text.partition(" ")
        if kind not in war.spare_orders(seat) or cell not in field.CELLS:
            raise Problem(
                "“{text}” is not one of this side’s orders, such as “east c2”.", text=text
            )
        if war.order_at(cell, seat):
            raise Problem("“{text}” is on a place that is taken.", text=text)
        war = replace(war, orders=(*war.orders, Order(seat, cell, kind)))
    barracks = _number({"barracks": book.BARRACKS, **table}, "barracks", 0, book.RECRUITS)
    garrison = _number(table, "garrison", 0, book.GARRISON_LIMIT)
    squads = war.squads_of(seat)
    supply = book.RECRUITS - barracks - garrison - sum(squad.size for squad in squads)
    spare = (*war.spare_orders(seat).values(), *war.spare_types(seat).values())
    if min(supply, house.MARCH_TOKENS - len(squads), *spare) < 0:
        raise Problem(
            "“{key}” has more recruits, squads, types or orders than a side owns.", key=edge
        )
    war = war.with_side(
        seat,
        barracks=barracks,
        garrison=garrison,
        supply=supply,
        fallen=frozenset(_words(table, "fallen", field.TOWERS[edge])),
        upgrades=frozenset(_words(table, "upgrades", names.UPGRADES)),
    )
    return (
        war.with_side(seat, cards=_cards(war.sides[seat], table)) if war.stage == "march" else war
    )


def _squad(text: str, seat: int, edge: field.Compass) -> Squad:
    match text.split():
        case [size, kind, place, heading, *shown] if (
            size in map(str, range(1, book.RECRUITS + 1))
            and kind in names.TYPES
            and heading in field.STEPS
            and shown in ([], ["shown"])
            and (
                place in field.CELLS
                or (place in field.TOWERS[edge] and heading == field.OPPOSITE[edge])
            )
        ):
            return Squad(seat, place, int(size), heading, kind, bool(shown))
    raise Problem("“{text}” is not a squad, such as “6 cavalry b2 north”.", text=text)


def _cards(side: Side, table: _Table) -> Mapping[field.Place, str]:
    for card in sorted(CARD_KEYS, key=lambda card: card not in table):
        free = [fortress for fortress in side.fortresses if fortress not in side.cards]
        if side.spare_cards[card]:
            fortress = next(iter(_words(table, card, free)), free[CARD_KEYS[card]])
            side = with_card(side, fortress, card)
        elif card in table:  # It went with a fallen tower.
            raise Problem("A lesson has no key “{key}” here.", key=card)
    return side.cards


def _only(table: _Table, keys: Collection[str]) -> None:
    for key in table.keys() - set(keys):
        raise Problem("A lesson has no key “{key}” here.", key=key)


def _table(setup: _Table, key: str, keys: Collection[str]) -> _Table:
    table = setup.get(key, {})
    if not isinstance(table, dict):
        raise Problem("“{key}” must be a table of keys and values.", key=key)
    _only(table, keys)
    return table


def _phrases(table: _Table, key: str) -> list[str]:
    text = table.get(key, "")
    if not isinstance(text, str):
        raise Problem("“{key}” must be text in quotes.", key=key)
    refuse_lookalikes(text)
    return [" ".join(phrase.split()) for phrase in text.lower().split(",") if phrase.strip()]


def _words(table: _Table, key: str, choices: Collection[str]) -> list[str]:
    words = " ".join(_phrases(table, key)).split()
    if any(word not in choices for word in words):
        raise Problem("“{key}” must be one of: {choices}.", key=key, choices=", ".join(choices))
    return words


def _number(table: _Table, key: str, least: int, most: int) -> int:
    number = table.get(key, least)
    if type(number) is not int or not least <= number <= most:
        choices = f"{least}–{most}"
        raise Problem("“{key}” must be one of: {choices}.", key=key, choices=choices)
    return number
