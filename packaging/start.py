"""What the app runs: `firstturn`, and the processes that it starts."""

import multiprocessing
import os
import sys


def spare_other_programs() -> None:
    """On Linux, a browser or a terminal would inherit our libraries, and could fail to start."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So our own children find them anew.


if sys.platform == "linux":
    spare_other_programs()
multiprocessing.freeze_support()  # A worker goes no further.

if sys.argv[1:] == ["--make-zip"]:
    from tutorial.web.export.zip_process import main
elif sys.argv[1:]:
    from tutorial.cli.main import main
else:
    from tutorial.cli.double_click import main
main()
