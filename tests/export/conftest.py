import tempfile

import pytest

from tests.export.small import short_lessons


@pytest.fixture
def lessons(tmp_path):
    return short_lessons(tmp_path / "lessons")


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    """The system's temporary folder, where ZIPs are kept."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder
