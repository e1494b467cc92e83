"""The Russian catalogues of the first release, which stand for those that translators have.

`python -m tests.authoring.released` lists the released strings that are neither current nor in a
`reworded.toml`: their translations are no longer in use.
"""

import polib

from tests.helpers import ROOT
from tutorial.authoring.strings import find_strings
from tutorial.games import GAMES
from tutorial.i18n.packages import rewordings
from tutorial.i18n.po import key_of
from tutorial.lessons.index import LessonIndex

FOLDER = ROOT / "tests/data/released-catalogues/ru"


def released():
    """Each string's catalogue, by its context and text."""
    files = sorted(FOLDER.glob("*.po"))
    return {key_of(entry): file.stem for file in files for entry in polib.pofile(str(file))}


def current(lesson_index):
    catalogues = find_strings(lesson_index).catalogues.values()
    return {key: source for sources in catalogues for key, source in sources.items()}


def dropped(lesson_index):
    kept = {was for key in current(lesson_index) for was in (key, *rewordings().get(key, ()))}
    return {key: catalogue for key, catalogue in released().items() if key not in kept}


if __name__ == "__main__":
    for (context, text), catalogue in dropped(LessonIndex(GAMES)).items():
        print(f"{catalogue}: {f'{context}|' if context else ''}{text!r}")
