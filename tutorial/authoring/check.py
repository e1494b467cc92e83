"""Plays every lesson in every language, with every wrong press and every expected guess."""

from tutorial.authoring.step_pages import step_messages
from tutorial.authoring.strings import find_strings
from tutorial.authoring.word_forms import missing_forms
from tutorial.core.message import Fault
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.lessons.index import LessonIndex


def check(lesson_index: LessonIndex, locales: Locales) -> list[Fault]:
    faults = [*lesson_index.faults, *locales.faults]
    if lesson_index.broken_shipped:
        return faults
    strings = (
        string for section in find_strings(lesson_index).sections for string in section.strings
    )
    messages = [(string.game, string.message) for string in strings]
    for lesson in lesson_index.lessons.values():
        replies = (message for step in lesson.steps for message, _ in step_messages(lesson, step))
        messages += {repr(message): (lesson.game.id, message) for message in replies}.values()
    for code in locales.menu:
        translator = Translator(locales, code)
        for game, message in messages:
            translator.game = game
            translator.html(message)
        known = locales.translations(code)
        for key, cause in missing_forms(known).items():
            faults.append(Fault(known[key].file, cause, known[key].line))
        faults += translator.faults
    return list({repr(fault): fault for fault in faults}.values())
