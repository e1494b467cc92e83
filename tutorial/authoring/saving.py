"""Writes a file so that a reader sees the old one or the new one, never half of either."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile

from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential


def save_atomically(content: bytes, path: Path) -> None:
    """Raises `OSError`, and then leaves the old file as it was."""
    path = path.resolve()  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    new = NamedTemporaryFile(dir=path.parent, prefix=".", suffix=".tmp", delete=False)  # noqa: SIM115
    try:
        with new:
            new.write(content)
            new.flush()
            os.fsync(new.fileno())
        os.chmod(new.name, path.stat().st_mode if path.exists() else 0o644)
        _replace(new.name, path)
    finally:
        Path(new.name).unlink(missing_ok=True)


@retry(
    retry=retry_if_exception_type(PermissionError),
    wait=wait_exponential(0.01),
    stop=stop_after_attempt(9),  # After two and a half seconds.
    reraise=True,
)
def _replace(new: str, path: Path) -> None:
    """Windows refuses while the server, an editor or a virus scanner has either file open."""
    os.replace(new, path)
