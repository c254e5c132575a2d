"""Drawing a slide over the position, and the buttons and keys that step through slides."""

from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.play.slideshow import Slideshow
from game.puzzles.slides import Slide
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.primitives import disc

_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_w: 1}


def paint_slide(tabletop: Tabletop, canvas: Canvas, slide: Slide) -> None:
    """A piece that is only supposed to be there is pale, inside a line of its own colour."""
    view, surface, theme = tabletop.view, canvas.surface, canvas.theme
    for region in slide.regions:
        view.draw_cells(surface, region, tabletop.outline(theme.accent, 46, 0.05))
    for placement in slide.trial:
        colour = tabletop.puzzle.style(placement).colour
        pale = tabletop.solid(placement, view.cell, t.mix(colour, t.WHITE, 0.5))
        tabletop.draw(surface, placement, pale)
        tabletop.draw(surface, placement, tabletop.outline(t.mix(colour, t.BLACK, 0.25), 0, 0.07))
    for cell, text in slide.labels:
        size = max(canvas.px(15), round(view.cell * (0.4 + 0.1 * min(3, len(text)))))
        badge = canvas.blit(disc(size, theme.accent), view.cell_rect(cell).center)
        points = size / canvas.scale * (0.66 if len(text) == 1 else 0.46)
        canvas.text(text, badge, points, theme.on_accent, "centre", True)


def paint_slide_buttons(canvas: Canvas, bar: Rect, show: Slideshow, close: Action) -> None:
    slide, bar = show.slide, canvas.centred(bar, 780, t.BUTTON_HEIGHT)
    canvas.button(canvas.cut(bar, "left", 130, t.GAP), Command("close", "Close", "cross", close))
    count = f"{show.at + 1} of {len(show.slides)}"
    canvas.text(count, canvas.cut(bar, "left", 110, t.GAP), t.BODY, canvas.theme.soft_ink, "centre")
    earlier = Command("earlier", "Earlier", "back", partial(show.move, -1) if show.at else None)
    canvas.button(canvas.cut(bar, "left", 150, t.GAP), earlier)
    onward = Command("onward", "Next", "next", partial(show.move, 1), True)
    last = onward._replace(label="Got it", icon="check", action=close)
    canvas.button(canvas.cut(bar, "left", 170, t.GAP), last if show.at_end else onward)
    if slide.detail:
        canvas.button(bar, Command("more", "Show each one", "review", show.open_detail))


def steer(show: Slideshow, event: Event, close: Action) -> bool:
    """True if the event was one of the slides' keys."""
    key = event.key if event.type == pygame.KEYDOWN else None
    if key == pygame.K_ESCAPE or (key == pygame.K_w and show.at_end):
        close()
    elif key in _STEPS:
        show.move(_STEPS[key])
    return key == pygame.K_ESCAPE or key in _STEPS
