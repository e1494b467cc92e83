"""A teacher takes one game away as a ZIP."""

from pathlib import Path

import pytest

from tests.export.small import short_lessons
from tests.journeys.crawler import open_archive

pytestmark = pytest.mark.slow


@pytest.fixture
def small(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    return serve("--data", tmp_path / "data", "--lessons", short_lessons(tmp_path / "lessons"))


@pytest.mark.parametrize("javascript", [True, False])
def test_one_click_and_the_download_starts_by_itself(in_chromium, small, javascript):
    teacher = in_chromium("/ru/teach", server=small, javascript=javascript)
    with teacher.page.expect_download(timeout=60_000) as arriving:
        teacher.page.click("[href$='/lost-cities/download']")
    assert arriving.value.suggested_filename == "first-turn-lost-cities-ru.zip"
    open_archive(Path(arriving.value.path()).read_bytes())
    assert teacher.page.text_content("h1") == "Архив готов"


def test_the_page_outlasts_a_restart_of_the_server(in_chromium, small):
    teacher = in_chromium("/en/teach/lost-cities/download", server=small)
    assert teacher.has("progress")
    with teacher.page.expect_download(timeout=60_000) as arriving:
        small.restart()
    open_archive(Path(arriving.value.path()).read_bytes())
    teacher.errors.clear()  # Of the questions that went unanswered.
