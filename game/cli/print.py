"""`pentomino print`: write worksheets to a PDF file."""

from argparse import Namespace
from pathlib import Path

from game.cli.boards import board_options
from game.cli.status import ANSWERED, UNKNOWN, warn
from game.errors import BadInput
from game.formats.atomic import write_atomically
from game.formats.worksheets.booklet import PageSetup, read_cell
from game.queries.printing import prepare_booklet, print_booklet
from game.queries.sources import chapter_or_levels
from game.solver.limits import never


def run(options: Namespace) -> int:
    """Write one file for all the boards and chapters named, and return the exit status."""
    path = Path(options.out)
    flags = board_options(options)
    if path.suffix.lower() != ".pdf":
        raise BadInput(f"--out {path}: the name must end in .pdf")
    if not path.parent.is_dir():
        raise BadInput(f"--out {path}: there is no folder {path.parent}")
    setup = _page_setup(options)
    levels = [level for name in options.boards for level in chapter_or_levels(name, flags, warn)]
    booklet, unanswered = prepare_booklet(never, levels, options.key, options.seconds)
    pdf, warnings = print_booklet(never, booklet, setup)
    write_atomically(path, pdf)
    for warning in warnings:
        warn(warning)
    for title in unanswered:
        warn(f"{title}: time ran out, so the key has no answer")
    return UNKNOWN if unanswered else ANSWERED


def _page_setup(options: Namespace) -> PageSetup:
    try:
        cell = None if options.cell is None else read_cell(options.cell)
    except BadInput as error:
        raise error.within(f"--cell {options.cell}") from None
    return PageSetup(
        options.paper,
        options.per_page,
        cell,
        pieces=not options.no_cut_outs,
        lessons=not options.no_lessons,
    )
