import csv
import io
from unittest.mock import Mock

import pytest

from tests.classroom.room import Room, catch_up, groups
from tutorial.classroom import results_table
from tutorial.games.lost_cities.game import LostCities
from tutorial.spreadsheet import to_csv


def taught(app, locale):
    room = Room(app, locale, numbers="on")
    pupils = [room.join(number=number) for number in ("3", "1", "2")]
    room.lead_to("guess-the-score")
    for pupil, guess in zip(pupils, ["−118", "-98"], strict=False):
        catch_up(pupil).answer(guess)
    room.lead_to("play-red-4")
    for pupil, card in zip(pupils, ["R4", "R4", "W2"], strict=True):
        catch_up(pupil).press(f"you.hand.{card}").press(f"you.column.{card[0]}")
    return room.look().follow("[data-action=results]")


def test_the_summary_says_which_rules_are_got(app):
    results = taught(app, "en")
    assert results.text(".shaky h3").startswith("Subtract 20 from the sum")
    assert (results.text(".shaky > p"), groups(results)) == (
        "Followed the rule: 1 of 2",
        ["1 forgot the cost of 20 −98"],
    )
    assert results.text(".learnt h3") == "Numbers only rise, and wagers go first"
    assert "You may draw from a discard pile" in results.text(".troubles")


@pytest.mark.parametrize(
    ("locale", "delimiter", "silent"), [("en", ",", "no answer"), ("ru", ";", "нет ответа")]
)
def test_the_csv_opens_in_excel_in_mid_class(app, locale, delimiter, silent):
    results = taught(app, locale)
    data = results.client.get(results.one("[data-action=export-csv]")["href"]).data
    assert data.startswith(b"\xef\xbb\xbf")
    played = ("red 4.", "ite 2.") if locale == "en" else ("вёрку.", "войку.")
    _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter)
    assert [(row[1], row[2], row[4][-6:]) for row in rows] == [
        ("1", "32", "-98"),
        ("1", "35", played[0]),
        ("2", "32", ""),
        ("2", "35", played[1]),
        ("3", "32", "-118"),
        ("3", "35", played[0]),
    ]
    assert rows[2][5] == silent


def test_text_never_runs_as_a_formula_and_a_number_stays_one():
    assert (
        to_csv([["=1+1", " @a", "-b", "+c", -118, "a;b"]], ";")
        == "'=1+1;' @a;'-b;'+c;-118;\"a;b\"\r\n"
    )


def test_at_their_own_pace_the_first_try_counts(room):
    room.lead_to("guess-the-score")
    pupil = room.join()
    room.go("own-pace")
    catch_up(pupil).answer("-98").answer("-118").advance().advance()
    results = room.look("results")
    assert (groups(results), results.text(".learnt > p")) == (
        ["1 forgot the cost of 20 −98"],
        "Followed the rule: 1 of 1",
    )


def test_a_slip_counts_only_against_the_rule_that_it_broke(room):
    room.lead_to("play-red-4")
    room.join().press("you.hand.R4").press("you.column.R")
    room.join().press("deck")
    results = room.look("results")
    assert results.text(".learnt > p") == "Followed the rule: 1 of 1"
    assert groups(results) == [
        "1 A turn begins with playing or discarding. Drawing comes afterwards."
    ]


@pytest.mark.parametrize(
    ("page", "browser", "delimiter"), [("en", "de", ";"), ("ru", "en-US", ",")]
)
def test_the_delimiter_suits_the_browsers_language(app, page, browser, delimiter):
    room = Room(app, page)
    reply = room.teacher.client.get(f"{room.url}/results.csv", headers={"Accept-Language": browser})
    assert reply.text.count(delimiter) == 7


def test_the_csv_replays_a_move_once_however_many_made_it(room, monkeypatch):
    room.lead_to("first-draw")
    for _ in range(3):
        room.join().press("deck")
    apply = Mock(wraps=LostCities.apply)
    monkeypatch.setattr(LostCities, "apply", apply)
    results_table._story.cache_clear()

    assert [row["Result"] for row in room.csv()] == ["right"] * 3
    assert apply.call_count == 1
