"""`pentomino print`: worksheets."""

from argparse import Namespace
from pathlib import Path

from game.cli.boards import board_options
from game.cli.status import ANSWERED, UNKNOWN, warn
from game.errors import BadInput
from game.formats.atomic import write_atomically
from game.queries.printing import worksheets
from game.queries.sources import chapter_or_levels
from game.solver.limits import never


def run(options: Namespace) -> int:
    path, flags = Path(options.out), board_options(options)
    if path.suffix.lower() != ".pdf":
        raise BadInput(f"--out {path}: the name must end in .pdf")
    if not path.parent.is_dir():
        raise BadInput(f"--out {path}: there is no folder {path.parent}")
    levels = [level for name in options.boards for level in chapter_or_levels(name, flags, warn)]
    pdf, unknown = worksheets(never, levels, options.paper, options.key, options.seconds)
    write_atomically(path, pdf)
    for title in unknown:
        warn(f"{title}: time ran out, so the key has no answer")
    return UNKNOWN if unknown else ANSWERED
