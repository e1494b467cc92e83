"""A draft lesson: its one file, its name in addresses, and its publishing."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count
from pathlib import Path, PureWindowsPath
from typing import Any

from tutorial.authoring.lesson_editing.outline import refuse_oversize
from tutorial.authoring.publishing import Change
from tutorial.authoring.saving import save_atomically
from tutorial.changes import digest
from tutorial.core.game import AnyGame
from tutorial.core.message import Message, Problem
from tutorial.lessons.index import LessonIndex
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import GAME_PAGES, lesson_id, read_lesson
from tutorial.lessons.toml_reader import ScriptProblem
from tutorial.store.drafts import ID_PATTERN

FILE = "lesson.toml"
_NAME = re.compile(f"draft-({ID_PATTERN})")
_FILE_NAME_LIMIT = 40


def name_of(draft_id: str) -> str:
    """It stands wherever a lesson's id does."""
    return f"draft-{draft_id}"


def draft_id_in(name: str) -> str | None:
    found = _NAME.fullmatch(name)
    return found[1] if found else None


@lru_cache(maxsize=32)
def read_draft(text: str, name: str, game: AnyGame) -> Lesson:
    """Raises `ScriptProblem`. One that is too big is not played."""
    refuse_oversize(text)
    return read_lesson(text, Path(f"{name}.toml"), {game.id: game}, None)


@dataclass(frozen=True)
class LessonPublisher:
    """It never replaces a lesson that it did not write, or one that was edited afterwards."""

    game: AnyGame
    index: LessonIndex
    folder: Path
    say: Callable[[Message], str]  # As a learner reads it.

    def changes(self, files: Mapping[str, str], receipt: Any) -> list[Change]:
        earlier = receipt and self.index.own.get((self.game.id, lesson_id(Path(receipt["file"]))))
        before = _texts(earlier, self.say) if earlier else {}
        after = _texts(self._lesson(files), self.say)
        pairs = ((before.get(place, ""), after.get(place, "")) for place in after | before)
        return [Change("", old, new) for old, new in pairs if old != new]

    def publish(self, files: Mapping[str, str], receipt: Any) -> Any:
        title, content = self._lesson(files).title.text, files[FILE].encode()
        path = self._written(receipt) if receipt else next(self._free_paths(title))
        save_atomically(content, path)
        return {"file": path.name, "digest": digest(content)}

    def withdraw(self, receipt: Any) -> None:
        self._written(receipt).unlink(missing_ok=True)

    def _lesson(self, files: Mapping[str, str]) -> Lesson:
        try:
            return read_draft(files[FILE], "draft", self.game)
        except ScriptProblem as bad:
            cause = bad.problem.message
            raise Problem("This lesson is not finished yet. {cause}", cause=cause) from None

    def _written(self, receipt: Any) -> Path:
        path: Path = self.folder / receipt["file"]
        if path.exists() and digest(path.read_bytes()) != receipt["digest"]:
            raise Problem(
                "The file “{file}” has been edited since it was published. First move it out of"
                " the lessons folder, so that those edits are not lost.",
                file=path.name,
            )
        return path

    def _free_paths(self, title: str) -> Iterator[Path]:
        words = lesson_id(Path(re.sub(r"\W", " ", title.lower())[:_FILE_NAME_LIMIT])) or "lesson"
        files = map(lesson_id, self.folder.glob("*"))
        taken = {*GAME_PAGES, *(id for _, id in self.index.lessons), *map(str.lower, files)}
        names = chain([words], (f"{words}-{number}" for number in count(2)))
        paths = (self.folder / f"{name}.toml" for name in names if name not in taken)
        return (path for path in paths if not PureWindowsPath(path.name).is_reserved())


def _texts(lesson: Lesson, say: Callable[[Message], str]) -> dict[object, str]:
    """Each of the texts that it can show, by its place."""
    found: dict[object, str] = {
        key: getattr(lesson.script, key) or "" for key in ("title", "summary")
    }
    for step in lesson.steps:
        for key, passage in step.passages:
            found[step.id, key] = f"{found.get((step.id, key), '')}\n{say(passage)}".strip()
    return found
