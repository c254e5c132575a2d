"""Blocks: a mark on each border that matters to the balance, and the size that a block needs."""

from dataclasses import replace

from pygame import Vector2

from game.geometry.placements import Placement
from game.puzzles.blocks import Blocks
from game.ui.kinds.arranging import ArrangingPresenter
from game.ui.kinds.example import Example
from game.ui.kinds.presenter import Message, aside
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc

_EXAMPLE = Example(
    {"kind": "blocks", "board": "4x4", "pieces": "L3:4", "block": 2},
    (
        ("L3 0,0 r0/L3 0,3 r90/L3 3,0 r270/L3 3,3 r180", "These join up, but round a hole."),
        (
            "lift 0,0; L3 1,1 r180/lift 0,3; L3 0,2 r0/lift 3,0/lift 3,3",
            "Try again. The top two blocks touch, so the bottom two must.",
        ),
        ("L3 2,1 r90/L3 2,2 r0", "They do, and both sides match. One figure, with no hole."),
    ),
)


class BlockPresenter(ArrangingPresenter[Blocks]):
    example = _EXAMPLE

    def tip(self) -> Message:
        if not any(self.game.puzzle.contacts(self.game.state).values()):
            return super().tip()
        return aside(
            "A dot marks two blocks that touch. The opposite two must touch too: "
            "a ring shows where, and both turn green when they do."
        )

    def tally(self) -> Message:
        return aside(f"{len(self.game.state)} of {len(self.game.puzzle.blocks)} blocks")

    def highlights(self, theme: t.Theme) -> Highlights:
        filled = frozenset(cell for placement in self._resting() for cell in placement.cells)
        return replace(super().highlights(theme), dead=self.game.puzzle.holes(filled))

    def _resting(self) -> list[Placement]:
        return [p for p in self.tabletop.placed if p != self.tabletop.lifted]

    def paint_over(self, canvas: Canvas) -> None:
        puzzle, view, theme = self.game.puzzle, self.tabletop.view, canvas.theme
        placed = self._resting()
        contacts, size = puzzle.contacts(placed), max(8, round(view.cell * 0.4))
        for (a, b), opposite in puzzle.borders.items():
            here, there = contacts.get((a, b)), contacts.get(opposite)
            if here or there:
                at = view.to_window(Vector2(a[1] + b[1] + 1, a[0] + b[0] + 1) * puzzle.side / 2)
                colour = theme.good if here and there else theme.accent
                colour = theme.bad if False in (here, there) else colour
                canvas.blit(disc(size + 4, theme.card), at)
                canvas.blit(disc(size, colour, 0 if here else max(2, size // 5)), at)
        fitting = [sizes for sizes in puzzle.chessboards if not puzzle.astray(placed, sizes)]
        if len(puzzle.sizes) > 1 and len(fitting) == 1:
            for block in puzzle.blocks.keys() - map(puzzle.block_of, placed):
                first, *rest = map(view.cell_rect, puzzle.blocks[block])
                text, height = str(fitting[0][block]), 0.6 * view.cell / canvas.scale
                canvas.text(text, first.unionall(rest), height, theme.soft_ink, "centre", True)
