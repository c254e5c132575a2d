"""Painting the pieces that are not on the board, and the marks on them."""

from pygame import Rect

from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.tabletop import GOLD_HALO, Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc
from game.words import pgettext


def paint_tray(tabletop: Tabletop, canvas: Canvas, highlights: Highlights) -> None:
    """Paint the tray's pieces, with their ticks and counts, and outlines of those that are gone."""
    tray = tabletop.tray
    flying = {flight.key for flight in tabletop.flights}
    on_trial = _on_trial(tabletop, highlights)
    present = []
    for name in tray.stances:
        copies = tabletop.in_tray(name)
        drawn_elsewhere = on_trial.count(name)
        if name in flying:
            drawn_elsewhere += 1
        if copies is None or copies > drawn_elsewhere:
            present.append(name)
        elif name not in flying:
            canvas.blit(tabletop.empty_place(name, canvas.theme), tray.home(name).centre)

    # The pieces that have a halo are painted last, on top.
    with_halo = (highlights.suggested, highlights.chosen, canvas.focus)
    for name in sorted(present, key=lambda name: name in with_halo):
        _paint_piece(tabletop, canvas, name, highlights)

    for name in tray.stances:
        if name in highlights.ticked:
            corner = _badge_centre(tabletop, name)
            canvas.blit(disc(canvas.px(22), canvas.theme.good), corner)
            canvas.icon("check", corner, canvas.theme.card, size=13)
        elif name in present:
            _paint_count(tabletop, canvas, name, highlights)


def _on_trial(tabletop: Tabletop, highlights: Highlights) -> list[str]:
    """Return the name of each piece that a slide borrows from the tray to draw on the board."""
    if highlights.slide.keeps_tray:
        return []
    return [each.piece for each in highlights.slide.trial if each not in tabletop.placed]


def _paint_piece(tabletop: Tabletop, canvas: Canvas, name: str, highlights: Highlights) -> None:
    """Paint one tray piece, with a halo if it is suggested or has the keyboard's focus."""
    theme = canvas.theme
    centre, cell, turn = tabletop.tray.stance(name)
    if name == highlights.suggested:
        canvas.blit(tabletop.halo(name, turn, theme.gold, width=GOLD_HALO), centre)
    if name in (canvas.focus, highlights.chosen) and tabletop.lifted is None:
        canvas.blit(tabletop.halo(name, turn, theme.accent), centre)
    grey = t.mix(theme.card, theme.soft_ink, 0.22) if name in highlights.dimmed else None
    canvas.blit(tabletop.sprite(name, turn, cell, grey), centre)


def _paint_count(tabletop: Tabletop, canvas: Canvas, name: str, highlights: Highlights) -> None:
    """Paint a badge with the number of copies of a piece that are left, if there are several."""
    copies = tabletop.in_tray(name)
    if copies is not None:
        copies -= _on_trial(tabletop, highlights).count(name)
    if copies is None and not highlights.endless:
        # Translators: a tiny badge on a piece of which there is an unlimited supply.
        text: str = pgettext("number of copies", "any")
        width = 42
    elif copies is not None and copies > 1:
        text = f"×{copies}"
        width = 30 if copies < 10 else 42
    else:
        return
    badge = Rect(0, 0, canvas.px(width), canvas.px(22))
    badge.center = _badge_centre(tabletop, name)
    canvas.box(badge, canvas.theme.edge)
    canvas.text(text, badge, t.SMALL - 1, align="centre", bold=True)


def _badge_centre(tabletop: Tabletop, name: str) -> tuple[int, int]:
    """Return where a tick or a count goes: on the corner of a tray piece's last square."""
    return tabletop.tray.squares(name)[-1].bottomright
