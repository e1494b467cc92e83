"""With only a browser, the quick start goes into Spanish, to a friend, and onto the site."""

import re

import pytest

from tests.studio.spanish import COLOURS, fields_for
from tutorial.owner_key import owner_key

SOURCES = """() => [...document.querySelectorAll('.string')].map(row =>
  [row.getAttribute('id'), row.querySelector('.original p').firstChild.data])"""
POST = """async ([id, fields]) => {
  const row = document.getElementById(id);
  const body = new URLSearchParams([...row.querySelectorAll('.seen input')].map(
    input => [input.name, input.value]));
  for (const [name, texts] of Object.entries(fields))
    for (const text of [texts].flat()) body.append(name, text);
  await fetch(row.getAttribute('action'), {method: 'POST', body, redirect: 'manual'});
}"""


class Hands:
    """Counts actions: a press, a choice, or the typing of one field up to its Enter."""

    def __init__(self, person):
        self.person, self.actions = person, 0

    def press(self, selector, stay=False):
        self.actions += 1
        self.person.click(selector, stay)

    def add_column(self, kind, name):
        self.actions += 1
        self.person.fill(f"#kind-{kind} input[required]", name)
        self.press(f"#kind-{kind} [data-action=add-form]")
        self.person.wait_for(f"#kind-{kind} textarea:focus")

    def write(self, row, source):
        """From the row's first field. No brace, bar or colon is ever typed."""
        self.person.wait_for(f"#{row} textarea:focus")
        for texts in fields_for(source).values():
            for text in [texts] if isinstance(texts, str) else texts:
                for piece in re.split(r"(\{.+?\})", text):
                    if piece.startswith("{"):
                        self.press(f"#{row} [data-insert='{piece.lower()}']", stay=True)
                    else:
                        self.person.type(piece)
                self.actions += 1
                self.person.key("Enter", stay=True)
        self.person.wait_for(f"#{row}[data-standing=done]:not([data-unsaved])")

    def post(self, row, source):
        """Spares the test the typing, and counts what it would have taken."""
        fields = fields_for(source)
        texts = [t for each in fields.values() for t in ([each] if isinstance(each, str) else each)]
        self.actions += len(texts) + "".join(texts).count("{")
        self.person.run(POST, [row, fields])


@pytest.mark.slow
def test_the_quick_start_is_translated_shared_and_published(
    tmp_path, serve, in_chromium, record_property
):
    server = serve("--data", tmp_path)
    translator = in_chromium("/en/", server=server)
    hands = Hands(translator)
    hands.press("footer a[href$=translate]")
    translator.page.select_option("#start select", "es")
    hands.actions += 1
    hands.press("[data-action=start-translation]")

    rows = {source: row for row, source in translator.run(SOURCES)}
    hands.add_column("colour", "femenino")
    for source in COLOURS:
        hands.write(rows[source], source)
    hands.add_column("card", "con artículo")
    for source in ("{colour} wager", "{colour} 2"):
        hands.write(rows[source], source)
    assert "la apuesta roja" in translator.text(f"#{rows['{colour} wager']} .result")
    for number in range(3, 11):
        row = rows[f"{{colour}} {number}"]
        hands.press(f"#{row} [data-action=take-suggestion]", stay=True)
        translator.wait_for(f"#{row}[data-standing=done]")
    hands.add_column("spot", "con artículo")
    for source in ("{colour} column", "{colour} pile", "{n} point"):
        hands.write(rows[source], source)
    for source in ("{n} card", "{n} round"):
        hands.post(rows[source], source)

    # Enter in a page's last field turns the page, so that takes no action of its own.
    for page in translator.attributes("#sheets details:first-child a", "href")[1:]:
        for row, source in translator.open(page).run(SOURCES):
            if source.startswith("Colours never mix"):
                translator.click(f"#{row} textarea", stay=True)
                hands.write(row, source)
                assert "el 4 verde va en" in translator.text(f"#{row} .result")
            else:
                hands.post(row, source)
    translator.wait_for("[data-action=play-translation]")
    translator.page.locator(".string textarea").last.press("Enter")
    translator.wait_for("[data-action=play-translation]:focus")
    assert translator.run("() => Object.keys(localStorage)") == []  # Previews are not play.
    play = translator.attribute("[data-action=play-translation]", "href")
    hands.press("#copy", stay=True)
    assert translator.hook("share").endswith(play.removesuffix("lost-cities/quick-start/"))
    hands.press("[data-action=offer]")

    owner = in_chromium(f"/owner?key={owner_key(tmp_path)}", server=server)
    owner.click("[data-action=publish]")
    hands.actions += 1
    friend = in_chromium(play, server=server)
    for start in (play, "/es/lost-cities/quick-start/"):
        friend.open(start + "wagers").click("[data-spot='you.hand.RW']")
        friend.click("[data-spot='you.column.B']")
        assert "la apuesta roja va en la columna roja" in friend.text("[data-verdict]")
        assert not friend.has(".unfinished")
    record_property("actions", hands.actions)
    assert hands.actions <= 260
