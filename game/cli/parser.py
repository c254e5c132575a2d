"""The commands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from typing import Any

from game import __version__
from game.geometry.sets import NAMED_SETS
from game.geometry.surfaces import Wrap

_BOARD = (
    "a level id, a code, RxC (rows by columns), a file of boards or levels, or - for standard input"
)
_EPILOG = """\
examples:
  pentomino                                   open the game
  pentomino count 6x10                        2339 distinct solutions
  pentomino solve 8x8 --pieces pentominoes,O4 --image board.png
  pentomino count 4x5 --pieces tetrominoes --wrap cylinder
  pentomino hint half-done.txt

In a board's text, '.' is a free cell, '#' a blocked one, and letters are placed pieces.
Exit status: 0 answered, 1 impossible, 2 bad input, 3 unknown, 130 interrupted.
"""


class _CommandParser(ArgumentParser):
    """Lets flags stand between boards, which a plain subparser does not."""

    _mixing = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self._mixing:
            return super().parse_known_args(args, namespace)
        self._mixing = True
        try:
            return self.parse_known_intermixed_args(args, namespace)
        finally:
            self._mixing = False


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="pentomino",
        description="A pentomino game, and an exact polyomino solver.",
        epilog=_EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(
        dest="command", required=True, metavar="COMMAND", parser_class=_CommandParser
    )

    def command(name: str, about: str, boards: bool = True) -> ArgumentParser:
        added = commands.add_parser(
            name, help=about, description=about[0].upper() + about[1:] + "."
        )
        if boards:
            added.add_argument("boards", nargs="+", metavar="BOARD", help=_BOARD)
            _board_flags(added)
            _solver_flags(added)
        return added

    play = command("play", "open the game, on one board if it is named", boards=False)
    play.add_argument("board", nargs="?", metavar="BOARD", help=_BOARD)
    _board_flags(play)

    solve = command("solve", "find one solution")
    solve.add_argument("--all", action="store_true", help="stream every distinct solution")
    solve.add_argument(
        "--raw", action="store_true", help="with --all: turned and mirrored copies too"
    )
    solve.add_argument("--image", metavar="FILE", help="also draw it, to a .png or .svg file")

    count = command("count", "count the solutions")
    count.add_argument(
        "--pivot",
        metavar="PIECE",
        help="break symmetry on this piece, to check a count by another route",
    )

    command("hint", "say what to do next in a part-filled board")
    command("explain", "solve a tiling step by step, with the reason for each move")
    command("duel", "say who wins the duel, and with which move")

    command("share", "print a board's code, which any command or the game can open")
    sheets = command("print", "write worksheets, for boards or whole chapters", boards=False)
    sheets.add_argument("boards", nargs="+", metavar="BOARD", help=f"{_BOARD}; or a chapter")
    sheets.add_argument("--out", required=True, metavar="FILE", help="the .pdf file to write")
    sheets.add_argument("--key", action="store_true", help="add the answers, on pages of their own")
    sheets.add_argument("--paper", choices=["a4", "letter"], default="a4", type=str.lower)
    _board_flags(sheets)
    _solver_flags(sheets, json=False)
    levels = command("levels", "list the levels", boards=False)
    levels.add_argument(
        "--check", action="store_true", help="solve each, and verify it by the rules"
    )
    _solver_flags(levels)

    make = command("make", "rebuild the computed data in levels/", boards=False)
    make.add_argument("what", choices=["book", "logic", "problems", "ratings", "solutions"])
    either = make.add_mutually_exclusive_group()
    either.add_argument("--verify", action="store_true", help="book: prove every entry again")
    either.add_argument(
        "--openings", type=_positive, metavar="N", help="book: stop once N have a value"
    )
    make.add_argument("--folder", metavar="DIR", help="work in this folder instead of levels/")
    _solver_flags(make, json=False)
    return parser


def _board_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--pieces",
        metavar="SET",
        help=f"comma-separated: {', '.join(NAMED_SETS)}; letters such as FLY; a piece such as O4; "
        "or a file of pictures. :N or :any after an item sets its copies (default: pentominoes)",
    )
    parser.add_argument("--wrap", choices=[wrap.value for wrap in Wrap], help="how edges are glued")
    parser.add_argument(
        "--shift", type=int, metavar="N", help="on a torus: columns to the right from bottom to top"
    )
    parser.add_argument("--no-flip", action="store_true", help="pieces may turn but not flip")
    parser.add_argument(
        "--gaps", action="store_true", help="let cells stay empty on a board larger than the set"
    )
    parser.add_argument(
        "--free", metavar="CHAR", help="the mark of a free cell, where it is unclear"
    )


def _solver_flags(parser: ArgumentParser, json: bool = True) -> None:
    parser.add_argument("--jobs", type=_positive, metavar="N", help="threads (default: all cores)")
    parser.add_argument("--seconds", type=_seconds, metavar="S", help="time limit for each board")
    if json:
        parser.add_argument("--json", action="store_true", help="one line of JSON for each answer")


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= 1024):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to 1024")
    return int(text)


def _seconds(text: str) -> float:
    try:
        if float(text) >= 0:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number of seconds")
