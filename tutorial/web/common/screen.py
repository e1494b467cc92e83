"""A page model: one dataclass, with every address and control decided, for one template."""

from dataclasses import dataclass, field
from typing import ClassVar

from flask import render_template, request
from markupsafe import Markup

from tutorial.core.message import Message
from tutorial.i18n.language import Language
from tutorial.i18n.translator import Translator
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
    draft_notice: tuple[Language, Markup] | None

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
            _draft_notice() if here.shows_draft and links.has_server else None,
        )


def _draft_notice() -> tuple[Language, Markup]:
    """In the site's own words: a draft translation must not be able to say that it is none."""
    here = context()
    wishes = here.translator.language.code, *request.accept_languages.values()
    code = wishes[0] if wishes[0] in here.site_locales.languages else here.site_locales.best(wishes)
    translator = Translator(here.site_locales, code)
    notice = Message("This is a draft. A visitor to this site wrote it.")
    return translator.language, translator.html(notice)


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
