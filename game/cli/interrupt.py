"""Ending the process at once when Ctrl-C is pressed during a search."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from game.cli.status import INTERRUPTED


@contextmanager
def instant_interrupt() -> Iterator[None]:
    """Make Ctrl-C end the process at once, within the `with` block.

    A KeyboardInterrupt would wait for the search's threads, and the compiler might swallow it.
    """

    def leave(*_: object) -> None:
        with suppress(OSError, RuntimeError):
            sys.stdout.flush()
            if sys.stderr.isatty():  # end the line of the progress bar
                os.write(sys.stderr.fileno(), b"\n")
        os._exit(INTERRUPTED)

    if threading.current_thread() is not threading.main_thread():  # only that may set a handler
        yield
        return
    previous_handler = signal.signal(signal.SIGINT, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous_handler)
