"""On Windows, a file cannot be replaced while another program has it open."""

import os

import pytest

from tutorial.authoring.saving import save_atomically


@pytest.fixture
def file(tmp_path):
    (tmp_path / "interface.po").write_bytes(b"old")
    return tmp_path / "interface.po"


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr("time.sleep", seconds.append)
    return seconds


def refuse(monkeypatch, error, times):
    errors, replace = [error] * times, os.replace

    def refusing(new, old):
        if errors:
            raise errors.pop()
        replace(new, old)

    monkeypatch.setattr(os, "replace", refusing)


def test_a_save_waits_for_a_reader_to_let_go(file, waits, monkeypatch):
    refuse(monkeypatch, PermissionError(13, "Access is denied"), times=3)
    save_atomically(b"new", file)
    assert file.read_bytes() == b"new"
    assert len(waits) == 3


def test_a_file_that_stays_locked_is_left_as_it_was_and_the_cause_is_told(file, waits, monkeypatch):
    refuse(monkeypatch, PermissionError(13, "Access is denied"), times=100)
    with pytest.raises(PermissionError, match="Access is denied"):
        save_atomically(b"new", file)
    assert 2 < sum(waits) < 3
    assert file.read_bytes() == b"old"
    assert list(file.parent.iterdir()) == [file]


def test_any_other_failure_is_told_at_once(file, waits, monkeypatch):
    refuse(monkeypatch, OSError(30, "Read-only file system"), times=1)
    with pytest.raises(OSError, match="Read-only"):
        save_atomically(b"new", file)
    assert waits == []
