"""The short way to something playable, and grammar without syntax."""

import pytest

from tests.helpers import Visitor
from tests.studio.spanish import fields_for
from tests.studio.translating import Translator, seen_in, source_of
from tutorial.authoring.step_pages import step_pages
from tutorial.i18n.translator import Translator as Speaker
from tutorial.lessons.address import Address


@pytest.fixture
def bench(app):
    return Translator(app).start("es")


def translate(bench, *sources):
    for source in sources:
        bench.save(source, **fields_for(source))


def test_the_first_milestone_is_short_and_is_all_that_the_quick_start_says(
    app, bench, lesson_index, monkeypatch
):
    sources = []
    for link in bench.page.select("#sheets details:first-child a"):
        for row in bench.open(link["href"]).page.select(".string"):
            sources.append(row.select_one(".original p").get_text(" "))
            sent = seen_in(row) | fields_for(source_of(row))
            assert bench.client.post(row["action"], data=sent).status_code == 303
    assert len(sources) <= 130
    assert len(" ".join(sources).split()) <= 800
    assert f"{len(sources)} of {len(sources)}" in bench.at("").text("#progress")
    start = bench.one("[data-action=play-translation]")["href"]
    for home, path in ((bench.shared, start), ("/ru/", "/ru/lost-cities/walkthrough/")):
        big = Visitor(app).open(home).page.select_one(".game .primary:not([hidden])")
        assert big["href"].startswith(path)
        assert big.get_text() not in ("Start the lesson", "Quick start")

    in_english, say_source = set(), Speaker._say_source

    def listen(speaker, message, blocks):
        if speaker.language.code == "es":
            in_english.add(message.text)
        return say_source(speaker, message, blocks)

    monkeypatch.setattr(Speaker, "_say_source", listen)
    lesson, learner = lesson_index.lessons["lost-cities", "quick-start"], Visitor(app)
    addresses = [page.address for step in lesson.steps for page in step_pages(lesson, step)]
    addresses += [Address(step.id, shown=True) for step in lesson.steps]
    for address in addresses:
        reply = learner.client.get(bench.shared + address.path(lesson), follow_redirects=True)
        assert reply.status_code == 200
        assert '<html lang="es"' in reply.text
        assert 'class="unfinished"' not in reply.text
    assert len([*learner.walk(start, answer="8")]) > len(lesson.steps)
    learner.click("#rating button", 422).click("#rating button", rating="3")
    assert learner.text(".rating h2") == "¡Gracias!"
    assert in_english == set()
    learner.open(start + "wagers").press("you.hand.RW").press("you.column.B")
    assert "la apuesta roja va en la columna roja" in learner.text("[data-verdict]")


def test_a_form_is_a_column_and_a_placeholder_is_offered_in_each_by_example(bench):
    assert bench.text("#kind-colour [data-action=add-form]") == "Add a form"
    bench.click("#kind-colour [data-action=add-form]", form=" Femenino: ")
    assert [cell.get_text() for cell in bench.page.select("#columns-colour b")] == [
        "Main form",
        "femenino",
    ]
    assert bench.row("red").select("textarea[name=form-femenino]")
    translate(bench, "yellow", "green", "red")
    buttons = bench.row("{colour} wager").select("[data-insert]")
    assert {button["data-insert"]: button.bdi.get_text() for button in buttons} == {
        "{colour}": "amarillo · rojo",
        "{colour:femenino}": "amarilla · roja",
    }
    assert [field.get_text() for field in bench.row("red").select("textarea")] == ["rojo", "roja"]
    refused = bench.save("blue", 422, **{"text": "", "form-femenino": "azul"})
    assert "main form" in refused.select_one(".result").get_text()
    assert [field.get_text() for field in refused.select("textarea")] == ["", "azul"]


def test_a_like_string_is_taken_in_one_press_and_a_sentence_shows_with_several_cards(bench):
    translate(bench, "yellow", "green", "red", "{colour} wager", "{colour} 2", "{n} point")
    for source in ("{colour} 4", "{colour} 10"):
        bench.click(bench.row(source).select_one("[data-action=take-suggestion]"))
    row = bench.at("first.draw").save("You played the {card}.", text="Juegas la {card}.")
    assert [sample.get_text() for sample in row.select(".sample")] == [
        "Juegas la apuesta amarilla.",
        "Juegas la 4 verde.",
        "Juegas la 10 rojo.",
    ]
    row = bench.save("Starting one costs {cost:points}.", text="Cuesta {cost:points}.")
    assert [sample.get_text() for sample in row.select(".sample")] == [
        "Cuesta 20 puntos.",
        "Cuesta 1 punto.",
        "Cuesta 5 puntos.",
    ]
    offer = bench.at("first.score").row("You drew the {card}.").select_one(".offer")
    assert "Juegas la {card}." in offer.get_text()


def test_next_missing_finishes_a_milestone_before_it_begins_the_next(bench):
    last = bench.at("first.match").page.select(".string")[-1]["id"]
    reply = bench.client.get(f"{bench.one('#missing')['href']}&after={last}")
    assert reply.location.startswith(f"{bench.url}names#")


def test_a_reader_of_russian_sees_it_beside_each_source_and_no_english_instruction(app):
    bench = Translator(app).start("uk", "/ru/translate")
    assert bench.row("red").select_one(".second").get_text() == "красная"
    bench.at("first.play")
    assert all(row.select(".second") for row in bench.page.select(".string"))
    assert bench.page.select(".notes > ul, .where [lang=en]") == []
    assert ".po" not in bench.text(".bench") + bench.text("#progress")
