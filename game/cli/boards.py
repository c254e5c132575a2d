"""What the commands that take boards share: reading each, and printing its answers."""

import json
import os
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.cli.interrupt import instant_interrupt
from game.cli.status import BAD_INPUT, warn
from game.errors import BadInput
from game.formats.level_file import Level
from game.formats.pictures import position_text
from game.puzzles.protocol import Puzzle
from game.queries.sources import Options, find_levels, short_name


def board_options(options: Namespace) -> Options:
    """Gather the flags that describe a board, and read any files of pieces. Raises BadInput."""
    flags = Options(
        pieces=options.pieces,
        wrap=options.wrap,
        flip=not options.no_flip,
        gaps=options.gaps,
        free=options.free,
        shift=options.shift,
        layers=options.layers,
    )
    return flags.resolved(warn)


@dataclass(frozen=True)
class Printer:
    """Prints the answers for one board, as JSON or for people."""

    number: int
    """How many boards this command has answered before."""

    name: str
    several: bool
    """Whether the command has several boards, so that each answer begins with its board's name."""

    json: bool

    def report(
        self,
        report: dict[str, Any],
        text: str = "",
        puzzle: Puzzle[Any, Any] | None = None,
        state: Any = None,
    ) -> None:
        """Print `report` as JSON; or, for people, `text` and then a picture of `state`."""
        if self.json:
            print(json.dumps(report))
        else:
            if self.several:
                print(f"{self.name}: {text}" if text else f"{self.name}:")
            elif text:
                print(text)
            if puzzle:
                self.draw(puzzle, state)
        sys.stdout.flush()

    def draw(self, puzzle: Puzzle[Any, Any], state: Any) -> None:
        print(position_text(puzzle, state, _shows_colour()))

    def refuse(self, error: BadInput) -> None:
        """Keep JSON at one line for each board, by printing the error in place of an answer."""
        if self.json and self.several:
            self.report({"error": str(error)})


def _shows_colour() -> bool:
    """Return whether standard output is a terminal that shows colours, and they are wanted."""
    # Of the terminals on Windows, only the newer ones read the codes. They set these variables.
    able = sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return sys.stdout.isatty() and able and not os.environ.get("NO_COLOR")


def for_each_board(options: Namespace, answer: Callable[[Level, Printer], int]) -> int:
    """Call `answer` for every board, even after a bad one. Return the highest exit status."""
    flags = board_options(options)
    statuses: list[int] = []
    with instant_interrupt():
        for board in options.boards:
            found = deque(find_levels(board, flags, warn))
            count = len(found)
            several = count > 1 or len(options.boards) > 1
            name = short_name(board)
            for place in range(1, count + 1):
                label = f"{name} #{place}" if count > 1 else name
                printer = Printer(len(statuses), label, several, options.json)
                # Taking the level out frees its tables as soon as it is answered.
                statuses.append(_answer_one(found.popleft(), printer, answer))
    return max(statuses)


def _answer_one(
    level: Level | BadInput, printer: Printer, answer: Callable[[Level, Printer], int]
) -> int:
    """Answer one board, or report why that cannot be done. Return the exit status."""
    if isinstance(level, BadInput):
        warn(str(level))  # An error in reading names its source already.
        printer.refuse(level)
        return BAD_INPUT
    try:
        return answer(level, printer)
    except BadInput as error:
        warn(f"{printer.name}: {error}")
        printer.refuse(error)
        return BAD_INPUT
