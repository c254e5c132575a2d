from datetime import date, timedelta
from gettext import NullTranslations

import pytest

from game.errors import BadInput
from game.formats.pictures import scene_svg
from game.geometry.boards import Board
from game.geometry.sets import pentominoes
from game.puzzles.calendar_board import calendar_picture
from game.puzzles.placing import PieceMove
from game.puzzles.registry import build_puzzle
from game.puzzles.tiler import Tiler
from game.words import Language, translate

LEAP_YEAR = [date(2028, 1, 1) + timedelta(days) for days in range(366)]
SQUARE = Board.rectangle(7, 7)


def calendar(day, **keys):
    return build_puzzle({"board": calendar_picture(day), "calendar": True, **keys})


def showing(puzzle):
    labels = puzzle.scene(puzzle.start()).labels
    return [label.text for label in labels if label.cell not in puzzle.board.free]


def fill(tiler, board):
    """Search for pieces that cover a part of the tiler's board."""
    wanted = {SQUARE.number[cell] for cell in board.free}
    live = tiler.start.live
    for cell in set(tiler.start.cells) - wanted:
        live &= ~tiler.at_cell[cell]

    def fewest_moves(position):
        choices = (tiler.at_cell[cell] & position.live for cell in position.cells)
        return min(choices, key=int.bit_count, default=None)

    return tiler.search(tiler.start._replace(cells=sorted(wanted), live=live), fewest_moves)


def test_all_366_dates_can_be_solved_and_leave_their_month_and_day_showing():
    tiler = Tiler(SQUARE, pentominoes(), SQUARE.free)
    for day in LEAP_YEAR:
        puzzle = calendar(day)
        moves = [PieceMove.placing(placement) for placement in fill(tiler, puzzle.board)]
        assert puzzle.status(puzzle.after(puzzle.start(), moves)).finished
        assert len(moves) == 9
        assert showing(puzzle) == [f"{day:%b}", str(day.day)]


def test_the_board_is_the_same_in_every_release():
    rows = calendar_picture(date(2028, 2, 29)).split()
    assert rows == ["#.#...#", *["......."] * 5, "...#..."]


def test_the_months_are_translated():
    month, day = showing(calendar(date(2027, 5, 4)))
    french = Language("fr", NullTranslations())
    assert (translate(month, french), translate(day, french)) == ("mai", "4")


def test_an_svg_has_the_labels():
    puzzle = calendar(date(2027, 5, 4))
    svg = scene_svg(puzzle.scene(puzzle.start()))
    assert (svg.count("<text"), svg.count("<circle")) == (43, 2)


@pytest.mark.parametrize(
    "keys",
    [
        {"board": "6x10"},
        {"board": "\n".join(["###...#", *["......."] * 6])},  # two months, and no day
        {"wrap": "torus"},
    ],
)
def test_another_board_cannot_be_a_calendar(keys):
    with pytest.raises(BadInput, match="less one month and one day"):
        calendar(date(2027, 5, 4), **keys)
