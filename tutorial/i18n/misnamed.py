"""Says what to do with a file such as `interface (1).po`, so that no translation is lost."""

from collections.abc import Sequence

from tutorial.core.message import Key, Problem
from tutorial.i18n.catalogue import Catalogue, texts_of
from tutorial.i18n.po import key_of


def advice(misnamed: Catalogue, known: Sequence[Catalogue]) -> Problem:
    """`known` holds the rightly named files of its language, and the English ones."""
    model = max(known, key=lambda file: len(file.keys & misnamed.keys), default=None)
    if model is None or 2 * len(model.keys & misnamed.keys) <= len(misnamed.keys):
        return Problem(
            "No catalogue has this name, so the file only fills gaps in the others. Translations"
            " in it: {count}. To keep them, give it the name that it was handed out with.",
            count=len(_written(misnamed)),
        )
    path = misnamed.path.with_name(model.path.name)
    proper = next((file for file in known if file.path == path), None)
    here, there = _written(misnamed), _written(proper) if proper else {}
    in_use = proper.translations if proper else {}  # Not what is fuzzy or broken there.
    count = sum(key not in (in_use if key in misnamed.translations else there) for key in here)
    if not count:
        return Problem(
            "This is a copy of {file}, and translates nothing that that file lacks. Pages use"
            " {file}. Take over any wording that you prefer, and then move this copy away.",
            file=path.name,
        )
    if there.items() <= here.items() and not (proper and proper.unreadable):
        return Problem(
            "This copy holds translations that {file} lacks: {count}. Keep it: rename it to"
            " {file}, replacing any file of that name. No translation will be lost.",
            file=path.name,
            count=count,
        )
    return Problem(
        "This copy holds translations that {file} lacks: {count}. That file has work of its own,"
        " so do not replace it. Copy them into {file}, and only then move this copy away.",
        file=path.name,
        count=count,
    )


def _written(file: Catalogue) -> dict[Key, list[str]]:
    return {key_of(e): texts_of(e) for e in file.po if not e.obsolete and any(texts_of(e))}
