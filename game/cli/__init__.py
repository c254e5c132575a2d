"""The `pentomino` command. Each subcommand has a module, which is imported only when it is run."""

import atexit
import errno
import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game.cli.parser import build_parser
from game.cli.status import ANSWERED, BAD_INPUT, FAILED, INTERRUPTED, warn
from game.errors import BadInput, Crash


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status. With no command, open the game.

    Every error ends as a line on standard error, never as a traceback.
    """
    _prepare_output()
    atexit.register(gc.freeze)  # the last garbage collection would take longer than most answers
    arguments = list(sys.argv[1:] if argv is None else argv)
    dropped = _lone_file(arguments)
    if dropped or not arguments:
        arguments = ["play"]
    try:
        options = build_parser().parse_args(arguments, Namespace(dropped=dropped))
    except SystemExit as stop:  # argparse has printed the help, the version or an error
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
        _discard_output()
        if _is_closed_pipe(error):
            return ANSWERED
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


def opens_window(arguments: Sequence[str]) -> bool:
    """Return whether a command line asks for the game."""
    return not arguments or arguments[0] == "play" or _lone_file(arguments) is not None


def _lone_file(arguments: Sequence[str]) -> Path | None:
    """Return the file that is the only argument, which is how a file manager opens one.

    A plain word is always a command, even if a file has its name.
    """
    if len(arguments) != 1 or arguments[0].isalpha():
        return None
    return Path(arguments[0]) if os.path.isfile(arguments[0]) else None  # noqa: PTH113


def _prepare_output() -> None:
    """Make sure that any text can be printed. Files and pipes get UTF-8."""
    if sys.stdout is None or sys.stderr is None:  # closed, or started without a console
        nowhere = Path(os.devnull).open("w")  # noqa: SIM115
        sys.stdout = sys.stdout or nowhere
        sys.stderr = sys.stderr or nowhere
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _discard_output() -> None:
    """Send standard output nowhere, so that Python's flush at exit does not fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _is_closed_pipe(error: OSError) -> bool:
    """Return whether the reader of our output has gone, as `head` does. Windows says EINVAL."""
    if isinstance(error, BrokenPipeError):
        return True
    return sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
