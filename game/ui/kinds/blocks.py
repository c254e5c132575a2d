"""The presenter of blocks puzzles, which shows where blocks touch and what size each needs."""

from collections.abc import Collection
from dataclasses import replace
from string import ascii_lowercase

from pygame import Vector2

from game.geometry.colours import RGB
from game.geometry.placements import Placement
from game.puzzles.blocks import Blocks, Border
from game.ui.drawing.views.flat import View
from game.ui.kinds.arranging import ArrangingPresenter
from game.ui.kinds.example import Example, ExampleStep
from game.ui.kinds.presenter import Remark, aside
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc
from game.words import gettext, ngettext

_LINK_SIZE = 0.5
"""The diameter of a link's mark, in cells."""


def _paint_links(canvas: Canvas, view: View, puzzle: Blocks, placed: Collection[Placement]) -> None:
    """Paint a disc on each border where pieces touch, and a ring where its twin is missing.

    A link and its twin carry the same letter. Once both borders are settled, they carry a tick or
    a cross instead.
    """
    theme = canvas.theme
    contacts = puzzle.contacts(placed)
    pairs = sorted({min(border, twin) for border, twin in puzzle.borders.items()})
    linked = [pair for pair in pairs if contacts.get(pair) or contacts.get(puzzle.borders[pair])]
    size = max(canvas.px(18), round(view.cell * _LINK_SIZE))
    for first in linked:
        twins = {first, puzzle.borders[first]}
        # A contact is None until both of its blocks have a piece.
        touching = [contacts.get(border) for border in twins]
        for border in twins:
            centre = _middle_of(view, puzzle, border)
            place = canvas.blit(disc(size + 4, theme.card), centre)
            if all(touching):
                _paint_badge(canvas, centre, size, "check", theme.good)
            elif contacts.get(border) is False:
                _paint_badge(canvas, centre, size, "cross", theme.bad)
            else:
                is_made = bool(contacts.get(border))
                canvas.blit(disc(size, theme.accent, 0 if is_made else max(2, size // 9)), centre)
                ink = theme.on_accent if is_made else theme.accent
                letter = ascii_lowercase[pairs.index(first) % len(ascii_lowercase)]
                canvas.text(letter, place, 0.66 * size / canvas.scale, ink, "centre", bold=True)


def _paint_badge(canvas: Canvas, centre: Vector2, size: int, icon: str, colour: RGB) -> None:
    canvas.blit(disc(size, colour), centre)
    canvas.icon(icon, centre, canvas.theme.card, 0.6 * size / canvas.scale)


def _middle_of(view: View, puzzle: Blocks, border: Border) -> Vector2:
    """Return the point of the window that is halfway between the centres of two blocks."""
    (row, column), (other_row, other_column) = border
    in_blocks = Vector2(column + other_column + 1, row + other_row + 1) / 2
    return view.to_window(in_blocks * puzzle.side)


_EXAMPLE = Example(
    {"kind": "blocks", "board": "4x4", "pieces": "L3:4", "block": 2},
    [
        ExampleStep(
            ["L3 0,0 r0", "L3 0,3 r90", "L3 3,0 r270", "L3 3,3 r180"],
            gettext("These four are linked, but they shut in a hole."),
            is_right=False,
            striped=((1, 1), (1, 2), (2, 1), (2, 2)),
        ),
        ExampleStep(
            ["lift 0,0; L3 1,1 r180", "lift 0,3; L3 0,2 r0", "lift 3,0", "lift 3,3"],
            gettext("Two pieces touch: that is a link. Its twin must go on the ring opposite."),
        ),
        ExampleStep(
            ["L3 2,1 r90", "L3 2,2 r0"],
            gettext("Every link has its twin, and there is no hole."),
            is_right=True,
        ),
    ],
    _paint_links,
)


class BlockPresenter(ArrangingPresenter[Blocks]):
    """Presents a puzzle in which each block takes one piece, and each link needs a twin."""

    example = _EXAMPLE

    def tip(self) -> Remark:
        if not self.game.state:
            return super().tip()
        contacts = self.game.puzzle.contacts(self.game.state)
        if not any(contacts.values()):
            return aside(gettext("Make pieces touch across the thick lines. That links them."))
        twins = [self.game.puzzle.borders[border] for border in contacts if contacts[border]]
        if all(contacts.get(twin) for twin in twins):
            return aside(gettext("Every link has its twin so far."))
        return aside(gettext("Each link needs a twin. Make two pieces touch at every ring."))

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
        _paint_links(canvas, self.tabletop.view, self.game.puzzle, placed)
        self._paint_needed_sizes(canvas, placed)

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
