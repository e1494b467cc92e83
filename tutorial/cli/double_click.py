"""`serve` for somebody who double-clicked the app, and so can type no flag and no command."""

import os
import shutil
import socket
import sys
import traceback
import webbrowser
from contextlib import suppress
from pathlib import Path

import click
from filelock import FileLock, Timeout
from tenacity import retry, stop_after_delay, wait_fixed

from tutorial import paths
from tutorial.cli.launch import owners_home
from tutorial.cli.serve import serve
from tutorial.core.message import Message
from tutorial.i18n.locales import Locales
from tutorial.i18n.translator import Translator
from tutorial.owner_key import owner_key
from tutorial.server.listening import LOOPBACK, listen
from tutorial.settings import Settings

# The same ones every time, since a browser keeps stars by port. 8001 is for `translate`.
_SPARE_PORTS = (*range(8002, 8010), 0)
_LOCK_FILE, _PORT_FILE = "app.lock", "app.port"

# Each with the flag after which it takes a command. The desktop's own choice comes first.
_TERMINALS = {
    "xdg-terminal-exec": "--",
    "x-terminal-emulator": "-e",
    "gnome-terminal": "--",
    "konsole": "-e",
    "mate-terminal": "-x",
    "xfce4-terminal": "-x",
    "xterm": "-e",
}


def main() -> None:
    _move_to_a_window()
    try:
        _serve_or_open()
    except KeyboardInterrupt:
        pass
    except Exception as error:
        if isinstance(error, click.ClickException | OSError):
            click.echo(error, err=True)
        else:
            traceback.print_exc()
        _say(
            Message(
                "First Turn cannot run. The cause is written above: show it to whoever looks after"
                " this computer. Press Enter to close this window."
            )
        )
        if os.isatty(0):  # The window would vanish with the process.
            with suppress(EOFError, KeyboardInterrupt):
                input()
        sys.exit(1)


def _move_to_a_window() -> None:
    """A file manager on Linux gives a program none, which would leave no way to stop it."""
    on_a_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and on_a_desktop and not any(map(os.isatty, (0, 1, 2))):
        for name, flag in _TERMINALS.items():
            if terminal := shutil.which(name):
                program = Path(sys.executable)
                os.chdir(program.parent)  # Some terminals would split a path at its spaces.
                os.execv(terminal, [terminal, flag, "env", f"./{program.name}"])


def _serve_or_open() -> None:
    context = serve.make_context("serve", [])  # With what the `FIRSTTURN_*` variables say.
    flags = context.params
    host, folder = flags["host"] or LOOPBACK, Settings(flags["data"]).data_folder
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / _LOCK_FILE).acquire(blocking=False)
    except Timeout:
        _open_the_running_one(host, folder)
        return
    with lock:
        flags["port"] = _free_port(host, flags["port"])
        (folder / _PORT_FILE).write_text(str(flags["port"]))
        _say(
            Message(
                "First Turn is starting, and will open in your browser. Keep this window open while"
                " you use it. To stop First Turn, close this window."
            )
        )
        serve.invoke(context)


def _free_port(host: str, wanted: int) -> int:
    for port in (wanted, *_SPARE_PORTS):
        with suppress(OSError), listen(host, port) as trial:
            return int(trial.getsockname()[1])
    return wanted  # The port is not at fault, and `serve` will say what is.


def _open_the_running_one(host: str, folder: Path) -> None:
    url = f"http://{host}:{_running_port(host, folder)}/"
    _say(Message("First Turn is already running, in another window. It will open in your browser."))
    click.echo(url)
    webbrowser.open(owners_home(url, owner_key(folder)))


@retry(stop=stop_after_delay(30), wait=wait_fixed(0.2), reraise=True)
def _running_port(host: str, folder: Path) -> int:
    """Waits for one that has only just been started."""
    port = int((folder / _PORT_FILE).read_text())
    socket.create_connection((host, port), timeout=1).close()
    return port


def _say(message: Message) -> None:
    """In every shipped language, since no browser has said yet which one is wanted."""
    locales = Locales([paths.LOCALES])
    for code in locales.menu:
        click.echo(f"{Translator(locales, code).plain(message)}\n")
