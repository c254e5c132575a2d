"""Painting the pieces that are not on the board, and the marks on them."""

from pygame import Rect, Surface

from game.geometry.colours import RGB
from game.geometry.lattices import STAY, Turn
from game.ui.drawing.sprites import halo_sprite, outline_sprite
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc


def paint_tray(tabletop: Tabletop, canvas: Canvas, highlights: Highlights) -> None:
    """A piece that has gone leaves its outline."""
    theme, tray, left = canvas.theme, tabletop.tray, {}
    for name in tray.stances:
        copies = tabletop.in_tray(name)
        away = sum(trial.piece == name for trial in highlights.slide.trial)
        away += any(flight.key == name for flight in tabletop.flights)
        if copies is None or copies > away:
            left[name] = copies
        elif not any(flight.key == name for flight in tabletop.flights):
            centre = tray.home(name).centre
            canvas.blit(_trace(tabletop, name, theme.edge), centre)
    for name in sorted(left, key=lambda name: name in (highlights.suggested, canvas.focus)):
        centre, cell, turn = tray.stance(name)
        if name == highlights.suggested:
            canvas.blit(halo(tabletop, name, turn, theme.gold, 0.3), centre)
        if name == canvas.focus and tabletop.lifted is None:
            canvas.blit(halo(tabletop, name, turn, theme.accent), centre)
        dim = t.mix(theme.card, theme.soft_ink, 0.22) if name in highlights.dimmed else None
        canvas.blit(tabletop.sprite(name, turn, cell, dim), centre)
    for name in tray.stances:
        corner, copies = tray.squares(name)[-1].bottomright, left.get(name, 0)
        if name in highlights.ticked:
            canvas.blit(disc(canvas.px(22), theme.good), corner)
            canvas.icon("check", corner, theme.card, 13)
        elif (copies or 0) > 1 or (copies is None and not highlights.endless):
            badge = Rect(0, 0, canvas.px(30 if copies and copies < 10 else 42), canvas.px(22))
            badge.center = corner
            canvas.box(badge, theme.edge)
            canvas.text(f"×{copies}" if copies else "any", badge, t.SMALL - 1, None, "centre", True)


def halo(tabletop: Tabletop, name: str, turn: Turn, colour: RGB, width: float = 0.16) -> Surface:
    cell = tabletop.layout.tray_cell
    width = min(0.45, width * max(1, 30 / cell))
    piece = tabletop.puzzle.pieces.by_name[name]
    return tabletop.view.loose(
        piece, turn, lambda x, bend: halo_sprite(x, cell, colour, width, bend)
    )


def _trace(tabletop: Tabletop, name: str, colour: RGB) -> Surface:
    cell, piece = tabletop.layout.tray_cell, tabletop.puzzle.pieces.by_name[name]
    width = min(0.2, max(0.03, 1.4 / cell))
    return tabletop.view.loose(
        piece, STAY, lambda x, bend: outline_sprite(x, cell, colour, 30, width, bend)
    )
