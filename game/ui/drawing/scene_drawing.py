"""Drawing a scene on a view."""

from pygame import Surface, Vector2

from game.geometry.colours import PLAIN, RGB
from game.puzzles.scene import PlacedCounter, Scene, Style
from game.ui.drawing.line_drawing import draw_lines
from game.ui.drawing.sprites import ink_on, piece_sprite
from game.ui.drawing.views.flat import Look, View
from game.ui.drawing.views.sites import draw_piece
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.icons import icon
from game.ui.toolkit.lettering import lettering
from game.ui.toolkit.primitives import blank, blit_centred, disc


def solid(cell: int, style: Style) -> Look:
    return lambda shape, bend: piece_sprite(shape, cell, style, bend)


def draw_scene(surface: Surface, view: View, scene: Scene, theme: t.Theme, letters: bool) -> None:
    draw_lines(surface, view, scene.lines, theme)
    for placement, style, _, piece in scene.figures:
        look = solid(view.cell, style.lettered(letters))
        if piece:
            draw_piece(surface, view, piece, placement, look)
        else:
            view.draw_cells(surface, placement.cells, look)
    colours = scene.colours if scene.counters or scene.notes else {}
    for counter in scene.counters:
        face = counter_sprite(counter, view.cell, colours.get(counter.cell, PLAIN))
        blit_centred(surface, face, Vector2(view.cell_rect(counter.cell).center))
    for cell, text in scene.notes:
        ink = ink_on(colours[cell]) if cell in colours else theme.soft_ink
        note = lettering(text, round(view.cell * 0.17), True, ink)
        blit_centred(surface, note, view.cell_rect(cell).topleft + Vector2(view.cell * 0.18))


def counter_sprite(counter: PlacedCounter, cell: int, under: RGB) -> Surface:
    if counter.icon:
        return _chessman(counter.icon, cell, counter.dark)
    return lettering(counter.number, round(cell * 0.42), True, ink_on(under))


@cached
def _chessman(name: str, cell: int, dark: bool) -> Surface:
    colours: tuple[RGB, RGB] = (t.WHITE, t.LIGHT.ink)
    face, ink = colours[::-1] if dark else colours
    size, sprite = max(3, round(cell * 0.74)), blank((cell, cell), ink)
    for angle in range(0, 360, 30):  # the rim is the same icon, a little way off in each direction
        aside = Vector2(max(1, cell * 0.028), 0).rotate(angle)
        blit_centred(sprite, icon(name, size, ink), Vector2(cell / 2) + aside)
    blit_centred(sprite, icon(name, size, face), Vector2(cell / 2))
    blit_centred(sprite, disc(max(1, cell // 16), ink), Vector2(0.45, 0.39) * cell)
    return sprite
