"""A teacher writes a puzzle in the browser. No accident on the way loses her work."""

from tests.journeys.person import PHONE

SAY, TITLE = ".chosen [data-field=say]", "#outline [data-field=title]"


class Writer:
    """Counts each click, and each text that is typed."""

    def __init__(self, person):
        self.person, self.actions = person, 0

    def go(self, selector):
        self.actions += 1
        self.person.click(selector)

    def click(self, *selectors):
        for selector in selectors:
            self.actions += 1
            self.person.click(selector, stay=True)
            settle(self.person)

    def press(self, *spots):
        self.click(*(f"[data-spot='{spot}']" for spot in spots))

    def type(self, selector, text):
        self.actions += 1
        self.person.fill(selector, text)


def settle(person):
    person.run("() => editor.inTurn(() => {})")
    person.wait_for("#saving[data-state=saved]")


def test_a_puzzle_with_two_right_moves_is_made_in_russian_and_run_in_a_class(in_chromium):
    teacher = in_chromium("/ru/studio", language="ru")
    writer = Writer(teacher)
    writer.go("[data-action=start-deal][value=lost-cities]")
    hand = [*dict.fromkeys(teacher.attributes("[data-spot^='you.hand.']", "data-spot"))]
    right, also, wrong = ((card, f"you.column.{card[9]}") for card in hand[:3])
    writer.type(TITLE, "С чего начать")
    writer.press(*right)
    writer.click("[data-to-mode=right]")
    writer.press(*also)
    writer.click("[data-to-mode=wrong]")
    writer.press(*wrong)
    writer.type(":focus", "Эту карту лучше придержать.")
    writer.click("[data-to-mode=ask]")
    writer.press("you.score")
    writer.click("[data-to-mode=move]")
    writer.press("deck")
    writer.click("[value=computer]")
    writer.press(wrong[0], f"pile.{wrong[0][9]}")
    writer.click("[data-row=end]")
    writer.type(SAY, "Ваш счёт:")
    writer.click("[data-to-mode=quote]")
    writer.press("you.score")
    assert teacher.text(".reads > div").startswith("Ваш счёт: −")
    assert len(teacher.attributes("[data-row]", "href")) == 5
    writer.click("[href='#use']")
    writer.go("[data-action=start-class]")
    assert writer.actions == 24

    pupil = in_chromium(f"/join/{teacher.hook('class-code')}", PHONE, language="ru")
    pupil.click("[data-action=join]")
    teacher.key("PageDown")
    pupil.wait_for("[data-step=step-2]")
    assert "Найдите лучший ход." in pupil.text("[data-coach]")
    for spot in also:
        pupil.click(f"[data-spot='{spot}']")
    teacher.wait_for("[data-votes='1']")
    teacher.key("PageDown")
    pupil.wait_for("[data-verdict=right]")


def test_a_lost_connection_a_second_tab_and_a_restart_lose_nothing(in_chromium, serve):
    def value(person, selector):
        return person.page.input_value(selector)

    server = serve()
    first = in_chromium("/en/studio", server=server)
    first.click("[data-action=start-deal][value=lost-cities]")
    first.network(latency=200)
    card = first.page.locator(".slot").first
    card.drag_to(first.page.locator(f"[data-spot='pile.{card.get_attribute('id')[9]}']"))
    first.wait_for("[data-row=step-1]")

    first.click(SAY, stay=True)
    first.type("Typed")
    first.run("() => editor.saveTyping()")
    first.type(" while it saves")
    settle(first)
    first.network(offline=True)
    first.type(", and offline.")
    first.wait_for("#offline:not([hidden])")
    assert first.text("#saving") == "Not saved yet"
    assert not first.run("() => dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    server.restart()
    first.network()
    settle(first)

    second = in_chromium(first.url)
    assert value(second, SAY) == "Typed while it saves, and offline."
    second.fill(TITLE, "From the second tab")
    second.fill(SAY, "The second tab was first.")
    settle(second)
    first.fill(SAY, "The first tab was second.")
    first.wait_for("[data-trouble=clash]")
    assert "The second tab was first." in first.text("[data-trouble]")
    assert first.text("#saving") == "Not saved yet"
    first.click("[data-keep]", stay=True)
    settle(first)
    assert value(first, TITLE) == "From the second tab"
    second.reload()
    assert value(second, SAY) == "The first tab was second."
    assert all("Failed to load resource" in error for error in first.errors)
    first.errors.clear()


def test_a_double_tap_starts_one_draft_and_removes_one_step(in_chromium):
    teacher = in_chromium("/en/studio")
    # As if both taps came at once, however slow this machine is.
    stop_the_clock = "() => { Object.defineProperty(Event.prototype, 'timeStamp', {value: 1}); }"
    teacher.run(stop_the_clock)
    with teacher.next_page():
        were_sent = teacher.run("""() => {
          const sent = [], button = document.querySelector('[data-action=start-deal]');
          addEventListener('submit', (event) => sent.push(!event.defaultPrevented));
          button.click();
          button.click();
          return sent;
        }""")
    assert were_sent == [True, False]

    writer = Writer(teacher)
    card = teacher.attribute("[data-spot^='you.hand.']", "data-spot")
    writer.press(card, f"you.column.{card[9]}", "deck")
    writer.click("[data-row]")
    before = len(teacher.attributes("[data-row]", "href"))
    teacher.run(stop_the_clock)
    writer.click("[value=remove]", "[value=remove]")
    assert len(teacher.attributes("[data-row]", "href")) == before - 1
