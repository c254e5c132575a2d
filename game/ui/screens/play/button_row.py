"""The row of buttons at the foot of the play screen."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.screens.play.arrivals import Arrivals
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.words import pgettext

_WIDEST_BUTTON = 142
_FEWEST_PLACES = 7
"""The row is divided as if it had at least this many buttons."""

_NEW = pgettext("a button that the player has not seen before", "New")


def paint_button_row(
    canvas: Canvas, row: Rect, groups: Sequence[Sequence[Command]], arrivals: Arrivals
) -> None:
    """Paint three groups of buttons: at the left, in the middle and at the right.

    Those that have not arrived are left out. The groups keep their places, whatever the others
    hold, so a button does not move under the pointer when another appears.
    """
    left, middle, right = (
        [command for command in group if arrivals.shows(command.id)] for group in groups
    )
    places = max(_FEWEST_PLACES, len(middle) + 2 * max(len(left), len(right)))
    width = min(_WIDEST_BUTTON, (row.width / canvas.scale - 2 * t.WIDE) / places)
    areas = (
        canvas.cut(row.copy(), "left", width * len(left)),
        canvas.centred(row, width * len(middle), t.BUTTON_HEIGHT),
        canvas.cut(row.copy(), "right", width * len(right)),
    )
    for area, group in zip(areas, (left, middle, right), strict=True):
        if not group:
            continue
        for place, command in zip(canvas.columns(area, len(group)), group, strict=True):
            canvas.button(place, command)
            if arrivals.is_new(command.id):
                _paint_new_tag(canvas, place)


def _paint_new_tag(canvas: Canvas, button: Rect) -> None:
    """Paint a small label on the upper right corner of a button."""
    size = t.SMALL - 2
    width = canvas.text_width(_NEW, size, bold=True) + t.WIDE
    tag = Rect(0, 0, canvas.px(width), canvas.px(20))
    tag.midright = button.right + canvas.px(t.GAP), button.top
    canvas.box(tag, t.DARK.gold, radius=10)
    canvas.text(_NEW, tag, size, t.LIGHT.ink, "centre", bold=True)
