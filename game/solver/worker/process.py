"""The solver's process. It runs each request on a thread, so a slow one delays no other."""

import os
import signal
import threading
import traceback
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from game.errors import BadInput
from game.solver.limits import Stopped
from game.solver.worker.jobs import Job, warm_up

READY = -1
"""The id of the reply that says the kernels for tilings are loaded."""


class Request(NamedTuple):
    id: int
    job: Job | None
    """None cancels the request with this id."""

    arguments: tuple[Any, ...] = ()


class Reply(NamedTuple):
    id: int
    answer: Any = None
    error: str | None = None
    trace: str = ""
    """For an unexpected error."""


def serve(requests: Connection, replies: Connection) -> None:
    """Answer until the window closes its end, however it does so."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    cancels: dict[int, threading.Event] = {}
    sending = threading.Lock()

    def run(request: Request, job: Job, cancel: threading.Event) -> None:
        try:
            reply = Reply(request.id, job(cancel.is_set, *request.arguments))
        except Stopped:
            reply = Reply(request.id, error="it was stopped")
        except BadInput as error:
            reply = Reply(request.id, error=str(error))
        except Exception as error:
            reply = Reply(request.id, None, f"{type(error).__name__}.", traceback.format_exc())
        cancels.pop(request.id, None)
        try:
            with sending:
                replies.send(reply)
        except OSError:
            os._exit(0)

    request = Request(READY, warm_up)
    while True:
        if request.job is not None:
            cancels[request.id] = cancel = threading.Event()
            threading.Thread(target=run, args=(request, request.job, cancel), daemon=True).start()
        elif running := cancels.get(request.id):
            running.set()
        try:
            request = requests.recv()
        except (EOFError, OSError):
            os._exit(0)  # at once, even in the middle of a compilation
