"""Generated files that are kept in the repository, so that a change shows in a diff."""

import json

import pytest

from tests.helpers import ROOT
from tutorial import paths
from tutorial.authoring.schema import lesson_schema
from tutorial.authoring.step_pages import step_pages
from tutorial.games import GAMES
from tutorial.i18n.translator import Translator


def transcript(lesson, say):
    yield f"# {say(lesson.title)}\n\n{say(lesson.summary)}"
    for step in lesson.steps:
        yield f"\n## {step.id}\n"
        for event in step.events:
            yield f"- log: {say(event.story)} {event.formula or ''}".rstrip()
        for role, passage in step.texts.items():
            yield f"- {role}: {say(passage)}"
        # One reply of each wording: the others differ only in their cards.
        wordings = set()
        for page in step_pages(lesson, step):
            said = (page.verdict.label, *page.verdict.reasons) if page.verdict else ()
            if said and (wording := tuple(message.text for message in said)) not in wordings:
                wordings.add(wording)
                pressed = page.address.answer or " ".join(page.address.presses)
                yield f"- `{pressed}`: {' '.join(map(say, said))}"


@pytest.mark.parametrize("code", sorted(folder.name for folder in paths.LOCALES.iterdir()))
def test_transcripts(lesson_index, locales, generated, code):
    for (game, name), lesson in lesson_index.lessons.items():
        text = "\n".join(transcript(lesson, Translator(locales, code).plain))
        generated(ROOT / f"tests/transcripts/{game}.{name}.{code}.md", f"{text}\n")


def test_the_lesson_schema(generated):
    text = json.dumps(lesson_schema(GAMES), indent=2, ensure_ascii=False)
    generated(paths.STATIC / "lesson.schema.json", f"{text}\n")
