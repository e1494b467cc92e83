"""Writing a lesson by playing it."""

import json

import pytest

from tests.games.outside import BAREST, NIM, installed
from tests.studio.author import Author
from tests.studio.samples import add_lesson
from tutorial.settings import Settings
from tutorial.web.app import create_app

BLANK = """game = "lost-cities"
language = "ru"
title = "Задача"
[setup]
you = "Y3 Y9 Y10 B2 W5 G4 G6 R7"
opponent = "R2 R3 R4 B5 B6 B7 G8 G9"
[[step]]
id = "end"
good = "Всё."
"""
CASTLES = """game = "castles"
language = "en"
title = "A fight"
[setup]
day = 5
south = { squads = "9 archers c2 north" }
north = { squads = "7 cavalry c3 south shown" }
[[step]]
id = "after"
auto = ["march c2"]
say = "Look."
[[step]]
id = "end"
good = "Done."
"""
Y3, B2 = ("you.hand.Y3", "you.column.Y"), ("you.hand.B2", "you.column.B")


@pytest.fixture
def blank(author, database):
    return author.edit(add_lesson(database, BLANK))


@pytest.fixture
def played(blank):
    """Two turns: steps 1 and 2, the opponent's moves, and then steps 5 and 6."""
    return blank.move(*Y3, "deck", "you.hand.R2", "pile.R", "deck", *B2, "deck")


def test_moves_become_steps_that_work_in_the_lesson_s_language(played):
    first, _, third, _, last = played.steps()
    assert first == {"id": "step-1", "do": "Выложите жёлтую тройку.", "move": "play Y3"}
    assert third["auto"] == ["discard R2", "draw deck"]
    assert last == {"id": "end", "good": "Всё."}
    *_, learner = (learner := played.learner()).walk(learner.response.request.path)
    assert (learner.step, learner.value("you.score")) == ("end", -35)


def test_an_illegal_press_gets_its_rule_and_keeps_the_card(blank):
    assert "yellow" in blank.move("you.hand.Y3", "you.column.R").text("[data-verdict=illegal]")
    assert blank.rows == ["end"]
    assert blank.press("you.column.Y").rows == ["step-1", "end"]


def test_a_repeated_post_adds_nothing(blank):
    here, form = blank.here, {"step": "end", "version": "0", "press": list(Y3)}
    blank.open(here, method="POST", data=form).open(here, 409, method="POST", data=form)
    assert blank.rows == ["step-1", "end"]
    assert "another tab" in blank.text("[data-notice]")


def test_right_and_wrong_moves_make_a_decision(played):
    played.choose("step-1").mode("right").move("you.hand.G4", "you.column.G")
    assert played.field("do").text == "Найдите лучший ход."
    played.mode("wrong").move("you.hand.Y9", "you.column.Y").type("instead.0.say", "Рано!")
    played.mode("wrong").press("you.hand.Y3").click("[data-spot='you.column.Y']", 422)
    assert played.learner().press("you.hand.G4").press("you.column.G").verdict == "right"
    assert "Рано!" in played.learner().press("you.hand.Y9").press("you.column.Y").text("#reply")
    played.drop("instead.0").drop("accept.1").do("show-move")
    assert played.steps()[0] == {"id": "step-1", "do": "Выложите жёлтую тройку.", "move": "play Y3"}


def test_highlighting_quoting_and_asking(blank):
    blank.move(*Y3).mode("show").pick("deck").pick("you.hand").pick("deck")
    blank.type("say", "В колоде {deck:cards}.")
    assert blank.text(".reads > div") == "В колоде 44 карты."
    blank.mode("ask").pick("round", 422).pick("you.hand", 422).pick("you.score")
    blank.do("guess", 422, guess="-17").do("guess", guess="3").type("hint.0.say", "А цена?")
    assert blank.steps()[0]["show"] == ["you.hand"]
    learner = blank.learner().advance().advance()
    assert (learner.value("you.score"), learner.value("you.column.Y")) == (None, None)
    assert "А цена?" in learner.answer("3").text("#reply")
    assert learner.answer("-17").verdict == "right"
    blank.type("say", "Выйдет {you.score}.")
    assert "quotes the answer" in blank.text("#cause")


def test_an_impossible_step_is_marked_kept_and_mended(played):
    played.choose("step-5").type("say", "Мой текст")
    played.choose("step-1").mode("again").move(*B2)
    assert "step-5" in played.broken
    assert "can no longer be made" in played.choose("step-5").text("#cause")
    assert played.page.select("[data-action=start-class]") == []
    assert played.move(*Y3).broken == []
    assert played.steps()[2]["say"] == "Мой текст"
    assert played.field("do").text == "Выложите жёлтую тройку."


def test_the_opponent_s_moves_can_be_made_again(played):
    assert "opponent’s turn" in played.choose("step-5").drop("auto").text("#cause")
    assert played.click("[value=computer]").broken == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('good = "Всё."', "", "says nothing"),
        ("Всё.", "{nothing}", "curly brackets"),
        ('good = "', 'show = ["you.hand.R2"]\ngood = "', "no longer on the table"),
        ('good = "', 'auto = ["play R2"]\ngood = "', "just before this step"),
    ],
)
def test_a_cause_names_no_key(author, database, old, new, cause):
    assert cause in author.edit(add_lesson(database, BLANK.replace(old, new))).text("#cause")


def test_a_number_that_the_wording_relied_on_can_be_given_up(author, database):
    author.edit(add_lesson(database, f"{BLANK}pin.deck = 40"))
    assert "written for the number 40, and the table now gives 44" in author.text("#cause")
    assert author.drop("pin").broken == []


def test_moving_and_removing_steps_leaves_the_opponent_s_moves_in_place(played):
    words = played.choose("end").do("words").rows[-2]
    for place in (3, 2, 1, 0):
        assert (played.do("up").rows[place], played.broken) == (words, [])
    played.do("up", 422)
    for place in (1, 2, 3, 4):
        assert (played.do("down").rows[place], played.broken) == (words, [])
    played.do("down", 422).do("up").do("up").do("remove")
    assert played.broken == []
    assert played.choose("step-1").do("down").broken[0] == "step-2"
    assert played.do("up").broken == []


def test_a_test_or_another_language_rewords_only_what_was_ready_made(played):
    played.choose("step-2").type("do", "Моё задание")
    played.type("language", "en", of_lesson=True, was="ru")
    assert [step["do"] for step in played.steps()[:2]] == ["Play the yellow 3.", "Моё задание"]
    played.type("test", "on", of_lesson=True)
    assert played.steps()[0]["do"] == "Find the best move."


def test_a_new_position_for_the_lesson_or_a_step(played):
    played.choose("end").do("setup", setup=json.dumps({"you": "R9 R10"}), version="stale")
    played.move("you.hand.R9", "you.column.R")
    *_, added, last = played.steps()
    assert (added["setup"], "setup" in last) == ({"you": "R9 R10"}, False)
    played.do("setup", 422, setup=json.dumps({"you": "nonsense"}), step="")
    assert "step-5" in played.do("setup", setup=json.dumps({"you": "R9"}), step="").broken
    assert played.do("undo").broken == []


@pytest.mark.parametrize("game", ["castles", "nim", "barest"])
def test_any_game_can_be_played_into_a_lesson(tmp_path, game):
    with installed(tmp_path / "site", nim=NIM, barest=BAREST) as games:
        app = create_app(games, Settings(data=tmp_path / "data"))
        author = Author(app).begin(deal=game)
        for _ in range(7):
            author.click(author.page.select("[value=computer], [data-legal]")[0])
            if not author.page.select("[data-legal]"):
                break
        assert len(author.rows) > 1
        assert author.broken == []
        for mode in ("show", "quote", "ask"):
            author.mode(mode)
        *_, learner = (learner := author.learner()).walk(learner.response.request.path)
        assert learner.step == "end"


def test_other_numbers_are_offered_only_where_they_can_be_read(author, database):
    draft = add_lesson(database, CASTLES)
    assert author.edit(draft).mode("quote").page.select("#facts button")
    assert not author.edit(draft, "ru").mode("quote").page.select("#facts")


@pytest.mark.parametrize("fact", ["c3", "attacker.left"])
def test_a_squad_does_not_show_the_size_that_is_asked(author, database, fact):
    author.edit(add_lesson(database, CASTLES)).choose("after").mode("ask")
    size = author.one("#c3")["data-value"]
    learner = author.send("#stage", 200, fact=fact).learner()
    assert learner.value("c3") is None
    assert learner.text("#c3 .number") == "?"
    assert size not in learner.text("#c3 .squad")
    assert learner.answer(size).text("#c3 .number") == size


def sheet_of(author, sheet):
    link = author.one(f"#uses a[href*='/{sheet}']")["href"]
    return Author(author.client.application).open(link)


def test_a_question_names_its_number_and_leaves_nothing_behind(blank):
    blank.move(*Y3).mode("ask").pick("you.score")
    assert "все ваши экспедиции" in sheet_of(blank, "worksheet").text(".exercises")
    assert "жёлтая" in blank.mode("ask").pick("you.column.Y").field("do").text
    blank.drop("ask").mode("ask").pick("deck")
    question = blank.steps()[1]
    assert (question["do"], question["show"]) == ("Сколько карт осталось в колоде?", ["deck"])
    assert "say" not in question
    assert not blank.page.select("#vague")
    assert blank.mode("ask").send("#stage", 200, fact="you.turns").one("#vague")


def test_paper_hides_the_size_that_is_asked(author, database):
    author.edit(add_lesson(database, CASTLES, "castles")).choose("after").mode("ask").pick("c3")
    sheet = sheet_of(author, "worksheet")
    assert "on c3" in sheet.text(".exercises")
    assert sheet.text(".exercises .squad .number") == "?"


def test_play_goes_on_after_another_move_and_the_learner_is_told_the_first(blank):
    blank.move(*Y3).mode("right").move(*B2).mode("wrong").move("you.hand.Y9", "you.column.Y")
    assert len(blank.press("deck").rows) == 3
    assert "жёлтую тройку" in blank.learner().press(B2[0]).press(B2[1]).text("#reply")
    assert "tested on" not in sheet_of(blank, "plan").text("main")
