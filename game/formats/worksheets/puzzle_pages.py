"""The pages that a child works on: one to six puzzles, all with cells of the same size."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.formats.worksheets import solids
from game.formats.worksheets.arranging import centred, column
from game.formats.worksheets.booklet import PUZZLES_PER_PAGE, Sheet
from game.formats.worksheets.line_art import LineArt, Markup
from game.formats.worksheets.marks import Drawing, Lines
from game.formats.worksheets.paper import GAP, Paper
from game.geometry.pieces import PieceSet
from game.puzzles.scene import Scene
from game.words import joined

_SLOT_GAP = 8
_BOARD_GAP = 2.5
_CUBE = 12
_SMALLEST_DRAWN_CELL = 0.5
_SMALLEST_BOARD_HEIGHT = 10

_SMALL_CELLS = (5, 4, 3, 2.4, 1.8, 1.2, 0.8, 0.5)
"""The sizes of cell that are tried for the small pictures of a puzzle's pieces."""

_MOST_FOR_PIECES = 0.4
"""The share of a puzzle's height that those pictures may take, if they cannot be very small."""


class _TypeSizes(NamedTuple):
    title: float
    task: float
    rule: float


_TYPE_SIZES = {
    1: _TypeSizes(18, 12, 10),
    2: _TypeSizes(15, 11, 9),
    4: _TypeSizes(12, 9.5, 8),
    6: _TypeSizes(11, 9, 8),
}
"""The usual sizes for each number of puzzles on a page."""

_SMALL_TYPE = _TypeSizes(11, 9, 8)
"""The sizes that are used where the usual ones leave too little room for a board."""


class _Grid(NamedTuple):
    """A way to share a page among puzzles."""

    across: int
    down: int
    turned: bool = False
    sizes: _TypeSizes = _SMALL_TYPE


_GRIDS = {
    1: (_Grid(1, 1), _Grid(1, 1, True)),
    2: (_Grid(1, 2), _Grid(2, 1, True), _Grid(1, 2, True)),
    4: (_Grid(2, 2), _Grid(2, 2, True), _Grid(1, 4)),
    6: (_Grid(2, 3), _Grid(3, 2, True), _Grid(2, 3, True), _Grid(1, 6)),
}
"""The grids for each number of puzzles on a page. The first in which they fit is used."""


class _Puzzle:
    """One sheet's board, with the pieces that are not on it yet."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        puzzle = sheet.level.puzzle
        self.scene = puzzle.scene(sheet.level.position)
        self.pieces = pieces_left(sheet, self.scene)
        if self.scene.counters:  # they mark the start well enough
            self.scene = self.scene._replace(figures=())
        self.legend = puzzle.legend()
        is_solid = puzzle.board.lattice.is_solid
        self.art = None if is_solid else LineArt(puzzle.board, puzzle.pieces.form)
        """None for a solid, whose picture is not drawn to scale."""


class PuzzlePage:
    """The puzzles that share a page."""

    def __init__(self, paper: Paper, sheets: Sequence[Sheet]) -> None:
        self.sheets = sheets
        self._paper = paper
        self._puzzles = [_Puzzle(sheet) for sheet in sheets]
        places = min(count for count in PUZZLES_PER_PAGE if count >= len(sheets))
        usual = [grid._replace(sizes=_TYPE_SIZES[places]) for grid in _GRIDS[places]]
        self._grids = [*usual, *_GRIDS[places]]
        self._shared_rules: list[str] = []
        """The rules of every puzzle on a page of several. They stand once, at its top."""

        if len(sheets) > 1:
            self._shared_rules = [
                rule for rule in sheets[0].rules if all(rule in sheet.rules for sheet in sheets)
            ]

    def largest_cells(self, wanted: float) -> list[float]:
        """Return the largest cell at which each puzzle fits, on a page arranged for `wanted`."""
        return self._fitting(self._best_grid(wanted))

    def draw(self, cell: float, with_cut_outs: bool) -> Drawing:
        """Draw the page. A board that does not fit with cells of this size is drawn smaller."""
        grid = self._best_grid(cell)
        width, height = self._slot_size(grid)
        page_width, page_height = self._paper.room(grid.turned)
        rules = self._rules_at_top(grid)
        parts = [(0.0, 0.0, rules)]
        for index, puzzle in enumerate(self._puzzles):
            down, across = divmod(index, grid.across)
            left = across * (width + _SLOT_GAP)
            top = rules.height + down * (height + _SLOT_GAP)
            parts.append((left, top, self._draw_puzzle(puzzle, cell, grid, with_cut_outs)))
        dividers = []
        for across in range(1, grid.across):
            x = across * (width + _SLOT_GAP) - _SLOT_GAP / 2
            dividers.append(((x, rules.height), (x, page_height)))
        for down in range(1, grid.down):
            y = rules.height + down * (height + _SLOT_GAP) - _SLOT_GAP / 2
            dividers.append(((0.0, y), (page_width, y)))
        body = Drawing(page_width, page_height, [Lines(dividers, 0.15)], parts)
        is_to_scale = any(cell <= largest < inf for largest in self._fitting(grid))
        return self._paper.page(body, cell=cell if is_to_scale else None, turned=grid.turned)

    # Measuring.

    def _best_grid(self, cell: float) -> _Grid:
        """Return the first grid in which all fit, or else that with most room for the tightest."""
        for grid in self._grids:
            if min(self._fitting(grid)) >= cell:
                return grid
        return max(self._grids, key=lambda grid: min(self._fitting(grid)))

    def _slot_size(self, grid: _Grid) -> tuple[float, float]:
        width, height = self._paper.room(grid.turned)
        height -= self._rules_at_top(grid).height
        return (
            (width + _SLOT_GAP) / grid.across - _SLOT_GAP,
            (height + _SLOT_GAP) / grid.down - _SLOT_GAP,
        )

    def _fitting(self, grid: _Grid) -> list[float]:
        """Return the largest cell with which each puzzle fits its place in a grid."""
        width, height = self._slot_size(grid)
        sizes = []
        for puzzle in self._puzzles:
            room = self._board_height(puzzle, self._words(puzzle, grid, width), width, height)
            if room < _SMALLEST_BOARD_HEIGHT:
                sizes.append(0.0)
            else:
                sizes.append(puzzle.art.fitting(width, room) if puzzle.art else inf)
        return sizes

    def _board_height(self, puzzle: _Puzzle, words: Drawing, width: float, height: float) -> float:
        """Return the height that is left for a board, when its pieces are as small as may be."""
        smallest = [cell for cell in _SMALL_CELLS if cell < 2]
        pieces = self._largest_pieces(puzzle, smallest, width, _MOST_FOR_PIECES * height)
        return height - words.height - pieces.height - 2 * _BOARD_GAP

    # Drawing.

    def _rules_at_top(self, grid: _Grid) -> Drawing:
        width, _ = self._paper.room(grid.turned)
        rules = self._paper.text(joined(self._shared_rules), grid.sizes.task, width)
        return rules._replace(height=rules.height + _BOARD_GAP) if rules.height else rules

    def _words(self, puzzle: _Puzzle, grid: _Grid, width: float, note: str = "") -> Drawing:
        """Write a puzzle's title, its task, its own advice, and the rules that are not shared."""
        text = self._paper.text
        sheet = puzzle.sheet
        rules = [rule for rule in sheet.rules if rule not in self._shared_rules]
        return column(
            [
                text(sheet.title, grid.sizes.title, width, bold=True),
                text(sheet.task, grid.sizes.task, width, bold=True),
                text(sheet.advice, grid.sizes.task, width),
                text(joined([*rules, note]), grid.sizes.rule, width),
            ]
        )

    def _largest_pieces(
        self, puzzle: _Puzzle, cells: Sequence[float], width: float, height: float
    ) -> Drawing:
        """Draw a puzzle's pieces with the first of `cells` that fits, or else with the last."""
        paper = self._paper
        for cell in cells:
            if puzzle.legend:
                form = puzzle.sheet.level.puzzle.pieces.form
                pictures = [
                    LineArt(scene.board, form).draw(
                        paper.typesetter, scene, 2 * cell, Markup(bare=True)
                    )
                    for scene in puzzle.legend
                ]
                drawing = paper.small_rows(pictures, cell, width)
            else:
                drawing = paper.small_pieces(puzzle.pieces, cell, width)
            if drawing.width <= width and drawing.height <= height:
                break
        return drawing

    def _draw_puzzle(
        self, puzzle: _Puzzle, cell: float, grid: _Grid, with_cut_outs: bool
    ) -> Drawing:
        typesetter = self._paper.typesetter
        width, height = self._slot_size(grid)
        words = self._words(puzzle, grid, width)
        room = self._board_height(puzzle, words, width, height)
        if puzzle.art is None:
            picture = solids.puzzle_picture(puzzle.scene)
            room -= min(room / 3, 0.15 * height)  # solid pieces are hard to read when small
            cube = min(_CUBE, width / picture.width, room / picture.height)
            board = solids.draw(typesetter, picture, cube)
        else:
            if puzzle.art.fitting(width, room) < cell:
                note = self._paper.words.too_large if with_cut_outs else ""
                words = self._words(puzzle, grid, width, note)
                room = self._board_height(puzzle, words, width, height)
                cell = max(_SMALLEST_DRAWN_CELL, min(cell, puzzle.art.fitting(width, room)))
            markup = Markup(
                given=puzzle.scene.colours,
                chequered=is_chequered(puzzle.sheet),
                bare=bool(puzzle.legend),
            )
            board = puzzle.art.draw(typesetter, puzzle.scene, cell, markup)
        spare = height - words.height - board.height - 2 * _BOARD_GAP
        sizes = [size for size in _SMALL_CELLS if size <= grid.sizes.title / 3.5]
        pieces = self._largest_pieces(puzzle, sizes, width, spare + 1e-6)
        gap = _BOARD_GAP + min(GAP, (spare - pieces.height) / 2)
        return column([words, pieces, centred(board, width)], gap)


def pieces_left(sheet: Sheet, scene: Scene) -> PieceSet:
    """Return the pieces that are not on the board. With counters, each is a shape to be made."""
    puzzle = sheet.level.puzzle
    return puzzle.pieces.without(figure.placement.piece for figure in scene.figures if figure.piece)


def is_chequered(sheet: Sheet) -> bool:
    return sheet.level.definition.get("chequered") is True
