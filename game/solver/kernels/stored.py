"""The cache of the kernels' machine code, and running the compiler when the cache has none.

A stored file holds four things: `_FORMAT`, a checksum of the rest, a *stamp*, and the object code.
The stamp is a digest of what the code was made from. A file that fails any check is not used.
"""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import llvmlite
from llvmlite import binding as llvm

_HERE = Path(__file__).parent

_FORMAT = b"kernels 2\n"
"""The first bytes of a stored file. Format 1 had none, and could hold stray text as code."""

_COMPILER_MODULES = ("calling", "compiler", "intrinsics", "in_memory")
"""The modules whose source affects the code of every kernel."""

_DIGEST_BYTES = 16
_CODE_LABEL = b"kernel-object-code"


def object_code(module: str) -> bytes:
    """Return a module's object code: from the cache, or else newly compiled."""
    cpu, features = _host()
    # Several installs, and several machines, may share one cache folder.
    name = _file_name(module, _digest(f"{_HERE} {cpu} {features}".encode()).hex())
    stamp = _digest(_source_digest(module) + _versions().encode())
    for folder in _caches():
        if code := _read(folder / name, stamp):
            return code
    code = run_compiler(module, cpu, features, "memory")
    for folder in _caches():
        with suppress(OSError):
            _write(folder / name, stamp, code)
            break
    return code


def code_as_line(code: bytes) -> bytes:
    """Return object code as the compiler prints it: a line with a label, a checksum and the code.

    Other code in that process, such as a `sitecustomize`, may print too. The label and the
    checksum keep such text from being taken for machine code.
    """
    return b"\n%b %b\n" % (_CODE_LABEL, (_digest(code) + code).hex().encode())


def _code_in_output(output: bytes) -> bytes | None:
    """Return the code from the line that `code_as_line` made, or None if it is not there whole."""
    for line in output.splitlines():
        label, _, digits = line.partition(b" ")
        if label == _CODE_LABEL:
            with suppress(ValueError):  # not all hexadecimal digits
                return _without_checksum(bytes.fromhex(digits.decode()))
    return None


def _host() -> tuple[str, str]:
    """Return the name and the features of this machine's processor, as LLVM writes them."""
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        return "generic", ""


def _versions() -> str:
    """Return a text that changes when llvmlite or numba is replaced.

    Reading numba's version takes as long as a count, so the date of one of its files stands in.
    """
    numba = find_spec("numba")
    with suppress(OSError):
        if numba and numba.origin:
            return f"{llvmlite.__version__} {Path(numba.origin).stat().st_mtime_ns}"
    return str(llvmlite.__version__)


def _source_digest(module: str) -> bytes:
    """Return a digest of a module's source and the compiler's."""
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(module)
    paths = [Path(spec.origin), *(_HERE / f"{name}.py" for name in _COMPILER_MODULES)]
    return _digest(b"".join(path.read_bytes() for path in paths))


def _file_name(module: str, variant: str) -> str:
    """Return a stored file's name, such as `sweep.linux-x86_64-VARIANT.kernels`."""
    _, _, short_name = module.rpartition(".")
    architecture, _, _ = llvm.get_process_triple().partition("-")
    return f"{short_name}.{sys.platform}-{architecture}-{variant}.kernels"


def _caches() -> Iterator[Path]:
    """Yield the folders in which code may be cached, the preferred one first."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
        return
    yield _HERE / "__pycache__"
    from platformdirs import user_cache_path

    yield user_cache_path("pentomino", appauthor=False)


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=_DIGEST_BYTES).digest()


def _without_checksum(data: bytes) -> bytes | None:
    """Return what follows the checksum at the start of `data`, or None if that does not match."""
    rest = data[_DIGEST_BYTES:]
    return rest if data.startswith(_digest(rest)) else None


def _read(path: Path, stamp: bytes) -> bytes | None:
    """Return the code in a stored file, or None if the file is missing, damaged or out of date."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    if not data.startswith(_FORMAT):
        return None
    stamp_and_code = _without_checksum(data.removeprefix(_FORMAT))
    if stamp_and_code is None or not stamp_and_code.startswith(stamp):
        return None
    return stamp_and_code[_DIGEST_BYTES:]


def _write(path: Path, stamp: bytes, code: bytes) -> None:
    from game.formats.atomic import write_atomically

    write_atomically(path, _FORMAT + _digest(stamp + code) + stamp + code)


def run_compiler(module: str, cpu: str, features: str, use: Literal["memory", "library"]) -> bytes:
    """Run the compiler in a child process, and return the module's object code.

    `use` says whether the code is to be loaded straight into memory or linked into a library.
    numba's memory and settings then go away with that process.
    """
    import subprocess

    command = [sys.executable, "-P", "-m", f"{__package__}.compiler", module, cpu, features, use]
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")
    }
    folder_above_game = _HERE.parents[2]
    environment["PYTHONPATH"] = os.pathsep.join(map(str, [folder_above_game, *sys.path]))
    environment["NUMBA_OPT"] = "0"  # the compiler optimises once, after linking
    child = subprocess.run(command, env=environment, input=b"", capture_output=True)
    code = _code_in_output(child.stdout)
    if code is None:
        # The child writes zero bytes to see whether this process is still there.
        complaint = child.stderr.replace(b"\0", b"").decode(errors="replace")
        raise RuntimeError(f"cannot compile {module} (exit code {child.returncode}):\n{complaint}")
    return code
