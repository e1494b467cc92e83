"""Input that nobody meant to send. For a long campaign, `FUZZ=100 pytest tests/robustness`."""

import os

from hypothesis import settings
from hypothesis import strategies as st

from tests.helpers import ROOT

FROZEN = ROOT / "tests/data/format-1"

WORDS = [
    *("", " ", "\0", "\r\n", "\ud800", "\ue000", "\u202e", "\u2028", "İ", "ß", "я" * 300),
    *("0", "-1", "1.5", "²", "٣", "nan", str(2**31), str(2**63), "9" * 39, "9" * 5000),
    *("..", "../..", "/", "//example.org", "\\example.org", "https://example.org", "%", "?", "#"),
    *("{", "{n}", "{0.__class__}", "{{ 1 }}", "<b>", '"', "'", "*", "[", "|", ";", "- " * 30),
]
texts = st.sampled_from(WORDS) | st.text(st.characters(), max_size=8)


def tries(count):
    return settings(max_examples=count * int(os.environ.get("FUZZ", 1)))


def mostly(usual, unusual=texts):
    """One slip among right values gets further in than nonsense does."""
    return st.sampled_from([st.sampled_from(usual)] * 5 + [unusual]).flatmap(lambda one: one)


def phrases(words):
    return st.lists(mostly(sorted(words)), max_size=5).map(" ".join)


@st.composite
def mangled(draw, parts, insertions):
    """The parts, joined again after a few have been dropped, replaced or added."""
    parts = list(parts)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.sampled_from(range(len(parts))))
        new = draw(st.lists(st.sampled_from(parts) | insertions, max_size=1))
        parts[at : at + draw(st.integers(0, 1))] = new
    return "".join(parts)


def as_bytes(text):
    return text.encode(errors="surrogatepass")
