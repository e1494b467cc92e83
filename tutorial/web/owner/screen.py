"""The owner's page. Each section has a model here or beside this file, and a template."""

from dataclasses import dataclass
from pathlib import Path

from flask import request

from tutorial.store.database import FILE_NAME
from tutorial.web.common.ownership import ownership
from tutorial.web.common.phone_access import PhoneAccess, phone_access
from tutorial.web.common.screen import Screen
from tutorial.web.context import context
from tutorial.web.owner.drafts import Drafts, drafts_section
from tutorial.web.owner.folder import Folder, folder_section
from tutorial.web.owner.ratings import Ratings, ratings_section


@dataclass(frozen=True)
class Phones:
    access: PhoneAccess
    addresses: list[str]
    switch_url: str | None
    is_switched_on: bool


@dataclass(frozen=True)
class Backup:
    url: str
    has_database: bool
    database_elsewhere: Path | None  # An SQLite file that is not the data folder's own.
    left_out: list[Path]  # Folders of lessons and languages that are not the data folder's own.


@dataclass(frozen=True, kw_only=True)
class OwnerScreen(Screen):
    template = "owner/page.html"
    teach_url: str
    phones: Phones
    drafts: Drafts | None  # None while the database is down, like the ratings.
    ratings: Ratings | None
    backup: Backup
    folder: Folder


def owner_screen() -> OwnerScreen:
    return OwnerScreen(
        teach_url=context().links.page("teach.home"),
        phones=_phones(),
        drafts=drafts_section(),
        ratings=ratings_section(),
        backup=_backup(),
        folder=folder_section(),
    )


def _phones() -> Phones:
    access, switch = phone_access(), ownership().phones
    return Phones(
        access,
        addresses=[f"{origin}{request.script_root}/" for origin in access.origins],
        switch_url=context().links.page("owner.switch_phones") if switch else None,
        is_switched_on=bool(switch and switch.is_on),
    )


def _backup() -> Backup:
    settings, file = context().settings, context().database.file
    data = settings.data_folder
    in_use = {"lessons": settings.own_lessons.resolve(), "locales": settings.own_locales}
    is_elsewhere = file and file.resolve() != (data / FILE_NAME).resolve()
    return Backup(
        url=context().links.page("owner.backup"),
        has_database=file is not None,
        database_elsewhere=file.resolve() if file and is_elsewhere else None,
        left_out=[path for name, path in in_use.items() if path != (data / name).resolve()],
    )
