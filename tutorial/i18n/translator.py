"""Says a message in one language. A string that cannot be said falls back to its source, alone."""

from markupsafe import Markup

from tutorial.core.message import SOURCE_LANGUAGE, Fault, Message, Passage, Plural, Problem, Value
from tutorial.i18n import markup
from tutorial.i18n.blanks import Blank, blanks, braced
from tutorial.i18n.language import Language
from tutorial.i18n.locales import Locales


class Translator:
    """Made for one page or one check, and keeps the faults that it meets there."""

    def __init__(self, locales: Locales, code: str, game: str | None = None) -> None:
        self.locales = locales
        self.game = game  # Whose page it is: that game's catalogues come first.
        self.language = locales.languages.get(code) or Language.of(code, {})
        self.faults: list[Fault] = []
        self.fell_back = False

    def html(self, value: Value, *, blocks: bool = False, form: str = "") -> Markup:
        """With `blocks`, the text may hold paragraphs and lists."""
        return (
            self._say(value, form, blocks) if isinstance(value, Message) else markup.literal(value)
        )

    def plain(self, value: Value) -> str:
        return markup.plain(self.html(value), self.language.direction)

    def _say(self, message: Message, form: str, blocks: bool = False) -> Markup:
        if translation := self.locales.find(self.language.code, message, self.game):
            forms = translation.forms(message)
            if form not in forms:
                raise Problem("“{name}” has no form “{form}”.", name=message.text, form=form)
            try:
                return self._fill(forms[form], message, blocks)
            except Problem as problem:
                self.faults.append(Fault(translation.file, problem.message, translation.line))
        return self._say_source(message, blocks)

    def _say_source(self, message: Message, blocks: bool) -> Markup:
        if message.language == self.language.code:
            text = message.text
            if isinstance(message, Plural) and abs(message.n) != 1:
                text = message.plural
            return self._fill(text, message, blocks, lenient=True)
        self.fell_back = True
        source = Translator(self.locales, message.language, self.game)
        return Markup('<{0} lang="{1.code}" dir="{1.direction}">{2}</{0}>').format(
            "div" if blocks else "span",
            source.language,
            source._say(message, "", blocks),  # As the user may have reworded it.
        )

    def _fill(self, text: str, message: Message, blocks: bool, lenient: bool = False) -> Markup:
        """A source has nothing to fall back to, so it is `lenient` about a missing form."""
        values = []
        for blank in blanks(text):
            try:
                html = self._value(blank, message)
            except Problem:
                if not lenient:
                    raise
                html = self.html(message.values[blank.name])
            values.append(markup.capitalised(html, self.language.code) if blank.capital else html)
        return markup.fill(text, tuple(values), blocks=blocks)

    def _value(self, blank: Blank, message: Message) -> Markup:
        if blank.name not in message.values:
            raise Problem("The source has no placeholder {name}.", name=braced(blank.name))
        value, forms = message.values[blank.name], blank.forms
        units = message.units if isinstance(message, Passage) else {}
        if isinstance(value, int) and forms and (unit := units.get(forms[0])):
            value, forms = Plural(unit.text, unit.plural, n=value), forms[1:]
        if isinstance(value, Message):
            return self._say(value, ":".join(forms))
        if forms and units and isinstance(value, int):
            raise Problem(
                "A number cannot count “{text}”. It can count only: {units}.",
                text=forms[0],
                units=", ".join(units),
            )
        if forms:
            raise Problem("“{name}” has no form “{form}”.", name=blank.name, form=forms[0])
        return markup.literal(value)


def in_english(value: Value) -> str:
    """For the command line."""
    return Translator(Locales(), SOURCE_LANGUAGE).plain(value)


def describe(fault: Fault) -> str:
    """For the command line, in the form that editors can jump to."""
    line = f":{fault.line}" if fault.line else ""
    step = f" step “{fault.step}”:" if fault.step else ""
    return f"{fault.file}{line}:{step} {in_english(fault.cause)}"
