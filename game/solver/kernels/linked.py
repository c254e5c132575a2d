"""Loading the kernels from the libraries of a bundle, which has neither numba nor llvmlite.

`bundle/kernels.py` links a library for each module and each *build*, which is a kind of processor
as LLVM names it. One more library, `processor`, says which build suits this machine.
"""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from game.errors import Crash

FOLDER = Path(__file__).parent / "libraries"
SUFFIX = ".dll" if sys.platform == "win32" else ".so"


def load(module: str) -> Callable[[str], int]:
    """Load a module's library. Return what finds the address of a symbol in it."""
    library = _open(library_name(module, best_build()))
    return lambda symbol: ctypes.cast(getattr(library, symbol, 0), ctypes.c_void_p).value or 0


def library_name(module: str, build: str) -> str:
    """Return the name of a module's library without its suffix, such as `sweep-x86-64-v3`."""
    _, _, short_name = module.rpartition(".")
    return f"{short_name}-{build}"


@cache
def best_build() -> str:
    """Return the fastest build that this processor can run. Raises Crash if there is none."""
    ask = _open("processor").best_build
    ask.restype = ctypes.c_char_p
    build: bytes | None = ask()
    if build is None:
        raise Crash("this computer's processor is too old for the game, which needs SSE4.2")
    return build.decode()


def _open(name: str) -> ctypes.CDLL:
    path = FOLDER / f"{name}{SUFFIX}"
    try:
        return ctypes.CDLL(str(path))
    except OSError as error:
        raise Crash(f"the solver's code in {path} cannot be loaded; install it again") from error
