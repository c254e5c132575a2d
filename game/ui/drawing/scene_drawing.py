"""Drawing what a position shows, its lines, figures, counters and notes, on a view of the board."""

from pygame import Surface, Vector2

from game.geometry.colours import PLAIN, RGB
from game.puzzles.scene import PlacedCounter, Scene, Style
from game.ui.drawing.label_drawing import draw_labels
from game.ui.drawing.line_drawing import draw_lines
from game.ui.drawing.sprites import ink_on, piece_sprite
from game.ui.drawing.views.flat import Look, View
from game.ui.drawing.views.sites import draw_piece
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.icons import icon
from game.ui.toolkit.lettering import lettering
from game.ui.toolkit.primitives import blank, blit_centred, disc
from game.words import translate


def solid(cell: int, style: Style, finish: str = "plain") -> Look:
    """Return a function that draws any shape as a solid piece, with cells of `cell` pixels."""
    return lambda shape, bend: piece_sprite(shape, cell, style, bend, finish)


def draw_scene(
    surface: Surface, view: View, scene: Scene, theme: t.Theme, letters: bool, finish: str = "plain"
) -> None:
    """Draw a scene, but not the board under it. `letters` writes each piece's name on it."""
    draw_labels(surface, view, scene.labels, theme)
    draw_lines(surface, view, scene.lines, theme)
    for figure in scene.figures:
        look = solid(view.cell, figure.style.lettered(letters), finish)
        if figure.piece:
            draw_piece(surface, view, figure.piece, figure.placement, look)
        else:
            view.draw_cells(surface, figure.placement.cells, look)
    if not scene.counters and not scene.notes:
        return
    colours = scene.colours
    for counter in scene.counters:
        face = counter_sprite(counter, view.cell, colours.get(counter.cell, PLAIN))
        blit_centred(surface, face, Vector2(view.cell_rect(counter.cell).center))
    for cell, text in scene.notes:
        ink = ink_on(colours[cell]) if cell in colours else theme.soft_ink
        note = lettering(translate(text), round(view.cell * 0.17), True, ink)
        blit_centred(surface, note, view.cell_rect(cell).topleft + Vector2(view.cell * 0.18))


def counter_sprite(counter: PlacedCounter, cell: int, under: RGB) -> Surface:
    """Return a counter's chess piece, or else its number in an ink that shows on `under`."""
    if counter.icon:
        return _chessman(counter.icon, cell, counter.dark)
    return lettering(counter.number, round(cell * 0.42), True, ink_on(under))


@cached
def _chessman(name: str, cell: int, dark: bool) -> Surface:
    """Draw the icon `name` as a black or a white chess piece, with an outline and an eye."""
    face = t.LIGHT.ink if dark else t.WHITE
    ink = t.WHITE if dark else t.LIGHT.ink
    size = max(3, round(cell * 0.74))
    sprite = blank((cell, cell), ink)
    centre = Vector2(cell / 2)
    for angle in range(0, 360, 30):  # the outline is the same icon, a little way off on every side
        aside = Vector2(max(1, cell * 0.028), 0).rotate(angle)
        blit_centred(sprite, icon(name, size, ink), centre + aside)
    blit_centred(sprite, icon(name, size, face), centre)
    eye = disc(max(1, cell // 16), ink)
    blit_centred(sprite, eye, Vector2(0.45, 0.39) * cell)
    return sprite
