"""The workbench's model: sheets of strings to translate, and the saving of one string."""

from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path

from markupsafe import Markup

from tutorial.authoring.catalogues import SIMILAR
from tutorial.authoring.source import Sheet, Source
from tutorial.authoring.work import Review, Work
from tutorial.core.message import Message, Passage, Plural, Problem
from tutorial.i18n.catalogue import Translation
from tutorial.i18n.language import Language
from tutorial.i18n.packages import rewordings
from tutorial.i18n.translator import Translator

_FORM_LIMIT = 10
_UNSPEAKABLE = dict.fromkeys([*range(9), *range(11, 32), 0x85, 0x2028, 0x2029], " ")


@dataclass(frozen=True)
class Typed:
    """What a string's form sends: the texts, and what the translator saw while typing them."""

    id: str
    texts: list[str]
    version: str  # Of the saved translation.
    original: str = ""  # The source's text.
    slot: str = ""
    warned: str = ""  # The `Row.state` that they were warned of, and have chosen to replace.


@dataclass(frozen=True)
class Row:
    source: Source
    saved: Review  # What the file holds.
    texts: list[str]  # What the fields hold.
    problem: Message | None
    unsaved: bool = False  # The problem keeps the texts out of the file.
    conflict: bool = False  # The source or the file has changed since the texts were begun.
    blocked: bool = False  # The texts are fine, and wait for their file to be mended.
    begun: Typed | None = None  # What was seen then.

    @property
    def earlier_source(self) -> str | None:
        """What the texts were written for, if the source has been reworded since."""
        seen = self.begun.original if self.begun else ""
        return seen if seen and seen.split() != self.source.message.text.split() else None

    @property
    def state(self) -> str:
        return self.source.id + self.saved.version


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

        self.sheets = [
            replace(sheet, sources=needed, shared=tuple(filter(work.needs, sheet.shared)))
            for sheet in work.strings.sheets
            if (needed := tuple(filter(work.needs, sheet.sources)))
        ]
        self._sources = {source.id: source for sheet in self.sheets for source in sheet.sources}

    def source(self, id: str) -> Source:
        return self._sources[id]

    def source_for(self, typed: Typed) -> Source | None:
        """The string that was being translated, or the one that it has become since."""
        if typed.id in self._sources:
            return self._sources[typed.id]

        def likeness(source: Source) -> float:
            if any(was == typed.original for _, was in rewordings().get(source.message.key, ())):
                return 3
            if self.work.review(source).standing == "done" and source.message.language != code:
                return 0
            in_place = isinstance(source.message, Passage) and source.slot == typed.slot
            return in_place + SequenceMatcher(None, typed.original, source.message.text).ratio()

        code, catalogue = self.work.code, typed.slot.partition("/")[0]
        heir = max(self.work.sources.get(catalogue, ()), key=likeness, default=None)
        return heir if heir and likeness(heir) >= SIMILAR else None

    def sheet(self, id: str | None, holding: Source | None = None) -> Sheet | None:
        """The sheet of that id; or, if the string is no longer on it, the one that it is on."""
        for sheet in sorted(self.sheets, key=lambda sheet: sheet.id != id):
            if holding is None:
                return sheet if id in (None, sheet.id) else None
            if any(source.id == holding.id for source in (*sheet.sources, *sheet.shared)):
                return sheet
        return None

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
        translator = Translator(self.work.locales, self.work.code, source.game)
        return [
            translator.html(message, form=form)
            for message in messages
            if (found := self.work.locales.find(self.work.code, message, source.game))
            for form in found.forms(message)
        ]

    def in_second(self, source: Source) -> list[str]:
        if self.second is None:
            return []
        return self.written(self.work.locales.find(self.second.code, source.message, source.game))

    @staticmethod
    def written(translation: Translation | None) -> list[str]:
        """As it stands in its file."""
        plurals = translation.plurals if translation else ()
        return [" | ".join(f"{k}: {v}" if k else v for k, v in f.items()) for f in plurals]

    def typed(self, source: Source, texts: list[str]) -> Row:
        """Tries the texts out, without saving them."""
        saved = self.work.review(source)
        texts = [text.translate(_UNSPEAKABLE).strip() for text in texts[:_FORM_LIMIT]]
        texts += [""] * (len(saved.texts) - len(texts))
        # Emptying a plural form that the language does not have removes it.
        while len(texts) > max(len(self.counts(source)), 1) and not texts[-1]:
            texts.pop()
        try:
            if len(texts) > 1 and not self.counts(source):
                raise Problem("This string now takes one text: empty the other fields.")
            self.work.edit(source, texts)
        except Problem as problem:
            return Row(source, saved, texts, problem.message, unsaved=True)
        return Row(source, saved, texts, self.work.review(source).problem)

    def try_out(self, source: Source, typed: Typed, folder: Path) -> Row:
        """A clash with the file is first told at a save, so that no Enter settles it unread."""
        row = self.judge(source, replace(typed, warned=""))
        if row.conflict and not typed.warned and not row.earlier_source:
            return replace(row, problem=None, conflict=False)
        return self._held_back(row, folder)

    def judge(self, source: Source, typed: Typed) -> Row:
        """Whether the texts may be saved. Only a translator who was warned may settle a clash."""
        row = replace(self.typed(source, typed.texts), begun=typed)
        if typed.warned == row.state:
            return replace(row, conflict=row.unsaved)
        if row.earlier_source:
            clash = Message(
                "The source has changed while you were typing. Fit your text to the new one and"
                " press Enter, or press Esc to drop it."
            )
        elif typed.version != row.saved.version and row.texts != row.saved.texts:
            clash = Message(
                "This string has been changed elsewhere, to the text below. Save again to replace"
                " it with yours, or press Esc to take it."
            )
        else:
            return row
        return replace(row, problem=clash, unsaved=True, conflict=True)

    def save(self, row: Row, folder: Path) -> Row:
        """A form that a name lacks does not stop a save: it may be the next thing typed."""
        row = self._held_back(row, folder)
        try:
            if not row.unsaved:
                self.work.write(row.source.catalogue, folder)
        except OSError as error:
            cause = Message("The file cannot be written: {cause}.", cause=error.strerror or "")
            return replace(row, problem=cause, unsaved=True)
        return row

    def _held_back(self, row: Row, folder: Path) -> Row:
        faults = self.work.obstacles(row.source.catalogue, folder)
        if row.unsaved or not faults:
            return row
        mend = Message(
            "First mend line {line} of {file} in a text editor. {cause}",
            line=faults[0].line or 1,
            file=faults[0].file,
            cause=faults[0].cause,
        )
        return replace(row, problem=mend, unsaved=True, blocked=True)
