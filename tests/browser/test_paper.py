"""What is printed. Russian runs longer than English, and Letter is shorter than A4."""

import io

import pytest
from pypdf import PdfReader


def printed(seen, size):
    return [page.extract_text() for page in PdfReader(io.BytesIO(seen.page.pdf(format=size))).pages]


@pytest.mark.parametrize("size", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("lesson", "pages"), [("lost-cities/test", 1), ("lost-cities/drill", 1), ("castles/drill", 1)]
)
def test_a_worksheet_fits_its_paper_and_the_key_has_a_page_of_its_own(screen, lesson, pages, size):
    seen = screen(f"/ru/teach/{lesson}/worksheet")
    *tasks, key = printed(seen, size)
    assert len(tasks) == pages
    assert "Ответы для учителя" in key
    assert "Ответ:" not in key
    assert "Составить" in seen.page.inner_text(".dealing")
    assert "Составить" not in tasks[0]

    seen.page.goto(f"/ru/teach/{lesson}/plan")
    assert len(printed(seen, size)) == 1
