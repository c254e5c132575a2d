"""The commands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from typing import Any

from game import __version__
from game.geometry.named_sets import NAMED_SETS
from game.geometry.surfaces import Wrap

_LARGEST_NUMBER = 1024
_BOARD = (
    "a level id, a code, RxC (rows by columns), LxRxC (a solid box, with its layers first), "
    "a file of boards or levels, or - for standard input"
)
_EPILOG = """\
examples:
  pentomino                                   open the game
  pentomino count 6x10                        2339 distinct solutions
  pentomino solve 8x8 --pieces pentominoes,O4 --image board.png
  pentomino count 4x5 --pieces tetrominoes --wrap cylinder
  pentomino solve 3x3x3 --pieces soma
  pentomino hint half-done.txt

In a board's text, '.' is a free cell, '#' a blocked one, and letters are placed pieces.
Exit status: 0 answered, 1 impossible, 2 bad input, 3 unknown, 130 interrupted.
"""


class _CommandParser(ArgumentParser):
    """A subcommand's parser that lets flags stand between boards, which a plain one does not.

    `parse_known_intermixed_args` does that, but calls `parse_known_args` itself. `_mixing` is set
    meanwhile, so that the inner calls go to the ordinary method.
    """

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
    """Return the parser of the whole command line. It puts the subcommand's name in `command`."""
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

    def command(name: str, about: str) -> ArgumentParser:
        description = about[0].upper() + about[1:] + "."
        return commands.add_parser(name, help=about, description=description)

    def board_command(name: str, about: str) -> ArgumentParser:
        """Add a command that answers a question about each of several boards."""
        added = command(name, about)
        added.add_argument("boards", nargs="+", metavar="BOARD", help=_BOARD)
        _board_flags(added)
        _solver_flags(added)
        return added

    _play_arguments(command("play", "open the game, on one board if it is named"))
    _solve_flags(board_command("solve", "find one solution"))
    _count_flags(board_command("count", "count the solutions"))
    board_command("hint", "say what to do next in a part-filled board")
    board_command("explain", "solve a tiling step by step, with the reason for each move")
    board_command("duel", "say who wins the duel, and with which move")
    board_command("share", "print a board's code, which any command or the game can open")
    _print_arguments(command("print", "write worksheets, for boards or whole chapters"))
    _levels_flags(command("levels", "list the levels"))
    _make_arguments(command("make", "rebuild computed data, such as the opening book"))
    return parser


def _play_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("board", nargs="?", metavar="BOARD", help=_BOARD)
    _board_flags(parser)


def _solve_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="stream every distinct solution")
    parser.add_argument(
        "--raw", action="store_true", help="with --all: turned and mirrored copies too"
    )
    parser.add_argument("--image", metavar="FILE", help="also draw it, to a .png or .svg file")


def _count_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--pivot",
        metavar="PIECE",
        help="break symmetry on this piece, to check a count by another route",
    )


def _print_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("boards", nargs="+", metavar="BOARD", help=f"{_BOARD}; or a chapter")
    parser.add_argument("--out", required=True, metavar="FILE", help="the .pdf file to write")
    parser.add_argument("--key", action="store_true", help="add the answers, on pages of their own")
    parser.add_argument("--paper", choices=["a4", "letter"], default="a4", type=str.lower)
    parser.add_argument(
        "--per-page", type=int, choices=[1, 2, 4, 6], default=1, help="puzzles on a page"
    )
    parser.add_argument(
        "--cell",
        metavar="MM",
        help="the side of a cell in millimetres, such as 20 or 25.4 (default: 20, or what fits)",
    )
    parser.add_argument("--no-cut-outs", action="store_true", help="leave out the page of pieces")
    parser.add_argument("--no-lessons", action="store_true", help="leave out the levels' lessons")
    _board_flags(parser)
    _solver_flags(parser, json=False)


def _levels_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--check", action="store_true", help="solve each, and verify it by the rules"
    )
    _solver_flags(parser)


def _make_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "what", choices=["book", "logic", "messages", "problems", "ratings", "solutions"]
    )
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--verify", action="store_true", help="book: prove every entry again")
    either.add_argument(
        "--openings", type=_positive, metavar="N", help="book: stop once N have a value"
    )
    parser.add_argument("--folder", metavar="DIR", help="work in this folder instead of levels/")
    _solver_flags(parser, json=False)


def _board_flags(parser: ArgumentParser) -> None:
    """Add the flags that say how to read a board, and which pieces and surface it has."""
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
    parser.add_argument(
        "--layers", action="store_true", help="a file's pictures are a solid's layers, lowest first"
    )
    parser.add_argument("--no-flip", action="store_true", help="pieces may turn but not flip")
    parser.add_argument(
        "--gaps", action="store_true", help="let cells stay empty on a board larger than the set"
    )
    parser.add_argument(
        "--free", metavar="CHAR", help="the mark of a free cell, where it is unclear"
    )


def _solver_flags(parser: ArgumentParser, json: bool = True) -> None:
    """Add the flags that limit a search, and `--json` unless `json` is false."""
    parser.add_argument("--jobs", type=_positive, metavar="N", help="threads (default: all cores)")
    parser.add_argument("--seconds", type=_seconds, metavar="S", help="time limit for each board")
    if json:
        parser.add_argument("--json", action="store_true", help="one line of JSON for each answer")


def _positive(text: str) -> int:
    """Read a flag's value as a whole number from 1 up."""
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= _LARGEST_NUMBER):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {_LARGEST_NUMBER}")
    return int(text)


def _seconds(text: str) -> float:
    """Read a flag's value as a number of seconds, 0 or more."""
    try:
        if float(text) >= 0:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number of seconds")
