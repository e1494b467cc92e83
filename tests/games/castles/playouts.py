"""What `tests/games/test_playouts.py` needs to know of Castles."""

from dataclasses import replace

from tutorial.games.castles import book, house, names
from tutorial.games.castles.moves import VERBS, Move

EVERY_MOVE = [
    Move(verb, piece, place)
    for verb, grammar in VERBS.items()
    for piece in grammar.pieces
    for place in grammar.places
]


def check_pieces(war):
    for seat, side in enumerate(war.sides):
        sizes = [squad.size for squad in war.squads_of(seat)]
        recruits = [side.supply, side.barracks, side.garrison, *sizes]
        tokens = [*war.spare_orders(seat).values(), *war.spare_types(seat).values()]
        assert sum(recruits) == book.RECRUITS
        assert min(*recruits, *tokens) >= 0
        assert all(sizes) and len(sizes) <= house.MARCH_TOKENS
        assert side.garrison <= book.GARRISON_LIMIT
        if war.stage == "march" and side.stands:
            cards = list(side.cards.values())
            assert side.is_fortified and cards.count("none") == 1 >= cards.count("reinforced")
            assert not (side.fallen and "reinforced" in cards)
    assert len({squad.place for squad in war.squads}) == len(war.squads)
    assert len({(order.seat, order.place) for order in war.orders}) == len(war.orders)


def disguised(war, seat, chance):
    """The same position, as far as the seat can tell."""

    def any_of(choices):
        return chance.choice([*choices])

    for other, side in enumerate(war.sides):
        if other != seat:
            laid = chance.sample([*side.cards], len(side.cards))
            cards = {f: side.cards[f] if f in side.shown else any_of(names.CARDS) for f in laid}
            drawn = tuple(any_of(names.UPGRADES) for _ in side.drawn)
            war = war.with_side(other, cards=cards, drawn=drawn, whim=chance.getrandbits(32))
    return replace(
        war,
        troop_deck=war.troop_deck[::-1],
        castle_deck=war.castle_deck[::-1],
        squads=tuple(
            s._replace(type=any_of(names.TYPES)) if s.seat != seat and s.type and not s.shown else s
            for s in war.squads
        ),
        orders=tuple(
            o._replace(kind=any_of(names.ORDERS)) if o.seat != seat else o for o in war.orders
        ),
    )
