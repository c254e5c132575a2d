"""Views, which lay each sort of board out in the window. `flat` explains their terms."""

from game.geometry.boards import Board
from game.geometry.lattices import Form
from game.geometry.surfaces import Cutting, Sectors, Solid, Stack
from game.ui.drawing.views.flat import View
from game.ui.drawing.views.glued import GluedView
from game.ui.drawing.views.polygons import PolygonView
from game.ui.drawing.views.rhombic import RhombicView
from game.ui.drawing.views.stacked import StackedView


def view_of(board: Board, form: Form | None = None, margins: bool = True) -> View:
    """Make the view that suits a board. `form` stretches or slants its cells.

    With `margins`, a glued board shows a little of its copies past each seam.
    A solid is not drawn here: its presenter has its own view.
    """
    surface = board.surface
    form = form or board.lattice.form
    if isinstance(surface, Sectors):
        return RhombicView(board, surface)
    if isinstance(surface, Stack):
        return StackedView(board, surface, margins)
    if isinstance(surface, Cutting | Solid) or form.slant or not board.lattice.is_grid:
        return PolygonView(board, form)
    if surface.is_plane:
        return View(board, form)
    return GluedView(board, surface, form, 1 if margins else 0)
