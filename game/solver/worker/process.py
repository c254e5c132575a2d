"""The solver's process. It runs each request on a thread, so that a slow one delays no other."""

import os
import signal
import threading
import traceback
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any, NamedTuple

from game.errors import BadInput, Crash
from game.solver.limits import ShouldStop, Stopped
from game.words import gettext

if TYPE_CHECKING:  # the window imports this module, and need not wait for the solvers to load
    from game.solver.worker.jobs import Job

READY = -1
"""The id of the reply that says the compiled code for tilings is loaded."""

_NICENESS = 5
"""How far the worker lowers its priority, so that the window stays smooth."""


class Request(NamedTuple):
    """A message from the window: run this job, or cancel one."""

    id: int
    job: "Job | None"
    """None cancels the earlier request with this id."""

    arguments: tuple[Any, ...] = ()


class Reply(NamedTuple):
    """A message to the window: the answer to the request with this id, or why there is none."""

    id: int
    answer: Any = None
    error: str | None = None
    """The cause, to follow "The solver could not answer:"."""

    trace: str = ""
    """The traceback of an unexpected error, for the log."""


def serve(requests: Connection, replies: Connection) -> None:
    """Answer requests until the window closes its end of a pipe, or is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in the terminal is for the window
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    from game.solver.worker.jobs import warm_up

    cancel_flags: dict[int, threading.Event] = {}
    sending = threading.Lock()

    def run_and_reply(request: Request, job: "Job", cancelled: ShouldStop) -> None:
        reply = _run(request, job, cancelled)
        cancel_flags.pop(request.id, None)
        try:
            with sending:
                replies.send(reply)
        except OSError:
            os._exit(0)

    request = Request(READY, warm_up)
    while True:
        if request.job is not None:
            flag = threading.Event()
            cancel_flags[request.id] = flag
            arguments = request, request.job, flag.is_set
            threading.Thread(target=run_and_reply, args=arguments, daemon=True).start()
        elif to_cancel := cancel_flags.get(request.id):
            to_cancel.set()
        try:
            request = requests.recv()
        except (EOFError, OSError):
            os._exit(0)  # at once, even in the middle of a compilation


def _run(request: Request, job: "Job", cancelled: ShouldStop) -> Reply:
    """Run a request's job, and turn its result or its error into a reply."""
    try:
        return Reply(request.id, job(cancelled, *request.arguments))
    except Stopped:
        # Translators: the cause in "The solver could not answer: {error}".
        return Reply(request.id, error=gettext("it was stopped"))
    except BadInput as error:
        return Reply(request.id, error=error.plain)
    except Crash as error:
        return Reply(request.id, error=str(error))
    except Exception as error:
        return Reply(request.id, error=f"{type(error).__name__}.", trace=traceback.format_exc())
