"""Where the kernels' machine code is kept, and when it must be compiled again.

A file holds a checksum of the rest, a stamp of what it was made from, and the object code.
"""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import llvmlite
from llvmlite import binding as llvm

from game.errors import Crash
from game.solver.kernels import MODULES

_HERE = Path(__file__).parent
SHIPPED = _HERE / "compiled"
"""Where a bundle puts what `compile_ahead` wrote."""

_TOOLS = ("calling", "compiler", "intrinsics", "loading")
_DIGEST = 16


def object_code(module: str) -> bytes:
    """The code kept for this processor, or else that which was shipped, or else new code."""
    sources, (cpu, features) = _sources(module), _host()
    name = _file_name(module, _digest(f"{_HERE} {cpu} {features}".encode()).hex())
    stamp = _digest(sources + _versions().encode())
    for folder in _caches():
        if code := _read(folder / name, stamp):
            return code
    if code := _read(SHIPPED / _file_name(module, "ahead"), sources):
        return code
    code = _compile(module, cpu, features)
    for folder in _caches():
        with suppress(OSError):
            _write(folder / name, stamp, code)
            break
    return code


def compile_ahead(cpu: str, folder: Path) -> list[Path]:
    """Compile every kernel for this system, and for a processor as LLVM names it."""
    paths = []
    for module in (f"{__package__}.{name}" for name in MODULES):
        paths.append(folder / _file_name(module, "ahead"))
        _write(paths[-1], _sources(module), _compile(module, cpu, ""))
    return paths


def _host() -> tuple[str, str]:
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        return "generic", ""


def _versions() -> str:
    """Reading numba's version takes as long as a count, so the date of its files stands in."""
    numba = find_spec("numba")
    with suppress(OSError):
        if numba and numba.origin:
            return f"{llvmlite.__version__} {Path(numba.origin).stat().st_mtime_ns}"
    return str(llvmlite.__version__)


def _sources(module: str) -> bytes:
    """Their digest; empty in a bundle that has none."""
    spec = find_spec(module)
    paths = [Path((spec and spec.origin) or ""), *(_HERE / f"{name}.py" for name in _TOOLS)]
    try:
        return _digest(b"".join(path.read_bytes() for path in paths))
    except OSError:
        return b""


def _file_name(module: str, variant: str) -> str:
    architecture = llvm.get_process_triple().partition("-")[0]
    return f"{module.rpartition('.')[2]}.{sys.platform}-{architecture}-{variant}.kernels"


def _caches() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
        return
    yield _HERE / "__pycache__"
    from platformdirs import user_cache_path

    yield user_cache_path("pentomino", appauthor=False)


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=_DIGEST).digest()


def _read(path: Path, stamp: bytes) -> bytes | None:
    with suppress(OSError):
        data = path.read_bytes()
        checksum, rest = data[:_DIGEST], data[_DIGEST:]
        if checksum == _digest(rest) and rest.startswith(stamp):
            return rest[_DIGEST:]
    return None


def _write(path: Path, stamp: bytes, code: bytes) -> None:
    from game.formats.atomic import write_atomically

    write_atomically(path, _digest(stamp + code) + stamp + code)


def _compile(module: str, cpu: str, features: str) -> bytes:
    """In a process of its own, which takes numba's memory and settings with it when it ends."""
    import subprocess

    if getattr(sys, "frozen", False) or not find_spec("numba"):
        raise Crash(f"the solver's code in {SHIPPED} is missing or damaged; install it again")
    command = [sys.executable, "-P", "-m", f"{__package__}.compiler", module, cpu, features]
    paths = os.pathsep.join(map(str, [_HERE.parents[2], *sys.path]))
    kept = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment = kept | {"PYTHONPATH": paths, "NUMBA_OPT": "0"}  # the compiler optimises once
    child = subprocess.run(command, env=environment, input=b"", capture_output=True)
    if child.returncode:
        complaint = child.stderr.replace(b"\0", b"").decode(errors="replace")
        raise RuntimeError(f"cannot compile {module}:\n{complaint}")
    return child.stdout
