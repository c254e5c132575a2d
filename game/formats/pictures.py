"""Pictures of scenes: as text that can be read back in, as text for people, and as SVG."""

import string
import textwrap
from collections.abc import Collection, Iterator
from itertools import chain, count
from math import ceil
from typing import Any

from game.formats.solid_art import scene_drawing
from game.formats.solid_svg import drawing_svg
from game.geometry.boards import BLOCKED, FREE, Board
from game.geometry.colours import PLAIN, RGB
from game.geometry.lattices import Cell, cube
from game.geometry.outlines import borders
from game.geometry.solid_pictures import split_layers, titled
from game.geometry.surfaces import Cutting, Sectors, Solid
from game.puzzles.protocol import Puzzle
from game.puzzles.scene import DrawnLine, Figure, Label, PlacedCounter, Scene

_PAGE_WIDTH = 78  # characters
_BETWEEN_FRAMES = "  "

# A terminal's escape codes.
_DIM = "\x1b[2m"
_BLACK_ON_COLOUR = "\x1b[38;5;16;48;5;{colour}m"
_RESET = "\x1b[0m"

_SVG_CELL = 48  # pixels
_SVG_BOARD = "#ddd5c6"
_SVG_INK = "#33303a"
_SVG_FAINT_INK = "#968b82"
_SVG_WHITE = "#fff"


def picture(scene: Scene) -> list[str]:
    """Return a scene as rows of text, with a letter on each covered cell.

    A figure gets its own letter, unless a neighbour has that already. Pieces with one-letter
    names choose first. A solid's pieces show in several layers, so while the alphabet lasts, no
    two of them share a letter.
    """

    def choosing_order(figure: Figure) -> tuple[int, Cell]:
        return len(figure.placement.piece), min(figure.placement.cells)

    board = scene.board
    marks: dict[Cell, str] = {}
    for figure in sorted(scene.figures, key=choosing_order):
        cells = figure.placement.cells
        taken = {marks.get(other) for cell in cells for other in board.neighbours(cell)}
        if board.lattice.is_solid and len(scene.figures) <= len(string.ascii_letters):
            taken = set(marks.values())
        choices = chain(figure.letters, string.ascii_letters, _characters_beyond_ascii())
        letter = next(choice for choice in choices if choice not in taken and choice.isalpha())
        marks |= dict.fromkeys(cells, letter)
    marks |= _dot_letters(scene)
    marks |= {counter.cell: counter.letter for counter in scene.counters if counter.letter}
    return board.picture(marks)


def board_text(puzzle: Puzzle[Any, Any], state: Any) -> str:
    """Return a position as one text picture, which can be read back in."""
    return "\n".join(picture(puzzle.scene(state)))


def position_text(puzzle: Puzzle[Any, Any], state: Any, colour: bool = False) -> str:
    """Return a position as text for people, with a terminal's colour codes if `colour` is set.

    The steps of a morph stand side by side. What letters cannot show follows below: a second
    picture for colours or strata, and a list of a graph's edges.
    """
    story = puzzle.story(state)
    if colour:
        frames = [_coloured_picture(scene) for scene in story]
        frame_width = 2 * puzzle.board.surface.columns
    else:
        frames = [picture(scene) for scene in story]
        frame_width = puzzle.board.surface.columns
    across = max(1, _PAGE_WIDTH // (frame_width + len(_BETWEEN_FRAMES)))
    blocks = []
    for first in range(0, len(frames), across):
        rows = zip(*frames[first : first + across], strict=True)
        blocks.append([_BETWEEN_FRAMES.join(row) for row in rows])
    blocks += [scene.board.picture(dict(scene.key)) for scene in story if scene.key is not None]
    blocks += [_edge_list(scene) for scene in story if scene.edges]
    return "\n\n".join("\n".join(block) for block in blocks)


def _characters_beyond_ascii() -> Iterator[str]:
    """Yield further marks, for a picture that uses up the alphabet."""
    return map(chr, count(0x100))


def _dot_letters(scene: Scene) -> dict[Cell, str]:
    """Name the cells that a graph's edges join A, B, C, … in reading order."""
    dots = sorted({dot for ends in scene.edges for dot in ends})
    letters = chain(string.ascii_uppercase, string.ascii_lowercase, _characters_beyond_ascii())
    return dict(zip(dots, letters, strict=False))


def _edge_list(scene: Scene) -> list[str]:
    """Return a graph's edges as lines of text, such as "A-B A-C"."""
    letters = _dot_letters(scene)
    text = " ".join(f"{letters[start]}-{letters[end]}" for start, end in scene.edges)
    return textwrap.wrap(text, _PAGE_WIDTH, break_on_hyphens=False)


def _coloured_picture(scene: Scene) -> list[str]:
    """Return the text picture in a terminal's colours, with two characters for each cell."""
    colours = scene.colours

    def paint(cell: Cell, mark: str) -> str:
        if mark in (FREE, BLOCKED):
            style = _DIM
        else:
            style = _BLACK_ON_COLOUR.format(colour=_terminal_colour(colours.get(cell, PLAIN)))
        return f"{style}{mark} {_RESET}"

    def paint_layer(layer: int, lines: list[str]) -> list[str]:
        return [
            "".join(paint(cube(layer, row, column), mark) for column, mark in enumerate(line))
            for row, line in enumerate(lines)
        ]

    if isinstance(scene.board.surface, Solid):
        layers = split_layers("\n".join(picture(scene)))
        return titled(paint_layer(layer, lines) for layer, lines in enumerate(layers))
    return paint_layer(0, picture(scene))


def _terminal_colour(colour: RGB) -> int:
    """Return the nearest colour in the 6×6×6 cube of a 256-colour terminal, which starts at 16."""
    red, green, blue = (round(max(0, part - 55) / 40) for part in colour)
    return 16 + 36 * red + 6 * green + blue


def scene_svg(scene: Scene) -> str:
    """Return a scene as an SVG document. Its unit is one cell, and its margin half a cell."""
    board = scene.board
    if board.lattice.is_solid:
        return drawing_svg(scene_drawing(scene))
    left, width, height = _svg_extent(board)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_SVG_CELL * (width + 1):g}" '
        f'height="{_SVG_CELL * (height + 1)}" '
        f'viewBox="{left - 0.5:g} -0.5 {width + 1:g} {height + 1}">',
        f'<path d="{_svg_outline(board, board.free, -0.12)}" fill="{_SVG_BOARD}" '
        'fill-rule="evenodd"/>',
    ]
    parts += [_svg_label(board, label) for label in scene.labels]
    parts += [_svg_line(line) for line in scene.lines]
    parts += [_svg_figure(board, figure) for figure in scene.figures]
    parts += [_svg_counter(counter) for counter in scene.counters]
    return "\n".join([*parts, "</svg>\n"])


def _svg_extent(board: Board) -> tuple[float, float, int]:
    """Return the left edge, the width and the height of a board's picture, in cells."""
    surface = board.surface
    if isinstance(surface, Cutting):
        xs, ys = zip(
            *(point for cell in board.free for point in surface.corners(cell)), strict=True
        )
        return min(xs), max(xs) - min(xs), ceil(max(ys))
    width = surface.columns * board.lattice.form.aspect
    if board.lattice.sides > 4:  # triangles stick out at the end of a row
        width += 1
    return 0.0, width, surface.rows


def _svg_figure(board: Board, figure: Figure) -> str:
    """Return a figure's element. It is drawn too small, with a thick pen for round corners."""
    colour = "#{:02x}{:02x}{:02x}".format(*figure.style.colour)
    outline = _svg_outline(board, figure.placement.cells, 0.13)
    return (
        f'<path d="{outline}" fill="{colour}" fill-rule="evenodd" '
        f'stroke="{colour}" stroke-width="0.2" stroke-linejoin="round">'
        f"<title>{figure.placement.piece}</title></path>"
    )


def _svg_counter(counter: PlacedCounter) -> str:
    y, x = counter.cell
    face = _SVG_INK if counter.dark else _SVG_WHITE
    ink = _SVG_WHITE if counter.dark else _SVG_INK
    return (
        f'<circle cx="{x + 0.5}" cy="{y + 0.5}" r="0.3" fill="{face}"/><text x="{x + 0.5}" '
        f'y="{y + 0.64}" font-size="0.4" text-anchor="middle" fill="{ink}">{counter.number}</text>'
    )


def _svg_label(board: Board, label: Label) -> str:
    """Return a label's element. One that is to be left showing stands on a dark disc."""
    y, x = label.cell
    disc = ""
    ink = _SVG_INK
    if label.cell not in board.free:
        disc = f'<circle cx="{x + 0.5}" cy="{y + 0.5}" r="0.42" fill="{_SVG_INK}"/>'
        ink = _SVG_WHITE
    return (
        f'{disc}<text x="{x + 0.5}" y="{y + 0.61}" font-size="0.32" font-family="sans-serif" '
        f'text-anchor="middle" fill="{ink}">{label.text}</text>'
    )


def _svg_line(line: DrawnLine) -> str:
    """Return a line's element, which is a dot if the line has only one point."""
    ink = _SVG_FAINT_INK if line.faint else _SVG_INK
    if len(line.points) == 1:
        x, y = line.points[0]
        return f'<circle cx="{x:g}" cy="{y:g}" r="{line.width / 2:g}" fill="{ink}"/>'
    points = " ".join(f"{x:g},{y:g}" for x, y in line.points)
    return (
        f'<path d="M{points}" fill="none" stroke="{ink}" stroke-width="{line.width:g}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _svg_outline(board: Board, cells: Collection[Cell], inset: float) -> str:
    """Return the path data of the border round some cells, moved inwards by `inset` cells."""
    # A rhombic board's sectors are shown side by side, as squares.
    corners = board.lattice.corners if isinstance(board.surface, Sectors) else board.surface.corners
    polygons = ([board.lattice.form.apply(point) for point in corners(cell)] for cell in cells)
    return " ".join(
        "M" + " ".join(f"{x:g},{y:g}" for x, y in loop) + "Z" for loop in borders(polygons, inset)
    )
