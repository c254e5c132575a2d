"""Covers: paint cells, and see which pieces fit."""

from dataclasses import replace

from game.geometry.lattices import STAY
from game.play.ladder import Hint, Rung
from game.play.solo import SoloGame
from game.puzzles.cover import CommonCover
from game.puzzles.wording import called, counted
from game.solver.answers import Advice
from game.ui.kinds.example import Example
from game.ui.kinds.presenter import Message, Presenter, aside
from game.ui.tabletop.gestures.painter import Painter
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.painting import hatch
from game.ui.tabletop.tray_painting import halo
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas

_EXAMPLE = Example(
    {"kind": "cover", "board": "4x5", "pieces": "O4,T4", "cells": 5},
    (
        ("paint 1,1 1,2 2,1 2,2", "The square fits these four cells, but a T does not."),
        ("paint 1,3", "With one more cell the T fits too, along the top. Five cells cover both."),
    ),
)


class CoverPresenter(Presenter[SoloGame[CommonCover], Painter]):
    example = _EXAMPLE
    make_gesture = Painter

    def tip(self) -> Message:
        if not self.gesture.painted:
            return aside("Drag, or press Enter, to paint cells; start on a painted one to erase.")
        if self.game.puzzle.score(self.gesture.painted) and not self.game.finished:
            return aside(
                "A sound cover, but too small. Rebuild it so that the pieces overlap less."
            )
        return aside("A tick means that a piece fits. Point at it, or Tab to it, to see where.")

    def tally(self) -> Message:
        cells, goal = len(self.gesture.painted), self.game.puzzle.cells
        too_many = cells > goal and not self.game.puzzle.irreducible
        text = counted(cells, "cell") if cells > goal else f"{cells} of {goal} cells"
        return Message(text, "bad" if too_many else "soft_ink")

    def undoing(self, advice: Advice) -> str:
        count = len(advice.back[0].cells)
        return "erase the striped cell" if count == 1 else f"erase the {count} striped cells"

    def next_step(self, hint: Hint) -> str:
        name = f"the {called(hint.piece) if hint.piece else 'rest'}"
        if hint.rung == Rung.MOVE:
            return f"The outlined cells let {name} in. Press Hint again to paint them."
        return f"Make room for {name}."

    def highlights(self, theme: t.Theme) -> Highlights:
        puzzle = self.game.puzzle
        fitting = puzzle.copies(self.gesture.painted).keys()
        dimmed = puzzle.pieces.by_name.keys() - fitting
        return replace(super().highlights(theme), ticked=fitting, dimmed=dimmed)

    def paint_over(self, canvas: Canvas) -> None:
        tabletop, view, hint = self.tabletop, self.tabletop.view, self.game.hint
        painted = self.gesture.painted
        striped = hint.advice.back[0].cells if hint and hint.advice.back else self.game.faulty
        hatch(tabletop, canvas, striped & painted)
        for cell in hint.advice.onward[0].cells if hint and hint.rung == Rung.MOVE else ():
            view.draw_cells(canvas.surface, [cell], tabletop.outline(canvas.theme.accent, 70))
        copies = {} if self.gesture.shows_ending else self.game.puzzle.copies(painted)
        for name, (way, *_) in copies.items():
            slot = tabletop.tray.rect(name)
            if canvas.target(name, slot, self.gesture.screen.repaint, 0) or canvas.focus == name:
                canvas.blit(halo(tabletop, name, STAY, canvas.theme.accent), slot.center)
                view.draw_cells(canvas.surface, way.cells, tabletop.solid(name, view.cell))
