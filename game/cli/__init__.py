"""The `pentomino` command: one module for each of its commands, imported when it is run."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game.cli.parser import build_parser
from game.cli.status import BAD_INPUT, FAILED, INTERRUPTED, warn
from game.errors import BadInput, Crash


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None or sys.stderr is None:  # closed, or started without a console
        nowhere = Path(os.devnull).open("w")  # noqa: SIM115
        sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    atexit.register(gc.freeze)  # the last collection would take longer than most answers
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        options = build_parser().parse_args(arguments or ["play"])
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        status: int = import_module(f"game.cli.{options.command}").run(options)
        sys.stdout.flush()
    except BadInput as error:
        warn(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting flushes again
        on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if isinstance(error, BrokenPipeError) or on_windows:
            return 0
        warn(f"{error.filename or 'cannot write the output'}: {error.strerror}")
        return BAD_INPUT
    except Crash as error:
        warn(str(error))
        return FAILED
    except Exception as error:
        from game.storage.crash_log import log_error

        warn(f"unexpected {type(error).__name__}. {log_error(error)}")
        return FAILED
    return status
