"""Opening a file or a folder in the program that the system has for it."""

import os
import subprocess
import sys
from pathlib import Path


def open_with_system(path: Path) -> None:
    """Start that program, and do not wait for it. Raises OSError if it cannot be started."""
    path = path.resolve(strict=True)  # and so it cannot begin like an option
    if sys.platform == "win32":
        os.startfile(path)
    else:
        environment = dict(os.environ)
        if getattr(sys, "frozen", False):  # the system's programs must not get our libraries
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, path], env=environment, start_new_session=True)
