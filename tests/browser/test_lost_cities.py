import pytest

from tests.browser.screen import LAPTOP, PHONE, STILL
from tests.helpers import lesson_path
from tutorial.i18n.pseudo import RIGHT_TO_LEFT


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("step", ["rising", "bonus"], ids=["short", "long"])
def test_right_to_left_a_column_still_rises_from_the_left(screen, device, step):
    seen = screen(lesson_path(step, locale=RIGHT_TO_LEFT.code), **device, **STILL)
    assert seen.page.get_attribute("html", "dir") == "rtl"
    cards = seen.page.locator('[data-spot="you.column.Y"] .card').all()
    first, second, last = (cards[index].bounding_box() for index in (0, 1, -1))
    assert first["x"] <= second["x"]
    assert first["x"] <= last["x"]
