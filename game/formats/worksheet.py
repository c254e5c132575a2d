"""Worksheets as a vector PDF: a board, its pieces to cut out at the same scale, and its code.

Lengths are in millimetres, and type sizes in points.
"""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from fpdf import FPDF
from fpdf.enums import StrokeCapStyle

from game.formats import solid_sheet
from game.formats.booklet import Booklet, Sheet
from game.formats.level_file import Level
from game.formats.line_art import LineArt
from game.formats.paper_text import NO_FONT_MARK, Typesetter, lacks_font, one_line
from game.geometry.boards import Board
from game.geometry.lattices import Cell, Form
from game.geometry.pieces import Piece
from game.geometry.placements import Placement
from game.geometry.shapes import extent
from game.geometry.surfaces import Grid
from game.puzzles.scene import Figure, Scene, Style
from game.words import gettext

_MARGIN = 15
_GAP = 4

_LARGEST_CELL = 16
_SMALLEST_HANDY_CELL = 8
"""Pieces with smaller cells are hard to cut out, so they go on further pages instead."""

_CELL_ON_SEVERAL_PAGES = 10
_CELL_IN_KEY = 7

_KEY_HEADING_HEIGHT = 16
_MOST_COLUMNS_IN_PORTRAIT = 22
_LONGEST_CODE = 1200  # letters


class _Picture(NamedTuple):
    """A scene, with the line drawing of its board."""

    art: LineArt
    scene: Scene

    @property
    def columns(self) -> float:
        return self.art.size[0]

    @property
    def rows(self) -> float:
        return self.art.size[1]


def write_pdf(booklet: Booklet, paper: str) -> bytes:
    """Make the PDF, in the player's language. `paper` is "a4" or "letter"."""
    booklet = booklet.translated()
    pdf = FPDF(format=paper)
    pdf.alias_nb_pages("")  # or "{nb}" in a title would become the number of pages
    pdf.set_margin(_MARGIN)
    pdf.set_title(one_line(booklet.title))
    typesetter = Typesetter(pdf)
    for sheet in booklet.sheets:
        _add_sheet(pdf, typesetter, sheet, booklet.code_label)
    answered = [sheet for sheet in booklet.sheets if sheet.answer or sheet.answer_note]
    if answered:
        pdf.add_page()
        typesetter.write(booklet.key_heading, 20, bold=True)
    for sheet in answered:
        _add_answer(pdf, typesetter, sheet)
    return bytes(pdf.output())


def font_warnings(booklet: Booklet) -> list[str]:
    """Return a warning for each sheet with a character that no font on this computer has."""
    warning = gettext("No font has all the letters on the sheet “{title}”. Some show as “{mark}”.")
    return [
        warning.format(title=one_line(sheet.title), mark=NO_FONT_MARK)
        for sheet in booklet.translated().sheets
        if any(map(lacks_font, (sheet.title, sheet.goal, sheet.rules)))
    ]


def _add_sheet(pdf: FPDF, typesetter: Typesetter, sheet: Sheet, code_label: str) -> None:
    """Start a page with a level's words and board. Its pieces follow, on more pages if need be."""
    puzzle = sheet.level.puzzle
    scene = puzzle.scene(sheet.level.position)
    if puzzle.board.lattice.is_solid:
        pdf.add_page()
        _write_heading(pdf, typesetter, sheet, code_label)
        pdf.ln(2 * _GAP)
        solid_sheet.draw_puzzle(pdf, scene, _pieces_to_cut_out(sheet.level, scene))
        return
    form = puzzle.pieces.form
    board = _Picture(LineArt(puzzle.board, form), scene)
    is_wide = board.columns > max(_MOST_COLUMNS_IN_PORTRAIT, 1.5 * board.rows)
    pdf.add_page("landscape" if is_wide else "portrait")
    _write_heading(pdf, typesetter, sheet, code_label)

    pieces = [_cut_out(piece, form) for piece in _pieces_to_cut_out(sheet.level, board.scene)]
    pieces += [_Picture(LineArt(scene.board, form), scene) for scene in puzzle.legend()]
    if pdf.will_page_break(pdf.eph / 4):  # a very long title and goal have filled the page
        pdf.add_page(same=True)
    top = pdf.y + 2 * _GAP
    cell = _cell_size(pdf, board, pieces, pdf.page_break_trigger - top)
    left = (pdf.w - board.columns * cell) / 2
    with pdf.local_context(stroke_cap_style=StrokeCapStyle.ROUND):
        board.art.draw(pdf, board.scene, (left, top), cell, board.scene.colours)
    pdf.set_y(top + board.rows * cell + 2 * _GAP)
    _draw_in_rows(pdf, pieces, cell)


def _write_heading(pdf: FPDF, typesetter: Typesetter, sheet: Sheet, code_label: str) -> None:
    """Write a level's title, goal, rules and code."""
    typesetter.write(sheet.title, 22, bold=True)
    typesetter.write(sheet.goal, 12)
    typesetter.write(sheet.rules, 9)
    if sheet.code and len(sheet.code) <= _LONGEST_CODE:
        pdf.ln(1)
        typesetter.write(code_label, 7)
        typesetter.write(sheet.code, 7)


def _cell_size(pdf: FPDF, board: _Picture, pieces: Sequence[_Picture], height: float) -> float:
    """Choose the side of a cell: the largest with which board and pieces fit in `height`.

    If that would be too small to handle, only the board has to fit.
    """
    largest = min(
        _LARGEST_CELL,
        board.art.fitting(pdf.epw, height),
        *(piece.art.fitting(pdf.epw, pdf.eph) for piece in pieces),
    )
    cell = int(2 * largest) / 2
    while cell >= _SMALLEST_HANDY_CELL:
        rows = _split_into_rows(pieces, cell, pdf.epw)
        pieces_height = sum(_row_height(row, cell) + _GAP for row in rows)
        if cell * board.rows + _GAP + pieces_height <= height:
            return cell
        cell -= 0.5
    return min(largest, _CELL_ON_SEVERAL_PAGES)


def _pieces_to_cut_out(level: Level, scene: Scene) -> list[Piece]:
    """List the pieces that are not on the board yet, each once for every copy to print.

    A piece that comes in any number gets about twice its share of the empty cells.
    """
    piece_set = level.puzzle.pieces
    empty_cells = len(scene.board.free) - len(scene.colours)
    placed = (figure.placement.piece for figure in scene.figures if figure.piece)
    share = min(2 / max(1, len(piece_set)), 1)
    pieces = []
    for piece, copies in piece_set.without(placed).items:
        wanted = copies or ceil(share * empty_cells / piece.size)
        most_that_fit = max(1, empty_cells // piece.size)
        pieces += [piece] * min(wanted, most_that_fit)
    return pieces


def _cut_out(piece: Piece, form: Form) -> _Picture:
    """Make the picture of one piece, as a board of its own shape that it fills."""
    board = Board(Grid(*extent(piece.shape), lattice=piece.lattice), frozenset(piece.shape))
    style = Style(name=piece.name, arrows=piece.freedom.arrows)
    figure = Figure(Placement.of_cells(piece.name, piece.shape), style, piece=piece)
    return _Picture(LineArt(board, form, piece.picture), Scene(board, (figure,)))


def _split_into_rows(
    pictures: Sequence[_Picture], cell: float, width: float
) -> list[list[_Picture]]:
    """Split pictures, in order, into rows that are no wider than `width`."""
    rows: list[list[_Picture]] = []
    used = 0.0
    for picture in pictures:
        if not rows or used + picture.columns * cell > width:
            rows.append([])
            used = 0.0
        rows[-1].append(picture)
        used += picture.columns * cell + _GAP
    return rows


def _row_height(row: Sequence[_Picture], cell: float) -> float:
    return cell * max(picture.rows for picture in row)


def _draw_in_rows(
    pdf: FPDF, pictures: Sequence[_Picture], cell: float, shaded: Collection[Cell] = ()
) -> None:
    """Draw pictures in rows from here down, adding pages. Figures on `shaded` cells are grey."""
    for row in _split_into_rows(pictures, cell, pdf.epw):
        height = _row_height(row, cell)
        if pdf.will_page_break(height):
            pdf.add_page(same=True)
        left = pdf.l_margin
        top = pdf.y
        with pdf.local_context(stroke_cap_style=StrokeCapStyle.ROUND):
            for picture in row:
                picture.art.draw(pdf, picture.scene, (left, top), cell, shaded)
                left += picture.columns * cell + _GAP
        pdf.set_y(top + height + _GAP)


def _add_answer(pdf: FPDF, typesetter: Typesetter, sheet: Sheet) -> None:
    """Add a level's entry to the key: its title, and its solution or the note that it has none."""
    puzzle = sheet.level.puzzle
    title_height = typesetter.height(sheet.title, 12, bold=True) + 2 * _GAP
    if puzzle.board.lattice.is_solid and sheet.answer:
        steps = solid_sheet.step_drawings(sheet.answer[0], puzzle.shown(sheet.level.position))
        if pdf.will_page_break(solid_sheet.step_height(pdf, steps) + title_height):
            pdf.add_page()
        pdf.ln(_GAP)
        typesetter.write(sheet.title, 12, bold=True)
        solid_sheet.draw_steps(pdf, steps)
        return
    art = LineArt(puzzle.board, puzzle.pieces.form)
    tallest = pdf.eph - _KEY_HEADING_HEIGHT - title_height
    cell = min(_CELL_IN_KEY, art.fitting(pdf.epw, tallest))
    _, rows = art.size
    if pdf.will_page_break(rows * cell + title_height):
        pdf.add_page()
    pdf.ln(_GAP)
    typesetter.write(sheet.title, 12, bold=True)
    if not sheet.answer:
        typesetter.write(sheet.answer_note, 10)
        return
    pdf.ln(2)
    shaded = set(puzzle.scene(puzzle.start()).colours)  # the pieces that were given
    if not shaded and all(map(_would_hide_gaps, sheet.answer)):
        shaded = set(puzzle.board.free)
    _draw_in_rows(pdf, [_Picture(art, scene) for scene in sheet.answer], cell, shaded)


def _would_hide_gaps(scene: Scene) -> bool:
    """Return whether white pieces would lie among empty cells, which are white too."""
    all_white = not any(figure.style.dots for figure in scene.figures)
    return all_white and len(scene.colours) < len(scene.board.free)
