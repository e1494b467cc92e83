"""Builds the app for this system, as a folder and an archive: `python packaging/build.py DIR`."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
NAME = "First Turn"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

# Imported by name, where PyInstaller cannot see it.
HIDDEN = ("sqlalchemy.dialects.sqlite",)
# Unused, and each would bring a system library. Readline's is under the GPL.
UNUSED = ("curses", "readline", "tkinter")


def build(target: Path) -> str:
    """Replaces the folder and the archive in `target`, and gives the archive's path."""
    folder = target / NAME
    with TemporaryDirectory() as work:
        made = freeze(Path(work))
        shutil.rmtree(folder, ignore_errors=True)
        target.mkdir(parents=True, exist_ok=True)
        shutil.move(made, folder)
    texts = {
        "Read me - Прочтите.txt": (HERE / "read-me.txt").read_text(encoding="utf-8"),
        "Licences.txt": "\n\n".join(
            f"======== {name} ========\n\n{file.read_text(encoding='utf-8', errors='replace')}"
            for name, file in licences(folder)
        ),
    }
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8-sig")  # Or an editor may guess wrong.
    stem = f"firstturn-{metadata.version('firstturn')}-{SYSTEM}-{platform.machine().lower()}"
    kind = "zip" if SYSTEM == "windows" else "gztar"  # A ZIP would lose links and permissions.
    return shutil.make_archive(str(target / stem), kind, target, NAME)


def freeze(work: Path) -> Path:
    """Gives the folder that holds the program."""
    package, needed = work / "tutorial", requirements("firstturn")
    # As in a wheel. The sources go in too: Alembic and the Translate page read them.
    shutil.copytree(ROOT / "tutorial", package, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("locales", "static", "templates"):
        shutil.copytree(ROOT / name, package / name)
    shutil.rmtree(package / "testing")
    files = (file.relative_to(work).with_suffix("") for file in package.rglob("*.py"))
    ours = [".".join(file.parts) for file in files if not file.name.startswith("__")]
    # Otherwise the app would take in whichever of our tools some library can import.
    owners = metadata.packages_distributions()
    tools = [module for module in owners if needed.isdisjoint(owners[module])]
    # Gatekeeper would ask about each library in a folder. Of one file it asks once.
    one_file = SYSTEM == "macos"
    PyInstaller.__main__.run(
        [
            str(HERE / "start.py"),
            "--name=firstturn",
            "--onefile" if one_file else "--onedir",
            "--log-level=WARN",
            "--noupx",
            "--python-option=X utf8",
            f"--paths={work}",
            f"--specpath={work}",
            f"--workpath={work / 'build'}",
            f"--distpath={work / 'dist'}",
            f"--add-data={package}:tutorial",
            "--recursive-copy-metadata=firstturn",
            *(f"--hidden-import={module}" for module in (*ours, *HIDDEN)),
            *(f"--exclude-module={module}" for module in (*tools, *UNUSED)),
        ]
    )
    return work / ("dist" if one_file else "dist/firstturn")


def requirements(name: str, extra: str = "") -> set[str]:
    """The distribution, and all that it needs on this system."""
    distribution = metadata.distribution(name)
    found = {distribution.name}
    for needed in map(Requirement, distribution.requires or ()):
        if not needed.marker or needed.marker.evaluate({"extra": extra}):
            found = found.union(*(requirements(needed.name, e) for e in ("", *needed.extras)))
    return found


def licences(folder: Path) -> Iterator[tuple[str, Path]]:
    """Of everything in the app. It is an error if a Python package has none."""
    yield NAME, ROOT / "LICENSE"
    yield from ((file.stem, file) for file in sorted(ROOT.glob("static/*/*.LICENSE")))
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    yield "Python", next(file for home in homes for file in home.glob("LICENSE.txt"))
    for name in sorted(requirements("firstturn") - {"firstturn"} | {"pyinstaller"}, key=str.lower):
        files = [f for f in metadata.files(name) or () if re.match("LICEN|COPYING|NOTICE", f.name)]
        if not files:
            sys.exit(f"{name} has no licence file.")
        yield from ((f"{name} {metadata.version(name)}", Path(file.locate())) for file in files)
    yield from system_licences(sorted(folder.glob("_internal/lib*.so*")))


def system_licences(libraries: list[Path]) -> Iterator[tuple[str, Path]]:
    """Of the libraries that PyInstaller took from Debian or Ubuntu."""
    if libraries and not shutil.which("dpkg-query"):
        print("Before you hand it on, add the licences of", *libraries, sep="\n", file=sys.stderr)
    elif libraries:
        search = ["dpkg-query", "--search", *(f"*/lib/*-linux-*/{file.name}" for file in libraries)]
        found = subprocess.run(search, capture_output=True, text=True).stdout
        names = sorted(set(re.findall(r"^[^:\s]+(?=:)", found, re.M)))
        files = {name: Path("/usr/share/doc", name, "copyright") for name in names}
        yield from files.items()
        texts = " ".join(file.read_text(encoding="utf-8") for file in files.values())
        for name in sorted(set(re.findall(r"common-licenses/([\w.-]*\w)", texts))):
            yield name, Path("/usr/share/common-licenses", name)


if __name__ == "__main__":
    print(build(Path(sys.argv[1]).resolve()))
