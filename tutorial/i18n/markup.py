"""Untrusted text to HTML. Emphasis, paragraphs and lists are all that it can ask for."""

import re
from functools import lru_cache
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from tutorial.core.message import Formula, signed
from tutorial.i18n.blanks import BLANK

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "escape", "list"])
_HOLE = "\ue000"  # Stands for a blank, so that Markdown never sees a name or a value.
_PAD = "\ue001"  # A letter to Markdown, which wants one beside a star; it is taken out afterwards.
_LETTER = r"\w"
_CAPITALS = {"tr": {"i": "İ"}, "az": {"i": "İ"}, "nl": {"ij": "IJ"}}
_STARS_IN_TEXT = re.compile(r"(?<=[^\s*\\])\*\*?(?=[^\s*])")


@lru_cache(maxsize=8192)
def fill(text: str, values: tuple[Markup, ...], *, blocks: bool) -> Markup:
    """The text as HTML, with the values in its blanks, in order."""
    first, *rest = _around_blanks(text, blocks)
    return Markup(first + "".join(f"{v}{after}" for v, after in zip(values, rest, strict=True)))


@lru_cache(maxsize=4096)
def _around_blanks(text: str, blocks: bool) -> list[str]:
    source = BLANK.sub(_HOLE, text.replace(_HOLE, "\ufffd").strip())
    source = _STARS_IN_TEXT.sub(_as_meant, source)
    html: str = _MARKDOWN.render(source) if blocks else ""
    # Markdown drops whatever lies in lists that are nested too deeply.
    if not html or html.count(_HOLE) != source.count(_HOLE):
        html = _MARKDOWN.renderInline(source)
    return html.replace(_PAD, "").split(_HOLE)


def _as_meant(stars: re.Match[str]) -> str:
    """Markdown misreads `**…。**同じ`, which is bold, and `Spieler*innen`, which has a star."""
    sides = stars.string[stars.start() - 1], stars.string[stars.end()]
    if stars[0] == "**" or any(east_asian_width(side) in "WF" for side in sides):
        return f"{_PAD}{stars[0]}{_PAD}"
    return "\\*" if all(side.lower() != side.upper() for side in sides) else "*"


def literal(value: int | str) -> Markup:
    """A value as it stands. Signs and sums keep their order in right-to-left text."""
    if isinstance(value, Formula):
        return Markup('<bdi class="formula" dir="ltr">{}</bdi>').format(value)
    if isinstance(value, int) and value < 0:
        return Markup('<bdi dir="ltr">{}</bdi>').format(signed(value))
    return escape(value)


@lru_cache(maxsize=4096)
def plain(html: Markup, direction: str) -> str:
    """For a title or an attribute, where only invisible marks can keep a sign in its place."""
    if direction == "rtl":
        html = Markup(re.sub(r"<bdi.*?>(.*?)</bdi>", "\u2066\\1\u2069", str(html)))
    return html.striptags()


@lru_cache(maxsize=1024)
def capitalised(html: Markup, code: str) -> Markup:
    special = _CAPITALS.get(code.partition("-")[0], {})

    def capital(found: re.Match[str]) -> str:
        return found[1] + special.get(found[2], found[2].title())

    return Markup(re.sub(rf"^((?:<[^>]*>)*)({'|'.join([*special, _LETTER])})", capital, str(html)))
