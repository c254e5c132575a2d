"""`pentomino solve`: one solution, or all of them."""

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


def run(options: Namespace) -> int:
    every = options.all or options.raw
    image = _checked(Path(options.image)) if options.image else None

    def answer(level: Level, printer: Printer) -> int:
        for number, solution in enumerate(_solutions(level, options)):
            report, state = solution_report(level.puzzle, solution), solution.state
            if (number or printer.number) and not printer.json:
                print()
            if report["result"] == "solved":
                printer.report(report, report.get("score") or "", level.puzzle, state)
                if image and number < MAX_IMAGES:
                    board = f"-{printer.number + 1}" * printer.several
                    stem = image.stem + board + f"-{number + 1}" * every
                    _draw(image.with_stem(stem), level.puzzle, state)
                elif image and number == MAX_IMAGES:
                    warn(f"drew only the first {MAX_IMAGES} solutions")
            else:
                printer.report(report, f"{report['result']}: {report['reason'] or 'time ran out'}")
        return status_of(report["result"])

    return for_each_board(options, answer)


def _solutions(level: Level, options: Namespace) -> Iterable[Solution]:
    if options.all or options.raw:
        return questions.solutions(questions.as_tiling(level), options.seconds, options.raw)
    return [questions.solve(level, options.seconds)]


def _checked(path: Path) -> Path:
    if path.suffix.lower() not in (".png", ".svg"):
        raise BadInput(f"--image {path}: the name must end in .png or .svg")
    if not path.parent.is_dir():
        raise BadInput(f"--image {path}: there is no folder {path.parent}")
    return path


def _draw(path: Path, puzzle: Puzzle[Any, Any], state: Any) -> None:
    if path.suffix.lower() == ".svg":
        data = scene_svg(puzzle.scene(state)).encode()
    else:
        from game.ui.drawing.thumbnails import png_bytes

        data = png_bytes(puzzle, state)
    try:
        write_atomically(path, data)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None
