"""Writing a file so that it has its old or its new contents, even if the process is killed."""

import os
import time
from contextlib import suppress
from pathlib import Path

TEMPORARY = ".*.tmp"
"""The glob pattern of the temporary files. A killed process may leave one behind."""

_RETRY_SECONDS = (0.01, 0.05)
"""The pauses before each further try at replacing a file."""


def write_atomically(path: Path, data: bytes) -> None:
    """Write `data` to a temporary file, then rename that to `path`. Missing folders are made."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace_with_retries(temporary, path)
    except BaseException as error:
        with suppress(OSError):
            temporary.unlink()
        if isinstance(error, OSError):
            error.filename = str(path)  # name the file that the user knows, not the temporary one
        raise


def _replace_with_retries(source: Path, target: Path) -> None:
    """Rename `source` to `target`, trying again shortly if permission is denied.

    Windows refuses to replace a file while another program, such as a virus scanner, reads it.
    """
    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
