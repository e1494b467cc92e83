"""Every lesson that can be found: each game's own, then those in a folder of the user's."""

from collections.abc import Sequence
from pathlib import Path

from tutorial import paths
from tutorial.core.game import AnyGame
from tutorial.core.message import Fault
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import load_lesson
from tutorial.lessons.script import ScriptProblem


class Shelf:
    def __init__(self, games: Sequence[AnyGame], folder: Path | None = None) -> None:
        self.games = {game.id: game for game in games}
        self.lessons: dict[tuple[str, str], Lesson] = {}  # By the game's id and the lesson's.
        self.faults: list[Fault] = []
        for game in games:
            for path in _scripts(paths.game_folder(game.id) / "lessons"):
                # One catalogue holds a game's words and its walkthrough: a translator starts there.
                self._add(path, game.id if path.stem == "walkthrough" else None)
        for path in _scripts(folder) if folder else ():
            self._add(path, None)

    def _add(self, path: Path, catalogue: str | None) -> None:
        try:
            lesson = load_lesson(path, self.games, catalogue)
        except ScriptProblem as bad:
            self.faults.append(Fault(str(path), bad.problem.message, bad.line, bad.step))
        else:
            self.lessons[lesson.game.id, lesson.id] = lesson


def _scripts(folder: Path) -> list[Path]:
    return sorted(folder.rglob("[!.]*.[tT][oO][mM][lL]"))
