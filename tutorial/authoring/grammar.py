"""Grammar by example: a string with several cards and counts, and the forms that it can ask for."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from markupsafe import Markup

from tutorial.authoring.source_string import SourceString
from tutorial.authoring.workbench import Workbench
from tutorial.core.message import Message, Name, Passage, Plural, Problem, Unit, Value
from tutorial.i18n.blanks import blank_names, blanks, braced
from tutorial.i18n.translator import Translator

COUNTS = "counts"  # The kind of every `Unit`.
_PICKS = (0, 3, -1)  # Among the names of a kind: the first, a middle one and the last.
_NUMBERS = (1, 5)  # Besides a number's own sample.


class Choice(NamedTuple):
    """One way to write a placeholder."""

    code: str  # Such as `{card:acc}`.
    form: str
    examples: list[Markup]
    is_rare: bool = False  # A noun that the source does not give this number.
    is_name: bool = False  # It needs a capital at the start of a sentence.


def kind_of(name: Message) -> str:
    return name.context or COUNTS


class Grammar:
    """For one request, like its workbench."""

    def __init__(self, workbench: Workbench) -> None:
        self._workbench, self._files = workbench, workbench.files
        self._names: dict[tuple[str | None, str], list[Message]] = defaultdict(list)
        for strings in self._files.strings.catalogues.values():
            for string in strings.values():
                if string.is_name:
                    self._names[string.game, kind_of(string.message)].append(string.message)

    def forms(self, game: str | None, name: Message) -> list[str]:
        """Those that any name of its kind has, but for the plain one."""
        kin = self._names[game, kind_of(name)]
        return [*dict.fromkeys(form for other in kin for form in self._forms(other, game) if form)]

    def samples(self, string: SourceString) -> list[Markup]:
        """The string as a learner would read it: with several names, in each plural and form."""
        message, game = string.message, string.game
        turns = (0, 2) if string.is_name else range(len(_PICKS))
        messages = [self._varied(message, game, turn) for turn in turns]
        if isinstance(message, Plural):
            firsts = (n for counts in self._workbench.plural_examples(string) for n in counts[:1])
            messages = [
                Plural(message.text, message.plural, n, **_but_n(messages[turn % len(messages)]))
                for turn, n in enumerate(firsts)
            ]
        found = (
            sample
            for form in self._forms(message, game)
            for each in messages
            for sample in self._said(each, game, form)
        )
        return [*dict.fromkeys(found)]

    def choices(self, string: SourceString) -> dict[str, list[Choice]]:
        """For each placeholder of the string."""
        message = string.message
        text = message.plural if isinstance(message, Plural) else message.text
        return {name: [*self._choices(string, name)] for name in blank_names(text)}

    def _choices(self, string: SourceString, name: str) -> Iterator[Choice]:
        message, game = string.message, string.game
        value = message.values[name]
        if isinstance(value, Name):
            names = [self._varied(message, game, turn).values[name] for turn in (0, 2)]
            for form in ("", *self.forms(game, value)):
                examples = (text for each in names for text in self._said(each, game, form))
                yield Choice(_code(name, form), form, [*dict.fromkeys(examples)], is_name=True)
            return
        yield Choice(_code(name), "", self._said(value, game))
        if isinstance(message, Passage) and isinstance(value, int):
            usual = {blank.forms[:1] for blank in blanks(message.text) if blank.name == name}
            for noun, unit in message.units.items():
                counted = Unit(unit.text, unit.plural, value)
                for form in self._forms(counted, game) or [""]:
                    shown = self._said(counted, game, form)
                    yield Choice(_code(name, noun, form), form, shown, (noun,) not in usual)

    def _varied(self, message: Message, game: str | None, turn: int) -> Message:
        """With other names and numbers in its blanks. Two cards in one sentence differ."""
        varied, seen = copy(message), defaultdict[str, int](int)
        varied.values = dict(message.values)
        for blank, value in message.values.items():
            if isinstance(value, Name):
                kin = self._names[game, kind_of(value)] or [value]
                # `{column}` is never handed a pile, though both are of one kind.
                kin = [name for name in kin if blank in name.text.split()] or kin
                other = kin[(_PICKS[turn] + seen[kind_of(value)]) % len(kin)]
                seen[kind_of(value)] += 1
                is_nested = isinstance(message, Name) and kind_of(message) == kind_of(value)
                varied.values[blank] = value if is_nested else self._varied(other, game, turn)
            elif isinstance(value, int) and turn and self._is_counted(message, game, blank):
                varied.values[blank] = _NUMBERS[turn - 1]
        return varied

    def _is_counted(self, message: Message, game: str | None, name: str) -> bool:
        """A lesson's bare number is a fact of its step, and is always the same."""
        found = self._files.locales.find(self._files.code, message, game)
        used = blanks(found.plurals[0][""]) if found else ()
        return not isinstance(message, Passage) or any(b.name == name and b.forms for b in used)

    def _forms(self, message: Message, game: str | None) -> list[str]:
        found = self._files.locales.find(self._files.code, message, game)
        return [*found.forms(message)] if found else []

    def _said(self, value: Value, game: str | None, form: str = "") -> list[Markup]:
        """Nothing, while the name lacks that form."""
        with suppress(Problem):
            return [Translator(self._files.locales, self._files.code, game).html(value, form=form)]
        return []


def _code(*parts: str) -> str:
    return braced(":".join(filter(None, parts)))


def _but_n(message: Message) -> dict[str, Value]:
    return {name: value for name, value in message.values.items() if name != "n"}
