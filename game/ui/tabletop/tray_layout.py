"""Sharing the window between the board and the tray, for any board and any number of pieces.

The pieces are packed at many widths, from one column to one row, and each packing is tried both
beside the board and below it. The plan that gives the largest cells wins. The tray then grows into
any room that is left, and its pieces are spread out.

An axis is 0 for x or 1 for y. The board and the tray follow one another *along* a plan's axis, and
share the same centre *across* it.
"""

from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

from pygame import Rect, Vector2

from game.geometry.pieces import PieceSet
from game.ui.drawing.views.flat import View
from game.ui.tabletop.packing import (
    STEPS_PER_CELL,
    Footprint,
    Group,
    Packed,
    footprint,
    pack,
    width_of,
)
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas

_BESIDE = 0
_BELOW = 1

# Sizes in the canvas's units.
_LARGEST_CELL = 84
_READABLE_CELL = 19
_SMALLEST_AT_FULL_SIZE = 42
"""A few pieces are shown as large as on the board, unless cells would be smaller than this."""

_LEAST_TRAY_ALONG = {_BESIDE: 250, _BELOW: 132}
_LEAST_TRAY_ACROSS = {_BESIDE: 400, _BELOW: 700}
"""The tray is never smaller than these, which leaves room for the card that ends a game."""

# The size of the tray's cells, as a share of the board's.
_USUAL_SHARE = 0.63
_FLEXIBLE_SHARE = 0.5
_SOLID_SHARE = 0.42
_LIST_SHARE = 0.3
_SHARE_STRETCH = 1.3
"""The share may grow by this factor, if there is room to spare."""

_FEW_PIECES = 6
_MOST_OF_THE_ROOM = 0.66
"""The tray takes at most this share of the room along the axis."""

_TRAY_CELL_WEIGHT = 0.3
"""Plans are compared by the board's cell size, times the tray's to this power."""

_WIDEST_PACKING = 100 * STEPS_PER_CELL
_GAPS = (3, 2, 1)
"""The gaps to try between pieces, in steps, best first."""

_PREVIEW_CELLS = 4
_PREVIEW_STEPS = _PREVIEW_CELLS * STEPS_PER_CELL
_PREVIEW = Footprint(
    steps=tuple(product(range(_PREVIEW_STEPS), range(_PREVIEW_STEPS))),
    centre=(_PREVIEW_STEPS // 2, _PREVIEW_STEPS // 2),
)
"""The square that the picture of a glued surface takes. It is packed like a piece, last."""


class TrayLayout(NamedTuple):
    """Where the tray and its pieces are in the window."""

    tray: Rect
    homes: dict[str, Vector2]
    """The centre of each piece when the tray is tidy."""

    tray_cell: int
    """The size of a tray piece's cells, in pixels."""

    preview: Rect | None = None
    """The place for a picture of a glued surface."""

    margin: int = 0
    """The pixels inside the tray's edge that are kept for the ring round a piece."""


class _LayoutPlan(NamedTuple):
    """One way to share the room. The cells' sizes are in pixels."""

    board_cell: int
    tray_cell: int
    axis: int
    packed: Packed


def lay_out(
    canvas: Canvas, area: Rect, view: View, pieces: PieceSet, preview: bool, listed: bool
) -> TrayLayout:
    """Place the board's view in an area, and return the layout of the tray next to it.

    `preview` keeps room in the tray for a picture of the surface. `listed` says that the pieces
    are only looked at and never picked up, so that they may be small.
    """
    groups = _groups(pieces, view, preview)
    room = Vector2(area.size)
    plan = _best_plan(canvas, room, view, groups, _tray_share(view, listed))
    is_flat = view.rigid and not view.lattice.is_solid
    if len(pieces) <= _FEW_PIECES and is_flat and not listed:
        full_size = _best_plan(canvas, room, view, groups, share=1)
        if full_size.tray_cell >= canvas.px(_SMALLEST_AT_FULL_SIZE):
            plan = full_size

    board_size = view.size * plan.board_cell
    tray_size = _tray_size(canvas, room, board_size, plan)
    board_centre, tray_centre = _centres(canvas, area, board_size, tray_size, plan.axis)
    view.place(board_centre, plan.board_cell)

    cell = plan.tray_cell
    padding = _padding(canvas)
    inside = Vector2((tray_size.x - padding) / cell, (tray_size.y - padding) / cell)
    packed = _spread_out(groups, inside) or plan.packed
    top_left = tray_centre - Vector2(packed.size) * cell / 2
    centres = [top_left + Vector2(centre) * cell for centre in packed.centres]
    preview_rect = None
    if preview:
        preview_size = Vector2(_PREVIEW_CELLS * cell)
        preview_rect = Rect(centres.pop() - preview_size / 2, preview_size)
    homes = dict(zip(pieces.by_name, centres, strict=True))
    tray = Rect(tray_centre - tray_size / 2, tray_size)
    return TrayLayout(tray, homes, cell, preview_rect, margin=canvas.px(t.WIDE - 3))


def _groups(pieces: PieceSet, view: View, preview: bool) -> tuple[Group, ...]:
    """Return the footprints to pack. A piece and its twin form one group."""
    groups = [
        tuple(footprint(piece, view.form) for piece in twins)
        for _, twins in groupby(pieces, lambda piece: piece.family)
    ]
    if preview:
        groups.append((_PREVIEW,))
    return tuple(groups)


def _tray_share(view: View, listed: bool) -> float:
    """Return how large the tray's cells should be, as a share of the board's."""
    if listed:
        return _LIST_SHARE
    if view.lattice.is_solid:
        return _SOLID_SHARE
    return _USUAL_SHARE if view.rigid else _FLEXIBLE_SHARE


def _padding(canvas: Canvas) -> int:
    """Return the pixels that the tray's margins take, on two opposite sides together."""
    return 2 * canvas.px(t.WIDE)


def _packings(groups: tuple[Group, ...], gap: int) -> Iterator[Packed]:
    """Yield the pieces packed at growing widths, from one column to one row."""
    widths = [width_of(group, gap) for group in groups] or [STEPS_PER_CELL]
    one_row = sum(widths) + gap * len(widths)
    width = max(widths)
    # The widths grow by about a twelfth, so go a tenth past one row to be sure of reaching it.
    limit = min(1.1 * one_row, width + _WIDEST_PACKING)
    while width < limit:
        yield pack(groups, width, gap)
        width += 1 + width // 12


def _best_plan(
    canvas: Canvas, room: Vector2, view: View, groups: tuple[Group, ...], share: float
) -> _LayoutPlan:
    """Choose a packing and a side: for readable pieces, then large cells, then a thin tray."""
    readable = canvas.px(_READABLE_CELL)

    def merit(plan: _LayoutPlan) -> tuple[float, float, float]:
        return (
            min(plan.tray_cell, readable),
            plan.board_cell * plan.tray_cell**_TRAY_CELL_WEIGHT,
            -plan.packed.size[plan.axis],
        )

    choices = product((_BESIDE, _BELOW), _packings(groups, min(_GAPS)))
    return max(
        (_plan(canvas, room, view, packed, axis, share) for axis, packed in choices), key=merit
    )


def _plan(
    canvas: Canvas, room: Vector2, view: View, packed: Packed, axis: int, share: float
) -> _LayoutPlan:
    """Find the largest cells for one packing on one side of the board.

    The tray's cells are `share` of the board's, or more where that would be hard to read.
    """
    across = 1 - axis
    board = view.size  # Both of these are in cells.
    tray = packed.size
    padding = _padding(canvas)
    length = room[axis] - canvas.px(t.WIDE)
    usable = length - padding

    # The largest cells that each could have by itself.
    tray_limit = min(
        (room[across] - padding) / tray[across],
        (_MOST_OF_THE_ROOM * length - padding) / tray[axis],
    )
    board_limit = min(
        canvas.px(_LARGEST_CELL if view.rigid else 2 * _LARGEST_CELL),
        room[across] / board[across],
        (length - canvas.px(_LEAST_TRAY_ALONG[axis])) / board[axis],
    )
    # Fit both at the wanted share. Then make the tray readable, at the board's expense.
    board_cell = min(board_limit, tray_limit / share, usable / (board[axis] + share * tray[axis]))
    tray_cell = min(tray_limit, max(share * board_cell, canvas.px(_READABLE_CELL)))
    board_cell = min(
        board_limit, tray_cell / share, (usable - tray_cell * tray[axis]) / board[axis]
    )
    # Let the tray grow a little into whatever the board leaves.
    left_over = (usable - int(board_cell) * board[axis]) / tray[axis]
    stretched = min(board_cell, _SHARE_STRETCH * share * board_cell)
    tray_cell = min(tray_limit, left_over, max(tray_cell, stretched))
    return _LayoutPlan(max(2, int(board_cell)), max(2, int(tray_cell)), axis, packed)


def _tray_size(canvas: Canvas, room: Vector2, board_size: Vector2, plan: _LayoutPlan) -> Vector2:
    """Return the tray's size in pixels: enough for its pieces, and more if there is room."""
    axis = plan.axis
    across = 1 - axis
    size = Vector2(plan.packed.size) * plan.tray_cell + Vector2(_padding(canvas))
    spare = max(0, room[axis] - board_size[axis] - size[axis] - canvas.px(t.WIDE))
    grown = size[axis] + min(spare / 2, 2 * plan.tray_cell)
    size[axis] = max(grown, canvas.px(_LEAST_TRAY_ALONG[axis]))
    wanted = max(size[across], board_size[across], canvas.px(_LEAST_TRAY_ACROSS[axis]))
    size[across] = min(room[across], wanted)
    return size


def _centres(
    canvas: Canvas, area: Rect, board_size: Vector2, tray_size: Vector2, axis: int
) -> tuple[Vector2, Vector2]:
    """Return the centres of the board and the tray. A third of any spare room widens their gap."""
    gap = canvas.px(t.WIDE)
    spare = int(area.size[axis] - board_size[axis] - tray_size[axis] - gap)
    gap += min(2 * gap, max(0, spare // 3))
    board_centre = Vector2(area.center)
    board_centre[axis] -= (tray_size[axis] + gap) / 2
    tray_centre = Vector2(area.center)
    tray_centre[axis] += (board_size[axis] + gap) / 2
    return board_centre, tray_centre


def _spread_out(groups: tuple[Group, ...], room: Vector2) -> Packed | None:
    """Pack with the widest gaps that fit `room`, which is in cells, in the shape most like it."""

    def slack(packed: Packed) -> float:
        """Return the factor by which a packing could grow and still fit."""
        width, height = packed.size
        return min(room.x / width, room.y / height)

    for gap in _GAPS:
        best = max(_packings(groups, gap), key=slack)
        if slack(best) >= 1:
            return best
    return None
