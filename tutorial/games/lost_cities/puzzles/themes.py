"""What the puzzles of each level are about.

A *shape* is the learner's cards of one colour, from low to high: the column, a bar, and the hand.
`W` is a wager, `n` a number, and `.` a number that lies elsewhere. So `Wnn|n..` is a wager and two
numbers on the table, and in hand a third number that is at most 8.
"""

from typing import NamedTuple

from tutorial.core.message import Message
from tutorial.games.lost_cities.puzzles.habits import (
    Habit,
    always_bonus,
    always_wager,
    biggest_numbers,
    biggest_products,
    greedy,
    lowest_first,
    nearest_bonus,
    only_winning_columns,
)
from tutorial.games.lost_cities.scoring import BONUS, BONUS_LENGTH, COST

Shapes = tuple[str, ...]


class Theme(NamedTuple):
    turns: int
    moral: Message  # Said once the puzzle is solved.
    traps: tuple[Habit, ...]  # Each of these must fall short.
    colours: tuple[Shapes, ...]  # For each of some colours, the shapes that it may have.


ORDER = Message("Within one colour, play the lower card first.")
SKIP = Message("When there are more good cards than turns, leave out those that earn the least.")
MULTIPLIER = Message("A small number in a column with wagers can beat a big number elsewhere.")
RESCUE = Message("A column below zero is still worth a card: a smaller loss counts too.")
LATE_START = Message(
    "A big number does not help if its column cannot earn back the cost of {cost}.", cost=COST
)
LONG_COLUMN = Message(
    "Cards are worth more than their numbers when they bring a column to {bonus_length} cards.",
    bonus_length=BONUS_LENGTH,
)
SLOW_BONUS = Message("The bonus is {bonus}, but other cards can be worth more.", bonus=BONUS)
FAR_BONUS = Message("The nearest bonus is not always the best one. Add up both ways.")
WAGER_FIRST = Message("A wager has no number, but it multiplies its whole column.")
SLOW_WAGER = Message("A wager takes a turn, and sometimes a number earns more in that turn.")

FINISHED = ("...nnnn|", "W...nnnn|", "..nnnnn|", "W..nnnnn|", ".....nnn|")
RICH = ("W.....nnnn|", "WW....nnnn|", "W...nnnnn|")  # Finished too.
STRAY = ("|n....", "|nn....", "|W", "|Wn...")
ONE_TINY = ("nn|n....", "nnn|n....")
ONE_LOW = ("nnn|n...", ".nnn|n..", "nnnn|n..")
ONE_HIGH = (".nnn|.n", "..nnn|n", ".nnnn|n")
TWO = (".nnn|nn", "..nn|nn", ".nnn|nn.", "nnnn|nn")
THREE = (".nn|nnn", "nnn|nnn", ".nnn|nnn")
WAGERED_ONE = ("Wnnn|n..", "WWnnn|n..", "W.nnn|n.")
WAGERED_TWO = ("W.nn|nn.", "Wnnn|nn.", "WWnn|nn..", "WW.nn|nn")
WAGERED_THREE = ("Wnn|nnn.", "W.nn|nnn", "WWnn|nnn.")
RICH_TWO = ("WW.nn|nn", "WW..nn|nn", "WWW.nn|nn", "W..nn|nn")
LOSING_ONE = ("Wnn|n...", "WWnn|n...", "Wn|n..", "WWn|n..")
LOSING_TWO = ("Wn|nn...", "WWn|nn...", "WWnn|nn....")
NEW_HIGH = ("|......n", "|.....nn")
NEW_THREE = ("|W.....nnn", "W|W.....nnn", "W|W....nnn")
WAGER_AND_THREE = ("W|W.....nnn", "WW|W.....nnn")
NEW_FOUR = ("|W.....nnnn", "W|W....nnnn", "W|W...nnnn")
# Short of the bonus by so many cards:
ONE_SHORT = ("Wnnnnnn|n.", "nnnnnnn|n.", "WWnnnnn|n..")
TWO_SHORT = ("Wnnnnn|nn.", "nnnnnn|nn", "WWnnnn|nn..", "Wnnnnn|nnn")
THREE_SHORT = ("Wnnnn|nnn.", "nnnnn|nnn.", "WWnnn|nnn..", "nnnnn|nnnn")
FOUR_SHORT = ("Wnnn|nnnn.", "nnnn|nnnn.", "WWnn|nnnn..")

HASTY = (greedy, lowest_first, biggest_numbers)
PLAIN = (*HASTY, biggest_products)  # All that looks at single cards, and not at whole columns.

# A set takes one theme from each group in turn. A group mixes themes that look alike and have
# opposite answers, so that a puzzle's place in its set does not give it away.
LEVELS = {
    1: (
        (
            Theme(2, ORDER, (greedy,), (TWO, ONE_LOW, FINISHED, FINISHED, STRAY)),
            Theme(2, SKIP, (lowest_first,), (THREE, ONE_HIGH, FINISHED, STRAY)),
        ),
        (
            Theme(2, MULTIPLIER, (biggest_numbers,), (WAGERED_TWO, ONE_HIGH, FINISHED, STRAY)),
            Theme(2, MULTIPLIER, (biggest_numbers,), (WAGERED_ONE, ONE_HIGH, ONE_HIGH, FINISHED)),
            Theme(2, RESCUE, (only_winning_columns,), (LOSING_ONE, TWO, FINISHED, FINISHED)),
        ),
        (
            Theme(2, LATE_START, (biggest_numbers,), (ONE_LOW, WAGERED_ONE, NEW_HIGH, FINISHED)),
            Theme(2, LONG_COLUMN, (biggest_products,), (ONE_SHORT, WAGERED_TWO, FINISHED, STRAY)),
        ),
    ),
    2: (
        (
            Theme(3, MULTIPLIER, HASTY, (WAGERED_THREE, TWO, FINISHED, STRAY)),
            Theme(3, SKIP, HASTY, (WAGERED_THREE, WAGERED_TWO, ONE_HIGH, FINISHED)),
            Theme(3, RESCUE, (*HASTY, only_winning_columns), (LOSING_TWO, RICH_TWO, TWO, FINISHED)),
        ),
        (
            Theme(3, LATE_START, HASTY, (THREE, WAGERED_ONE, NEW_HIGH, FINISHED)),
            Theme(3, SLOW_WAGER, (*HASTY, always_wager), (NEW_THREE, RICH_TWO, ONE_LOW, FINISHED)),
        ),
        (
            Theme(3, LONG_COLUMN, PLAIN, (TWO_SHORT, RICH_TWO, ONE_HIGH, STRAY)),
            Theme(3, LONG_COLUMN, PLAIN, (THREE_SHORT, WAGERED_TWO, ONE_HIGH, FINISHED)),
            Theme(3, SLOW_BONUS, (*HASTY, always_bonus), (THREE_SHORT, RICH_TWO, RICH_TWO)),
        ),
    ),
    3: (
        (
            Theme(4, LONG_COLUMN, PLAIN, (THREE_SHORT, RICH_TWO, TWO)),
            Theme(4, LONG_COLUMN, PLAIN, (FOUR_SHORT, WAGERED_TWO, TWO, FINISHED)),
            Theme(4, SLOW_BONUS, (*HASTY, always_bonus), (THREE_SHORT, RICH_TWO, RICH_TWO)),
            Theme(4, SLOW_BONUS, (*HASTY, always_bonus), (FOUR_SHORT, RICH_TWO, TWO, FINISHED)),
        ),
        (
            Theme(5, WAGER_FIRST, PLAIN, (NEW_FOUR, ONE_HIGH, ONE_LOW, FINISHED)),
            Theme(4, WAGER_FIRST, PLAIN, (WAGER_AND_THREE, ONE_TINY, ONE_TINY, RICH, RICH)),
            Theme(5, SLOW_WAGER, (*HASTY, always_wager), (NEW_FOUR, WAGERED_ONE, TWO, FINISHED)),
        ),
        (
            Theme(4, FAR_BONUS, (*PLAIN, nearest_bonus), (THREE_SHORT, FOUR_SHORT, FINISHED)),
            Theme(4, LONG_COLUMN, PLAIN, (TWO_SHORT, FOUR_SHORT, WAGERED_ONE)),
            Theme(4, LONG_COLUMN, PLAIN, (TWO_SHORT, TWO_SHORT, RICH_TWO)),
        ),
    ),
}
