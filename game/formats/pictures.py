"""Scenes as text that reads back in, and as SVG."""

import string
import textwrap
from collections.abc import Collection
from itertools import chain, count
from math import ceil
from typing import Any

from game.geometry.boards import BLOCKED, FREE, Board
from game.geometry.colours import PLAIN
from game.geometry.lattices import Cell
from game.geometry.outlines import borders
from game.geometry.surfaces import Cutting, Sectors
from game.puzzles.protocol import Puzzle
from game.puzzles.scene import DrawnLine, Scene

_PAGE_WIDTH = 78


def picture(scene: Scene) -> list[str]:
    """A letter for each covered cell: its figure's own, unless a neighbour has taken it."""
    board, marks = scene.board, dict[Cell, str]()
    for figure in sorted(
        scene.figures, key=lambda f: (len(f.placement.piece), min(f.placement.cells))
    ):
        cells = figure.placement.cells
        taken = {marks.get(other) for cell in cells for other in board.neighbours(cell)}
        choices = chain(figure.letters, string.ascii_letters, map(chr, count(0x100)))
        marks |= dict.fromkeys(cells, next(x for x in choices if x not in taken and x.isalpha()))
    marks |= _dot_letters(scene)
    return board.picture(marks | {c.cell: c.letter for c in scene.counters if c.letter})


def _dot_letters(scene: Scene) -> dict[Cell, str]:
    letters = chain(string.ascii_uppercase, string.ascii_lowercase, map(chr, count(0x100)))
    return dict(zip(sorted({dot for ends in scene.edges for dot in ends}), letters, strict=False))


def _edge_list(scene: Scene) -> list[str]:
    letters = _dot_letters(scene)
    text = " ".join(f"{letters[a]}-{letters[b]}" for a, b in scene.edges)
    return textwrap.wrap(text, _PAGE_WIDTH, break_on_hyphens=False)


def board_text(puzzle: Puzzle[Any, Any], state: Any) -> str:
    return "\n".join(picture(puzzle.scene(state)))


def position_text(puzzle: Puzzle[Any, Any], state: Any, colour: bool = False) -> str:
    """For people. Colours and bands follow in a second picture; a morph shows each of its steps."""
    story = puzzle.story(state)
    frames = [*map(_coloured if colour else picture, story)]
    across = max(1, _PAGE_WIDTH // (puzzle.board.surface.columns * (1 + colour) + 2))
    strips = (zip(*frames[n : n + across], strict=True) for n in range(0, len(frames), across))
    blocks = [[*map("  ".join, strip)] for strip in strips]
    blocks += [scene.board.picture(dict(scene.key)) for scene in story if scene.key is not None]
    blocks += [_edge_list(scene) for scene in story if scene.edges]
    return "\n\n".join(map("\n".join, blocks))


def _coloured(scene: Scene) -> list[str]:
    """For a terminal, two columns to a cell."""
    colours = scene.colours

    def paint(cell: Cell, mark: str) -> str:
        if mark in (FREE, BLOCKED):
            return f"\x1b[2m{mark} \x1b[0m"
        red, green, blue = (round(max(0, part - 55) / 40) for part in colours.get(cell, PLAIN))
        return f"\x1b[38;5;16;48;5;{16 + 36 * red + 6 * green + blue}m{mark} \x1b[0m"

    return [
        "".join(paint((row, column), mark) for column, mark in enumerate(line))
        for row, line in enumerate(picture(scene))
    ]


def scene_svg(scene: Scene) -> str:
    board, rows, columns = scene.board, scene.board.surface.rows, scene.board.surface.columns
    left, width = 0.0, columns * board.lattice.form.aspect + (board.lattice.sides > 4)
    if isinstance(board.surface, Cutting):
        xs, ys = zip(
            *(point for x in board.free for point in board.surface.corners(x)), strict=True
        )
        left, width, rows = min(xs), max(xs) - min(xs), ceil(max(ys))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{48 * (width + 1):g}" '
        f'height="{48 * (rows + 1)}" viewBox="{left - 0.5:g} -0.5 {width + 1:g} {rows + 1}">',
        f'<path d="{_path(board, board.free, -0.12)}" fill="#ddd5c6" fill-rule="evenodd"/>',
    ]
    parts += map(_line, scene.lines)
    for placement, style, *_ in scene.figures:
        colour = "#{:02x}{:02x}{:02x}".format(*style.colour)
        parts.append(
            f'<path d="{_path(board, placement.cells, 0.13)}" fill="{colour}" fill-rule="evenodd" '
            f'stroke="{colour}" stroke-width="0.2" stroke-linejoin="round">'
            f"<title>{placement.piece}</title></path>"
        )
    for (y, x), number, _, dark, _ in scene.counters:
        face, ink = ("#33303a", "#fff") if dark else ("#fff", "#33303a")
        parts.append(
            f'<circle cx="{x + 0.5}" cy="{y + 0.5}" r="0.3" fill="{face}"/><text x="{x + 0.5}" '
            f'y="{y + 0.64}" font-size="0.4" text-anchor="middle" fill="{ink}">{number}</text>'
        )
    return "\n".join([*parts, "</svg>\n"])


def _line(line: DrawnLine) -> str:
    ((x, y), *rest), ink = line.points, "#968b82" if line.faint else "#33303a"
    if not rest:
        return f'<circle cx="{x:g}" cy="{y:g}" r="{line.width / 2:g}" fill="{ink}"/>'
    course = " ".join(f"{x:g},{y:g}" for x, y in line.points)
    return (
        f'<path d="M{course}" fill="none" stroke="{ink}" stroke-width="{line.width:g}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _path(board: Board, cells: Collection[Cell], inset: float) -> str:
    squares = isinstance(board.surface, Sectors)  # these are shown side by side
    corners = board.lattice.corners if squares else board.surface.corners
    loops = borders(
        ([board.lattice.form.apply(point) for point in corners(x)] for x in cells), inset
    )
    return " ".join("M" + " ".join(f"{x:g},{y:g}" for x, y in loop) + "Z" for loop in loops)
