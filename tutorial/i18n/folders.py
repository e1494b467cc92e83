"""Finds the PO files in a folder of languages, and names each one that is out of place."""

import re
from pathlib import Path

from tutorial.core.message import Fault, Problem
from tutorial.i18n.codes import mistake_in, tidy_code

_DEPTH = 2  # nl/LC_MESSAGES/
_MISNAMED = re.compile(r"\.(po\.txt|pot)$", re.I)  # By Notepad, or by Poedit.


class LanguageFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: dict[tuple[str, str], Path] = {}  # By the language's code and the file's name.
        self.faults: list[Fault] = []
        self.paths: list[Path] = []  # Each file and folder that was looked at.
        self._codes: dict[str, str | None] = {}  # The language of each file at fault, if plain.
        self._look(root, 0)

    def faults_of(self, code: str) -> list[Fault]:
        """All but those in the rightly named folder of another language."""
        return [fault for fault in self.faults if self._codes[fault.file] in (code, None)]

    def _look(self, folder: Path, depth: int) -> None:
        self.paths.append(folder)
        for path in sorted(folder.glob("[!.]*")):
            if path.suffix.lower() == ".po" or _MISNAMED.search(path.name):
                self.paths.append(path)
                self._add(path)
            elif depth < _DEPTH and path.is_dir():
                self._look(path, depth + 1)

    def _add(self, path: Path) -> None:
        folders = path.relative_to(self.root).parts[:-1]
        if not folders or folders[1:] not in ((), ("LC_MESSAGES",)):
            astray = Problem(
                "This file is not read. It belongs in a folder that is named by its language’s"
                " code, like this: {file}",
                file=str(self.root / "de" / "interface.po"),
            )
            return self._name(path, astray)
        if mistake := mistake_in(folders[0]):
            rename = Problem("Rename this folder. {cause}", cause=mistake.message)
            self._name(self.root / folders[0], rename)
        code = tidy_code(folders[0])
        if _MISNAMED.search(path.name):
            if path.suffix.lower() != ".pot" or not path.with_suffix(".po").exists():
                self._name(path, Problem("This file is not read: its name must end in “.po”."))
        elif code and (first := self.files.setdefault((code, path.stem), path)) != path:
            twin = Problem("This file is not read, because {file} is there too.", file=str(first))
            self._name(path, twin)
        return None

    def _name(self, path: Path, problem: Problem) -> None:
        if (fault := Fault(str(path), problem.message)) not in self.faults:
            self.faults.append(fault)
            top = path.relative_to(self.root).parts[0]
            is_plain = (self.root / top).is_dir() and not mistake_in(top)
            self._codes[fault.file] = tidy_code(top) if is_plain else None
