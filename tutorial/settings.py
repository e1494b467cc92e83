"""Where an installation keeps its data and finds the user's own lessons and languages."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from tutorial import paths


@dataclass(frozen=True)
class Settings:
    data: Path | None = None
    database: str | None = None
    locales: Path | None = None
    lessons: Path | None = None
    proxies: int = 0  # How many stand before the server. Their headers are trusted.

    @staticmethod
    def from_environment() -> "Settings":
        def folder(name: str) -> Path | None:
            return Path(os.environ[name]) if os.environ.get(name) else None

        proxies = os.environ.get("FIRSTTURN_PROXIES") or "0"
        if not proxies.isdecimal():
            raise SystemExit(f"FIRSTTURN_PROXIES is “{proxies}”, and must be a count such as 1.")
        return Settings(
            data=folder("FIRSTTURN_DATA"),
            database=os.environ.get("FIRSTTURN_DATABASE"),
            locales=folder("FIRSTTURN_LOCALES"),
            lessons=folder("FIRSTTURN_LESSONS"),
            proxies=int(proxies),
        )

    @property
    def data_folder(self) -> Path:
        return self.data or user_data_path("firstturn", appauthor=False)

    @property
    def own_locales(self) -> Path:
        """Where a user's languages live, for every command and page."""
        return (self.locales or self.data_folder / "locales").resolve()

    @property
    def own_lessons(self) -> Path:
        """Where a user's lessons live, for every command and page."""
        return self.lessons or self.data_folder / "lessons"

    def command(self, *arguments: object) -> str:
        """The command line for these arguments, with the same languages and lessons."""
        data = None if self.locales and self.lessons else self.data
        named = {"--data": data, "--locales": self.locales, "--lessons": self.lessons}.items()
        return paths.command(*arguments, *(word for pair in named if pair[1] for word in pair))
