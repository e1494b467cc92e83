"""Visits every page of a step: each wrong press, and each guess that the lesson expects."""

from collections.abc import Iterator, Mapping
from weakref import WeakKeyDictionary

from tutorial.core.message import Key, Message
from tutorial.lessons.address import Address
from tutorial.lessons.lesson import Lesson, Step
from tutorial.lessons.page import Page
from tutorial.lessons.page_builder import build_page

_addresses: WeakKeyDictionary[Lesson, dict[str, Mapping[Key, str]]] = WeakKeyDictionary()


def step_pages(lesson: Lesson, step: Step) -> Iterator[Page]:
    """Nearest first."""
    queue = [Address(step.id)]
    if question := step.question:
        guesses = (question.answer, *question.hints, question.unexpected, "?")
        queue += [Address(step.id, answer=str(guess)) for guess in guesses]
    seen, hands = set(queue), set()
    for address in queue:
        yield (page := build_page(lesson, address))
        if (hand := (page.position, page.held)) in hands:  # The same presses follow.
            continue
        hands.add(hand)
        for link in page.links.values():
            if link.step == step.id and (link := Address(step.id, link.presses)) not in seen:
                seen.add(link)
                queue.append(link)


def step_messages(lesson: Lesson, step: Step) -> Iterator[tuple[Message, Address]]:
    """What happened before the step and each of its replies, with an address that shows it."""
    for event in step.events:
        yield event.story, Address(step.id)
    for page in step_pages(lesson, step):
        for message in (page.verdict.label, *page.verdict.reasons) if page.verdict else ():
            yield message, page.address


def reply_addresses(lesson: Lesson, step: Step) -> Mapping[Key, str]:
    """For each of `step_messages`, the nearest page that shows it. Kept as long as the lesson."""
    known = _addresses.setdefault(lesson, {})
    if step.id not in known:
        nearest: dict[Key, Address] = {}
        for message, address in step_messages(lesson, step):
            nearest.setdefault(message.key, address)
        known[step.id] = {key: address.path(lesson) for key, address in nearest.items()}
    return known[step.id]
