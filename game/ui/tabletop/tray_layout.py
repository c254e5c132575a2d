"""Sharing the window between the board and the tray, for any board and any number of pieces."""

from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

from pygame import Rect, Vector2

from game.geometry.pieces import PieceSet
from game.ui.drawing.views.flat import View
from game.ui.tabletop.packing import FINE, Footprint, Group, Pack, footprint, pack, width_of
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas

_LARGEST_CELL, _SMALLEST_AT_FULL_SIZE, _READABLE_CELL = 84, 42, 19
_FEW, _SHARE, _LIST_SHARE = 6, 0.63, 0.3
_SMALLEST_TRAY = 250, 132  # beside and below the board: room for the card that ends a game
_MOST_OF_THE_ROOM, _WIDEST = 0.66, 100 * FINE
_PREVIEW = Footprint(tuple(product(range(4 * FINE), range(4 * FINE))), (2 * FINE, 2 * FINE))


class TrayLayout(NamedTuple):
    tray: Rect
    homes: dict[str, Vector2]
    tray_cell: int
    preview: Rect | None = None


class _Plan(NamedTuple):
    cell: int
    small: int
    axis: int
    packed: Pack


def lay_out(
    canvas: Canvas, area: Rect, view: View, pieces: PieceSet, preview: bool, listed: bool
) -> TrayLayout:
    """This places the view. Pieces that are only `listed`, and not handled, may be small."""
    families = groupby(pieces, lambda piece: piece.family)
    groups = tuple(tuple(footprint(piece, view.form) for piece in twins) for _, twins in families)
    groups += ((_PREVIEW,),) * preview
    room, pad = Vector2(area.size), 2 * canvas.px(t.WIDE)
    plan = _best(
        canvas, room, view, groups, _LIST_SHARE if listed else _SHARE if view.rigid else 0.5
    )
    if len(pieces) <= _FEW and view.rigid and not listed:
        full = _best(canvas, room, view, groups, 1)
        plan = full if full.small >= canvas.px(_SMALLEST_AT_FULL_SIZE) else plan
    cell, small, axis, packed = plan
    outer, gap, unit = view.size * cell, canvas.px(t.WIDE), Vector2(small)
    size = Vector2(packed.size).elementwise() * unit + (pad, pad)
    spare = max(0, room[axis] - outer[axis] - size[axis] - gap)
    size[axis] = max(size[axis] + min(spare / 2, 2 * small), canvas.px(_SMALLEST_TRAY[axis]))
    wanted = max(size[1 - axis], outer[1 - axis], canvas.px((400, 700)[axis]))
    size[1 - axis] = min(room[1 - axis], wanted)
    gap += min(2 * gap, max(0, int(room[axis] - outer[axis] - size[axis] - gap) // 3))
    board_centre, tray_centre = Vector2(area.center), Vector2(area.center)
    board_centre[axis] -= (size[axis] + gap) / 2
    tray_centre[axis] += (outer[axis] + gap) / 2
    view.place(board_centre, cell)
    packed = _airiest(groups, (size - (pad, pad)).elementwise() / unit, packed)
    corner = tray_centre - Vector2(packed.size).elementwise() * unit / 2
    centres = [corner + Vector2(centre).elementwise() * unit for centre in packed.centres]
    place = Rect(centres[-1] - 2 * unit, 4 * unit) if preview else None
    homes = dict(zip(pieces.by_name, centres, strict=False))
    return TrayLayout(Rect(tray_centre - size / 2, size), homes, small, place)


def _packs(groups: tuple[Group, ...], gap: int) -> Iterator[Pack]:
    """From one column to one row."""
    widths = [width_of(group, gap) for group in groups] or [FINE]
    width = max(widths)
    while width < min(1.1 * (sum(widths) + gap * len(widths)), max(widths) + _WIDEST):
        yield pack(groups, width, gap)
        width += 1 + width // 12


def _best(
    canvas: Canvas, room: Vector2, view: View, groups: tuple[Group, ...], share: float
) -> _Plan:
    """The tray's cells are `share` of the board's, or more where that would be hard to read."""
    board, pad, readable = view.size, 2 * canvas.px(t.WIDE), canvas.px(_READABLE_CELL)
    plans = []
    for axis, packed in product((0, 1), _packs(groups, 1)):
        tray, along = Vector2(packed.size), room[axis]
        along -= canvas.px(t.WIDE)
        most = min(
            (room[1 - axis] - pad) / tray[1 - axis], (_MOST_OF_THE_ROOM * along - pad) / tray[axis]
        )
        cell = min(
            canvas.px(_LARGEST_CELL * (2 - view.rigid)),
            room[1 - axis] / board[1 - axis],
            (along - canvas.px(_SMALLEST_TRAY[axis])) / board[axis],
        )
        shared = min(cell, most / share, (along - pad) / (board[axis] + share * tray[axis]))
        small = min(most, max(share * shared, readable))
        cell = min(cell, small / share, (along - pad - small * tray[axis]) / board[axis])
        roomy = min(most, (along - pad - int(cell) * board[axis]) / tray[axis])
        small = min(roomy, max(small, min(cell, 1.3 * share * cell)))
        plans.append(_Plan(max(2, int(cell)), max(2, int(small)), axis, packed))
    return max(
        plans, key=lambda p: (min(p.small, readable), p.cell * p.small**0.3, -p.packed.size[p.axis])
    )


def _airiest(groups: tuple[Group, ...], room: Vector2, tight: Pack) -> Pack:
    """With the widest gaps that fit, in the shape that is most like the room's."""
    for gap in (3, 2, 1):
        fitting = (p for p in _packs(groups, gap) if p.size[0] <= room.x and p.size[1] <= room.y)
        if best := max(
            fitting, key=lambda p: min(room.x / p.size[0], room.y / p.size[1]), default=None
        ):
            return best
    return tight
