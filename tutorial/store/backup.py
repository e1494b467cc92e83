"""A ZIP of what is in the data folder, which is put back by unpacking it into an empty one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZipFile

from tutorial import owner_key
from tutorial.store.database import FILE_NAME, Database, DatabaseDown

FOLDERS = ("lessons", "locales")


def write_backup(database: Database, data_folder: Path, to: IO[bytes]) -> None:
    """With the database, if it is SQLite. Raises `DatabaseDown` or `OSError`, never leaves out."""
    key = (data_folder / owner_key.FILE_NAME).resolve()
    with ZipFile(to, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        if database.file:
            with TemporaryDirectory() as folder:
                _copy(database, Path(folder, FILE_NAME))
                archive.write(Path(folder, FILE_NAME), FILE_NAME)
        for name in FOLDERS:
            archive.mkdir(name, 0o755)
            for path in sorted((data_folder / name).rglob("*")):
                if path.is_file() and path.resolve() != key:
                    archive.write(path, _name(path.relative_to(data_folder)))


def _name(path: Path) -> str:
    """A ZIP takes only Unicode names, so the stray bytes of an older charset are spelt out."""
    return path.as_posix().encode(errors="backslashreplace").decode().replace("\\", "_")


def _copy(database: Database, to: Path) -> None:
    """As it is at one moment, while others go on writing."""
    try:
        with database.transaction() as connection, closing(sqlite3.connect(to)) as copy:
            cast(sqlite3.Connection, connection.connection.driver_connection).backup(copy)
    except sqlite3.Error as error:
        raise DatabaseDown(str(error)) from None
