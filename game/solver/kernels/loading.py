"""Finding the address of a kernel's machine code, with one of two loaders.

A bundle has the code in libraries, which `linked` loads. Anywhere else the code is compiled on
first use, and `in_memory` loads it.
"""

import sys
import threading
from collections.abc import Callable

Addresses = Callable[[str], int]
"""Gives the address of a symbol in one module's loaded code, or 0 if there is no such symbol."""

_loaded: dict[str, Addresses] = {}

_locks: dict[str, threading.Lock] = {}
"""A lock for each module, so that two threads do not both compile it."""


def address_of(module: str, name: str) -> int:
    """Return the address of a kernel's machine code. Load its module's code first, if need be."""
    with _locks.setdefault(module, threading.Lock()):
        if module not in _loaded:
            _loaded[module] = _load(module)
        address = _loaded[module](f"kernel_{name}")
    if not address:
        raise LookupError(f"the compiled {module} has no kernel {name}")
    return address


def _load(module: str) -> Addresses:
    if getattr(sys, "frozen", False):
        from game.solver.kernels.linked import load
    else:
        from game.solver.kernels.in_memory import load
    return load(module)
