"""What a game gives so that an author can lay out a position by clicking."""

from collections.abc import Mapping
from typing import Any, Protocol

from tutorial.core.message import Message, Problem
from tutorial.core.table import View


class Layout(Protocol):
    """It only edits a setup, which `Game.start` then judges. `layout.html` draws its controls.

    A setup and a form come from an address, so they may hold anything. No method raises.
    """

    opening: Mapping[str, Any]
    """The valid setup that a new position begins from."""

    def change(self, setup: Mapping[str, Any], form: Mapping[str, str], /) -> Mapping[str, Any]:
        """The setup, valid or not, after the form's fields and the `press` among them.

        The form is empty when the page is first opened.
        """

    def controls(self, setup: Mapping[str, Any], form: Mapping[str, str], /) -> Any:
        """Whatever `layout.html` needs, for a setup that `change` gave."""

    def view(self, start: Any, /) -> View:
        """The opening state as its author sees it. Pressing one of its `controls` sends `press`."""

    def explain(self, setup: Mapping[str, Any], problem: Problem, /) -> Message:
        """Why `start` refused a setup that `change` gave, in words that name no key."""
