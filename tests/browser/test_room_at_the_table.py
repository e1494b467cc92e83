"""On a phone the table has most of the room and keeps still, and what is needed stays in view."""

from dataclasses import replace

import pytest

from tests.browser.screen import STILL
from tests.helpers import lesson_path
from tests.play.stored import last_draw
from tutorial.lessons.address import Address
from tutorial.lessons.page_builder import build_page
from tutorial.store.database import Database
from tutorial.store.games import add_game
from tutorial.web.common.seeds import dealt

TALL, SMALL, ON_ITS_SIDE, LONG_ON_ITS_SIDE = (390, 844), (360, 640), (640, 360), (844, 390)
PHONES = pytest.mark.parametrize("size", [TALL, SMALL, ON_ITS_SIDE, LONG_ON_ITS_SIDE], ids=str)
NEEDED = ".task:not(.done) p, [data-highlight], [data-advance], #controls :is(a, button), .slot"
FIXED = "#table, .piles, .yours, .theirs"
LONG_COLUMNS = "YW Y3 Y5 B4 GW GW GW G2 G3 G4 G5 G6 G7 G8 G9 G10", "BW B2 B7 B8 RW R4 R5 R8 R10"


def phone(size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    return {"viewport": viewport, "has_touch": True, "is_mobile": True, **STILL}


def boxes(seen, selector):
    return seen.page.eval_on_selector_all(
        selector, "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )


def faults(seen, also):
    narrow = [box for box in boxes(seen, ".slot") if box["width"] < 39.99]
    return seen.out_of_view(f"{NEEDED}, {also}"), seen.overflow(), narrow


@pytest.fixture
def stored(server_data):
    def address(columns, *moves, **setup):
        game = last_draw(*columns, level="sharp")
        game = replace(game, setup={**game.setup, **setup}, moves=moves)
        add_game(Database(server_data), game)
        return f"/ru/lost-cities/play/{game.id}"

    return address


def replies(lesson):
    """The page after each right line of each decision, and after each wrong first move."""
    for step in (step for step in lesson.steps if step.decision):
        right = [solved.presses for solved in step.decision.solutions]
        wrong = map(lesson.game.presses, step.decision.wrong_moves(step.decision.start))
        yield from (build_page(lesson, Address(step.id, line)) for line in (*right, *wrong))


@pytest.fixture(scope="module")
def longest_replies(lesson_index):
    """Each lesson's address whose reply and instruction together are longest, going by English."""
    found = []
    for lesson in lesson_index.lessons.values():
        hardest = dealt(lesson, {"level": str(max(lesson.levels))}) if lesson.levels else lesson
        if pages := list(replies(hardest)):
            page = max(pages, key=lambda page: len(repr((page.verdict, page.step.texts.get("do")))))
            found.append(f"/ru/{page.address.path(hardest)}")
    return found


@PHONES
def test_a_lessons_table_keeps_still_with_all_in_view(screen, size):
    seen = screen(lesson_path("deck", "ru"), **phone(size))
    first = boxes(seen, FIXED)
    if size == TALL:
        assert first[0]["height"] >= 0.62 * 844
    for step in (
        "play-red-2?press=you.hand.R2",
        "play-red-4?press=you.hand.RW&press=you.column.R",
        "guess-the-score?answer=-98",
        "your-wager-played",
        "bonus",
    ):
        seen.page.goto(lesson_path(step, "ru"))
        assert faults(seen, "[data-verdict]") == ([], [0, 0], [])
        assert boxes(seen, FIXED) == first, step


def test_the_instruction_and_next_each_keep_their_place(screen):
    seen = screen(lesson_path("play-red-2", "ru"), **phone(TALL))
    places = {"#instruction": set(), ".next": set()}
    while seen.step != "guess-the-score":
        places["#instruction"] |= {box["bottom"] for box in boxes(seen, "#instruction")}
        seen.click("[data-advance]")
    for step in ("deck", "recap", "guess-the-score?answer=-118", "bonus"):
        seen.page.goto(lesson_path(step, "ru"))
        places[".next"] |= {(box["right"], box["bottom"]) for box in boxes(seen, ".next")}
    assert [len(found) for found in places.values()] == [1, 1]


@pytest.mark.parametrize("size", [SMALL, ON_ITS_SIDE], ids=str)
def test_a_decisions_long_reply_pushes_nothing_out_of_view(screen, longest_replies, size):
    seen = screen(lesson_path("deck", "ru"), **phone(size))
    first = boxes(seen, FIXED)
    assert len(longest_replies) >= 7
    for url in longest_replies:
        seen.page.goto(url)
        assert seen.has("[data-verdict]")
        assert faults(seen, "[data-verdict]") == ([], [0, 0], [])
        assert boxes(seen, FIXED) == first


@PHONES
def test_a_games_table_keeps_still_and_the_opponents_reply_is_seen(screen, stored, size):
    seen = screen(stored(LONG_COLUMNS, left=9), **phone(size))
    first = boxes(seen, FIXED)
    if size == TALL:
        assert first[0]["height"] >= 0.72 * 844
    for control in ('[id="you.hand.R2"]', '[id="pile.R"]', "[data-advance]", "#deck"):
        if seen.has(control):  # The third is there only after a warning.
            seen.click(control)
            assert faults(seen, "#explanation") == ([], [0, 0], [])
            assert boxes(seen, FIXED) == first
    assert "Соперник" in seen.page.inner_text("#log")
    assert seen.out_of_view("#log :is(.story, .formula)") == []


@pytest.mark.parametrize("size", [TALL, SMALL, ON_ITS_SIDE], ids=str)
def test_every_card_of_the_longest_column_shows_its_corner(screen, stored, size):
    seen = screen(stored(LONG_COLUMNS, left=9), **phone(size))
    (column,), corners = (boxes(seen, f'[id="you.column.G"] {part}') for part in ("", ".card b"))
    middles = {(round(box["x"] / 12), round(box["y"] / 12)) for box in corners}
    assert len(middles) == 12
    assert all(column["top"] <= box["top"] < column["bottom"] - 12 for box in corners)


@PHONES
def test_a_games_end_is_all_in_view_and_covers_no_card(screen, stored, size):
    seen = screen("/", **phone(size))
    for columns, rounds in ((LONG_COLUMNS, 3), (LONG_COLUMNS[::-1], 1), (LONG_COLUMNS, 1)):
        seen.page.goto(stored(columns, "discard R2", "draw deck", rounds=rounds))
        assert (seen.out_of_view(f"{NEEDED}, #explanation, #log"), seen.overflow()) == ([], [0, 0])
    (finish,), (board,) = boxes(seen, "#finish"), boxes(seen, "#board")
    assert finish["bottom"] <= board["top"] + 1
    if size == SMALL:
        assert seen.violations() == []


def test_a_won_games_totals_count_up_to_the_true_ones(screen, stored):
    seen = screen(stored(("G8 G9 G10", "B9 B10"), "discard R2"))
    seen.page.evaluate(
        """() => new MutationObserver(() => (window.shown ??= new Set()).add(
            document.querySelector('.award p')?.textContent
        )).observe(document.body, {subtree: true, childList: true})"""
    )
    seen.click("#deck")
    seen.page.wait_for_function("() => document.querySelector('.award p').textContent == '7 : −1'")
    assert "0 : 0" in seen.page.evaluate("[...shown]")


@pytest.mark.parametrize("size", [SMALL, ON_ITS_SIDE, (1280, 720)], ids=str)
def test_every_kind_of_figure_lies_within_the_table(screen, size):
    seen = screen("/", **phone(size))
    drill = lesson_path("column-1?seed=5&level=3&show=answer", "ru", "drill")
    for url in (lesson_path("welcome", "ru"), lesson_path("desert", "ru"), drill):
        seen.page.goto(url)
        (table,), (*parts,) = boxes(seen, "#table"), boxes(seen, ".overlay :is(.card, svg, p, li)")
        assert parts
        for part in parts:
            assert table["top"] <= part["top"] <= part["bottom"] <= table["bottom"], url
            assert table["left"] <= part["left"] <= part["right"] <= table["right"], url
