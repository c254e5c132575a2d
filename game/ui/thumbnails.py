"""Small pictures of levels and solutions, and exported ones."""

import io
from collections.abc import Hashable, Iterable
from functools import lru_cache
from itertools import islice
from math import ceil, sqrt
from typing import Any, cast

import pygame
from pygame import Rect, Surface, Vector2

from game.errors import BadInput, IllegalMove
from game.formats.level_file import Level
from game.geometry.placements import Placement, placements
from game.play.guide import after
from game.play.progress import Record
from game.puzzles.coloured import Coloured
from game.puzzles.cover import Covering
from game.puzzles.placing import Placing
from game.puzzles.protocol import Puzzle
from game.puzzles.shifting import Shifting
from game.puzzles.strata import Strata
from game.ui import theme as t
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.figures import draw_figures
from game.ui.shapes import blank
from game.ui.views import view_of

_EXPORT_PIXELS = 2400
_SAMPLE_TRIES = 60


@cached
def position_sprite(
    puzzle: Puzzle[Any, Any],
    state: Hashable,
    box: tuple[int, int],
    largest: int,
    theme: t.Theme,
    letters: bool = False,
) -> Surface:
    """A board with a position on it, as large as fits a box."""
    view = view_of(puzzle.board, puzzle.pieces.oblong, margins=False)
    room = view.size + Vector2(0.5 if view.slides else 0.1)
    cell = max(1, min(largest, int(min(box[0] / room.x, box[1] / room.y))))
    sprite = blank((room.x * cell, room.y * cell), theme.frame)
    view.place(Vector2(sprite.get_size()) / 2, cell)
    view.paint_under(sprite, theme)
    draw_figures(sprite, view, puzzle, state, letters)
    view.paint_over(sprite, theme)
    return sprite


def paint_position(
    canvas: Canvas,
    rect: Rect,
    puzzle: Puzzle[Any, Any],
    state: Hashable,
    largest: float = 200,
    theme: t.Theme | None = None,
) -> None:
    sprite = position_sprite(puzzle, state, rect.size, canvas.px(largest), theme or canvas.theme)
    canvas.blit(sprite, rect.center)


def paint_level(
    canvas: Canvas, rect: Rect, level: Level, record: Record | None = None, largest: float = 22
) -> None:
    """A level's board: with the player's solution if there is one, else as it starts."""
    try:
        puzzle = level.puzzle
    except BadInput:
        canvas.text("Broken level", rect, t.SMALL, canvas.theme.bad, "centre")
        return
    theme, state = canvas.theme, (record and _own_solution(puzzle, record)) or puzzle.start()
    bare = not state
    tinted = theme._replace(
        cell=t.mix(theme.card, theme.accent, 0.26), frame=t.mix(theme.card, theme.accent, 0.62)
    )
    paint_position(
        canvas, rect, puzzle, state or _sample(puzzle), largest, tinted if bare else theme
    )


@lru_cache(maxsize=256)
def _sample(puzzle: Puzzle[Any, Any]) -> Hashable:
    """A sound beginning, to tell apart the levels that start as a bare rectangle."""
    board, state = puzzle.board, puzzle.start()

    def extended(parts: Iterable[frozenset[Any]]) -> Any:
        tries = (state | part for part in islice(parts, _SAMPLE_TRIES))
        sound = (x for x in tries if not puzzle.faults(x) and not puzzle.status(x).finished)
        return next(sound, state)

    if isinstance(puzzle, Covering):
        top, left = board.surface.rows // 2 - 1, board.surface.columns // 2 - 2
        for piece in [*puzzle.pieces][-2:]:
            state = extended([board.free & {(top + r, left + c) for r, c in piece.shape}])
    if isinstance(puzzle, Coloured | Strata):
        for piece in [*puzzle.pieces][-3:]:
            found = placements(board, piece, puzzle.empty_cells(state))
            state = extended(
                frozenset([p._replace(colour=colour)]) for p in found for colour in puzzle.palette
            )
    return cast(Hashable, state)


@lru_cache(maxsize=256)
def _own_solution(puzzle: Puzzle[Any, Any], record: Record) -> Hashable:
    if record.finds and isinstance(puzzle, Placing):
        return read_solution(puzzle, record.finds[-1])
    try:
        moves = map(puzzle.parse_move, record.best.moves if record.best else ())
        state: Hashable = after(puzzle, puzzle.start(), moves)
    except (BadInput, IllegalMove):
        return None
    return state


@lru_cache(maxsize=256)
def read_solution(puzzle: Placing, picture: str) -> tuple[Placement, ...]:
    """The pieces of a stored picture; none if it is not a picture of this level."""
    try:
        return puzzle.read_picture(picture)
    except BadInput:
        return ()


def png_bytes(puzzle: Puzzle[Any, Any], state: Any) -> bytes:
    """A picture on a clear background; of a morph, each step. It needs no display."""
    pygame.font.init()
    film = isinstance(puzzle, Shifting)
    states = [state[: n + 1] for n in range(len(state))] if film else [state]
    box, across = (_EXPORT_PIXELS, _EXPORT_PIXELS), ceil(sqrt(len(states)))
    frames = [position_sprite(puzzle, each, box, 80, t.LIGHT, True) for each in states]
    step = Vector2(frames[0].get_size()) + Vector2(24 * film)
    sprite = blank((step.x * across, step.y * ceil(len(frames) / across)), t.LIGHT.frame)
    sprite.blits([(f, (n % across * step.x, n // across * step.y)) for n, f in enumerate(frames)])
    pygame.image.save(sprite, buffer := io.BytesIO(), "png")
    return buffer.getvalue()
