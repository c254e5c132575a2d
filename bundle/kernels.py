"""Linking the kernels into the libraries that `game.solver.kernels.linked` loads."""

import os
import shutil
import subprocess
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from bundle.target import HERE, MACHINE
from game.solver.kernels.linked import SUFFIX, library_name
from game.solver.kernels.stored import run_compiler

BUILDS = {"x86-64-v2": "", "x86-64-v3": "+bmi2"} if MACHINE == "x86_64" else {"generic": ""}
"""The features to name for each processor that `processor.c` may choose.

numpy needs x86-64-v2, so nothing older is of use. x86-64-v3 has the bit-extract instruction.
"""


def link_kernels(modules: Iterable[str], folder: Path) -> None:
    """Fill a new folder with a library for each module and build, and the one that chooses."""
    folder.mkdir(parents=True)
    _link(HERE / "processor.c", folder / f"processor{SUFFIX}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(_link_module, *each, folder) for each in product(modules, BUILDS)]
    for job in jobs:
        job.result()


def _link_module(module: str, build: str, folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        code = Path(scratch, "kernels.o")
        code.write_bytes(run_compiler(module, build, BUILDS[build], "library"))
        _link(code, folder / f"{library_name(module, build)}{SUFFIX}")


def _link(source: Path, library: Path) -> None:
    """Make a library of object code or C. On macOS, `gcc` is another name for clang."""
    gcc = shutil.which("gcc")
    if gcc is None:
        raise SystemExit("building the bundle needs gcc, to link the kernels")
    subprocess.run([gcc, "-shared", "-fPIC", "-O2", source, "-o", library], check=True)
