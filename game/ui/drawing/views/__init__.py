"""How each sort of surface is laid out in the window. Only views know pixels."""

from game.geometry.boards import Board
from game.geometry.pieces import OBLONG
from game.geometry.surfaces import Sectors, Stack
from game.ui.drawing.views.flat import View
from game.ui.drawing.views.glued import GluedView
from game.ui.drawing.views.rhombic import RhombicView
from game.ui.drawing.views.stacked import StackedView


def view_of(board: Board, oblong: bool = False, margins: bool = True) -> View:
    """Without `margins`, a glued board has no copies round it."""
    aspect = OBLONG if oblong else 1.0
    if isinstance(board.surface, Sectors):
        return RhombicView(board, board.surface)
    if isinstance(board.surface, Stack):
        return StackedView(board, board.surface, margins)
    if board.surface.is_plane:
        return View(board, aspect)
    return GluedView(board, board.surface, aspect, margins)
