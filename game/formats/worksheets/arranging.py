"""Putting drawings side by side, under one another, and on pages."""

from collections.abc import Callable, Iterable, Sequence

from game.formats.worksheets.marks import Drawing

TOP = 0.0
MIDDLE = 0.5
BOTTOM = 1.0

_TOLERANCE = 1e-6


def column(drawings: Iterable[Drawing], gap: float = 0) -> Drawing:
    """Put drawings under one another, flush left. Those with no height are left out."""
    parts = []
    top = 0.0
    for drawing in drawings:
        if drawing.height:
            parts.append((0.0, top, drawing))
            top += drawing.height + gap
    width = max((drawing.width for _, _, drawing in parts), default=0)
    return Drawing(width, max(0, top - gap), parts=parts)


def row(drawings: Sequence[Drawing], gap: float, align: float = TOP) -> Drawing:
    """Put drawings side by side, lined up at their `TOP`, `MIDDLE` or `BOTTOM`."""
    height = max((drawing.height for drawing in drawings), default=0)
    parts = []
    left = 0.0
    for drawing in drawings:
        parts.append((left, align * (height - drawing.height), drawing))
        left += drawing.width + gap
    return Drawing(max(0, left - gap), height, parts=parts)


def centred(drawing: Drawing, width: float) -> Drawing:
    """Put a drawing in the middle of a wider box."""
    return Drawing(width, drawing.height, parts=[((width - drawing.width) / 2, 0, drawing)])


def rows(
    drawings: Iterable[Drawing], width: float, gap: float, align: float = TOP
) -> list[Drawing]:
    """Put drawings, in order, into rows that are no wider than `width`."""
    groups = _groups(drawings, lambda drawing: drawing.width, width, gap)
    return [row(group, gap, align) for group in groups]


def columns(drawings: Iterable[Drawing], height: float, gap: float) -> list[Drawing]:
    """Put drawings, in order, into columns that are no taller than `height`: one for a page."""
    groups = _groups(drawings, lambda drawing: drawing.height, height, gap)
    return [column(group, gap) for group in groups]


def _groups(
    drawings: Iterable[Drawing], length_of: Callable[[Drawing], float], room: float, gap: float
) -> list[list[Drawing]]:
    """Split drawings, in order, into groups whose lengths and gaps fit into `room`."""
    groups: list[list[Drawing]] = []
    used = 0.0
    for drawing in drawings:
        if not groups or used + length_of(drawing) > room + _TOLERANCE:
            groups.append([])
            used = 0.0
        groups[-1].append(drawing)
        used += length_of(drawing) + gap
    return groups
