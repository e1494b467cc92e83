"""Every lesson that can be found, as the files are now: each game's own, then the user's."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from tutorial import paths
from tutorial.changes import until_changed
from tutorial.core.game import AnyGame
from tutorial.core.message import Fault, Problem
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import SUFFIX, lesson_id, load_lesson
from tutorial.lessons.slips import slips
from tutorial.lessons.syntax import ScriptProblem

FIRST = "walkthrough"  # Every game has a lesson of this name.


class LessonIndex:
    def __init__(self, games: Sequence[AnyGame], folder: Path | None = None) -> None:
        self.games = {game.id: game for game in games}
        self.paths = [folder] if folder else []  # Each file and folder that was looked at.
        self.broken: list[Fault] = []  # Of the files that cannot be opened.
        self.shipped: dict[tuple[str, str], Lesson] = {}  # By the game's id and the lesson's.
        self.own: dict[tuple[str, str], Lesson] = {}
        for game in games:
            self.paths.append(shipped := paths.game_folder(game.id) / "lessons")
            for path in sorted(_scripts(shipped), key=_teaching_order):
                # One catalogue holds a game's words and its walkthrough: a translator starts there.
                self._add(
                    self.shipped, path, game.id if path.stem == FIRST else f"{game.id}-practice"
                )
        self.broken_shipped = list(self.broken)
        for path in _scripts(folder) if folder else ():
            self._add(self.own, path, None)
        self.lessons = {**self.shipped, **self.own}

    @cached_property
    def faults(self) -> list[Fault]:
        beside = (fault for lesson in self.lessons.values() for fault in self.faults_beside(lesson))
        return [*self.broken, *beside]

    def faults_beside(self, lesson: Lesson) -> list[Fault]:
        """What is wrong in a lesson that opens all the same."""
        ids = [id for game, id in self.lessons if game == lesson.game.id]
        return list(slips(lesson, (*ids, *(lesson_id(Path(f.file)) for f in self.broken))))

    def fault_of(self, lesson: str) -> Fault | None:
        return next((f for f in self.broken if lesson_id(Path(f.file)) == lesson), None)

    def _add(self, to: dict[tuple[str, str], Lesson], path: Path, catalogue: str | None) -> None:
        self.paths.append(path)
        lesson = _load(path, self.games, catalogue)
        if isinstance(lesson, Fault):
            self.broken.append(lesson)
        elif (first := to.setdefault((lesson.game.id, lesson.id), lesson)) is not lesson:
            clash = Problem("“{file}” has the same address. Rename one.", file=first.path.name)
            self.broken.append(Fault(str(path), clash.message))


@until_changed
def _load(path: Path, games: Mapping[str, AnyGame], catalogue: str | None) -> Lesson | Fault:
    try:
        return load_lesson(path, games, catalogue)
    except ScriptProblem as bad:
        return Fault(str(path), bad.problem.message, bad.line, bad.step)


def _scripts(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.~]*") if SUFFIX.search(path.name))


def _teaching_order(path: Path) -> tuple[bool, bool]:
    return path.stem != FIRST, path.stem != "test"
