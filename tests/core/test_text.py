import pytest

from tests.helpers import SAVED_AS, guide_blocks
from tutorial.core.message import Problem
from tutorial.core.text import decode

TEXT = guide_blocks("lesson-format.ru.md", "toml")[0]


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(form):
    assert decode(SAVED_AS[form](TEXT), limit=1) == TEXT


@pytest.mark.parametrize("charset", ["cp1251", "utf-8"])
def test_a_declared_charset_is_used_unless_the_file_has_since_become_utf8(charset):
    text = f"# charset: windows-1251\n{TEXT}"
    assert decode(text.encode(charset), limit=1) == text


def test_a_lesson_from_a_russian_notepad_needs_no_declaration():
    assert decode(TEXT.encode("cp1251"), limit=1) == TEXT


def test_what_is_no_text_is_refused():
    with pytest.raises(Problem, match="Save the file as UTF-8"):
        decode(bytes(range(256)), limit=1)


def test_a_file_past_the_limit_is_refused():
    assert decode(b"a" * 2**20, limit=1)
    with pytest.raises(Problem, match="limit"):
        decode(b"a" * (2**20 + 1), limit=1)
