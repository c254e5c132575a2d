"""How a search is told to stop, how it says that it did, and how threads share its result."""

import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached

ShouldStop = Callable[[], bool]
Function = TypeVar("Function", bound=Callable[..., Any])


class Stopped(Exception):
    """The search was stopped before it knew the answer."""


def never() -> bool:
    return False


def within(seconds: float | None, or_else: ShouldStop = never) -> ShouldStop:
    """Stop after this long from now, or when `or_else` says so."""
    if seconds is None:
        return or_else
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline or or_else()


def check(should_stop: ShouldStop) -> None:
    if should_stop():
        raise Stopped


def shared(function: Function) -> Function:
    """Keep the last result. A thread that asks while another works it out waits, and shares it."""
    return cast(Function, cached(LRUCache(1), condition=threading.Condition())(function))
