"""Finds the PO files in a folder of languages, and names each one that is out of place."""

import re
from collections import defaultdict
from pathlib import Path

from tutorial import paths
from tutorial.core.message import Fault, Problem
from tutorial.i18n.codes import mistake_in, tidy_code
from tutorial.i18n.packages import game_folders

_DEPTH = 2  # nl/LC_MESSAGES/
_WRONG_SUFFIX = re.compile(r"\.(po\.txt|pot)$", re.I)  # By Notepad, or by Poedit.


def locale_folders(own: Path) -> list[Path]:
    """Ours, then the installed games', then the user's `own`: each wins over those before it."""
    of_games = (folder / "locales" for folder in game_folders())
    installed = (folder.resolve() for folder in (paths.LOCALES, *of_games))
    return [*(folder for folder in installed if folder != own), own]


class LocaleFolder:
    """A listing: no file is opened."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: dict[str, dict[str, Path]] = {}  # By the language's code, then by their names.
        # Each file and folder that was looked at, by the code of the folder that it is in, if any.
        self.paths: dict[str | None, list[Path]] = defaultdict(list)
        self.faults: list[Fault] = []
        self._codes: dict[str, str | None] = {}  # The language of each file at fault, if plain.
        self._look(root, ())

    def faults_of(self, code: str) -> list[Fault]:
        """All but those in the rightly named folder of another language."""
        return [fault for fault in self.faults if self._codes[fault.file] in (code, None)]

    def _look(self, folder: Path, below_root: tuple[str, ...]) -> None:
        seen = self.paths[tidy_code(below_root[0]) if below_root else None]
        seen.append(folder)
        for path in sorted(folder.glob("[!.]*")):
            if path.suffix.lower() == ".po" or _WRONG_SUFFIX.search(path.name):
                seen.append(path)
                self._add(path, below_root)
            elif len(below_root) < _DEPTH and path.is_dir():
                self._look(path, (*below_root, path.name))

    def _add(self, path: Path, folders: tuple[str, ...]) -> None:
        if not folders or folders[1:] not in ((), ("LC_MESSAGES",)):
            astray = Problem(
                "This file is not read. It belongs in a folder that is named by its language’s"
                " code, like this: {file}",
                file=str(self.root / "de" / "interface.po"),
            )
            return self._report(path, astray)
        if mistake := mistake_in(folders[0]):
            rename = Problem("Rename this folder. {cause}", cause=mistake.message)
            self._report(self.root / folders[0], rename)
        code = tidy_code(folders[0])
        if _WRONG_SUFFIX.search(path.name):
            if path.suffix.lower() != ".pot" or not path.with_suffix(".po").exists():
                self._report(path, Problem("This file is not read: its name must end in “.po”."))
        elif (
            code and (first := self.files.setdefault(code, {}).setdefault(path.stem, path)) != path
        ):
            twin = Problem("This file is not read, because {file} is there too.", file=str(first))
            self._report(path, twin)
        return None

    def _report(self, path: Path, problem: Problem) -> None:
        if (fault := Fault(str(path), problem.message)) not in self.faults:
            self.faults.append(fault)
            top = path.relative_to(self.root).parts[0]
            is_plain = (self.root / top).is_dir() and not mistake_in(top)
            self._codes[fault.file] = tidy_code(top) if is_plain else None
