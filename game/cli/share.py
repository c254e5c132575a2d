"""`pentomino share`: a board's code."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.status import ANSWERED
from game.formats.level_file import Level
from game.play.sharing import level_code
from game.storage.catalog import Catalog


def run(options: Namespace) -> int:
    def answer(level: Level, printer: Printer) -> int:
        _ = level.position  # a broken level gets no code
        code = level_code(level, catalog)
        printer.report({"code": code}, code)
        return ANSWERED

    catalog = Catalog()
    return for_each_board(options, answer)
