"""Worksheets as a vector PDF: a board, its pieces to cut out at the same scale, and its code."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from fpdf import FPDF
from fpdf.enums import StrokeCapStyle, WrapMode

from game.formats.fonts import own_font, runs
from game.formats.level_file import Level
from game.formats.line_art import LineArt
from game.geometry.boards import Board
from game.geometry.lattices import Cell, Form
from game.geometry.pieces import Piece
from game.geometry.placements import Placement
from game.geometry.shapes import extent
from game.geometry.surfaces import Grid
from game.puzzles.scene import Figure, Scene, Style

_MARGIN, _GAP = 15, 4
_LARGEST_CELL, _HANDY_CELL = 16, 8
_KEY_CELL, _LONGEST_CODE = 7, 1200


class Sheet(NamedTuple):
    level: Level
    code: str
    answer: list[Scene] | str | None
    """Its pictures, or why there are none. None leaves it out of the key."""


def write_pdf(sheets: Sequence[Sheet], paper: str) -> bytes:
    pdf = FPDF(format=paper)
    pdf.alias_nb_pages("")
    pdf.set_margin(_MARGIN)
    pdf.set_title(_plain(sheets[0].level.title) if len(sheets) == 1 else "Pentomino worksheets")
    pdf.add_font("own", "", own_font(False))
    pdf.add_font("own", "B", own_font(True))
    text = " ".join(_plain(f"{level.title} {level.goal}") for level, _, _ in sheets)
    others = dict.fromkeys(font for font, _ in runs(text, False) if font != own_font(False))
    for font in others:
        pdf.add_font(font.stem, "", font)
    pdf.set_fallback_fonts([font.stem for font in others], exact_match=False)
    pdf.set_font("own")
    pdf.set_text_shaping(bool(others))
    for sheet in sheets:
        _sheet(pdf, sheet)
    answered = [sheet for sheet in sheets if sheet.answer]
    if answered:
        pdf.add_page()
        _write(pdf, "Answers", 20, bold=True)
    for sheet in answered:
        _answer(pdf, sheet)
    return bytes(pdf.output())


def _plain(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text[:1000]).split())


def _write(pdf: FPDF, text: str, size: float, bold: bool = False) -> None:
    pdf.set_font("own", "B" * bold, size)
    pdf.multi_cell(0, size * 0.48, _plain(text), new_x="LMARGIN", new_y="NEXT", align="L")


def _sheet(pdf: FPDF, sheet: Sheet) -> None:
    level, puzzle = sheet.level, sheet.level.puzzle
    scene, board = puzzle.scene(level.position), LineArt(puzzle.board, puzzle.pieces.form)
    pdf.add_page("L" if board.size[0] > max(22, 1.5 * board.size[1]) else "P")
    _write(pdf, level.title, 22, bold=True)
    _write(pdf, level.goal or puzzle.goal(), 12)
    _write(
        pdf, " ".join(line for line in puzzle.rules() if line not in (puzzle.goal(), level.goal)), 9
    )
    if sheet.code and len(sheet.code) <= _LONGEST_CODE:
        pdf.ln(1)
        _write(pdf, "To play it in Pentomino, paste this code:", 7)
        pdf.multi_cell(
            0, 3.4, sheet.code, new_x="LMARGIN", new_y="NEXT", wrapmode=WrapMode.CHAR, align="L"
        )
    pieces = [_cut_out(piece, puzzle.pieces.form) for piece in _pieces(level, scene)]
    pieces += [(LineArt(picture.board, puzzle.pieces.form), picture) for picture in puzzle.legend()]
    top = pdf.y + 2 * _GAP
    room = pdf.page_break_trigger - top
    largest = min(
        _LARGEST_CELL,
        board.fitting(pdf.epw, room),
        *(x.fitting(pdf.epw, pdf.eph) for x, _ in pieces),
    )
    sizes = (size / 2 for size in range(int(2 * largest), 2 * _HANDY_CELL - 1, -1))
    arts = [art for art, _ in pieces]
    cell = next(
        (
            x
            for x in sizes
            if x * board.size[1] + _GAP + sum(h for _, h in _rows(arts, x, pdf.epw)) <= room
        ),
        min(largest, _HANDY_CELL + 2),
    )
    with pdf.local_context(stroke_cap_style=StrokeCapStyle.ROUND):
        board.draw(pdf, scene, ((pdf.w - board.size[0] * cell) / 2, top), cell, scene.colours)
    pdf.set_y(top + board.size[1] * cell + 2 * _GAP)
    _flow(pdf, pieces, cell)


def _pieces(level: Level, scene: Scene) -> list[Piece]:
    """Where a piece comes in any number, about twice its share of the board."""
    pieces, empty = level.puzzle.pieces, len(scene.board.free) - len(scene.colours)
    left = pieces.without(f.placement.piece for f in scene.figures if f.piece)
    share = min(2 / max(1, len(pieces)), 1)
    return [
        piece
        for piece, copies in left.items
        for _ in range(min(copies or ceil(share * empty / piece.size), max(1, empty // piece.size)))
    ]


def _cut_out(piece: Piece, form: Form) -> tuple[LineArt, Scene]:
    board = Board(Grid(*extent(piece.shape), lattice=piece.lattice), frozenset(piece.shape))
    style = Style(name=piece.name, arrows=piece.freedom.arrows)
    figure = Figure(Placement.of_cells(piece.name, piece.shape), style, piece=piece)
    return LineArt(board, form, piece.picture), Scene(board, (figure,))


def _rows(arts: Sequence[LineArt], cell: float, width: float) -> Iterator[tuple[range, float]]:
    """Which pictures share each row, and its height."""
    first, used = 0, 0.0
    for number, art in enumerate([*arts, None]):
        if number > first and (art is None or used + art.size[0] * cell > width):
            yield range(first, number), _GAP + cell * max(x.size[1] for x in arts[first:number])
            first, used = number, 0.0
        used += art.size[0] * cell + _GAP if art else 0


def _flow(
    pdf: FPDF, pictures: Sequence[tuple[LineArt, Scene]], cell: float, pale: Collection[Cell] = ()
) -> None:
    for row, height in _rows([art for art, _ in pictures], cell, pdf.epw):
        if pdf.will_page_break(height - _GAP):
            pdf.add_page(same=True)
        x, y = pdf.l_margin, pdf.y
        with pdf.local_context(stroke_cap_style=StrokeCapStyle.ROUND):
            for art, scene in (pictures[number] for number in row):
                art.draw(pdf, scene, (x, y), cell, pale)
                x += art.size[0] * cell + _GAP
        pdf.set_y(y + height)


def _answer(pdf: FPDF, sheet: Sheet) -> None:
    puzzle = sheet.level.puzzle
    art = LineArt(puzzle.board, puzzle.pieces.form)
    cell = min(_KEY_CELL, art.fitting(pdf.epw, pdf.eph - 30))
    if pdf.will_page_break(art.size[1] * cell + 14):
        pdf.add_page()
    pdf.ln(_GAP)
    _write(pdf, sheet.level.title, 12, bold=True)
    if isinstance(sheet.answer, str):
        _write(pdf, sheet.answer, 10)
    else:
        pdf.ln(2)
        scenes, pale = sheet.answer or [], set(puzzle.scene(puzzle.start()).colours)
        if not pale and all(map(_would_hide_gaps, scenes)):
            pale = set(puzzle.board.free)
        _flow(pdf, [(art, scene) for scene in scenes], cell, pale)


def _would_hide_gaps(scene: Scene) -> bool:
    """Whether white pieces would lie among white gaps."""
    plain = not any(figure.style.dots for figure in scene.figures)
    return plain and len(scene.colours) < len(scene.board.free)
