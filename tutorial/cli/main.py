"""Gathers the commands."""

import io
import sys

import click

from tutorial import paths
from tutorial.cli import check, data, export, locale, replay, serve, translate


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="firstturn", prog_name="firstturn")
def firstturn() -> None:
    """Learn a board game by playing it. With no command, serves."""


for command in (
    serve.serve,
    replay.replay,
    replay.hint,
    check.check,
    locale.locale,
    translate.translate,
    export.export,
    data.feedback,
    data.prune,
):
    firstturn.add_command(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(
            stream, io.TextIOWrapper
        ):  # Redirected on Windows, it could not hold Russian.
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "--"
    if first.startswith("--") and first not in ("--help", "--version"):
        arguments.insert(0, "serve")
    firstturn(arguments, prog_name=paths.command())
