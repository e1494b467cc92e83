"""A page model: one dataclass, with every address and control decided, for one template."""

from dataclasses import dataclass, field
from typing import ClassVar

from flask import render_template, request

from tutorial.core.message import Message
from tutorial.i18n.language import Language
from tutorial.web.context import context


@dataclass(frozen=True)
class Link:
    text: Message
    url: str


@dataclass(frozen=True)
class Frame:
    """What `base.html` draws around every page."""

    language: Language
    home_url: str | None
    other_languages: list[tuple[Language, str]]  # Each with this page's address in it.
    changes_url: str | None  # Where the page asks whether a file has changed, to reload itself.
    shows_draft: bool

    @staticmethod
    def of_this_page(*, follows_files: bool = False) -> "Frame":
        here = context()
        language, links = here.translator.language, here.links
        rest = "".join(request.path.split("/", 2)[2:]) if here.address_locale else ""
        others = (other for other in here.locales.menu.values() if other != language)
        return Frame(
            language,
            links.home() if links.has_other_pages else None,
            [(other, links.in_language(other.code, rest)) for other in others],
            links.served("site.changes", locale=None) if follows_files else None,
            here.shows_draft and links.has_server,
        )


@dataclass(frozen=True, kw_only=True)
class Part:
    """Anything that is drawn by itself. Its fields are its template's variables."""

    template: ClassVar[str]


@dataclass(frozen=True, kw_only=True)
class Screen(Part):
    """A whole page."""

    frame: Frame = field(default_factory=Frame.of_this_page)


def draw(model: Part) -> str:
    return render_template(model.template, **vars(model))
