"""`pentomino share`: print the code that opens a board."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.status import ANSWERED
from game.formats.level_file import Level
from game.play.sharing import level_code
from game.storage.catalog import Catalog


def run(options: Namespace) -> int:
    """Print each board's code, and return the exit status."""
    catalog = Catalog()

    def answer(level: Level, printer: Printer) -> int:
        _ = level.position  # reading it raises BadInput if the level is broken
        code = level_code(level, catalog)
        printer.report({"code": code}, code)
        return ANSWERED

    return for_each_board(options, answer)
