import pytest

from tests.helpers import SAVED_AS, write_po
from tutorial import paths
from tutorial.core.message import Formula, Message, Name, Passage, Plural, Unit
from tutorial.i18n.language import tidy_code
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator, describe

HELLO = Message("Hello, {who}!", who="Ann & <Bob>")
FALLBACK = '<span lang="en" dir="ltr">Hello, Ann &amp; &lt;Bob&gt;!</span>'
GOOD = 'msgid "Bye"\nmsgstr "Tschüss"\n'


def german(tmp_path, body):
    write_po(tmp_path, "de", body)
    return Translator(Locales([tmp_path]), "de")


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (1, "1 очко"),
        (4, "4 очка"),
        (11, "11 очков"),
        (-118, "−118 очков"),
        (-21, "−21 очко"),
        (1001, "1001 очко"),
    ],
)
def test_plurals_go_by_the_absolute_value(locales, number, text):
    units = (Unit("{n} point", "{n} points"),)
    passage = Passage("{score:points}", {"score": number}, "ru", "any", units)
    assert Translator(locales, "ru").plain(passage) == text


def test_signs_and_sums_are_isolated(locales):
    message = Message("{a} {b}", a=-5, b=Formula("1 − 2"))
    assert Translator(locales, "en").html(message) == (
        '<bdi dir="ltr">−5</bdi> <bdi class="formula" dir="ltr">1 − 2</bdi>'
    )


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<script>x</script> {who}", "&lt;script&gt;x&lt;/script&gt; Ann &amp; &lt;Bob&gt;"),
        ("100% %s %(a)s **{who}**", "100% %s %(a)s <strong>Ann &amp; &lt;Bob&gt;</strong>"),
        ("[a](javascript:b) ![c](d) {who}", "[a](javascript:b) ![c](d) Ann &amp; &lt;Bob&gt;"),
    ],
)
def test_a_translation_is_text(tmp_path, text, html):
    assert german(tmp_path, f'msgid "Hello, {{who}}!"\nmsgstr "{text}"').html(HELLO) == html


@pytest.mark.parametrize(
    ("msgstr", "cause"),
    [
        ('"Hallo!"', "{who} is missing"),
        ('"Hallo, {wer}!"', "no placeholder {wer}"),
        ('"Hallo, {who!"', "not a whole placeholder"),
        ('"Hallo, {who} }"', "not a whole placeholder"),
        ('"{0.__class__} {who}"', "not a whole placeholder"),
        ('"{who.__class__}"', "no placeholder {who.__class__}"),
        ('"Hallo, {who:acc}"', "no form “acc”"),
        ('"Hallo, {who}!', "quotation mark"),
        ('"Hallo, "{who}"!"', "quotation mark"),
        ('"{who}"\nmsgstr "{who}"', "one msgid"),
    ],
)
def test_a_broken_string_falls_back_alone_and_is_reported(tmp_path, msgstr, cause):
    translator = german(tmp_path, f'msgid "Hello, {{who}}!"\nmsgstr {msgstr}\n{GOOD}')
    assert (translator.html(HELLO), translator.html(Message("Bye"))) == (FALLBACK, "Tschüss")
    (fault,) = translator.locales.faults + translator.faults
    assert fault.line in (5, 6)
    assert cause in describe(fault)


def test_a_fuzzy_string_falls_back(tmp_path):
    assert (
        german(tmp_path, '#, fuzzy\nmsgid "Hello, {who}!"\nmsgstr "{who}"').html(HELLO) == FALLBACK
    )


@pytest.mark.parametrize(
    ("forms", "said"),
    [
        (["{n} Karte", "{n} Karten"], "2 Karten"),
        (["eine Karte", "{n} Karten"], "2 Karten"),
        (["{n} Karte", "Karten"], "2 cards"),
        (["{n} Karte", ""], "2 cards"),
        (["{n} Karte"], "2 cards"),
    ],
)
def test_plural_forms_must_be_whole(tmp_path, forms, said):
    body = 'msgid "{n} card"\nmsgid_plural "{n} cards"\n'
    body += "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    assert german(tmp_path, body).plain(Plural("{n} card", "{n} cards", n=2)) == said


def test_a_duplicate_is_reported_with_both_lines(tmp_path):
    translator = german(tmp_path, f'{GOOD}\nmsgid "Bye"\nmsgstr "Ciao"')
    assert translator.html(Message("Bye")) == "Tschüss"
    assert describe(translator.locales.faults[0]).endswith(
        ":8: This string is already there, on line 5."
    )


def test_a_source_sentence_keeps_its_names_in_its_own_language(locales):
    message = Message("Untranslated {thing}", thing=Name("colour", "red"))
    assert Translator(locales, "ru").plain(message) == "Untranslated red"


@pytest.mark.parametrize("form", [*SAVED_AS, "declared"])
def test_a_catalogue_as_editors_save_it(tmp_path, form):
    path = write_po(tmp_path, "de", GOOD)
    save = SAVED_AS.get(form, lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1"))
    path.write_bytes(save(path.read_text(encoding="utf-8")))
    locales = Locales([tmp_path])
    assert (Translator(locales, "de").html(Message("Bye")), locales.faults) == ("Tschüss", [])


def test_a_later_folder_wins_string_by_string(tmp_path):
    write_po(tmp_path, "ru", 'msgid "Next"\nmsgstr "Вперёд"', name="interface")
    translator = Translator(Locales([paths.LOCALES, tmp_path]), "ru")
    assert [translator.html(Message(text)) for text in ("Next", "Back")] == ["Вперёд", "Назад"]


def test_one_locale_has_many_spellings():
    assert {tidy_code(code) for code in ("pt-BR", "pt_BR", "pt-br", "PT_br")} == {"pt-BR"}
    assert {tidy_code(code) for code in ("", "..", "english", "pt/BR")} == {None}


def test_a_language_that_cldr_lacks_works_from_its_header(tmp_path):
    header = '"X-Language-Name: Quenya\\n"\n"Plural-Forms: nplurals=1; plural=0;\\n"\n'
    write_po(
        tmp_path,
        "qya",
        'msgid "{n} card"\nmsgid_plural "{n} cards"\nmsgstr[0] "{n} hyalin"',
        header=header,
    )
    translator = Translator(Locales([tmp_path]), "qya")
    assert translator.language.name == "Quenya"
    assert translator.plain(Plural("{n} card", "{n} cards", n=5)) == "5 hyalin"


def test_an_unfinished_language_falls_back_to_the_users_own_english(tmp_path):
    write_po(tmp_path, "en", 'msgid "Hello, {who}!"\nmsgstr "Howdy, {who}!"\n')
    assert german(tmp_path, GOOD).html(HELLO) == FALLBACK.replace("Hello", "Howdy")
