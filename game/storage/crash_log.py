"""The log of unexpected errors."""

import platform
import time
import traceback
from contextlib import closing, suppress
from logging import makeLogRecord
from logging.handlers import RotatingFileHandler

from game.storage.folders import user_folders

_MAX_BYTES = 500_000


def log_error(error: BaseException | str) -> str:
    """Add an exception, or its traceback, to the log. Returns a sentence that says where."""
    details = error if isinstance(error, str) else "".join(traceback.format_exception(error))
    path = user_folders()[1] / "errors.log"
    heading = f"{time.ctime()}, Python {platform.python_version()}, {platform.platform()}"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_Log(path, "a", _MAX_BYTES, 1, "utf-8", errors="replace")) as log:
            log.emit(makeLogRecord({"msg": f"{heading}\n{details}"}))
        return f"The details are in {path}."
    return f"No log could be written. {details.strip().splitlines()[-1]}"


class _Log(RotatingFileHandler):
    def handleError(self, record: object) -> None:
        raise  # logging would print a traceback, and go on as if all were well
