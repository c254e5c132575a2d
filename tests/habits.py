"""Modelled players who never back up and never make a plainly bad move, each with one habit."""

from functools import cache

from game.geometry.bitboards import members
from game.solver.reasoning.position import Rows
from game.solver.reasoning.techniques import Techniques


def chance_of(tiling, habit, sign):
    """How often a player fills the board at one go. A `sign` of -1 goes against the habit."""
    rows, positions = Rows(tiling), {}
    techniques = Techniques(rows, ("pocket", "shape"))

    @cache
    def chance(key):
        position = positions[key]
        if not position.cells:
            return 1
        ways, cost = habit(rows, position, sign)
        afters = ((row, rows.after(position, row)) for row in members(ways))
        sound = [(cost(row, x), x) for row, x in afters if not techniques.flaw(x, row)]
        best = [after for price, after in sound if price == min(sound)[0]]
        return sum(map(chance_from, best)) / len(best) if best else 0

    def chance_from(position):
        positions[position.empty, position.stock] = position
        return chance((position.empty, position.stock))

    return chance_from(rows.start)


def awkward_first(rows, position, sign):
    piece = min(rows.needed(position), key=lambda piece: sign * rows.of_piece[piece].bit_count())
    return rows.of_piece[piece] & position.live, lambda *_: 0


def compact(rows, position, sign):
    def inner_edges(_, after):
        return -sign * sum(
            (rows.bitboard.neighbours[cell] & after.empty).bit_count() for cell in after.cells
        )

    return _tightest(rows, position), inner_edges


def save_the_p(rows, position, sign):
    return _tightest(rows, position), lambda row, _: sign * (rows.placements[row].piece == "P")


def _tightest(rows, position):
    return min((rows.at_cell[cell] & position.live for cell in position.cells), key=int.bit_count)
