"""Plays every lesson in every language, with every wrong press and every expected guess."""

from collections import defaultdict
from collections.abc import Iterator

from tutorial.authoring.strings import find_strings
from tutorial.authoring.walk import step_messages
from tutorial.core.message import Fault, Problem
from tutorial.i18n.blanks import blanks
from tutorial.i18n.catalogue import Catalogue, Translation
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.lessons.shelf import Shelf


def check(shelf: Shelf, locales: Locales) -> list[Fault]:
    messages = [source.message for sheet in find_strings(shelf).sheets for source in sheet.sources]
    for lesson in shelf.lessons.values():
        replies = (message for step in lesson.steps for message, _ in step_messages(lesson, step))
        messages += {repr(message): message for message in replies}.values()
    faults = [*shelf.faults, *locales.faults]
    for code, catalogues in locales.catalogues.items():
        translator = Translator(locales, code)
        for message in messages:
            translator.html(message)
        faults += [*_missing_forms(catalogues), *translator.faults]
    return list({repr(fault): fault for fault in faults}.values())


def _missing_forms(catalogues: list[Catalogue]) -> Iterator[Fault]:
    """A sentence may be handed any name of a kind, so each must have the forms that are used."""
    kinds: dict[str, dict[str, Translation]] = defaultdict(dict)
    used = set()
    for catalogue in reversed(catalogues):
        for (kind, text), translation in catalogue.translations.items():
            if kind:
                kinds[f"{catalogue.name} {kind}"][text] = translation
            texts = (text for forms in translation.plurals for text in forms.values())
            used |= {form for text in texts for blank in blanks(text) for form in blank.forms}
    for names in kinds.values():
        needed = used & {form for name in names.values() for form in name.plurals[0]}
        for text, name in names.items():
            for form in sorted(needed - name.plurals[0].keys()):
                problem = Problem("“{name}” has no form “{form}”.", name=text, form=form)
                yield Fault(name.file, problem.message, name.line)
