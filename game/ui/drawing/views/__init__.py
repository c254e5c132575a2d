"""How each sort of surface is laid out in the window. Only views know pixels."""

from game.geometry.boards import Board
from game.geometry.lattices import SQUARES, Form
from game.geometry.surfaces import Cutting, Sectors, Stack
from game.ui.drawing.views.flat import View
from game.ui.drawing.views.glued import GluedView
from game.ui.drawing.views.polygons import PolygonView
from game.ui.drawing.views.rhombic import RhombicView
from game.ui.drawing.views.stacked import StackedView


def view_of(board: Board, form: Form | None = None, margins: bool = True) -> View:
    """Without `margins`, a glued board has no copies round it."""
    surface, form = board.surface, form or board.lattice.form
    if isinstance(surface, Sectors):
        return RhombicView(board, surface)
    if isinstance(surface, Stack):
        return StackedView(board, surface, margins)
    if isinstance(surface, Cutting) or form.slant or board.lattice != SQUARES:
        return PolygonView(board, form)
    return View(board, form) if surface.is_plane else GluedView(board, surface, form, margins)
