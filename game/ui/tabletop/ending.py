"""The card that takes the tray's place when a game is over."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.tabletop.painting import paint_preview
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Align, Canvas, Command
from game.ui.toolkit.primitives import disc

# Sizes in the canvas's units.
_HEIGHT_ABOVE_BUTTONS = 180
_HEIGHT_PER_BUTTON = 54
_SPARE_HEIGHT = 10
_WIDTH_PER_BUTTON = 150


class Ending(NamedTuple):
    """What the card at the end of a game says, and the buttons that it offers."""

    icon: str
    headline: str
    detail: str
    commands: Sequence[Command]


class _EndingLayout(NamedTuple):
    """Where the parts of the card go."""

    badge: Rect
    preview: Rect
    """The place for a picture of a glued surface, which is shown instead of the badge."""

    headline: Rect
    detail: Rect
    buttons: list[Rect]
    align: Align


def paint_ending(
    canvas: Canvas, tabletop: Tabletop, ending: Ending, area: Rect | None = None
) -> None:
    """Paint the card in `area`, or else on the tray: as a column if there is room, or as a row."""
    theme = canvas.theme
    tray = area or tabletop.layout.tray
    count = len(ending.commands)
    if tray.height >= canvas.px(_column_height(count) + _SPARE_HEIGHT):
        layout = _as_column(canvas, tray, count)
    else:
        layout = _as_row(canvas, tray, count)
    if tabletop.preview_grid:
        paint_preview(tabletop, canvas, layout.preview)
    else:
        colour = theme.gold if ending.icon == "star" else theme.accent
        canvas.blit(disc(canvas.px(58), colour), layout.badge.center)
        canvas.icon(ending.icon, layout.badge.center, theme.card, size=32)
    canvas.text(ending.headline, layout.headline, t.TITLE, align=layout.align, bold=True)
    canvas.text(ending.detail, layout.detail, t.BODY - 1, theme.soft_ink, layout.align)
    for rect, command in zip(layout.buttons, ending.commands, strict=True):
        canvas.button(rect, command)


def _column_height(button_count: int) -> int:
    return _HEIGHT_ABOVE_BUTTONS + _HEIGHT_PER_BUTTON * button_count


def _as_column(canvas: Canvas, tray: Rect, button_count: int) -> _EndingLayout:
    """Stack the badge, the words and the buttons from top to bottom."""
    rest = canvas.centred(canvas.inset(tray, t.WIDE), 300, _column_height(button_count))
    badge = canvas.cut(rest, "top", 60, t.TIGHT)
    headline = canvas.cut(rest, "top", 42)
    detail = canvas.cut(rest, "top", 66, t.GAP)
    buttons = [canvas.cut(rest, "top", t.BUTTON_HEIGHT, t.GAP) for _ in range(button_count)]
    above_words = Rect(tray.x, tray.y, tray.width, badge.bottom - tray.y)
    preview = canvas.inset(above_words, t.GAP)
    return _EndingLayout(badge, preview, headline, detail, buttons, "centre")


def _as_row(canvas: Canvas, tray: Rect, button_count: int) -> _EndingLayout:
    """Put the badge on the left, the words in the middle and the buttons on the right."""
    rest = canvas.centred(canvas.inset(tray, t.MARGIN, t.GAP), 860, 96)
    button_row = canvas.cut(rest, "right", _WIDTH_PER_BUTTON * button_count, t.WIDE)
    buttons = canvas.columns(canvas.inset(button_row, 0, 25), button_count)
    badge = canvas.cut(rest, "left", 104, t.GAP)
    headline = canvas.cut(rest, "top", 44)
    return _EndingLayout(badge, badge, headline, rest, buttons, "left")
