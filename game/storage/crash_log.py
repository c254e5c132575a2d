"""The log of unexpected errors, `errors.log` in the player's data folder."""

import platform
import time
import traceback
from contextlib import closing
from logging import makeLogRecord
from logging.handlers import RotatingFileHandler

from game.storage.folders import user_folders
from game.words import gettext

_MAX_BYTES = 500_000


def log_error(error: BaseException | str) -> str:
    """Add an exception, or the text of its traceback, to the log.

    Return a sentence that tells the player where the log is, or that it could not be written.
    """
    details = error if isinstance(error, str) else "".join(traceback.format_exception(error))
    _, data_folder = user_folders()
    path = data_folder / "errors.log"
    heading = f"{time.ctime()}, Python {platform.python_version()}, {platform.platform()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = _Log(path, maxBytes=_MAX_BYTES, backupCount=1, encoding="utf-8", errors="replace")
        with closing(log):
            log.emit(makeLogRecord({"msg": f"{heading}\n{details}"}))
    except OSError:
        last_line = details.strip().splitlines()[-1]
        return gettext("No log could be written. {error}").format(error=last_line)
    return gettext("The details are in {path}.").format(path=str(path))


class _Log(RotatingFileHandler):
    """A log file of limited size, which raises if it cannot be written."""

    def handleError(self, record: object) -> None:
        raise  # logging would print a traceback, and go on as if all were well
