"""What a lesson can have drawn: `places`, `panorama G`, `column Y6 Y8`, `number-line Y6 Y8`."""

from tutorial.core.game import Figure
from tutorial.core.message import Problem
from tutorial.games.lost_cities import cards
from tutorial.games.lost_cities.cards import Card, Cards
from tutorial.games.lost_cities.number_line import working
from tutorial.games.lost_cities.scoring import Column
from tutorial.games.lost_cities.view import column_facts


def figure(text: str) -> Figure:
    match text.split():
        case ["places"]:
            return Figure("places", [Card(c, cards.NUMBERS[-1]) for c in cards.COLOURS], {})
        case ["panorama", colour]:
            route = [Card(cards.read_colour(colour), number) for number in cards.NUMBERS]
            return Figure("panorama", route, {})
        case ["column", *names] if example := cards.read_cards(" ".join(names)):
            column = _column(example)
            return Figure("column", column, column_facts("example", column))
        case ["number-line", *names] if example := cards.read_cards(" ".join(names)):
            column = _column(example)
            return Figure("number-line", working(column), column_facts("example", column))
    raise Problem(
        "“{text}” is not a figure. Figures look like “places”, “panorama G”, “column YW Y6 Y8”.",
        text=text,
    )


def _column(example: Cards) -> Column:
    cards.rest_of_deck(example)
    colour = example[0].colour
    if example != cards.in_table_order(cards.of_colour(example, colour)):
        raise Problem("An example column has one colour: its wagers first, then rising numbers.")
    return Column(colour, example)
