"""A throwaway PostgreSQL, on loopback. The benchmarks use it too."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path
from typing import Any

import psycopg

PASSWORD = "open-sesame"


class Postgres:
    def __init__(self, folder: Path, fsync: bool = False) -> None:
        """Raises FileNotFoundError if PostgreSQL is not installed."""
        found = shutil.which("initdb") or max(
            Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
        )
        if not found:
            raise FileNotFoundError("no initdb: install postgresql")
        self._initdb, self._fsync = Path(found).resolve(), fsync
        self._popen: dict[str, Any] = {"cwd": folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # It refuses to run as root.
            shutil.chown(folder, "nobody")
            self._popen["user"] = "nobody"
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        options = "-D data -U tester --pwfile password -A password -E UTF8 --no-locale --no-sync"
        subprocess.run([self._initdb, *options.split()], check=True, **self._popen)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def start(self) -> None:
        command = [self._initdb.with_name("postgres"), "-D", "data", "-k", ""]
        address = ["-h", "127.0.0.1", "-p", str(self.port)]
        settings = [f"--fsync={self._fsync}", "--log_min_messages=fatal"]
        self.process = subprocess.Popen([*command, *address, *settings], **self._popen)
        while self.process.poll() is None:
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError("PostgreSQL did not start")

    def stop(self) -> None:
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def url(self, name: str) -> str:
        return f"postgresql://tester:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement: str) -> None:
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self) -> str:
        name = f"test_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)
