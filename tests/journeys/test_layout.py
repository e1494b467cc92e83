"""The boards, in a browser that has none of the newer styles."""

import pytest

from tests.helpers import lesson_path
from tests.journeys.layout import layout_faults
from tests.journeys.person import LAPTOP, PHONE, PROJECTOR, Device

SCREENS = {
    "small phone": Device(320, 568, touch=True),
    "phone": PHONE,
    "phone on its side": Device(667, 375, touch=True),
    "tablet": Device(768, 1024, touch=True),
    "small window": Device(800, 600),
    "laptop": LAPTOP,
    "monitor": Device(1920, 1080),
}
_MISJUDGED = """() => {
  const table = document.getElementById('table'), ruler = document.createElement('div');
  ruler.style.cssText = 'width: calc(100 * var(--table-w)); height: calc(100 * var(--table-h))';
  table.append(ruler);
  return Math.max(
    Math.abs(ruler.offsetWidth - table.offsetWidth),
    Math.abs(ruler.offsetHeight - table.offsetHeight));
}"""


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_both_boards_fit(in_oldest, screen):
    learner = in_oldest("/ru/", SCREENS[screen])
    for page in (lesson_path("take-blue-3", "ru"), "/ru/castles/walkthrough/upgrade"):
        learner.open(page)
        assert layout_faults(learner) == []
        assert learner.run(_MISJUDGED) < 6
    learner.open("/ru/castles/play")
    learner.click("[name=players][value='4']", stay=True)
    learner.click("[data-action=new-game]")
    assert layout_faults(learner) == []


@pytest.mark.parametrize(("game", "slide"), [("lost-cities", 35), ("castles", 14)])
def test_so_do_they_on_the_presenter(in_oldest, game, slide):
    teacher = in_oldest(f"/ru/teach/{game}/walkthrough/slides/{slide}/revealed", PROJECTOR)
    assert layout_faults(teacher) == []
    assert teacher.run(_MISJUDGED) < 6


def test_columns_keep_their_tints_and_arrows_turn_with_the_language(in_oldest):
    learner = in_oldest(lesson_path("turning-positive", "ar-XB"))
    style = "([s, part, name]) => getComputedStyle(document.querySelector(s), part)[name]"
    assert "204, 70, 48" in learner.run(style, [".yours .R", None, "backgroundImage"])
    assert learner.run(style, [".next", "::after", "rotate"]) == "-135deg"
    assert learner.run(style, [".previous", "::before", "rotate"]) == "45deg"


def test_an_empty_reply_leaves_a_phone_its_log(in_oldest):
    assert in_oldest(lesson_path("play-red-4"), PHONE).page.is_visible("#log")


def test_a_heap_of_cards_would_be_noticed(in_oldest):
    learner = in_oldest(lesson_path("take-blue-3"))
    learner.run("() => document.getElementById('board').style.setProperty('--u', 'nil')")
    assert layout_faults(learner) != []


def test_with_four_sides_on_a_phone_no_token_covers_a_squads_size(in_oldest):
    player = in_oldest("/en/castles/play", PHONE)
    player.click("[name=players][value='4']", stay=True)
    player.click("[data-action=new-game]")
    player.click("[name=shortcut]")
    on_top = player.run("""() => {
      const squad = document.querySelector('.map .squad'), square = document.getElementById('c3');
      square.innerHTML = ['north', 'east', 'south', 'west']
        .map(edge => `<span class="order of-${edge}"></span>`).join('');
      square.append(squad);
      for (const piece of square.children) piece.style.pointerEvents = 'auto';
      document.getAnimations().forEach(animation => animation.finish());
      const {left, right, top, bottom} = squad.querySelector('.number').getBoundingClientRect();
      return [left + 1, right - 1].flatMap(x => [top + 1, bottom - 1]
        .map(y => squad.contains(document.elementFromPoint(x, y))));
    }""")
    assert on_top == [True] * 4
