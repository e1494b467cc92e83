"""Untrusted text to HTML. Emphasis, paragraphs and lists are all that it can ask for."""

import re
from collections.abc import Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from tutorial.core.message import Formula, signed
from tutorial.i18n.blanks import BLANK

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "escape", "list"])
_HOLE = "\ue000"  # Stands for a blank, so that Markdown never sees a name or a value.


def fill(text: str, values: Sequence[Markup], *, blocks: bool) -> Markup:
    """The text as HTML, with the values in its blanks, in order."""
    first, *rest = _around_blanks(text, blocks)
    return Markup(first + "".join(f"{v}{after}" for v, after in zip(values, rest, strict=True)))


@lru_cache(maxsize=4096)
def _around_blanks(text: str, blocks: bool) -> list[str]:
    source = BLANK.sub(_HOLE, text.replace(_HOLE, "\ufffd").strip())
    html: str = _MARKDOWN.render(source) if blocks else ""
    # Markdown drops whatever lies in lists that are nested too deeply.
    if not html or html.count(_HOLE) != source.count(_HOLE):
        html = _MARKDOWN.renderInline(source)
    return html.split(_HOLE)


def literal(value: int | str) -> Markup:
    """A value as it stands. Signs and sums keep their order in right-to-left text."""
    if isinstance(value, Formula):
        return Markup('<bdi class="formula" dir="ltr">{}</bdi>').format(value)
    if isinstance(value, int) and value < 0:
        return Markup('<bdi dir="ltr">{}</bdi>').format(signed(value))
    return escape(value)


def plain(html: Markup, direction: str) -> str:
    """For a title or an attribute, where only invisible marks can keep a sign in its place."""
    if direction == "rtl":
        html = Markup(re.sub(r"<bdi.*?>(.*?)</bdi>", "\u2066\\1\u2069", str(html)))
    return html.striptags()


def capitalised(html: Markup) -> Markup:
    return Markup(re.sub(r"^((?:<[^>]*>)*)(\w)", lambda m: m[1] + m[2].title(), str(html)))
