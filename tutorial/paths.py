"""Finds the shipped folders, which lie beside the package in a checkout, and our own command."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

PACKAGE = Path(__file__).parent
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()
_ROOT = PACKAGE.parent if IN_CHECKOUT else PACKAGE
IN_APP = hasattr(sys, "frozen")  # Built by PyInstaller, so `sys.executable` is no Python.

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
LOCALES = _ROOT / "locales"


def game_folder(game_id: str) -> Path:
    return PACKAGE / "games" / game_id.replace("-", "_")


def command(*arguments: object) -> str:
    """What to type, in the terminal that started this process, to run First Turn with these."""
    ours = shutil.which("firstturn", path=sysconfig.get_path("scripts"))
    if IN_APP:
        program = Path(sys.executable)
        words = [os.path.join(".", program.name) if program.parent == Path.cwd() else str(program)]
    elif ours is None:
        words = [sys.executable, "-m", "tutorial"]
    elif (found := shutil.which("firstturn")) and os.path.samefile(found, ours):
        words = ["firstturn"]
    elif Path.cwd() in Path(ours).parent.parents:
        words = [os.path.relpath(ours)]
    else:
        words = [ours]
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([*words, *map(str, arguments)])
