"""The workbench's model: sections of strings to translate, and the saving of one string."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from tutorial.authoring.language_files import LanguageFiles, StringState
from tutorial.authoring.merge import SIMILAR
from tutorial.authoring.milestones import Milestone
from tutorial.authoring.source_string import Section, SourceString
from tutorial.core.message import Message, Passage, Plural, Problem
from tutorial.i18n.language import Language
from tutorial.i18n.packages import rewordings

_FORM_LIMIT = 10
UNSPEAKABLE = dict.fromkeys([*range(9), *range(11, 32), 0x85, 0x2028, 0x2029], " ")


@dataclass(frozen=True)
class Submission:
    """What a string's form sends: the texts, and what the translator saw while typing them."""

    id: str
    texts: list[str]
    version: str  # Of the saved translation.
    original: str = ""  # The source's text.
    slot: str = ""
    warned: str = ""  # The `StringEdit.token` that they were warned of, and have chosen to replace.


@dataclass(frozen=True)
class StringEdit:
    """The texts in a string's fields, and whether they may go into its file."""

    string: SourceString
    saved: StringState  # What the file holds.
    texts: list[str]  # What the fields hold.
    problem: Message | None
    unsaved: bool = False  # The problem keeps the texts out of the file.
    conflict: bool = False  # The source or the file has changed since the texts were begun.
    blocked: bool = False  # The texts are fine, and wait for their file to be mended.
    submission: Submission | None = None

    @property
    def earlier_source(self) -> str | None:
        """What the texts were written for, if the source has been reworded since."""
        seen = self.submission.original if self.submission else ""
        return seen if seen and seen.split() != self.string.message.text.split() else None

    @property
    def token(self) -> str:
        """Changes with the source and with the saved translation."""
        return self.string.id + self.saved.version


class Workbench:
    """For one request: it sees the files as they were when it was made."""

    def __init__(
        self, files: LanguageFiles, folder: Path, milestones: Sequence[Milestone] = ()
    ) -> None:
        self.files, self.folder = files, folder  # Where it saves.
        self.language = files.locales.language(files.code)
        self._catalogues = dict.fromkeys(files.names_in(folder))
        offered = (replace(it, sections=self._offered(it.sections)) for it in milestones)
        self.milestones = [milestone for milestone in offered if milestone.sections]
        planned = [section for milestone in self.milestones for section in milestone.sections]
        self.sections = planned or self._offered(files.strings.sections)

    def section(self, id: str | None) -> Section | None:
        """Without an id, the first."""
        return next((section for section in self.sections if id in (None, section.id)), None)

    def section_of(self, string: SourceString, preferred: str | None = None) -> Section:
        """The section with the preferred id if it shows the string, or else the string's own."""
        section = self.section(preferred) if preferred else None
        if section and string.id in (s.id for s in (*section.strings, *self.replies(section))):
            return section
        return next(s for s in self.sections if string.id in (other.id for other in s.strings))

    def placed(self, string: SourceString, section: Section) -> SourceString:
        """As that section shows it, and so with that section's page."""
        return next(s for s in (*section.strings, *self.replies(section)) if s.id == string.id)

    def milestone_of(self, section: Section) -> Milestone:
        return next(milestone for milestone in self.milestones if section in milestone.sections)

    def neighbour(self, section: Section, by: int) -> Section:
        return self.sections[(self.sections.index(section) + by) % len(self.sections)]

    def replies(self, section: Section) -> list[SourceString]:
        """What a step can also say, from other sections."""
        replies = () if section.is_whole else self.files.strings.notes.replies(section)
        return [*filter(self._offers, replies)]

    @cached_property
    def second_sources(self) -> list[Language]:
        """The other languages that have translations to show beside the source."""
        locales = self.files.locales
        others = (other for other in locales.menu.values() if other != self.language)
        return [other for other in others if locales.has_translations(other.code)]

    def second_source(self, code: str | None) -> Language | None:
        return next((other for other in self.second_sources if other.code == code), None)

    def progress(self, name: str) -> tuple[int, int]:
        """How many of the file's strings are done (or, in a template, reworded), of how many."""
        files = self.files
        done = files.own_words(name) if files.is_template(name) else files.tally(name)["done"]
        return done, len(files.catalogues[name])

    def left(self, section: Section) -> int:
        return sum(self.files.status(string) != "done" for string in section.strings)

    def tally(self, milestone: Milestone) -> tuple[int, int]:
        """How many of its strings are done, of how many."""
        strings = milestone.strings
        return sum(self.files.status(string) == "done" for string in strings), len(strings)

    def search(self, words: str) -> list[tuple[Section, SourceString]]:
        """Each string that has those words, in its source or in its translation."""
        files, sought = self.files, words.casefold()
        found: dict[str, tuple[Section, SourceString]] = {}
        for section in self.sections:
            for string in section.strings:
                known = files.locales.find(files.code, string.message, string.game)
                texts = (string.message.text, *(known.as_written() if known else ()))
                if any(sought in text.replace("*", "").casefold() for text in texts):
                    found.setdefault(string.id, (section, string))
        return [*found.values()]

    def next_missing(
        self, after: str | None = None, section_id: str | None = None
    ) -> tuple[Section, SourceString] | None:
        """The next string that is not done, going round from the one with that id.

        The milestone of that section is finished before the next is begun.
        """
        order = [(section, string) for section in self.sections for string in section.strings]
        places = {part.id: i + 1 for i, (part, string) in enumerate(order) if string.id == after}
        start = places.get(section_id or "", next(iter(places.values()), 0))
        rotated = [*order[start:], *order[:start]]
        if section_id and (section := self.section(section_id)):
            near = set(self.milestone_of(section).sections)
            rotated.sort(key=lambda pair: pair[0] not in near)
        return next((pair for pair in rotated if self.files.status(pair[1]) != "done"), None)

    @cached_property
    def strings(self) -> dict[str, SourceString]:
        """By their ids."""
        return {string.id: string for section in self.sections for string in section.strings}

    def string_for(self, sent: Submission) -> SourceString | None:
        """The string that was being translated, or the one that it has become since."""
        if sent.id in self.strings:
            return self.strings[sent.id]

        def likeness(string: SourceString) -> float:
            message = string.message
            if any(was == sent.original for _, was in rewordings().get(message.key, ())):
                return 3
            if self.files.status(string) == "done" and message.language != self.files.code:
                return 0
            in_place = isinstance(message, Passage) and string.slot == sent.slot
            return in_place + SequenceMatcher(None, sent.original, message.text).ratio()

        catalogue = sent.slot.partition("/")[0]
        candidates = (string for string in self.strings.values() if string.catalogue == catalogue)
        heir = max(candidates, key=likeness, default=None)
        return heir if heir and likeness(heir) >= SIMILAR else None

    def plural_examples(self, string: SourceString) -> list[list[int]]:
        """For each plural form, the first counts that take it. Empty if there are no forms."""
        if not isinstance(string.message, Plural):
            return []
        rule = self.files.rule(string.catalogue)
        return [rule.examples(form) for form in range(rule.count)]

    def untouched(self, string: SourceString) -> StringEdit:
        saved = self.files.state(string)
        return StringEdit(string, saved, saved.texts, saved.problem)

    def try_out(self, string: SourceString, sent: Submission) -> StringEdit:
        """A clash with the file is first told at a save, so that no Enter settles it unread."""
        edit = self._judge(string, replace(sent, warned=""))
        if edit.conflict and not sent.warned and not edit.earlier_source:
            return replace(edit, problem=None, conflict=False)
        return self._held_back(edit)

    def save(self, string: SourceString, sent: Submission) -> StringEdit:
        """A form that a name lacks does not stop a save: it may be the next thing typed."""
        edit = self._held_back(self._judge(string, sent))
        try:
            if not edit.unsaved:
                self.files.write(string.catalogue, self.folder)
        except OSError as error:
            cause = Message("The file cannot be written: {cause}.", cause=error.strerror or "")
            return replace(edit, problem=cause, unsaved=True)
        return edit

    def _offered(self, sections: Sequence[Section]) -> list[Section]:
        return [
            replace(section, strings=needed)
            for section in sections
            if (needed := tuple(filter(self._offers, section.strings)))
        ]

    def _offers(self, string: SourceString) -> bool:
        return string.catalogue in self._catalogues and self.files.needs(string)

    def _judge(self, string: SourceString, sent: Submission) -> StringEdit:
        """Whether the texts may be saved. Only a translator who was warned may settle a clash."""
        edit = replace(self._apply(string, sent.texts), submission=sent)
        if sent.warned == edit.token:
            return replace(edit, conflict=edit.unsaved)
        if edit.earlier_source:
            clash = Message(
                "The source has changed while you were typing. Fit your text to the new one and"
                " press Enter, or press Esc to drop it."
            )
        elif sent.version != edit.saved.version and edit.texts != edit.saved.texts:
            clash = Message(
                "This string has been changed elsewhere, to the text below. Save again to replace"
                " it with yours, or press Esc to take it."
            )
        else:
            return edit
        return replace(edit, problem=clash, unsaved=True, conflict=True)

    def _apply(self, string: SourceString, texts: list[str]) -> StringEdit:
        """Puts the texts into `files`, without writing them."""
        saved, forms = self.files.state(string), len(self.plural_examples(string))
        texts = [text.translate(UNSPEAKABLE).strip() for text in texts[:_FORM_LIMIT]]
        texts += [""] * (len(saved.texts) - len(texts))
        # Emptying a plural form that the language does not have removes it.
        while len(texts) > max(forms, 1) and not texts[-1]:
            texts.pop()
        try:
            if len(texts) > 1 and not forms:
                raise Problem("This string now takes one text: empty the other fields.")
            if any(text.startswith("|") for text in texts) and string.is_name:
                raise Problem("Fill in the main form too.")
            self.files.edit(string, texts)
        except Problem as problem:
            return StringEdit(string, saved, texts, problem.message, unsaved=True)
        return StringEdit(string, saved, texts, self.files.state(string).problem)

    def _held_back(self, edit: StringEdit) -> StringEdit:
        faults = self.files.obstacles(edit.string.catalogue, self.folder)
        if edit.unsaved or not faults:
            return edit
        mend = Message(
            "First mend line {line} of {file} in a text editor. {cause}",
            line=faults[0].line or 1,
            file=faults[0].file,
            cause=faults[0].cause,
        )
        return replace(edit, problem=mend, unsaved=True, blocked=True)
