"""Converting between placements, which the rules know, and sites, where a view shows them."""

from pygame import Rect, Surface, Vector2

from game.geometry.lattices import STAY, Cell, Turn
from game.geometry.pieces import Piece
from game.geometry.placements import Placement, Pose, pose_by_square, roll_out
from game.geometry.shapes import corner
from game.ui.drawing.sprites import label_square
from game.ui.drawing.views.flat import Look, Site, View


def site_of(
    view: View, piece: Piece, placement: Placement, at: tuple[int, int] | None = None
) -> Site:
    """Return where a view shows a placed piece.

    The site is pinned by the square under the pixel `at`, or else by the piece's middle square.
    """
    square_poses = roll_out(view.board, piece, placement.pose) or []
    if at is None:
        square = piece.shape.index(label_square(piece.shape))
        chart, spot = view.unfold(square_poses[square].anchor)
    else:
        chart, spot = view.spot_at(at)
        square = [pose.anchor for pose in square_poses].index(view.cell_at(at) or spot)
    # Past a seam the board may be shown turned or flipped, and the piece with it.
    _, turn_to_board = view.fold(spot, chart) or (spot, STAY)
    turn = piece.lattice.compose(piece.lattice.inverse(turn_to_board), square_poses[square].turn)
    pin = _turned_squares(piece, turn)[square]
    row, column = spot
    pin_row, pin_column = pin
    return Site(chart, Vector2(column - pin_column, row - pin_row), turn, pin)


def pose_at(view: View, piece: Piece, site: Site) -> Pose | None:
    """Return the pose of a piece that is shown at a site, or None if it is off the surface.

    The site is rounded to whole cells.
    """
    pin_row, pin_column = site.pin
    spot = round(site.corner.y) + pin_row, round(site.corner.x) + pin_column
    link = view.fold(spot, site.chart)
    if link is None:
        return None
    cell, turn_to_board = link
    square = _turned_squares(piece, site.turn).index(site.pin)
    pin_pose = Pose(cell, piece.lattice.compose(turn_to_board, site.turn))
    return pose_by_square(view.board, piece, square, pin_pose)


def draw_piece(surface: Surface, view: View, piece: Piece, at: Placement, look: Look) -> list[Rect]:
    """Draw a placed piece, and return the areas drawn on."""
    if view.rigid and not view.lattice.is_solid:
        return view.draw(surface, piece.shape, site_of(view, piece, at), look)
    return view.draw_cells(surface, at.cells, look)


def _turned_squares(piece: Piece, turn: Turn) -> list[Cell]:
    """Return where each of a piece's squares is in its turned shape, in the piece's own order."""
    cells = [piece.lattice.turn_cell(turn, square) for square in piece.shape]
    top, left = corner(cells)
    if not piece.lattice.can_shift((top, left)):  # triangles would point the other way
        left -= 1
    return [(row - top, column - left) for row, column in cells]
