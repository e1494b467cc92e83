import pytest

from tests.helpers import SAVED_AS
from tutorial.core.message import Problem
from tutorial.core.text import decode
from tutorial.i18n.translator import in_english

TEXT = "# a note\nsay = 'Привет'\n"


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(form):
    assert decode(SAVED_AS[form](TEXT), limit=1) == TEXT


@pytest.mark.parametrize("charset", ["cp1251", "utf-8"])
def test_a_declared_charset_is_used_unless_the_file_has_since_become_utf8(charset):
    text = f"# charset: windows-1251\n{TEXT}"
    assert decode(text.encode(charset), limit=1) == text


@pytest.mark.parametrize("note", ["a note", "charset: nonsense", "charset: hex"])
def test_an_unknown_charset_is_refused_with_its_line(note):
    with pytest.raises(Problem) as refusal:
        decode(TEXT.replace("a note", note).encode("cp1251"), limit=1)
    assert "Line 2" in in_english(refusal.value.message)


def test_a_file_past_the_limit_is_refused():
    assert decode(b"a" * 2**20, limit=1)
    with pytest.raises(Problem, match="limit"):
        decode(b"a" * (2**20 + 1), limit=1)
