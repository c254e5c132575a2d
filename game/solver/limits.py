"""Time limits and cancelling for searches, and sharing one result between threads.

A search takes a `should_stop` function and calls `check` on it between slices of work.
"""

import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached

ShouldStop = Callable[[], bool]
"""A function that returns True once a search should give up."""

Function = TypeVar("Function", bound=Callable[..., Any])


class Stopped(Exception):
    """The search was stopped before it knew the answer."""


def never() -> bool:
    """Return False. Pass this as `should_stop` to let a search run to its end."""
    return False


def within(seconds: float | None, or_else: ShouldStop = never) -> ShouldStop:
    """Return a `should_stop` that is true `seconds` from now, or as soon as `or_else` is.

    With None for `seconds` there is no time limit.
    """
    if seconds is None:
        return or_else
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline or or_else()


def check(should_stop: ShouldStop) -> None:
    """Raise `Stopped` if the search should give up."""
    if should_stop():
        raise Stopped


def shared(function: Function) -> Function:
    """Cache a function's latest result, for all threads.

    A thread that asks for a result while another is working it out waits, and gets the same one.
    """
    cache_latest = cached(LRUCache(maxsize=1), condition=threading.Condition())
    return cast(Function, cache_latest(function))
