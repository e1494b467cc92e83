"""Writes TOML with tomlkit, so that `tomllib` reads back the same."""

import re
from collections.abc import Mapping
from typing import Any

import tomlkit


def toml_text(tables: Mapping[str, Any]) -> str:
    return tomlkit.dumps(prepared(tables))


def prepared(value: Any) -> Any:
    """For tomlkit to store. A text of several lines is written as several."""
    if isinstance(value, Mapping):
        return {key: prepared(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(prepared, value))
    if not isinstance(value, str):
        return value
    # tomlkit writes `\e`, which `tomllib` does not know, so the escapes are gone through.
    is_long = "\n" in value
    respelt = {r"\e": r"\u001b", r"\n": "\n"}
    line = re.sub(r"\\.", lambda it: respelt.get(it[0], it[0]), tomlkit.string(value).as_string())
    return tomlkit.value(f'"""\n{line[1:-1]}"""' if is_long else line)
