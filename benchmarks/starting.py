"""How soon the solver answers, each time beside its baseline; and the worker's memory."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

import game
from benchmarks.common import ROOT, SCRATCH, timed
from game.play.solver_client import SolverClient
from game.queries.sources import Options, find_level
from game.solver.answers import Advice
from game.solver.kinds.tiling.setup import whole_cover
from game.solver.worker import jobs

ROUNDS = 15


def python(*arguments: str) -> float:
    command = [sys.executable, *arguments]
    return timed(lambda: subprocess.run(command, cwd=ROOT, capture_output=True, check=True))[0]


def first_hint(megabytes: list[float]) -> float:
    """From starting a worker to its first hint for 6x10. Then it gets ready, as for a level."""
    puzzle = find_level("classic-6x10", Options(), print).puzzle
    client, answers = SolverClient(sys.exit), list[Advice]()

    def wait() -> None:
        while client.poll() or client.busy("work"):
            time.sleep(0.001)

    client.ask("work", answers.append, jobs.advise, puzzle, puzzle.start())
    seconds, _ = timed(wait)
    client.ask("work", lambda _: None, jobs.prepare, puzzle)
    wait()
    megabytes.append(psutil.Process(client.pid).memory_info().rss / 1e6)
    client.close()
    assert answers[0].place
    return seconds


def count() -> float:
    whole_cover.cache_clear()
    return timed(partial(game.count, "6x10", jobs=1))[0]


def duel() -> float:
    return timed(partial(game.duel, "duel-10"))[0]


def compare(runs: dict[str, Callable[[], float]]) -> None:
    """The least of interleaved rounds, as a ratio to the first."""
    rounds = [[run() for run in runs.values()] for _ in range(ROUNDS)]
    least = [min(times) for times in zip(*rounds, strict=True)]
    for name, seconds in zip(runs, least, strict=True):
        print(f"{name:32}{1000 * seconds:7.1f} ms {seconds / least[0]:6.2f}x", flush=True)


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
    os.environ["PYTHONPYCACHEPREFIX"] = str(Path(SCRATCH.name) / "bytecode")
    command, megabytes = partial(python, "main.py", "count", "6x10"), list[float]()
    python("-c", "import numba")
    command()
    os.environ["NUMBA_CACHE_DIR"] = str(Path(SCRATCH.name) / "kernels")
    print(f"`count 6x10` when it must compile: {command():.1f} s")
    compare(
        {
            "`import numpy`": partial(python, "-c", "import numpy"),
            "`count 6x10`": command,
            "a new worker's first hint": partial(first_hint, megabytes),
        }
    )
    print(f"the worker in a solo level: {max(megabytes):.0f} MB")
    compare({'game.count("6x10"), one job': count, 'game.duel("duel-10")': duel})


if __name__ == "__main__":
    main()
