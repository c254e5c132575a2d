"""The presenter of covers, in which the player paints cells and sees which pieces fit."""

from dataclasses import replace

from game.geometry.lattices import STAY, Cell
from game.play.hint_steps import Hint, HintStep
from game.play.solo import SoloGame
from game.puzzles.cover import CommonCover, Stroke
from game.solver.answers import Advice
from game.ui.kinds.example import Example, ExampleStep
from game.ui.kinds.presenter import Presenter, Remark, aside, hinted_letter
from game.ui.tabletop.gestures.painter import Painter
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.painting import hatch
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.words import gettext, ngettext

_EXAMPLE = Example(
    {"kind": "cover", "board": "4x5", "pieces": "O4,T4", "cells": 5},
    [
        ExampleStep(
            ["paint 1,1 1,2 2,1 2,2"],
            gettext("Paint four cells. The T does not fit in them: it sticks out."),
            is_right=False,
            subject=1,
            striped=((1, 3),),
        ),
        ExampleStep(
            ["paint 1,3"],
            gettext("Paint one more, and the T fits."),
            is_right=True,
            subject=1,
            fitted=((1, 1), (1, 2), (1, 3), (2, 2)),
        ),
        ExampleStep(
            [],
            gettext("The square fits too. Five cells hold both, one at a time."),
            is_right=True,
            subject=0,
            fitted=((1, 1), (1, 2), (2, 1), (2, 2)),
        ),
    ],
)


class CoverPresenter(Presenter[SoloGame[CommonCover], Painter]):
    """Presents a cover. The tray lists the pieces, with a tick on each that fits."""

    example = _EXAMPLE
    make_gesture = Painter

    def tip(self) -> Remark:
        painted = self.gesture.painted
        if not painted:
            tip = gettext("Drag, or press Enter, to paint cells; start on a painted one to erase.")
        elif self.game.puzzle.score(painted) and not self.game.finished:
            tip = gettext(
                "A sound cover, but too small. Rebuild it so that the pieces overlap less."
            )
        else:
            tip = gettext(
                "A tick means that a piece fits. Point at it, or Tab to it, to see where."
            )
        return aside(tip)

    def tally(self) -> Remark:
        count = len(self.gesture.painted)
        total = self.game.puzzle.cells
        if count <= total:
            text = ngettext("{count} of {total} cell", "{count} of {total} cells", total)
            return aside(text.format(count=count, total=total))
        text = ngettext("{count} cell", "{count} cells", count).format(count=count)
        return aside(text) if self.game.puzzle.irreducible else Remark(text, "bad")

    def undoing(self, advice: Advice) -> str:
        count = len(_cells_to_erase(advice))
        command = ngettext("Erase the striped cell.", "Erase the {count} striped cells.", count)
        return command.format(count=count)

    def next_step(self, hint: Hint) -> str:
        if hint.step == HintStep.MOVE:
            return _what_the_move_does(hint)
        if letter := hinted_letter(hint):
            return gettext("Make room for the {piece}.").format(piece=letter)
        if hint.piece:
            return gettext("Make room for the piece ringed in gold.")
        return gettext("Make room for the rest.")

    def highlights(self, theme: t.Theme) -> Highlights:
        """Tick the pieces that fit, and dim the others."""
        puzzle = self.game.puzzle
        fitting = puzzle.copies(self.gesture.painted).keys()
        dimmed = puzzle.pieces.by_name.keys() - fitting
        return replace(super().highlights(theme), ticked=fitting, dimmed=dimmed)

    def paint_over(self, canvas: Canvas) -> None:
        """Stripe the cells to erase, outline those to paint, and show where a piece fits."""
        hint = self.game.hint
        striped = _cells_to_erase(hint.advice) if hint and hint.advice.back else self.game.faulty
        hatch(self.tabletop, canvas, striped & self.gesture.painted)
        if hint and hint.step == HintStep.MOVE:
            look = self.tabletop.outline(canvas.theme.accent, fill=70)
            for cell in _cells_to_paint(hint.advice):
                self.tabletop.view.draw_cells(canvas.surface, [cell], look)
        if not self.gesture.shows_ending:
            self._paint_pointed_piece(canvas)

    def _paint_pointed_piece(self, canvas: Canvas) -> None:
        """Make each piece that fits a control, and show in the cover the one that is pointed at."""
        tabletop = self.tabletop
        view = tabletop.view
        for name, ways in self.game.puzzle.copies(self.gesture.painted).items():
            rect = tabletop.tray.rect(name)
            hovered = canvas.target(name, rect, self.gesture.screen.repaint, radius=0)
            if hovered or canvas.focus == name:
                canvas.blit(tabletop.halo(name, STAY, canvas.theme.accent), rect.center)
                view.draw_cells(canvas.surface, ways[0].cells, tabletop.solid(name, view.cell))


def _what_the_move_does(hint: Hint) -> str:
    """Say which piece the cells that a hint outlines make room for."""
    if letter := hinted_letter(hint):
        text = gettext("The outlined cells let the {piece} in. Press Hint again to paint them.")
        return text.format(piece=letter)
    if hint.piece:
        return gettext(
            "The outlined cells let the piece ringed in gold in. Press Hint again to paint them."
        )
    return gettext("The outlined cells let the rest in. Press Hint again to paint them.")


def _cells_to_erase(advice: Advice) -> frozenset[Cell]:
    """Return the cells that the advice takes back. It always does so in one stroke."""
    stroke: Stroke = advice.back[0]
    return stroke.cells


def _cells_to_paint(advice: Advice) -> frozenset[Cell]:
    """Return the cells of the advice's next stroke."""
    stroke: Stroke = advice.onward[0]
    return stroke.cells
