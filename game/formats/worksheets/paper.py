"""What every kind of page shares: margins, the line for a name, the ruler and small pieces."""

from collections.abc import Sequence
from functools import cache

from game.formats.worksheets import solids
from game.formats.worksheets.arranging import BOTTOM, MIDDLE, column, row, rows
from game.formats.worksheets.booklet import PAPERS, Booklet
from game.formats.worksheets.line_art import LineArt
from game.formats.worksheets.marks import Drawing, Lines
from game.formats.worksheets.paper_text import Typesetter
from game.geometry.pieces import Piece, PieceSet
from game.puzzles.piece_names import piece_label

MARGIN = 8
GAP = 4
HEADER_HEIGHT = 11
"""The room at the top of every page, for a name or a heading, and the ruler."""

_NAME_LINE = 55
_INCH = 25.4


class Paper:
    """Makes the pages of one booklet, which must have been translated."""

    def __init__(self, booklet: Booklet, size: str, typesetter: Typesetter) -> None:
        self.words = booklet.words
        self.typesetter = typesetter
        self.text = typesetter.paragraph
        self._booklet = booklet
        self._size = PAPERS[size]
        self._small_piece = cache(self._draw_small_piece)

    def room(self, turned: bool = False) -> tuple[float, float]:
        """Return the width and height that are left within the margins and under the header."""
        width, height = self._size[::-1] if turned else self._size
        return width - 2 * MARGIN, height - 2 * MARGIN - HEADER_HEIGHT

    def page(
        self, body: Drawing, heading: str = "", cell: float | None = None, turned: bool = False
    ) -> Drawing:
        """Make a page. With no heading it has a line for a name, and with a `cell`, a ruler."""
        width, height = self._size[::-1] if turned else self._size
        top_left = self.text(heading, 16, bold=True) if heading else self._name_line()
        parts: list[tuple[float, float, Drawing]]
        parts = [(MARGIN, MARGIN, top_left), (MARGIN, MARGIN + HEADER_HEIGHT, body)]
        if cell:
            scale = self._scale(cell)
            parts.append((width - MARGIN - scale.width, MARGIN, scale))
        return Drawing(width, height, parts=parts)

    def small_pieces(self, pieces: PieceSet, cell: float, width: float) -> Drawing:
        """Show which pieces to use, in rows of small pictures with their names and numbers."""
        pictures = [self._small_piece(piece, copies, cell) for piece, copies in pieces.items]
        return self.small_rows(pictures, cell, width)

    def small_rows(self, pictures: Sequence[Drawing], cell: float, width: float) -> Drawing:
        """Put small pictures into rows, with gaps that suit the size of their cells."""
        gap = 1.5 * cell
        return column(rows(pictures, width, gap, MIDDLE), cell / 2)

    def _draw_small_piece(self, piece: Piece, copies: int | None, cell: float) -> Drawing:
        if piece.lattice.is_solid:
            picture = solids.draw(self.typesetter, solids.piece_picture(piece), 1.2 * cell)
        else:
            art = LineArt.of_piece(piece)
            side = 1.4 * cell if art.has_triangles else cell
            picture = art.draw_as_piece(self.typesetter, side, "", piece.freedom.arrows)
        name = self.text(piece_label(piece), min(9, 3.6 * cell), bold=True)
        number = "" if copies == 1 else f"×{copies or '∞'}"
        parts = [name, picture, self.text(number, min(9, 3.6 * cell))]
        return row([part for part in parts if part.width], cell / 4, MIDDLE)

    def _name_line(self) -> Drawing:
        line = Drawing(_NAME_LINE, 8, [Lines([((0, 7), (_NAME_LINE, 7))], 0.25)])
        return row([self.text(self.words.name, 11), line], 2, BOTTOM)

    def _scale(self, cell: float) -> Drawing:
        """Draw a ruler to check the printer by: centimetres above its line, and inches below."""
        middle = 3.5
        ticks = [((x, middle - 2), (x, middle)) for x in range(0, 51, 10)]
        inch_ticks = [((n * _INCH, middle), (n * _INCH, middle + 2)) for n in range(3)]
        line = (0, middle), (2 * _INCH, middle)
        ruler = Drawing(2 * _INCH, 2 * middle, [Lines([line, *ticks, *inch_ticks], 0.2)])
        words = self.words
        lengths = column([self.text(words.five_centimetres, 7), self.text(words.two_inches, 7)])
        caption = words.scale.format(size=self._booklet.written_length(cell))
        return row([self.text(caption, 7, 27), ruler, lengths], 1.5, MIDDLE)
