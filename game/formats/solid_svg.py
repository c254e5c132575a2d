"""A drawing of a solid as an SVG document."""

from html import escape

from game.formats.solid_art import (
    LABEL_HEIGHT,
    RIM_WIDTH,
    SEAM_WIDTH,
    Face,
    SolidDrawing,
    SolidLabel,
)
from game.geometry.colours import RGB

_CUBE_PIXELS = 48
_MARGIN = 0.4
_BASELINE = 0.35 * LABEL_HEIGHT
"""How far the baseline of a label lies below its middle."""


def drawing_svg(drawing: SolidDrawing) -> str:
    """Return the document. Its unit is one cube."""
    width = drawing.width + 2 * _MARGIN
    height = drawing.height + 2 * _MARGIN
    start = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_CUBE_PIXELS * width:.0f}" '
        f'height="{_CUBE_PIXELS * height:.0f}" '
        f'viewBox="{-_MARGIN} {-_MARGIN} {width:g} {height:g}" '
        f'stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" '
        f'font-size="{LABEL_HEIGHT}" text-anchor="middle">'
    )
    return "\n".join([start, *map(_face, drawing.faces), *map(_label, drawing.labels), "</svg>\n"])


def _colour(colour: RGB) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _face(face: Face) -> str:
    corners = " ".join(f"{x:.3f},{y:.3f}" for x, y in face.corners)
    rims = "".join(f"M{x1:.3f},{y1:.3f}L{x2:.3f},{y2:.3f}" for (x1, y1), (x2, y2) in face.rims)
    text = (
        f'<polygon points="{corners}" fill="{_colour(face.colour)}" '
        f'stroke="{_colour(face.seam_colour)}" stroke-width="{SEAM_WIDTH}"/>'
    )
    if rims:
        text += f'<path d="{rims}" stroke="{_colour(face.rim_colour)}" stroke-width="{RIM_WIDTH}"/>'
    return text


def _label(label: SolidLabel) -> str:
    x, y = label.centre
    place = f'x="{x:.3f}" y="{y + _BASELINE:.3f}"'
    return f'<text {place} fill="{_colour(label.colour)}">{escape(label.text)}</text>'
