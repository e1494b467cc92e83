"""What every template can call. Not Jinja's i18n extension, which trusts translations as HTML."""

from datetime import datetime
from functools import partial

from babel.dates import format_date
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from tutorial import paths
from tutorial.classroom.names import pupil_name
from tutorial.core.message import Message, Plural, Value, signed
from tutorial.i18n import markup
from tutorial.i18n.language import cldr
from tutorial.lessons.lesson import Lesson
from tutorial.web import export, links
from tutorial.web.context import exporting, locales, once, shelf, translator


def equip(jinja: Environment) -> None:
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.undefined = StrictUndefined
    # Jinja would copy a chain of dictionaries for each include, and no template has its own.
    jinja.make_globals = lambda d: jinja.globals  # type: ignore[method-assign]
    jinja.filters.update(say=_say, plain=_plain, signed=signed, day=_day)
    jinja.globals.update(
        _=lambda text, /, **values: _say(Message(text, **values)),
        ngettext=lambda one, many, /, **values: _say(Plural(one, many, **values)),
        language=lambda: translator().language,
        languages=lambda: locales().menu.values(),
        is_translated=_is_translated,
        faults_beside=lambda lesson: shelf().faults_beside(lesson),
        fell_back=lambda: translator().fell_back,
        command=paths.command(),
        exporting=exporting,
        next_url=links.next_url,
        taught_url=links.taught_url,
        once=lambda *key, caller: once(key, caller),
        page_url=links.page_url,
        pupil_name=pupil_name,
        exported_replies=export.replies,
        language_url=links.language_url,
        lesson_url=links.lesson_url,
        static_url=links.static_url,
    )


def _say(value: Value, blocks: bool = False) -> Markup:
    return translator().html(value, blocks=blocks)


def _plain(html: Markup) -> str:
    return markup.plain(html, translator().language.direction)


def _is_translated(lesson: Lesson) -> bool:
    has = partial(locales().has, translator().language.code)
    return once(("translated", lesson.game.id, lesson.id), lambda: all(map(has, lesson.passages)))


def _day(moment: datetime) -> str:
    return format_date(moment, "long", locale=cldr(translator().language.code) or "en")
