"""The editor's page, and the page with the text of the file."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutorial.authoring.lesson_editing.fields import value_of
from tutorial.authoring.new_lessons import STEP_LIMIT
from tutorial.core.game import AnyGame, Spot
from tutorial.core.message import Message
from tutorial.i18n.language import Language
from tutorial.i18n.translator import Translator
from tutorial.lessons.lesson import Step
from tutorial.lessons.lesson_builder import Played
from tutorial.store.draft_history import ways_back
from tutorial.web.common.screen import Screen
from tutorial.web.context import context
from tutorial.web.studio.lesson_editor.place import Place, editor_url
from tutorial.web.studio.lesson_editor.stage import Stage, stage_of
from tutorial.web.studio.lesson_editor.step_form import Field, StepForm, position_url, step_form
from tutorial.web.studio.lesson_editor.uses import Uses, uses_of
from tutorial.web.studio.sharing import Sharing

_LABEL_LIMIT = 70


@dataclass(frozen=True)
class Row:
    id: str
    label: str
    url: str
    is_broken: bool


@dataclass(frozen=True, kw_only=True)
class EditorScreen(Screen):
    template = "studio/editor/page.html"
    game: AnyGame
    version: int
    here_url: str
    notice: Message | None
    about: Mapping[str, Field]
    language: Language
    languages: list[tuple[str, str]]
    rows: list[Row]
    step_limit: int
    stage: Stage
    step: StepForm
    ways_back: set[str]
    uses: Uses | None
    sharing: Sharing
    position_url: str | None
    studio_url: str
    file_url: str
    export_url: str


@dataclass(frozen=True, kw_only=True)
class FileScreen(Screen):
    template = "studio/editor/file.html"
    text: str
    is_saved: bool
    version: int
    cause: Message | None
    line: int | None
    file_url: str
    editor_url: str | None
    export_url: str


def editor_screen(
    place: Place, presses: tuple[Spot, ...] = (), notice: Message | None = None
) -> EditorScreen:
    here, draft, outline, script = context(), place.draft, place.outline, place.outline.script
    about = script.model_dump(include={"title", "summary", "language", "test"})
    reader, stage = (
        Translator(here.locales, draft.language, outline.game.id),
        stage_of(place, presses),
    )
    languages = {code: language.name for code, language in here.locales.menu.items()}
    return EditorScreen(
        game=outline.game,
        version=draft.version,
        here_url=place.url(press=stage.held),
        notice=notice,
        about={key: Field("", key, value_of(about, key)) for key in about},
        language=reader.language,
        languages=[*(languages | {script.language: reader.language.name}).items()],
        rows=[
            Row(it.id, _label(played, reader), editor_url(draft, step=it.id), _is_broken(played))
            for it, played in zip(script.step, outline.steps, strict=True)
        ],
        step_limit=STEP_LIMIT,
        stage=stage,
        step=step_form(place),
        ways_back=ways_back(here.database, draft),
        uses=uses_of(place),
        sharing=Sharing.of(draft),
        position_url=None if outline.is_made_up(0) else position_url(place),
        studio_url=here.links.page("studio.page"),
        file_url=here.links.page("lesson_editor.file", key=draft.key),
        export_url=here.links.page("lesson_editor.export", key=draft.key),
    )


def _is_broken(played: Played) -> bool:
    return not isinstance(played.outcome, Step)


def _label(played: Played, reader: Translator) -> str:
    keys, step = ("title", "do", "say", "good", "tip", "warn"), played.outcome
    key = next((key for key in keys if getattr(played.written, key)), "id")
    text = reader.plain(step.texts[key]) if isinstance(step, Step) else getattr(played.written, key)
    return str(text)[:_LABEL_LIMIT]
