"""What the commands that take boards share: reading each, and printing its answers."""

import json
import os
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable
from typing import Any

from game.cli.interrupt import instant_interrupt
from game.cli.status import BAD_INPUT, warn
from game.errors import BadInput
from game.formats.level_file import Level
from game.formats.pictures import position_text
from game.formats.text import valid_text
from game.puzzles.protocol import Puzzle
from game.queries.sources import Options, find_levels


def board_options(options: Namespace) -> Options:
    return Options(
        options.pieces, options.wrap, not options.no_flip, options.gaps, options.free, options.shift
    ).resolved(warn)


class Printer:
    """Prints the answers for one board, as JSON or for people."""

    def __init__(self, number: int, name: str, several: bool, json: bool) -> None:
        self.number, self.name, self.several, self.json = number, name, several, json

    def report(
        self,
        report: dict[str, Any],
        text: str = "",
        puzzle: Puzzle[Any, Any] | None = None,
        state: Any = None,
    ) -> None:
        named = " ".join(filter(None, [f"{self.name}:" * self.several, text]))
        if line := json.dumps(report) if self.json else named:
            print(line)
        if puzzle and not self.json:
            self.draw(puzzle, state)
        sys.stdout.flush()

    def draw(self, puzzle: Puzzle[Any, Any], state: Any) -> None:
        print(position_text(puzzle, state, _shows_colour()))


def _shows_colour() -> bool:
    """Of the terminals on Windows, only the newer ones read the codes, and they say so."""
    able = sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return sys.stdout.isatty() and able and not os.environ.get("NO_COLOR")


def for_each_board(options: Namespace, answer: Callable[[Level, Printer], int]) -> int:
    """Answer every board, even after a bad one. Returns the highest status."""
    shared = board_options(options)
    statuses: list[int] = []
    with instant_interrupt():
        for source in options.boards:
            found, name = deque(find_levels(source, shared, warn)), valid_text(source)
            name = name if len(name) < 200 and "\n" not in name else f"{name.split()[0][:24]}…"
            count = len(found)
            for place in range(1, count + 1):
                level = found.popleft()  # so that its tables go once it is answered
                label = f"{name} #{place}" if count > 1 else name
                several = count > 1 or len(options.boards) > 1
                printer = Printer(len(statuses), label, several, options.json)
                try:
                    if isinstance(level, BadInput):
                        raise level
                    statuses.append(answer(level, printer))
                except BadInput as error:
                    named = str(error).startswith((name, "standard input"))
                    warn(str(error) if named else f"{label}: {error}")
                    statuses.append(BAD_INPUT)
                    if printer.json and several:  # keep one line for each board
                        printer.report({"error": str(error)})
    return max(statuses)
