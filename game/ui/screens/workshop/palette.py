"""The workshop's side panel, for choosing the board's surface and the pieces."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.geometry.boards import Board
from game.geometry.lattices import STAY
from game.geometry.pieces import Piece
from game.geometry.shapes import extent
from game.geometry.surfaces import Grid
from game.play.draft import Draft
from game.puzzles.scene import Style
from game.puzzles.wording import SURFACE_NAMES
from game.ui.drawing.scene_drawing import solid
from game.ui.drawing.solid_stills import cubes_sprite
from game.ui.drawing.sprites import outline_sprite
from game.ui.drawing.views import view_of
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.scrolling import Scroller
from game.words import gettext, ngettext, pgettext

_Step = Callable[[int], Draft]
"""Returns the draft with the previous option, given -1, or with the next, given 1."""

_cached_cubes_sprite = cached(cubes_sprite)

_PAST_THE_END = 1 << 20
"""A scroll offset beyond any list. The scroller cuts it down to the end of the list."""


class Palette:
    """Paints the panel. Its controls call `change` with the new draft, or call `draw_piece`."""

    def __init__(self, change: Callable[[Draft], None], draw_piece: Action) -> None:
        self._change = change
        self._draw_piece = draw_piece
        self.scroller = Scroller()

    def scroll_to_end(self) -> None:
        self.scroller.offset = _PAST_THE_END

    def paint(self, canvas: Canvas, card: Rect, draft: Draft) -> None:
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, 12)
        surface_row = canvas.cut(inner, "top", 36, t.TIGHT)
        set_row = canvas.cut(inner, "top", 36, t.TIGHT)
        repeats_row = canvas.cut(inner, "bottom", 36, t.TIGHT)
        button_row = canvas.cut(inner, "bottom", 38, t.TIGHT)
        inner.width += canvas.px(10)  # the scroll bar goes in the card's margin

        step_surface = draft.on_next_surface if draft.lattice.is_grid else None
        self._paint_stepper(canvas, surface_row, "surface", _surface_name(draft), step_surface)
        self._paint_stepper(canvas, set_row, "set", draft.set_name, draft.with_next_set)
        pieces = draft.offered
        with self.scroller.grid(canvas, inner, pieces, width=62, height=54, gap=t.TIGHT) as places:
            for index, place, _ in places:
                self._paint_piece(canvas, place, draft, pieces[index])
        self._paint_buttons(canvas, button_row, draft)
        self._paint_repeats_switch(canvas, repeats_row, draft)

    def _paint_stepper(
        self, canvas: Canvas, row: Rect, key: str, label: str, step: _Step | None
    ) -> None:
        """Paint an option's name between two arrows, which are greyed out if there is no `step`."""
        for direction, side, icon in ((-1, "left", "back"), (1, "right", "next")):
            action = partial(self._take_step, step, direction) if step else None
            command = Command((key, direction), "", icon, action)
            canvas.button(canvas.cut(row, side, 40), command, t.SMALL - 2)
        canvas.text(label, canvas.inset(row, t.TIGHT), t.BODY - 1, align="centre", bold=True)

    def _take_step(self, step: _Step, direction: int) -> None:
        self._change(step(direction))

    def _paint_buttons(self, canvas: Canvas, row: Rect, draft: Draft) -> None:
        """Paint the button that chooses all pieces or none, and the one that draws a new piece."""
        if draft.chosen == draft.offered:
            label = pgettext("pieces to choose", "None")
            changed = draft.choosing(())
        else:
            label = pgettext("pieces to choose", "All")
            changed = draft.choosing(draft.offered)
        choose = Command("all", label, "", partial(self._change, changed))
        canvas.button(canvas.cut(row, "left", 96, t.GAP), choose)
        draw = self._draw_piece if draft.lattice.is_grid or draft.lattice.is_solid else None
        canvas.button(row, Command("draw", gettext("Draw a piece"), "plus", draw))

    def _paint_repeats_switch(self, canvas: Canvas, row: Rect, draft: Draft) -> None:
        switched = draft.choosing(draft.chosen, not draft.repeats)
        canvas.target("repeats", row, partial(self._change, switched))
        inner = canvas.inset(row, t.TIGHT, 0)
        canvas.switch(canvas.cut(inner, "right", 52, t.GAP), draft.repeats)
        # Translators: a switch that lets each piece be used any number of times.
        canvas.text(gettext("Any number of each"), inner, t.BODY - 1)

    def _paint_piece(self, canvas: Canvas, place: Rect, draft: Draft, piece: Piece) -> None:
        """Paint the button that chooses a piece or leaves it out."""
        chosen = piece in draft.chosen
        hovered = canvas.target(piece, place, partial(self._toggle_piece, draft, piece))
        tint = 0.1 if chosen else 0.0
        if hovered:
            tint += 0.08
        if tint:
            canvas.box(place, t.mix(canvas.theme.card, canvas.theme.accent, tint))
        if piece.lattice.is_solid:
            _paint_cubes(canvas, place, piece, filled=chosen)
        else:
            _paint_shape(canvas, place, piece, filled=chosen)

    def _toggle_piece(self, draft: Draft, piece: Piece) -> None:
        self._change(draft.choosing(set(draft.chosen) ^ {piece}))


def _surface_name(draft: Draft) -> str:
    if draft.lattice.is_solid:
        # Translators: a board that is built from cubes, and not flat.
        return pgettext("surface", "Solid")
    if draft.sectors:
        # Translators: a board made of equal wedges around a centre.
        name = ngettext("{count} sector", "{count} sectors", draft.sectors)
        return name.format(count=draft.sectors)
    return SURFACE_NAMES[draft.wrap]


def _paint_shape(canvas: Canvas, place: Rect, piece: Piece, filled: bool) -> None:
    """Paint a piece in the middle of `place`: in its colour if `filled`, or else as an outline."""
    rows, columns = extent(piece.shape)
    largest_cell = min(place.width / max(5, columns), place.height / rows)
    cell_size = max(2, int(0.86 * largest_cell))
    # A view knows how to draw the cells of a lattice, but needs a board. One cell will do.
    view = view_of(Board(Grid(1, 1, lattice=piece.lattice), frozenset({(0, 0)})))
    if filled:
        sprite = view.loose(piece, STAY, solid(cell_size, Style(piece.colour)))
    else:
        colour = canvas.theme.frame
        sprite = view.loose(
            piece, STAY, lambda shape, bend: outline_sprite(shape, cell_size, colour, 0, 0.12, bend)
        )
    canvas.blit(sprite, place.center)


def _paint_cubes(canvas: Canvas, place: Rect, piece: Piece, filled: bool) -> None:
    """Paint a solid piece in the middle of `place`: in its colour if `filled`, or else grey."""
    theme = canvas.theme
    colour = piece.colour if filled else t.mix(theme.card, theme.soft_ink, 0.25)
    box = canvas.inset(place, 3).size
    canvas.blit(_cached_cubes_sprite(piece.shape, colour, box, canvas.px(15)), place.center)
