"""Installs games of other packages, for the length of a test."""

import sys
from contextlib import contextmanager

import pytest

from tests.helpers import ROOT
from tutorial import discovery
from tutorial.i18n import packages

NIM = "firstturn_nim.nim:Nim"
BAREST = "tests.games.barest.game:Barest"


@contextmanager
def installed(folder, **entry_points):
    """Gives all the games. Nim, and any package in `folder`, can then be imported."""
    info = folder / "outside-1.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: outside\nVersion: 1\n")
    lines = [f"{name} = {value}" for name, value in entry_points.items()]
    (info / "entry_points.txt").write_text("\n".join([f"[{discovery.GROUP}]", *lines]))
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "examples/nim")
        patch.syspath_prepend(folder)
        _forget()
        try:
            yield discovery.installed_games()
        finally:
            _forget()
            for name, module in list(sys.modules.items()):
                if str(getattr(module, "__file__", "")).startswith(str(folder)):
                    del sys.modules[name]


def _forget():
    for found in (packages.game_folders, packages.parts, packages.owners, packages.rewordings):
        found.cache_clear()
    discovery.discover.cache_clear()
