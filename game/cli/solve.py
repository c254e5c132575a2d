"""`pentomino solve`: find one solution, or all of them."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.cli.boards import Printer, for_each_board
from game.cli.status import status_of, warn
from game.errors import BadInput
from game.formats.atomic import write_atomically
from game.formats.level_file import Level
from game.formats.pictures import scene_svg
from game.puzzles.protocol import Puzzle
from game.queries import questions
from game.queries.reports import solution_report
from game.solver.answers import Solution

MAX_IMAGES = 1000
"""How many solutions of one board `--image` draws."""


def run(options: Namespace) -> int:
    """Print each board's solutions, draw them if `--image` is given, and return the exit status."""
    image = Path(options.image) if options.image else None
    if image:
        _check_image_path(image)

    def answer(level: Level, printer: Printer) -> int:
        for number, solution in enumerate(_solutions(level, options), 1):
            is_first_output = number == 1 and printer.number == 0
            if not is_first_output and not printer.json:
                print()
            report = solution_report(level.puzzle, solution)
            if solution.result != "solved":
                printer.report(report, f"{solution.result}: {solution.reason or 'time ran out'}")
                continue
            printer.report(report, report.get("score") or "", level.puzzle, solution.state)
            if image and number <= MAX_IMAGES:
                _draw(numbered(image, printer, number), level.puzzle, solution.state)
            elif image and number == MAX_IMAGES + 1:
                warn(f"drew only the first {MAX_IMAGES} solutions")
        return status_of(solution.result)

    def numbered(path: Path, printer: Printer, number: int) -> Path:
        """Add the board's number and the solution's to a file name, where there are several."""
        stem = path.stem
        if printer.several:
            stem += f"-{printer.number + 1}"
        if _wants_all(options):
            stem += f"-{number}"
        return path.with_stem(stem)

    return for_each_board(options, answer)


def _wants_all(options: Namespace) -> bool:
    return bool(options.all or options.raw)


def _solutions(level: Level, options: Namespace) -> Iterable[Solution]:
    """Return the answers to print. There is at least one, which may be "impossible"."""
    if _wants_all(options):
        return questions.solutions(questions.as_tiling(level), options.seconds, options.raw)
    return [questions.solve(level, options.seconds)]


def _check_image_path(path: Path) -> None:
    """Refuse a bad `--image` before any time is spent on solving."""
    if path.suffix.lower() not in (".png", ".svg"):
        raise BadInput(f"--image {path}: the name must end in .png or .svg")
    if not path.parent.is_dir():
        raise BadInput(f"--image {path}: there is no folder {path.parent}")


def _draw(path: Path, puzzle: Puzzle[Any, Any], state: Any) -> None:
    """Write a position to an SVG or a PNG file. Only a PNG needs pygame."""
    if path.suffix.lower() == ".svg":
        data = scene_svg(puzzle.scene(state)).encode()
    else:
        from game.ui.drawing.thumbnails import png_bytes

        data = png_bytes(puzzle, state)
    try:
        write_atomically(path, data)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None
