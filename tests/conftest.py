import gc
import os

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from tests.helpers import Visitor, guide_blocks, run
from tutorial import paths
from tutorial.games import GAMES
from tutorial.i18n.locales import Locales
from tutorial.lessons.index import LessonIndex
from tutorial.settings import Settings
from tutorial.web.app import create_app

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # Parsed pages are many small objects, which it would scan all the time.


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="rewrite the generated files")


@pytest.fixture
def generated(request):
    """Checks a generated file that is kept in the repository."""

    def check(path, text):
        if request.config.getoption("--rewrite"):
            path.write_bytes(text.encode())
        assert path.read_text(encoding="utf-8") == text, "out of date: run `make generated`"

    return check


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once(tmp_path_factory):
    """Hundreds of tests make an app of their own."""
    folder = str(tmp_path_factory.mktemp("templates"))
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(folder)}


@pytest.fixture(autouse=True)
def no_real_data(monkeypatch, tmp_path):
    for name in [n for n in os.environ if n.startswith("FIRSTTURN_") and "SKIP" not in n]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("FIRSTTURN_DATA", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def lesson_index():
    return LessonIndex(GAMES)


@pytest.fixture(scope="session")
def walkthrough(lesson_index):
    return lesson_index.lessons["lost-cities", "walkthrough"]


@pytest.fixture(scope="session")
def locales():
    return Locales([paths.LOCALES])


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    return create_app(GAMES, Settings(data=tmp_path_factory.mktemp("data")))


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    lessons = tmp_path_factory.mktemp("lessons")
    (lessons / "мой урок.toml").write_bytes(guide_blocks("lesson-format.ru.md", "toml")[0].encode())
    folder = tmp_path_factory.mktemp("stick") / "школа 1" / "first turn"
    assert run("export", folder, "--lessons", lessons, "--locales", lessons).exit_code == 0
    return folder
