import pytest

CALCULATOR = "/en/lost-cities/calculator"


@pytest.mark.parametrize("cards", ["YW,Y6,Y8", "yw, y6 ,Y8", "Y8,YW,Y6", "y8 yw;y6,"])
def test_the_calculator_reads_cards_as_people_type_them(visitor, cards):
    visitor.open(CALCULATOR, query_string={"cards": cards})
    assert (visitor.value("you.score"), visitor.text('[data-spot="you.column.Y"]')) == (
        -12,
        "(14 − 20) × 2 = −12",
    )


@pytest.mark.parametrize(
    ("cards", "named"),
    [
        ("Y6,Y11", "“Y11”"),
        ("<b>", "“<b>”"),
        ("Y6,y6", "Y6 is there too often"),
        ("RW," * 4, "RW is there"),
        ("Y2," * 999, "limit"),
    ],
)
def test_a_card_that_cannot_be_there_is_named_and_no_score_shown(visitor, cards, named):
    assert named in visitor.open(CALCULATOR, query_string={"cards": cards}).text("[role=alert]")
    assert visitor.page.select("[data-value]") == []


def test_a_tap_adds_a_card_and_another_takes_it_away(visitor):
    visitor.open(CALCULATOR).follow("#key-R-1").follow("#key-R-2").follow("#key-R-12")
    assert (visitor.response.request.args["cards"], visitor.value("you.score")) == (
        "RW,RW,R10",
        -30,
    )
    assert visitor.follow("#key-R-1").value("you.score") == -20


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_the_rules_examples_come_from_the_engine(visitor, locale):
    visitor.open(f"/{locale}/lost-cities/rules")
    assert [f.get_text().rpartition(" ")[2] for f in visitor.page.select(".formula")] == [
        "7",
        "−40",
        "−10",
        "12",
        "50",
    ]


def test_the_wager_that_is_tapped_is_the_one_that_is_selected(visitor):
    def selected():
        return [key["id"] for key in visitor.page.select(".selected")]

    visitor.open(CALCULATOR).follow("#key-Y-3")
    assert selected() == ["key-Y-3"]
    visitor.follow("#key-Y-2").follow("#key-Y-3")
    assert selected() == ["key-Y-2"]
    assert visitor.value("you.score") == -40


def test_the_rules_say_who_starts(visitor):
    assert "older player starts" in visitor.open("/en/lost-cities/rules").text("main")
