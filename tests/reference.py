"""A plain search to check the solver against.

It takes the pieces and the eight turns from the game, but does its own gluing, placing and
symmetry: it unrolls the surface into the plane, slides shapes about there, and folds them back.
"""

from functools import cache
from itertools import product

from game.geometry.boards import Board
from game.geometry.lattices import SQUARES
from game.geometry.shapes import turned
from game.geometry.surfaces import Grid

# Whether each axis is joined, and whether its seam flips the other axis.
GLUING = {
    "plane": (None, None),
    "cylinder": (None, False),
    "mobius": (None, True),
    "torus": (False, False),
    "klein": (False, True),
    "projective": (True, True),
}


def folder(board):
    rows, columns = board.surface.rows, board.surface.columns
    down, across = GLUING[board.surface.wrap]

    def fold(point):
        (laps_down, row), (laps_across, column) = divmod(point[0], rows), divmod(point[1], columns)
        if (laps_down and down is None) or (laps_across and across is None):
            return None
        row = rows - 1 - row if across and laps_across % 2 else row
        column = columns - 1 - column if down and laps_down % 2 else column
        return (row, column) if (row, column) in board.free else None

    return fold


def unrolled(board):
    return list(product(range(2 * board.surface.rows), range(2 * board.surface.columns)))


@cache
def all_placements(puzzle):
    fold, found = folder(puzzle.board), set()
    for piece, (top, left) in product(puzzle.pieces, unrolled(puzzle.board)):
        for shape in piece.orientations:
            cells = frozenset(fold((top + row, left + column)) for row, column in shape)
            if None not in cells and len(cells) == piece.size:
                found.add((piece.name, cells))
    return found


def all_tilings(puzzle):
    options = sorted(all_placements(puzzle), key=lambda option: (option[0], sorted(option[1])))

    def fill(empty, used, gaps):
        if not empty:
            yield frozenset(used)
            return
        first = min(empty)
        for name, cells in options:
            if first in cells and cells <= empty:
                taken = sum(other == name for other, _ in used)
                if taken != puzzle.pieces.copies[name]:
                    yield from fill(empty - cells, [*used, (name, cells)], gaps)
        if gaps:
            yield from fill(empty - {first}, used, gaps - 1)

    return fill(puzzle.board.free, [], puzzle.spare_cells)


def distinct(puzzle, tilings):
    """The number of classes, by carrying each tiling through every motion of the plane.

    A motion must suit the gluing. It is tested on quarter cells, which show a flip even where
    the board is one cell thick.
    """
    surface, quarters = puzzle.board.surface, list(product((0, 1), (0, 1)))
    free = {(2 * r + a, 2 * c + b) for r, c in puzzle.board.free for a, b in quarters}
    fine = Board(Grid(2 * surface.rows, 2 * surface.columns, surface.wrap), frozenset(free))
    fold = folder(fine)
    lifts = [point for point in unrolled(fine) if fold(point)]
    motions = []
    for turn, target in product(SQUARES.turns, lifts):
        origin, fine_image, image = SQUARES.turn_cell(turn, lifts[0]), {}, {}
        for point in lifts:
            (row, column), start = SQUARES.turn_cell(turn, point), fold(point)
            moved = fold((row - origin[0] + target[0], column - origin[1] + target[1]))
            if moved is None or fine_image.setdefault(start, moved) != moved:
                break
            cell = moved[0] // 2, moved[1] // 2
            if image.setdefault((start[0] // 2, start[1] // 2), cell) != cell:
                break
        else:
            twins = {
                piece.name: next(
                    (p.name for p in puzzle.pieces if turned(turn, piece.shape) in p.orientations),
                    None,
                )
                for piece in puzzle.pieces
            }
            motions.append((image, twins))
    seen, classes = set(), 0
    for each in tilings:
        classes += each not in seen
        if each not in seen:
            for image, twins in motions:
                seen.add(
                    frozenset(
                        (twins[name], frozenset(map(image.get, cells))) for name, cells in each
                    )
                )
    return classes


def duel_wins(puzzle, state):
    """Plain minimax: whether the player to move wins."""
    used = {placement.piece for placement in state if puzzle.pieces.copies[placement.piece]}
    empty = puzzle.empty_cells(state)

    @cache
    def wins(moves):
        return any(
            not wins(frozenset(
                (n, c) for n, c in moves
                if not c & cells and (n != name or puzzle.pieces.copies[name] is None)
            ))
            for name, cells in moves
        )  # fmt: skip

    return wins(
        frozenset((n, c) for n, c in all_placements(puzzle) if c <= empty and n not in used)
    )
