"""Paint the player's marks on the board: pins, pencil and notes."""

from collections import defaultdict
from math import ceil, sqrt

import pygame
from pygame import Rect, Vector2

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.play.marks import Marks, Note
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.lettering import lettering
from game.ui.toolkit.primitives import disc

_BADGE_SHARE = 0.56
"""The width of a pin's or a pencil's badge, in cells."""


def paint_marks(tabletop: Tabletop, canvas: Canvas, marks: Marks) -> None:
    """Paint the marks over the board: those of the pieces at rest, and of the empty squares."""
    flying = {flight.key for flight in tabletop.flights}
    resting = tabletop.placed - {tabletop.lifted, *flying}
    for piece in resting:
        _paint_piece_mark(tabletop, canvas, piece, marks)
    empty = tabletop.puzzle.empty_cells(resting)
    names = tabletop.puzzle.pieces.by_name
    notes = [note for note in marks.notes if note.cell in empty and note.piece in names]
    _paint_notes(tabletop, canvas, notes)


def _paint_piece_mark(tabletop: Tabletop, canvas: Canvas, piece: Placement, marks: Marks) -> None:
    """Paint a pin on a placed piece, or a pencil and its outline, if it is marked so."""
    if marks.is_pencilled(piece):
        tabletop.draw(canvas.surface, piece, tabletop.outline(t.LIGHT.soft_ink, width=0.035))
        _paint_badge(tabletop, canvas, piece, "pencil")
    elif marks.is_pinned(piece):
        _paint_badge(tabletop, canvas, piece, "pin")


def _paint_notes(tabletop: Tabletop, canvas: Canvas, shown: list[Note]) -> None:
    """Paint the notes of each square in a small grid."""
    by_cell: defaultdict[Cell, list[Note]] = defaultdict(list)
    for note in sorted(shown, key=lambda note: note.piece):
        by_cell[note.cell].append(note)
    for cell, notes in by_cell.items():
        columns = max(2, ceil(sqrt(len(notes))))
        rows = ceil(len(notes) / columns)
        step = 0.88 * tabletop.view.cell / columns
        middle = Vector2(min(len(notes), columns) - 1, rows - 1) / 2
        for number, note in enumerate(notes):
            row, column = divmod(number, columns)
            centre = tabletop.view.cell_rect(cell).center + (Vector2(column, row) - middle) * step
            paint_note(tabletop, canvas, note, centre, round(step))


def paint_note(tabletop: Tabletop, canvas: Canvas, note: Note, centre: Vector2, size: int) -> None:
    """Paint one note, `size` pixels wide: a letter on its piece's colour, or one struck through."""
    theme = canvas.theme
    type_size = max(5, round(size * 0.72 / sqrt(len(note.piece))))
    if note.crossed:
        canvas.blit(lettering(note.piece, type_size, True, theme.soft_ink), centre)
        box = Rect(0, 0, 0.62 * size, 0.62 * size)
        box.center = round(centre.x), round(centre.y)
        pygame.draw.line(canvas.surface, theme.bad, box.bottomleft, box.topright, 1 + size // 14)
    else:
        colour = t.mix(tabletop.puzzle.style(note.piece).colour, t.WHITE, 0.5)
        canvas.blit(disc(max(2, size - 1), colour), centre)
        canvas.blit(lettering(note.piece, type_size, True, t.LIGHT.ink), centre)


def _paint_badge(tabletop: Tabletop, canvas: Canvas, piece: Placement, icon: str) -> None:
    """Paint an icon on the square at one end of a piece, away from its letter."""
    centre = tabletop.view.cell_rect(piece.pose.anchor).center
    size = max(6, round(tabletop.view.cell * _BADGE_SHARE))
    canvas.blit(disc(size, t.LIGHT.card), centre)
    canvas.icon(icon, centre, t.LIGHT.ink, 0.68 * size / canvas.scale)
