"""The presenter of blocks puzzles, which shows where blocks touch and what size each needs."""

from dataclasses import replace

from pygame import Vector2

from game.geometry.placements import Placement
from game.puzzles.blocks import Blocks, Border
from game.ui.kinds.arranging import ArrangingPresenter
from game.ui.kinds.example import Example, ExampleStep
from game.ui.kinds.presenter import Remark, aside
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc
from game.words import gettext, ngettext

_EXAMPLE = Example(
    {"kind": "blocks", "board": "4x4", "pieces": "L3:4", "block": 2},
    [
        ExampleStep(
            ["L3 0,0 r0", "L3 0,3 r90", "L3 3,0 r270", "L3 3,3 r180"],
            gettext("These join up, but round a hole."),
        ),
        ExampleStep(
            ["lift 0,0; L3 1,1 r180", "lift 0,3; L3 0,2 r0", "lift 3,0", "lift 3,3"],
            gettext("Try again. The top two blocks touch, so the bottom two must."),
        ),
        ExampleStep(
            ["L3 2,1 r90", "L3 2,2 r0"],
            gettext("They do, and both sides match. One figure, with no hole."),
        ),
    ],
)


class BlockPresenter(ArrangingPresenter[Blocks]):
    """Presents a puzzle in which each block takes one piece, and the contacts must balance."""

    example = _EXAMPLE

    def tip(self) -> Remark:
        any_touch = any(self.game.puzzle.contacts(self.game.state).values())
        if not any_touch:
            return super().tip()
        return aside(
            gettext(
                "A dot marks two blocks that touch. The opposite two must touch too: "
                "a ring shows where, and both turn green when they do."
            )
        )

    def tally(self) -> Remark:
        total = len(self.game.puzzle.blocks)
        text = ngettext("{count} of {total} block", "{count} of {total} blocks", total)
        return aside(text.format(count=len(self.game.state), total=total))

    def highlights(self, theme: t.Theme) -> Highlights:
        """Stripe the holes in the figure, in addition to the usual marks."""
        filled = frozenset(cell for placement in self._resting() for cell in placement.cells)
        return replace(super().highlights(theme), dead=self.game.puzzle.holes(filled))

    def _resting(self) -> list[Placement]:
        """Return the placed pieces, apart from one that is in the hand."""
        return [piece for piece in self.tabletop.placed if piece != self.tabletop.lifted]

    def paint_over(self, canvas: Canvas) -> None:
        placed = self._resting()
        self._paint_contacts(canvas, placed)
        self._paint_needed_sizes(canvas, placed)

    def _paint_contacts(self, canvas: Canvas, placed: list[Placement]) -> None:
        """Paint a dot on each border where pieces touch, and a ring where they still must."""
        puzzle = self.game.puzzle
        theme = canvas.theme
        contacts = puzzle.contacts(placed)
        size = max(8, round(self.tabletop.view.cell * 0.4))
        for border, opposite in puzzle.borders.items():
            # Each of these is None until both of its blocks have a piece.
            touches = contacts.get(border)
            opposite_touches = contacts.get(opposite)
            if not touches and not opposite_touches:
                continue
            if touches and opposite_touches:
                colour = theme.good
            elif touches is None or opposite_touches is None:
                colour = theme.accent
            else:
                colour = theme.bad
            mark = disc(size, colour) if touches else disc(size, colour, max(2, size // 5))
            centre = self._middle_of(border)
            canvas.blit(disc(size + 4, theme.card), centre)
            canvas.blit(mark, centre)

    def _middle_of(self, border: Border) -> Vector2:
        """Return the point of the window that is halfway between the centres of two blocks."""
        (row, column), (other_row, other_column) = border
        in_blocks = Vector2(column + other_column + 1, row + other_row + 1) / 2
        return self.tabletop.view.to_window(in_blocks * self.game.puzzle.side)

    def _paint_needed_sizes(self, canvas: Canvas, placed: list[Placement]) -> None:
        """Write in each empty block the size of piece that it needs, once that is settled."""
        puzzle = self.game.puzzle
        view = self.tabletop.view
        possible = [sizes for sizes in puzzle.chessboards if not puzzle.astray(placed, sizes)]
        if len(puzzle.sizes) == 1 or len(possible) != 1:
            return
        (sizes,) = possible
        text_size = 0.6 * view.cell / canvas.scale
        for block in puzzle.blocks.keys() - map(puzzle.block_of, placed):
            first, *rest = map(view.cell_rect, puzzle.blocks[block])
            rect = first.unionall(rest)
            text = str(sizes[block])
            canvas.text(text, rect, text_size, canvas.theme.soft_ink, "centre", bold=True)
