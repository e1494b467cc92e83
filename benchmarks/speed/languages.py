"""What many languages and many own lessons cost: start-up, memory, and the pages that list them.

Times are the server's CPU.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from urllib.request import ProxyHandler, build_opener

import psutil
from babel.localedata import locale_identifiers

from benchmarks.speed import rig
from tutorial import paths
from tutorial.i18n.codes import tidy_code

SHIPPED = ("en", "ru")
OWN_LESSONS = 100
STARTS, REQUESTS = 3, 100
# These come first: they have the most CLDR data, and so are the slowest to name.
COMMON = "ar bg cs da de el es fi fr he hi hr hu it ja ko lt lv nl pl pt ro sk sr sv tr uk zh"


class Served:
    def __init__(self, server: rig.Server) -> None:
        self._port, self._process = server.port, psutil.Process(server.pid)

    def seconds(self) -> float:
        """Since it was started."""
        return sum(self._process.cpu_times()[:2])

    def megabytes(self) -> int:
        return self._process.memory_info().rss // 2**20

    def time(self, path: str) -> float:
        before = self.seconds()
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{self._port}{path}") as reply:
            reply.read()
        return self.seconds() - before


@contextmanager
def started(*flags: str) -> Iterator[Served]:
    """A server that has served its home page."""
    with rig.serving(*flags) as server:
        served = Served(server)
        served.time("/en/")
        yield served


def add_languages(folder: Path, count: int) -> Path:
    """Copies of Russian under other codes, to make that many with the shipped ones."""
    others = sorted(code for code in locale_identifiers() if tidy_code(code) == code)
    codes = [code for code in dict.fromkeys([*COMMON.split(), *others]) if code not in SHIPPED]
    folder.mkdir()
    for code in codes[: count - len(SHIPPED)]:
        shutil.copytree(paths.LOCALES / "ru", folder / code)
    return folder


def add_lessons(folder: Path) -> Path:
    """Copies of the longest lesson that we ship."""
    folder.mkdir()
    walkthrough = paths.PACKAGE / "games/lost_cities/lessons/walkthrough.toml"
    for number in range(OWN_LESSONS):
        shutil.copy(walkthrough, folder / f"lesson-{number}.toml")
    return folder


def start_up(folder: Path) -> tuple[float, int, float]:
    """Seconds to the first page, megabytes then, and milliseconds for that page again."""
    with started("--locales", str(folder)) as served:
        seconds, megabytes = served.seconds(), served.megabytes()
        again = sum(served.time("/en/") for _ in range(REQUESTS)) / REQUESTS
        return seconds, megabytes, again * 1000


def translate_page(label: str, *flags: str) -> None:
    with started(*flags) as served:
        print(f"  {label}: start-up {served.seconds():.1f} s")
        cold = served.time("/en/translate?language=de")
        another, warm = (served.time("/en/translate?language=ru") for _ in range(2))
        print(
            f"    The Translate page: {cold:.2f} s cold, {another:.2f} s for another language,"
            f" {warm:.2f} s warm (target: under 1 s)"
        )
        print(f"    The home page in another language: {served.time('/ru/'):.2f} s")


def main() -> None:
    with TemporaryDirectory() as temporary:
        folders = {n: add_languages(Path(temporary, str(n)), n) for n in (2, 30, 300)}
        lessons = add_lessons(Path(temporary, "lessons"))
        sleep(2)  # Until new files have settled, nothing that is made from them is kept.
        starts = [(n, start_up(folders[n])) for n in (2, 30) * STARTS + (300,)]
        best = {n: min(start for count, start in starts if count == n) for n in folders}
        for count, (seconds, megabytes, again) in best.items():
            print(
                f"  {count} languages: start-up {seconds:.2f} s, {seconds / best[2][0]:.2f}×"
                f"{' (target: 1.3×)' if count == 30 else ''}; {megabytes} MB;"
                f" a cached page {again:.1f} ms"
            )
        translate_page("As shipped")
        translate_page("30 languages", "--locales", str(folders[30]))
        translate_page(f"{OWN_LESSONS} own lessons", "--lessons", str(lessons))


if __name__ == "__main__":
    main()
