"""The Linux bundle's count and duel beside the checkout's. Run `.ci/bundle` first.

Each is a whole command, timed by the processor time that it uses. The bundle runs twice: as it
is, and as a copy that has only the kernels for older processors.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.common import ROOT, SCRATCH

FOLDER = ROOT / "dist/pentomino-linux-x86_64"
ROUNDS = 7
COMMANDS = ("count 6x10 --jobs 1", "count 6x10 --wrap cylinder --jobs 1", "duel 6x8 --jobs 1")


def with_baseline_kernels(bundle: Path) -> Path:
    """Return a copy of a bundle in which the baseline kernels stand in for the fast ones."""
    copy = shutil.copytree(bundle, Path(SCRATCH.name) / "baseline", symlinks=True)
    for library in copy.rglob("*-x86-64-v2.so"):
        shutil.copy(library, library.with_name(library.name.replace("-v2", "-v3")))
    return copy


def measure(program: list[str], command: str) -> tuple[float, float, bytes]:
    """Return a command's seconds of processor time, its peak megabytes, and its answer."""
    child = subprocess.Popen([*program, *command.split()], stdout=subprocess.PIPE)
    answer = child.stdout.read() if child.stdout else b""
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, answer


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
    programs = {
        "checkout": [sys.executable, str(ROOT / "main.py")],
        "bundle": [str(FOLDER / "pentomino")],
        "bundle, x86-64-v2": [str(with_baseline_kernels(FOLDER) / "pentomino")],
    }
    for command in COMMANDS:
        print(command)
        rounds = [[measure(each, command) for each in programs.values()] for _ in range(ROUNDS)]
        least = [min(runs) for runs in zip(*rounds, strict=True)]
        for name, (seconds, megabytes, answer) in zip(programs, least, strict=True):
            assert answer == least[0][2]
            ratio = seconds / least[0][0]
            print(f"  {name:20}{seconds:6.2f} s {ratio:5.2f}x {megabytes:5.0f} MB", flush=True)


if __name__ == "__main__":
    main()
