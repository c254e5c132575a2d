"""Drawing a slide over the position, and the buttons and keys that step through slides."""

from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.play.slideshow import Slideshow
from game.puzzles.slides import Slide
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.primitives import disc
from game.words import gettext, pgettext

_STEP_KEYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_w: 1}
"""How many slides each key moves by. W is the key for Why?, which opens the slides."""


def paint_slide(tabletop: Tabletop, canvas: Canvas, slide: Slide) -> None:
    """Paint a slide's regions, trial pieces and labels on the board."""
    for region in slide.regions:
        look = tabletop.outline(canvas.theme.accent, fill=46, width=0.05)
        tabletop.view.draw_cells(canvas.surface, region, look)
    for placement in slide.trial:
        _paint_trial_piece(tabletop, canvas, placement)
    for cell, text in slide.labels:
        _paint_label(tabletop, canvas, cell, text)


def _paint_trial_piece(tabletop: Tabletop, canvas: Canvas, placement: Placement) -> None:
    """Paint a piece that is only imagined: pale, inside a dark line of its own colour."""
    colour = tabletop.puzzle.style(placement).colour
    pale = tabletop.solid(placement, tabletop.view.cell, t.mix(colour, t.WHITE, 0.5))
    line = tabletop.outline(t.mix(colour, t.BLACK, 0.25), width=0.07)
    tabletop.draw(canvas.surface, placement, pale)
    tabletop.draw(canvas.surface, placement, line)


def _paint_label(tabletop: Tabletop, canvas: Canvas, cell: Cell, text: str) -> None:
    """Paint a few characters in a disc on a cell. Longer text gets a larger disc."""
    share_of_cell = 0.4 + 0.1 * min(3, len(text))
    diameter = max(canvas.px(15), round(tabletop.view.cell * share_of_cell))
    badge = canvas.blit(disc(diameter, canvas.theme.accent), tabletop.view.cell_rect(cell).center)
    text_size = diameter / canvas.scale * (0.66 if len(text) == 1 else 0.46)
    canvas.text(text, badge, text_size, canvas.theme.on_accent, "centre", bold=True)


def paint_slide_buttons(canvas: Canvas, bar: Rect, show: Slideshow, close: Action) -> None:
    """Paint the row of buttons that step through a slideshow, with the slide's number.

    Next and Got it are in the middle, and Close is at the right end. So one click too many lands
    on Turn, Flip or Why?, and never on Undo.
    """
    middle = canvas.centred(bar, 170, t.BUTTON_HEIGHT)
    before = Rect(bar.x, bar.y, middle.x - canvas.px(t.GAP) - bar.x, bar.height)
    after = before.move(bar.width - before.width, 0)

    go_back = partial(show.move, -1) if show.at > 0 else None
    earlier = Command("earlier", pgettext("slide", "Earlier"), "back", go_back)
    canvas.button(canvas.cut(before, "right", 140, t.WIDE), earlier)

    # Translators: which slide of an explanation is on show.
    count = gettext("{number} of {total}").format(number=show.at + 1, total=len(show.slides))
    canvas.text(count, before, t.BODY, canvas.theme.soft_ink, "right")

    if show.at_end:
        onward = Command("onward", gettext("Got it"), "check", close, primary=True)
    else:
        go_on = partial(show.move, 1)
        onward = Command("onward", pgettext("slide", "Next"), "next", go_on, primary=True)
    canvas.button(middle, onward)

    close_place = canvas.cut(after, "right", 124, t.MARGIN)

    if show.slide.detail:
        # Translators: a button that goes through the moves that a slide sums up.
        canvas.button(after, Command("more", gettext("Show each one"), "review", show.open_detail))
    canvas.button(close_place, Command("close", gettext("Close"), "cross", close))


def steer(show: Slideshow, event: Event, close: Action) -> bool:
    """Step through a slideshow, or close it, by key. Return whether the event was such a key."""
    if event.type != pygame.KEYDOWN:
        return False
    if event.key == pygame.K_ESCAPE or (event.key == pygame.K_w and show.at_end):
        close()
        return True
    if event.key in _STEP_KEYS:
        show.move(_STEP_KEYS[event.key])
        return True
    return False
