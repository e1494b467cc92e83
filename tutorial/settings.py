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

    @staticmethod
    def from_environment() -> "Settings":
        def folder(name: str) -> Path | None:
            return Path(os.environ[name]) if os.environ.get(name) else None

        return Settings(
            data=folder("FIRSTTURN_DATA"),
            database=os.environ.get("FIRSTTURN_DATABASE"),
            locales=folder("FIRSTTURN_LOCALES"),
            lessons=folder("FIRSTTURN_LESSONS"),
        )

    @property
    def data_folder(self) -> Path:
        return self.data or user_data_path("firstturn", appauthor=False)

    @property
    def own_locales(self) -> Path:
        return (self.locales or self.data_folder / "locales").resolve()

    @property
    def locale_folders(self) -> list[Path]:
        return list(dict.fromkeys([paths.LOCALES.resolve(), self.own_locales]))
