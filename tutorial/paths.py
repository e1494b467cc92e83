"""Finds the shipped folders: inside the package when installed, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()
_ROOT = PACKAGE.parent if IN_CHECKOUT else PACKAGE

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
LOCALES = _ROOT / "locales"


def game_folder(game_id: str) -> Path:
    return PACKAGE / "games" / game_id.replace("-", "_")
