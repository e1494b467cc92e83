"""Every lesson that can be found, as the files are now: each game's own, then the user's."""

import logging
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from tutorial import game_files
from tutorial.changes import until_changed
from tutorial.core.defaults import complete
from tutorial.core.game import AnyGame, Rules
from tutorial.core.message import Fault, Problem
from tutorial.discovery import discover, failure
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.loader import SUFFIX, lesson_id, load_lesson, named_game
from tutorial.lessons.slips import slips
from tutorial.lessons.toml_reader import ScriptProblem

FIRST = game_files.FIRST_LESSON  # Every game has a lesson of this name.

_Lessons = dict[tuple[str, str], Lesson]  # By the game's id and the lesson's.


class LessonIndex:
    """A broken lesson of another package's game stops nothing else, not even an export."""

    def __init__(self, games: Iterable[Rules[Any, Any]], folder: Path | None = None) -> None:
        self.games: dict[str, AnyGame] = {}
        self.paths = [folder] if folder else []  # Each file and folder that was looked at.
        self.left_out = list(discover().faults)  # Why other packages' games are not here.
        self.broken_shipped: list[Fault] = []  # Of our games' lessons that cannot be opened.
        self.broken_outside: dict[str, list[Fault]] = {}  # Of other packages' lessons, by game.
        self.shipped: _Lessons = {}
        for game in map(complete, games):
            self._add_game(game)
        self.own, broken_own = self._read(dict.fromkeys(_scripts(folder)), self.games)
        self.broken = [*self.broken_shipped, *broken_own]
        self.lessons = {**self.shipped, **self.own}

    def only(self, game: str) -> "LessonIndex":
        """That game and its lessons, with no fault of any file."""
        part = LessonIndex(())
        part.games, part.paths, part.left_out = {game: self.games[game]}, self.paths, []
        part.shipped, part.own, part.lessons = (
            {key: lesson for key, lesson in lessons.items() if key[0] == game}
            for lessons in (self.shipped, self.own, self.lessons)
        )
        return part

    @cached_property
    def faults(self) -> list[Fault]:
        beside = (fault for lesson in self.lessons.values() for fault in self.faults_beside(lesson))
        return [*self.of_other_packages, *self.broken, *beside]

    @property
    def of_other_packages(self) -> list[Fault]:
        return [*self.left_out, *chain(*self.broken_outside.values())]

    def faults_beside(self, lesson: Lesson) -> list[Fault]:
        """What is wrong in a lesson that opens all the same."""
        return list(slips(lesson, self._ids[lesson.game.id]))

    def fault_of(self, game: str, lesson: str) -> Fault | None:
        """Why the file of that name cannot be opened, unless it is plainly another game's."""
        broken = *self.broken, *self.broken_outside.get(game, ())
        named = (fault for fault in broken if lesson_id(Path(fault.file)) == lesson)
        others = self.games.keys() - {game}
        return next((fault for fault in named if named_game(Path(fault.file)) not in others), None)

    @cached_property
    def _ids(self) -> dict[str, tuple[str, ...]]:
        """For each game, the lessons that another may lead to, were they mended."""
        broken = [
            lesson_id(Path(fault.file))
            for fault in chain(self.broken, *self.broken_outside.values())
        ]
        return {
            game: (*(id for of, id in self.lessons if of == game), *broken) for game in self.games
        }

    def _add_game(self, game: AnyGame) -> None:
        self.paths.append(folder := game_files.lessons(game))
        # One catalogue holds a game's words and its walkthrough: a translator starts there.
        catalogues = {
            path: game.id if path.stem == FIRST else f"{game.id}-practice"
            for path in sorted(_scripts(folder), key=_teaching_order)
        }
        lessons, faults = self._read(catalogues, {game.id: game})
        self.games[game.id] = game
        self.shipped |= lessons
        if game_files.is_ours(game):
            self.broken_shipped += faults
        elif faults:
            self.broken_outside[game.id] = faults

    def _read(
        self, catalogues: Mapping[Path, str | None], games: Mapping[str, AnyGame]
    ) -> tuple[_Lessons, list[Fault]]:
        lessons: _Lessons = {}
        faults = []
        for path, catalogue in catalogues.items():
            self.paths.append(path)
            lesson = _load(path, games, catalogue)
            if isinstance(lesson, Fault):
                faults.append(lesson)
            elif (first := lessons.setdefault((lesson.game.id, lesson.id), lesson)) is not lesson:
                clash = Problem("“{file}” has the same address. Rename one.", file=first.path.name)
                faults.append(Fault(str(path), clash.message))
        return lessons, faults


@until_changed
def _load(path: Path, games: Mapping[str, AnyGame], catalogue: str | None) -> Lesson | Fault:
    try:
        return load_lesson(path, games, catalogue)
    except ScriptProblem as bad:
        return Fault(str(path), bad.problem.message, bad.line, bad.step)
    except Exception as error:
        if all(map(game_files.is_ours, games.values())):
            raise
        logging.getLogger(__name__).exception("A game failed at %s", path)  # For its maker.
        return Fault(str(path), failure(error))


def _scripts(folder: Path | None) -> list[Path]:
    found = folder.glob("[!.~]*") if folder else ()
    return sorted(path for path in found if SUFFIX.search(path.name))


def _teaching_order(path: Path) -> tuple[bool, bool]:
    return path.stem != FIRST, path.stem != "test"
