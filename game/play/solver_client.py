"""The window's side of the solver's worker. Nothing here waits."""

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

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

EXPORT = "export"
"""The one topic that goes on when the player leaves a screen."""

_MAX_DEATHS = 3
"""A request that sees the worker die this often may be the cause, and is given up."""


@dataclass
class _Pending:
    request: Request
    on_answer: Callable[[Any], None]
    deaths: int = 0


class _Worker:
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
        threading.Thread(target=self._send_all, args=(requests,), daemon=True).start()

    def _send_all(self, requests: Connection) -> None:
        with requests, suppress(OSError):
            while (request := self.outbox.get()) is not None:
                requests.send(request)

    def has_reply(self) -> bool:
        """Raises EOFError if it is dead. On Windows, a death at start-up leaves the pipe open."""
        if self.replies.poll():
            return True
        if not self.process.is_alive():
            raise EOFError
        return False

    def stop(self) -> None:
        self.outbox.put(None)
        self.process.kill()
        self.process.join()
        self.replies.close()


class SolverClient:
    """Each topic has at most one open request, so an answer for a position left is never seen."""

    def __init__(self, on_error: Callable[[str], None]) -> None:
        self._on_error = on_error
        self._worker: _Worker | None = None
        self._pending: dict[str, _Pending] = {}
        self._ids = itertools.count()
        self.ready = False
        """Whether the kernels are compiled."""

    @property
    def pid(self) -> int | None:
        return self._worker.process.pid if self._worker else None

    def start(self) -> None:
        if self._worker is None:
            self._worker, self.ready = _Worker(), False
            for pending in self._pending.values():
                self._worker.outbox.put(pending.request)

    def close(self) -> None:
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
        """Run one of `solver.jobs`, in place of any earlier request on this topic."""
        self.cancel(topic)
        self._pending[topic] = pending = _Pending(
            Request(next(self._ids), job, arguments), on_answer
        )
        if self._worker:
            self._worker.outbox.put(pending.request)

    def cancel(self, *topics: str) -> None:
        """Drop the requests on these topics; on all, if none is named."""
        for topic in topics or self._pending.keys() - {EXPORT}:
            pending = self._pending.pop(topic, None)
            if pending and self._worker:
                self._worker.outbox.put(Request(pending.request.id, None))

    def busy(self, topic: str) -> bool:
        return topic in self._pending

    def poll(self) -> bool:
        """Deliver the answers that have come, and replace a dead worker. True if anything did."""
        changed = False
        if self._pending:
            self.start()
        while self._worker:
            try:
                if not self._worker.has_reply():
                    break
                reply = self._worker.replies.recv()
            except (EOFError, OSError):
                self._bury()
                return True
            self._deliver(reply)
            changed = True
        return changed

    def _deliver(self, reply: Reply) -> None:
        self.ready = self.ready or reply.id == READY
        topic = next((t for t, p in self._pending.items() if p.request.id == reply.id), None)
        if topic is None:
            return
        pending = self._pending.pop(topic)
        if reply.error is None:
            pending.on_answer(reply.answer)
        else:
            where = f" {log_error(reply.trace)}" if reply.trace else ""
            self._on_error(f"The solver could not answer: {reply.error}{where}")

    def _bury(self) -> None:
        was_ready = self.ready
        self.close()
        for topic, pending in list(self._pending.items()):
            pending.deaths += 1
            if pending.deaths >= _MAX_DEATHS:
                del self._pending[topic]
                self._on_error("The solver keeps stopping, so this question has no answer.")
        if was_ready:  # one that dies while it starts is only tried again for a request
            self.start()
