"""The window's side of the solver: it sends requests to a worker process, and never waits.

Each request has a topic, such as "hint". A new request replaces any open one on its topic, so an
answer about a position that the player has left is never delivered. If the worker dies, a new one
is started and given the open requests again.
"""

import itertools
import multiprocessing
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.solver.limits import ShouldStop
from game.solver.worker.process import READY, Reply, Request, serve
from game.storage.crash_log import log_error
from game.words import gettext, joined

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

EXPORT = "export"
"""The topic of making a PDF. It is the only one that goes on when the player leaves a screen."""

_MAX_DEATHS = 3
"""A request that sees the worker die this often may be the cause, and is given up."""


@dataclass
class _Pending:
    """A request that has not been answered yet."""

    request: Request
    on_answer: Callable[[Any], None]
    deaths: int = 0
    """How many workers have died while it was open."""


class _Worker:
    """A running solver process, and the pipes to and from it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        their_requests, requests = context.Pipe(duplex=False)
        self.replies, their_replies = context.Pipe(duplex=False)
        self.process = context.Process(
            target=serve, args=(their_requests, their_replies), daemon=True, name="solver"
        )
        self.process.start()
        their_requests.close()
        their_replies.close()
        self.outbox: SimpleQueue[Request | None] = SimpleQueue()
        """The requests to send. None ends the thread that sends them."""

        threading.Thread(target=self._send_all, args=(requests,), daemon=True).start()

    def _send_all(self, requests: Connection) -> None:
        """Send what comes into the outbox. It runs on a thread, since a full pipe blocks."""
        with requests, suppress(OSError):
            for request in iter(self.outbox.get, None):
                requests.send(request)

    def next_reply(self) -> Reply | None:
        """Return a reply if one has come. Raises EOFError or OSError if the process has died."""
        if self.replies.poll():
            reply: Reply = self.replies.recv()
            return reply
        if not self.process.is_alive():  # on Windows, a death at start-up leaves the pipe open
            raise EOFError
        return None

    def stop(self) -> None:
        self.outbox.put(None)
        self.process.kill()
        self.process.join()
        self.replies.close()


class SolverClient:
    """Asks the worker questions. `poll` calls back with the answers, on the window's thread."""

    def __init__(self, on_error: Callable[[str], None]) -> None:
        """`on_error` is given a notice for the player when a request gets no answer."""
        self._on_error = on_error
        self._worker: _Worker | None = None
        self._pending: dict[str, _Pending] = {}
        """The open request on each topic."""

        self._ids = itertools.count()
        self.ready = False
        """Whether the worker has loaded its compiled code, so that answers come quickly."""

    @property
    def pid(self) -> int | None:
        """The id of the worker's process, if there is one."""
        return self._worker.process.pid if self._worker else None

    def start(self) -> None:
        """Start a worker if there is none, and send it the open requests."""
        if self._worker is None:
            self._worker = _Worker()
            self.ready = False
            for pending in self._pending.values():
                self._worker.outbox.put(pending.request)

    def close(self) -> None:
        """End the worker at once."""
        if self._worker:
            self._worker.stop()
            self._worker = None

    def ask(
        self,
        topic: str,
        on_answer: Callable[[Answer], None],
        job: Callable[Concatenate[ShouldStop, Arguments], Answer],
        *arguments: Arguments.args,
        **_: Arguments.kwargs,
    ) -> None:
        """Have the worker run a job, in place of any earlier request on this topic.

        `job` is a function such as those in `solver.worker.jobs`. Its arguments go by position.
        """
        self.cancel(topic)
        request = Request(next(self._ids), job, arguments)
        self._pending[topic] = _Pending(request, on_answer)
        if self._worker:
            self._worker.outbox.put(request)

    def cancel(self, *topics: str) -> None:
        """Drop the requests on these topics. If none is named, drop all but `EXPORT`."""
        for topic in topics or self._pending.keys() - {EXPORT}:
            pending = self._pending.pop(topic, None)
            if pending and self._worker:
                self._worker.outbox.put(Request(pending.request.id, job=None))

    def busy(self, topic: str) -> bool:
        """Whether a request on this topic is waiting for its answer."""
        return topic in self._pending

    def poll(self) -> bool:
        """Deliver the answers that have come, and replace a dead worker.

        Return whether either happened, so that the screen may need painting again.
        """
        changed = False
        if self._pending:
            self.start()
        while self._worker:
            try:
                reply = self._worker.next_reply()
            except (EOFError, OSError):
                self._replace_dead_worker()
                return True
            if reply is None:
                break
            self._deliver(reply)
            changed = True
        return changed

    def _deliver(self, reply: Reply) -> None:
        """Pass a reply to whoever asked, unless its request has been cancelled."""
        if reply.id == READY:
            self.ready = True
        topics = {pending.request.id: topic for topic, pending in self._pending.items()}
        if reply.id not in topics:
            return
        pending = self._pending.pop(topics[reply.id])
        if reply.error is None:
            pending.on_answer(reply.answer)
            return
        notice = gettext("The solver could not answer: {error}").format(error=reply.error)
        if reply.trace:
            notice = joined([notice, log_error(reply.trace)])
        self._on_error(notice)

    def _replace_dead_worker(self) -> None:
        """Start a new worker, and give up the requests that have seen too many die."""
        was_ready = self.ready
        self.close()
        for topic, pending in list(self._pending.items()):
            pending.deaths += 1
            if pending.deaths >= _MAX_DEATHS:
                del self._pending[topic]
                self._on_error(
                    gettext("The solver keeps stopping, so this question has no answer.")
                )
        # A worker that cannot even start is tried again only by `poll`, while a request is open.
        if was_ready:
            self.start()
