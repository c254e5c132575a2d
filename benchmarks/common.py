"""Timing, and building the C baselines."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import TypeVar
from unittest import mock

Result = TypeVar("Result")

ROOT = Path(__file__).resolve().parent.parent
SCRATCH = tempfile.TemporaryDirectory()
os.environ["PENTOMINO_HOME"] = str(Path(SCRATCH.name) / "home")


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def limit_by_processor_time() -> None:
    """Count the solver's time limits in CPU time, so that a busy machine cuts nothing short."""
    mock.patch("game.solver.limits.time", SimpleNamespace(monotonic=time.process_time)).start()


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def c_library(name: str) -> ctypes.CDLL:
    built = Path(SCRATCH.name) / f"{name}.so"
    flags = ["-O3", "-march=native", "-shared", "-fPIC"]
    subprocess.run(["cc", *flags, ROOT / "benchmarks" / f"{name}.c", "-o", built], check=True)
    return ctypes.CDLL(str(built))


def run_command(*arguments: str) -> tuple[float, float]:
    """The seconds and the peak megabytes of one `pentomino` command."""
    start = time.perf_counter()
    command = [sys.executable, str(ROOT / "main.py"), *arguments]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    peak = 0.0
    while child.poll() is None:
        status = Path(f"/proc/{child.pid}/status").read_text().split("VmHWM:")[1:]
        peak = max([peak, *(int(rest.split()[0]) / 1000 for rest in status)])
        time.sleep(0.005)
    return time.perf_counter() - start, peak
