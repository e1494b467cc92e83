"""What makes an export take a moment, and not a minute."""

import posixpath
import re
from urllib.parse import unquote

from tutorial import game_files
from tutorial.games import GAMES

LESSON = """
game = "lost-cities"
language = "en"
title = "{title}"

[[step]]
id = "guess"
do = "How many cards are left?"
ask = {{ fact = "deck" }}

[[step]]
id = "end"
good = "That is all."
"""


def short_lessons(folder, title="Short"):
    """A folder of lessons that take the place of all of Lost Cities' own."""
    folder.mkdir(exist_ok=True)
    for shipped in (game_files.folder(GAMES[0]) / "lessons").glob("*.toml"):
        (folder / shipped.name).write_text(LESSON.format(title=title), encoding="utf-8")
    return folder


def dead_links(files):
    """Of a mapping from each file's name to its bytes: the links of pages and style sheets."""
    patterns = {".html": r' (?:href|src|action)="([^"#]+)', ".css": r'url\("?([^"#)]+)'}
    return [
        (name, link)
        for name, content in files.items()
        if (pattern := patterns.get(posixpath.splitext(name)[1]))
        for link in re.findall(pattern, content.decode())
        if posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(link))) not in files
    ]
