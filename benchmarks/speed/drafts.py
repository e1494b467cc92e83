"""What a hundred drafts cost the ordinary pages, in CPU time.

Two apps take turns in one process, with no page cache in front of them. Times are medians.
"""

import re
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time, sleep

from flask import Flask

from benchmarks.speed.languages import COMMON
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app

LESSONS = TRANSLATIONS = 50
ROUNDS = 200
PAGES = {
    "The home page": "/en/",
    "A lesson's step": "/ru/lost-cities/walkthrough/play-red-4",
    "The teacher's page": "/en/teach",
    "A path": "/en/lost-cities/",
}


def add_drafts(app: Flask) -> None:
    """Copies of the longest lesson, and translations. Each is opened as its readers open it."""
    author, codes = app.test_client(), COMMON.split()
    forms = [("/en/studio", {"copy": "lost-cities/walkthrough"})] * LESSONS
    forms += [("/en/translate", {"code": codes[n % len(codes)]}) for n in range(TRANSLATIONS)]
    for url, form in forms:
        editor = author.post(url, data=form, follow_redirects=True)
        shared = re.search(r'data-share="https?://[^/]+(.*?)"', editor.text)
        assert shared, f"{url} began no draft"
        assert author.get(shared[1], follow_redirects=True).status_code == 200


def milliseconds(app: Flask, path: str) -> float:
    client, before = app.test_client(), process_time()
    assert client.get(path).status_code == 200
    return (process_time() - before) * 1000


def main() -> None:
    with TemporaryDirectory() as temporary:
        apps = [create_app(GAMES, Settings(data=Path(temporary, name))) for name in ("0", "100")]
        add_drafts(apps[1])
        sleep(2)  # Until new files have settled, nothing that is made from them is kept.
        for name, path in PAGES.items():
            rounds = [[milliseconds(app, path) for app in apps] for _ in range(ROUNDS)]
            without, among = map(median, zip(*rounds, strict=True))
            print(f"  {name}: {without:.1f} ms; with drafts {among:.1f} ms, {among / without:.2f}×")


if __name__ == "__main__":
    main()
