"""Plays every lesson in every language, with every wrong press and every expected guess."""

from collections import defaultdict
from collections.abc import Iterator

from tutorial.core.message import Fault, Message, Problem
from tutorial.i18n.blanks import blanks
from tutorial.i18n.catalogue import Catalogue, Translation
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Address, Page, build_page
from tutorial.lessons.shelf import Shelf


def check(shelf: Shelf, locales: Locales) -> list[Fault]:
    faults = [*shelf.faults, *locales.faults]
    messages = {
        repr(message): message
        for lesson in shelf.lessons.values()
        for step in lesson.steps
        for message in step_messages(lesson, step)
    }
    for code, catalogues in locales.catalogues.items():
        translator = Translator(locales, code)
        for message in messages.values():
            translator.html(message)
        faults += [*translator.faults, *_missing_forms(catalogues)]
    return list({repr(fault): fault for fault in faults}.values())


def step_pages(lesson: Lesson, step: Step) -> Iterator[Page]:
    """Each page of the step that a link or an expected guess leads to."""
    queue = [Address(step.id)]
    if question := step.question:
        guesses = (
            *question.hints,
            max([question.answer, *question.hints]) + 1,
            "",
            question.answer,
        )
        queue += [Address(step.id, answer=str(guess)) for guess in guesses]
        queue.append(Address(step.id, shown=True))
    seen = set(queue)
    for address in queue:
        yield (page := build_page(lesson, address))
        for link in page.links.values():
            if link.step == step.id and link not in seen:
                seen.add(link)
                queue.append(link)


def step_messages(lesson: Lesson, step: Step) -> Iterator[Message]:
    """Everything that the step can say."""
    yield from (passage for _, passage in step.passages)
    yield from (event.story for event in step.events)
    for page in step_pages(lesson, step):
        if page.verdict:
            yield from (page.verdict.label, *page.verdict.reasons)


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
