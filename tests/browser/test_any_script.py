"""The made-up languages hold no ASCII letter, so any that is found is untranslatable."""

import pytest

from tests.browser.screen import LAPTOP, NARROW, STILL
from tests.helpers import lesson_path

REPLIES = [
    "play-red-4?press=you.hand.RW",
    "play-red-4?press=deck",
    "guess-the-score?answer=-98",
    "guess-the-score?answer=?",
    "guess-the-score?answer=-118",
    "finish?thanks=1",
]
TEACHERS_PAGES = [
    "plan",
    "worksheet",
    "setup",
    "slides/32/choices",
    "slides/35/revealed",
    "notes/32/open",
]
OTHER_PAGES = [
    "",
    "lost-cities/test/legal-play?press=deck",
    "lost-cities/test/result?missed=total",
    "lost-cities/drill/column-4?answer=1",
    "lost-cities/rules",
    "lost-cities/calculator?cards=YW,Y6,R2",
    "lost-cities/play",
    "join",
    "teach",
    *(f"teach/lost-cities/walkthrough/{page}" for page in TEACHERS_PAGES),
    "translate",
    "translate?language=he",
    "workbench/",
    "workbench/lost-cities.play-red-4",
    "workbench/lost-cities--names-and-counts",
]
ERROR_PAGES = ["0/0/0/0/0", "0/0/", "lost-cities/walkthrough/0"]


@pytest.mark.slow
@pytest.mark.parametrize(("code", "device"), [("en-XA", NARROW), ("ar-XB", LAPTOP)])
def test_every_kind_of_page_is_translatable_and_fits(workbench, screen, walkthrough, code, device):
    seen = screen("/en/", workbench.url, **device, **STILL)
    # Long words on a narrow screen are the hard case, and get more pages.
    stride = 3 if code == "en-XA" else 12
    steps = [
        lesson_path(step, code) for step in (*list(walkthrough.by_id)[::stride], "finish", *REPLIES)
    ]
    others = (*OTHER_PAGES, *ERROR_PAGES)[:: 1 if code == "en-XA" else 3]
    for url in (*steps, *(f"/{code}/{page}" for page in others)):
        seen.page.goto(url)
        assert seen.script_faults() == ([], [], 0), url
        if url in steps:
            assert seen.out_of_view("[data-advance], #instruction") == []
    seen.errors[:] = [error for error in seen.errors if "404" not in error]


@pytest.mark.slow
def test_so_is_every_page_of_a_class(screen):
    code = "en-XA"
    teacher, pupil = screen(f"/{code}/teach", **LAPTOP), screen("/", **NARROW)
    teacher.page.check("[name=numbers]")
    teacher.page.click("[data-action=start-class]")
    class_code = teacher.page.get_attribute("[data-class-code]", "data-class-code")

    def inspect(seen, url):
        seen.page.goto(f"/{code}/{url}")
        assert seen.script_faults() == ([], [], 0), url

    inspect(pupil, f"join/{class_code}")
    pupil.page.fill("[name=number]", "7")
    pupil.page.click("[data-action=join]")
    for cue in ("1/open", "32/open", "32/revealed", "35/open", "own-pace"):
        teacher.page.request.post(f"/{code}/teach/{class_code}/presenter", form={"to": cue})
        pupil.page.request.post(f"/{code}/class/{class_code}/32", form={"answer": "-98"})
        inspect(pupil, f"class/{class_code}/")
        for page in ("presenter", "notes", "results"):
            inspect(teacher, f"teach/{class_code}/{page}")


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en-XA", "ar-XB"])
def test_so_is_every_page_of_a_game(screen, code):
    seen = screen("/", **NARROW)
    start = f"/{code}/lost-cities/play"
    game = seen.page.request.post(start, form={"lesson": "walkthrough"}).url
    friends = seen.page.request.post(start, form={"against": "friend"}).url

    def inspect(*urls):
        for url in urls:
            seen.page.goto(url)
            assert seen.script_faults() == ([], [], 0), url

    inspect(
        friends, game, f"{game}?seen=0&hint=1", f"{game}?seen=0&press=you.hand.G10&press=pile.G"
    )
    seen.play_out(game)
    inspect(game, f"{game}/review/1", f"{game}/review/1/40")
    seen.page.goto(f"{game}/review/1")
    retry = seen.page.get_attribute("[data-action=retry]", "href")
    inspect(retry, f"{retry}?hint=1")
    card = seen.page.get_attribute("[data-spot^='you.hand.']", "data-spot")
    inspect(f"{retry}?press={card}&press=pile.{card.removeprefix('you.hand.')[0]}&press=deck")
    assert seen.has("[data-verdict]")
    assert seen.violations() == []


def test_the_checks_above_can_fail(screen):
    seen = screen("/en-XA/", **NARROW)
    seen.page.eval_on_selector("h1", "h1 => { h1.append('Oops'); h1.style.whiteSpace = 'nowrap' }")
    untranslated, spilled, sideways = seen.script_faults()
    assert (untranslated, len(spilled), sideways > 0) == (["Oops"], 1, True)


def test_right_to_left_keeps_each_minus_on_the_left_of_its_number(screen):
    seen = screen(lesson_path("the-sum", "ar-XB"), **LAPTOP)
    gaps = seen.page.evaluate(
        """() => {
          const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), gaps = [];
          for (let node; (node = walker.nextNode()); ) {
            for (const {index} of node.data.matchAll(/−\\d/g)) {
              const left = at => {
                const range = new Range();
                range.setStart(node, at);
                range.setEnd(node, at + 1);
                return range.getBoundingClientRect().left;
              };
              gaps.push(left(index + 1) - left(index));
            }
          }
          return gaps;
        }"""
    )
    assert len(gaps) > 8
    assert min(gaps) > 0
    assert "\u2066−118\u2069" in seen.page.title()
    coach, table = (seen.page.locator(part).bounding_box() for part in ("#coach", "#table"))
    assert coach["x"] > table["x"]
    assert seen.violations() == []
