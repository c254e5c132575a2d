"""Writing a file so that a kill at any moment leaves the old contents or the new."""

import os
import time
from contextlib import suppress
from pathlib import Path

TEMPORARY = ".*.tmp"
"""The pattern of what a kill can leave. The next write of that file takes it away."""

_RETRY_SECONDS = (0.01, 0.05)
"""Windows refuses to replace a file while another program, such as a virus scanner, reads it."""


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        for pause in _RETRY_SECONDS:
            with suppress(PermissionError):
                temporary.replace(path)
                return
            time.sleep(pause)
        temporary.replace(path)
    except BaseException as error:
        with suppress(OSError):
            temporary.unlink()
        if isinstance(error, OSError):
            error.filename = str(path)  # the user knows nothing of the temporary one
        raise
