"""The test kit for games. It needs pytest, and its one public name is `GameTests`."""

import pytest

pytest.register_assert_rewrite("tutorial.testing.suite")  # So that a failure shows its values.

from tutorial.testing.suite import GameTests  # noqa: E402

__all__ = ["GameTests"]
