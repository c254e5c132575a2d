"""Opening a saved file in the program that the system has for it."""

import os
import subprocess
import sys
import threading
from pathlib import Path


def open_in_viewer(path: Path) -> None:
    """Ask the system to open a file, and do not wait. Raises OSError if it cannot be asked."""
    if sys.platform == "win32":
        os.startfile(path)
        return
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the viewer must not load the bundle's libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    opener = subprocess.Popen(
        ["open" if sys.platform == "darwin" else "xdg-open", path.absolute()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,
    )
    threading.Thread(target=opener.wait, daemon=True).start()
