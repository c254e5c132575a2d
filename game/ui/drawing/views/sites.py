"""Between the rules' placements and a view's sites."""

from pygame import Rect, Surface, Vector2

from game.geometry.lattices import Cell, Turn
from game.geometry.pieces import Piece
from game.geometry.placements import Placement, Pose, pose_by_square, roll_out
from game.geometry.shapes import corner
from game.ui.drawing.sprites import label_square
from game.ui.drawing.views.flat import Look, Site, View


def squares(piece: Piece, turn: Turn) -> list[Cell]:
    """Where each of the piece's squares is in its turned shape."""
    cells = [piece.lattice.turn_cell(turn, square) for square in piece.shape]
    top, left = corner(cells)
    left -= not piece.lattice.can_shift((top, left))
    return [(row - top, column - left) for row, column in cells]


def site_of(
    view: View, piece: Piece, placement: Placement, at: tuple[int, int] | None = None
) -> Site:
    """Where a placed piece is shown: pinned by the square at a point, or by its middle one."""
    landed = roll_out(view.board, piece, placement.pose) or []
    if at is None:
        square = piece.shape.index(label_square(piece.shape))
        chart, spot = view.unfold(landed[square].anchor)
    else:
        chart, spot = view.spot_at(at)
        square = [pose.anchor for pose in landed].index(view.cell_at(at) or spot)
    _, folding = view.fold(spot, chart) or (spot, 0)
    turn = piece.lattice.compose(piece.lattice.inverse(folding), landed[square].turn)
    pin = squares(piece, turn)[square]
    return Site(chart, Vector2(spot[1] - pin[1], spot[0] - pin[0]), turn, pin)


def pose_at(view: View, piece: Piece, site: Site) -> Pose | None:
    """The pose of a piece shown at a site on whole cells; None if it is off the surface."""
    spot = round(site.corner.y) + site.pin[0], round(site.corner.x) + site.pin[1]
    link, square = view.fold(spot, site.chart), squares(piece, site.turn).index(site.pin)
    return link and pose_by_square(
        view.board, piece, square, Pose(link[0], piece.lattice.compose(link[1], site.turn))
    )


def draw_piece(surface: Surface, view: View, piece: Piece, at: Placement, look: Look) -> list[Rect]:
    if view.rigid:
        return view.draw(surface, piece.shape, site_of(view, piece, at), look)
    return view.draw_cells(surface, at.cells, look)
