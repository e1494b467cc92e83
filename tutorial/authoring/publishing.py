"""Publishing a draft writes plain files into the owner's folders. Withdrawing takes them out."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol


class Change(NamedTuple):
    """One text that publishing would add, replace or remove."""

    source: str  # What it translates. In a lesson it is empty.
    before: str
    after: str


class Publisher(Protocol):
    """For one draft. Its methods raise `Problem` or `OSError`.

    A receipt is JSON. It is what the last `publish` gave, or None before the first.
    """

    def changes(self, files: Mapping[str, str], receipt: Any) -> list[Change]: ...

    def publish(self, files: Mapping[str, str], receipt: Any) -> Any: ...

    def withdraw(self, receipt: Any) -> None: ...
