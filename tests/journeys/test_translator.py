"""A translator, with Poedit and with the workbench."""

import polib

from tests.helpers import edit_po

TITLE = "Learn by playing"


def test_a_downloaded_file_comes_back_as_a_language(person, serve, tmp_path):
    folder = tmp_path / "languages"
    (folder / "de").mkdir(parents=True)
    translator = person("/en/translate", server=serve("--locales", folder))
    translator.fill("[name=code]", "de")
    translator.click("[name=files]")

    file = folder / "de/lost-cities.po"
    file.write_bytes(translator.download("a[download][href*='lost-cities.po']"))
    edit_po(file, TITLE, msgstr="Spielend lernen")
    translator.open("/de/lost-cities/walkthrough/")
    assert translator.text("h1") == "Spielend lernen"


def test_what_is_typed_in_the_workbench_is_saved_and_shown(person, serve, tmp_path):
    translator = person("/", server=serve("de", "--locales", tmp_path, command="translate"))
    row = translator.run(
        """source => [...document.querySelectorAll('.string')]
            .find(row => row.querySelector('.original p').textContent.trim() === source)
            .getAttribute('id')""",
        TITLE,
    )
    translator.fill(f"[id='{row}'] textarea", "Spielend lernen")
    translator.key("Enter", stay=True)
    translator.wait_for(f"[id='{row}'][data-standing=done]")

    assert polib.pofile(str(tmp_path / "de/lost-cities.po")).find(TITLE).msgstr == "Spielend lernen"
    translator.open("/de/lost-cities/walkthrough/")
    assert translator.text("h1") == "Spielend lernen"
