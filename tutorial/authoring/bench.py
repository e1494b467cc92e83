"""The workbench's model: sheets of strings to translate, and the saving of one string."""

from dataclasses import dataclass, replace
from pathlib import Path

from markupsafe import Markup

from tutorial.authoring.source import Sheet, Source
from tutorial.authoring.work import Review, Unwritable, Work
from tutorial.core.message import Message, Plural, Problem
from tutorial.i18n.language import Language
from tutorial.i18n.translator import Translator

_UNSPEAKABLE = dict.fromkeys([*range(9), *range(11, 32), 0x85, 0x2028, 0x2029], " ")


@dataclass(frozen=True)
class Row:
    source: Source
    saved: Review  # What the file holds.
    texts: list[str]  # What the fields hold.
    problem: Message | None
    unsaved: bool = False  # The problem keeps the texts out of the file.
    conflict: bool = False


class Bench:
    def __init__(self, work: Work, second_source: str | None) -> None:
        self.work = work
        self.language = work.locales.menu.get(work.code) or Language.of(work.code, {})
        self.others = [
            other
            for code, other in work.locales.menu.items()
            if code != work.code and any(c.translations for c in work.locales.catalogues[code])
        ]
        self.second = next((other for other in self.others if other.code == second_source), None)

        def foreign(source: Source) -> bool:
            return source.message.language != work.code

        self.sheets = [
            replace(sheet, sources=needed, shared=tuple(filter(foreign, sheet.shared)))
            for sheet in work.strings.sheets
            if (needed := tuple(filter(foreign, sheet.sources)))
        ]
        self._sources = {source.id: source for sheet in self.sheets for source in sheet.sources}

    def source(self, id: str) -> Source:
        return self._sources[id]

    def row(self, source: Source) -> Row:
        review = self.work.review(source)
        return Row(source, review, review.texts, review.problem)

    def left(self, sheet: Sheet) -> int:
        return sum(self.work.review(source).standing != "done" for source in sheet.sources)

    def neighbour(self, sheet: Sheet, by: int) -> Sheet:
        return self.sheets[(self.sheets.index(sheet) + by) % len(self.sheets)]

    def next_missing(self, after: str | None) -> tuple[Sheet, Source] | None:
        """The next string that is not done, going round from the one with that id."""
        order = [(sheet, source) for sheet in self.sheets for source in sheet.sources]
        start = next((i + 1 for i, (_, source) in enumerate(order) if source.id == after), 0)
        rotated = (*order[start:], *order[:start])
        return next(
            (pair for pair in rotated if self.work.review(pair[1]).standing != "done"), None
        )

    def counts(self, source: Source) -> list[list[int]]:
        """For each plural form, the first counts that take it. Empty if there are no forms."""
        rule = self.work.rule(source.catalogue)
        is_plural = isinstance(source.message, Plural)
        return [rule.examples(form) for form in range(rule.count)] if is_plural else []

    def samples(self, source: Source) -> list[Markup]:
        """The string as a learner would read it: in each of its plurals and forms."""
        messages = [source.message]
        if isinstance(plural := source.message, Plural):
            firsts = (count for counts in self.counts(source) for count in counts[:1])
            others = {name: value for name, value in plural.values.items() if name != "n"}
            messages = [Plural(plural.text, plural.plural, count, **others) for count in firsts]
        translator = Translator(self.work.locales, self.work.code)
        return [
            translator.html(message, form=form)
            for message in messages
            if (found := self.work.locales.find(self.work.code, message))
            for form in found.forms(message)
        ]

    def in_second(self, source: Source) -> list[str]:
        found = self.second and self.work.locales.find(self.second.code, source.message)
        plurals = found.plurals if found else ()
        return [" | ".join(f"{k}: {v}" if k else v for k, v in f.items()) for f in plurals]

    def typed(self, source: Source, texts: list[str]) -> Row:
        """Tries the texts out, without saving them."""
        saved = self.work.review(source)
        texts = [text.translate(_UNSPEAKABLE).strip() for text in texts[: len(saved.texts)]]
        # Emptying a plural form that the language does not have removes it.
        while len(texts) > max(len(self.counts(source)), 1) and not texts[-1]:
            texts.pop()
        try:
            self.work.edit(source, texts)
        except Problem as problem:
            return Row(source, saved, texts, problem.message, unsaved=True)
        return Row(source, saved, texts, self.work.review(source).problem)

    def save(self, row: Row, seen_version: str, folder: Path) -> Row:
        """A form that a name lacks does not stop a save: it may be the next thing typed."""
        if seen_version != row.saved.version and row.texts != row.saved.texts:
            elsewhere = Message(
                "This string has been changed elsewhere, to the text below. Save again to replace"
                " it with yours, or press Esc to take it."
            )
            return replace(row, problem=elsewhere, unsaved=True, conflict=True)
        try:
            if not row.unsaved:
                self.work.write(row.source.catalogue, folder)
        except Unwritable as refusal:
            fault = refusal.faults[0]
            mend = Message(
                "First mend line {line} of {file} in a text editor. {cause}",
                line=fault.line or 1,
                file=fault.file,
                cause=fault.cause,
            )
            return replace(row, problem=mend, unsaved=True)
        except OSError as error:
            cause = Message("The file cannot be written: {cause}.", cause=error.strerror or "")
            return replace(row, problem=cause, unsaved=True)
        return row
