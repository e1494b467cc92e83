"""Gathers the commands."""

import io
import sys
from importlib import import_module

import click

from tutorial import paths

_MODULES = {
    "check": "check",
    "export": "export",
    "feedback": "data",
    "hint": "replay",
    "locale": "locale",
    "prune": "data",
    "replay": "replay",
    "serve": "serve",
    "translate": "translate",
}


class _LazyGroup(click.Group):
    """Imports only the command that is run, which saves a second and the workers' parent 50 MB."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _MODULES.get(cmd_name)
        return getattr(import_module(f"tutorial.cli.{module}"), cmd_name) if module else None


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="firstturn", prog_name="firstturn")
def firstturn() -> None:
    """Learn a board game by playing it. With no command, serves."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected on Windows, it could not hold Russian.
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "--"
    if first.startswith("--") and first not in ("--help", "--version"):
        arguments.insert(0, "serve")
    firstturn(arguments, prog_name=paths.command())
