"""The card that takes the tray's place when a game is over."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.tabletop.painting import paint_preview
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Align, Canvas, Command
from game.ui.toolkit.primitives import disc


class Ending(NamedTuple):
    icon: str
    headline: str
    detail: str
    commands: Sequence[Command]


def paint_ending(canvas: Canvas, tabletop: Tabletop, ending: Ending) -> None:
    theme, count, tray = canvas.theme, len(ending.commands), tabletop.layout.tray
    if tray.height >= canvas.px(190 + 54 * count):
        box = canvas.centred(canvas.inset(tray, t.WIDE), 300, 180 + 54 * count)
        badge, headline = canvas.cut(box, "top", 60, t.TIGHT), canvas.cut(box, "top", 42)
        detail = canvas.cut(box, "top", 66, t.GAP)
        places = [canvas.cut(box, "top", t.BUTTON_HEIGHT, t.GAP) for _ in ending.commands]
        align: Align = "centre"
    else:
        detail = canvas.centred(canvas.inset(tray, t.MARGIN, t.GAP), 860, 96)
        row = canvas.inset(canvas.cut(detail, "right", 150 * count, t.WIDE), 0, 25)
        badge, headline = canvas.cut(detail, "left", 104, t.GAP), canvas.cut(detail, "top", 44)
        places, align = canvas.columns(row, count), "left"
    preview = (
        badge.copy() if align == "left" else Rect(tray.x, tray.y, tray.width, badge.bottom - tray.y)
    )
    if not paint_preview(tabletop, canvas, canvas.inset(preview, 0 if align == "left" else t.GAP)):
        canvas.blit(
            disc(canvas.px(58), theme.gold if ending.icon == "star" else theme.accent), badge.center
        )
        canvas.icon(ending.icon, badge.center, theme.card, 32)
    canvas.text(ending.headline, headline, t.TITLE, None, align, True)
    canvas.text(ending.detail, detail, t.BODY - 1, theme.soft_ink, align)
    for place, command in zip(places, ending.commands, strict=True):
        canvas.button(place, command)
