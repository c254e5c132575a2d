"""The workshop's panel: the surface, the set, and which of its pieces to use."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from game.geometry.boards import Board
from game.geometry.lattices import SQUARES, STAY
from game.geometry.pieces import Piece
from game.geometry.shapes import extent
from game.geometry.surfaces import Grid
from game.play.draft import Draft
from game.puzzles.scene import Style
from game.puzzles.wording import SURFACE_NAMES
from game.ui.drawing.scene_drawing import solid
from game.ui.drawing.sprites import outline_sprite
from game.ui.drawing.views import view_of
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.scrolling import Scroller


class Palette:
    def __init__(self, change: Callable[[Draft], None], draw_piece: Action) -> None:
        self._change, self._draw_piece = change, draw_piece
        self.scroller = Scroller()

    def paint(self, canvas: Canvas, card: Rect, draft: Draft) -> None:
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, 12)
        surface = SURFACE_NAMES[draft.wrap] if not draft.sectors else f"{draft.sectors} sectors"
        for key, label, step in (
            ("surface", surface, draft.on_next_surface if draft.lattice == SQUARES else None),
            ("set", draft.set_name, draft.with_next_set),
        ):
            row = canvas.cut(inner, "top", 36, t.TIGHT)
            for direction, side, icon in ((-1, "left", "back"), (1, "right", "next")):
                action = partial(self._step, step, direction) if step else None
                command = Command((key, direction), "", icon, action)
                canvas.button(canvas.cut(row, side, 40), command, t.SMALL - 2)
            canvas.text(label, canvas.inset(row, t.TIGHT), t.BODY - 1, None, "centre", True)
        repeats, buttons = (
            canvas.cut(inner, "bottom", 36, t.TIGHT),
            canvas.cut(inner, "bottom", 38, t.TIGHT),
        )
        inner.width += canvas.px(10)
        keys: list[Hashable] = list(draft.offered)
        with self.scroller.grid(canvas, inner, keys, 62, 54, t.TIGHT) as places:
            for index, place, _ in places:
                self._paint_piece(canvas, place, draft, draft.offered[index])
        everything = () if draft.chosen == draft.offered else draft.offered
        choose_all = Command(
            "all",
            "All" if everything else "None",
            "",
            partial(self._change, draft.choosing(everything)),
        )
        canvas.button(canvas.cut(buttons, "left", 96, t.GAP), choose_all)
        canvas.button(
            buttons,
            Command(
                "draw",
                "Draw a piece",
                "plus",
                self._draw_piece if draft.lattice == SQUARES else None,
            ),
        )
        canvas.target(
            "repeats",
            repeats,
            partial(self._change, draft.choosing(draft.chosen, not draft.repeats)),
        )
        repeats = canvas.inset(repeats, t.TIGHT, 0)
        canvas.switch(canvas.cut(repeats, "right", 52, t.GAP), draft.repeats)
        canvas.text("Any number of each", repeats, t.BODY - 1)

    def _step(self, step: Callable[[int], Draft], direction: int) -> None:
        self._change(step(direction))

    def _paint_piece(self, canvas: Canvas, place: Rect, draft: Draft, piece: Piece) -> None:
        theme, chosen = canvas.theme, piece in draft.chosen
        hovered = canvas.target(
            piece, place, lambda: self._change(draft.choosing(set(draft.chosen) ^ {piece}))
        )
        if chosen or hovered:
            canvas.box(place, t.mix(theme.card, theme.accent, 0.1 * chosen + 0.08 * hovered))
        (rows, columns), view = (
            extent(piece.shape),
            view_of(Board(Grid(1, 1, lattice=piece.lattice), frozenset({(0, 0)}))),
        )
        cell = max(2, int(0.86 * min(place.width / max(5, columns), place.height / rows)))
        if chosen:
            canvas.blit(view.loose(piece, STAY, solid(cell, Style(piece.colour))), place.center)
        else:
            canvas.blit(
                view.loose(
                    piece, STAY, lambda x, bend: outline_sprite(x, cell, theme.frame, 0, 0.12, bend)
                ),
                place.center,
            )
