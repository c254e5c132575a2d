"""The minus and plus buttons that change a number in the workshop."""

from collections.abc import Callable

from pygame import Rect

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command


def paint_step_buttons(
    canvas: Canvas, box: Rect, key: str, step_by: Callable[[int], Action | None]
) -> None:
    """Cut a button off each end of `box`. `step_by` gives their actions, for -1 and for 1."""
    for step, side, icon in ((-1, "left", "minus"), (1, "right", "plus")):
        command = Command((key, step), "", icon, step_by(step))
        canvas.button(canvas.cut(box, side, 38), command, t.SMALL - 2)
