"""Sharing the window between the board and the tray, for any board and any number of pieces."""

from math import ceil
from typing import NamedTuple

from pygame import Rect, Vector2

from game.geometry.pieces import PieceSet
from game.geometry.shapes import extent
from game.ui.drawing.views.flat import View
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas

_LARGEST_CELL = 112
_WIDEST = 1.3  # a tray place is at most this many times as long as it is wide
_SMALLEST_TRAY = {"right": 250, "bottom": 132}  # room for the card that ends a game


class TrayLayout(NamedTuple):
    tray: Rect
    slots: dict[str, Rect]
    tray_cell: int


def lay_out(
    canvas: Canvas, area: Rect, view: View, pieces: PieceSet, extras: list[str], share: float
) -> TrayLayout:
    """Try the tray below and beside the board, in every number of columns, and keep the best.

    This places the view. `extras` are further tray places, after the pieces'.
    """
    framed, names = view.size, [*pieces.by_name, *extras]
    lengths = sorted((max(extent(piece.shape)) for piece in pieces), reverse=True) or [1]
    slot = max(sum(lengths[:2]) / len(lengths[:2]) + 0.45, lengths[0])
    gap, pad = canvas.px(t.MARGIN), 2 * canvas.px(t.WIDE)
    paired = 2 * (len({piece.family for piece in pieces}) + len(extras)) == len(names)
    options = []
    for axis, side in enumerate(("right", "bottom")):
        for across in range(1, max(1, len(names)) + 1):
            grid = Vector2(across, ceil(max(1, len(names)) / across))
            for percent in range(14, 62, 2):
                tray, room = Vector2(area.size), Vector2(area.size)
                tray[axis] = max(canvas.px(_SMALLEST_TRAY[side]), tray[axis] * percent / 100)
                room[axis] -= tray[axis] + gap
                cell = min(room.x / framed.x, room.y / framed.y, canvas.px(_LARGEST_CELL))
                fits = min((tray.x - pad) / grid.x, (tray.y - pad) / grid.y) / slot
                small = min(fits, max(cell * share, canvas.px(18), min(0.85 * cell, canvas.px(27))))
                score = cell * max(small, 0.1) ** 0.8 * (1 - (grid.x * grid.y - len(names)) / 200)
                if grid.x * grid.y * (slot * small) ** 2 > 0.8 * framed.x * framed.y * cell**2:
                    score *= 0.85  # the board should be the largest thing in view
                if len(names) == 2 and across != axis + 1:
                    score *= 0.9  # two places lie along the tray
                if paired and across % 2:
                    score *= 0.8  # twins should stay side by side
                options.append((score, axis, across, max(2, int(cell)), max(2, int(small))))
    _, axis, across, cell, small = max(options)

    grid, outer = Vector2(across, ceil(max(1, len(names)) / across)), framed * cell
    size = grid * slot * small + (pad, pad)
    size[axis] = max(size[axis], canvas.px(_SMALLEST_TRAY[("right", "bottom")[axis]]))
    size[1 - axis] = min(
        area.size[1 - axis], max(size[1 - axis], outer[1 - axis], canvas.px((640, 300)[1 - axis]))
    )
    board_centre, tray_centre = Vector2(area.center), Vector2(area.center)
    gap += min(gap, max(0, int(area.size[axis] - outer[axis] - size[axis] - gap) // 3))
    board_centre[axis] -= (size[axis] + gap) / 2
    tray_centre[axis] += (outer[axis] + gap) / 2
    view.place(board_centre, cell)
    tray_rect = Rect(tray_centre - size / 2, size)
    step = Vector2((size.x - pad) / grid.x, (size.y - pad) / grid.y)
    slots = {}
    for index, name in enumerate(names):
        row, column = divmod(index, across)
        column_shift = (across - min(across, len(names) - row * across)) / 2
        at = Vector2((column + column_shift) * step.x + pad / 2, row * step.y + pad / 2)
        spare = step - Vector2(min(step.x, step.y * _WIDEST), min(step.y, step.x * _WIDEST))
        slots[name] = Rect(at + tray_rect.topleft + spare / 2, step - spare)
    return TrayLayout(tray_rect, slots, small)
