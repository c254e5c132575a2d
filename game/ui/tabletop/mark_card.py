"""The small card that opens beside a square, and offers the marks that can be made there."""

from functools import partial
from math import ceil

from pygame import Rect, Vector2

from game.geometry.lattices import STAY, Cell, Form
from game.geometry.placements import Placement
from game.play.marking import Marking
from game.ui.tabletop.mark_painting import paint_note
from game.ui.tabletop.packing import boxes
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.words import gettext, pgettext

_TILE = 52
"""The side of the button for one piece."""

_BUTTON_WIDTH = 250


class MarkCard:
    """On an empty square it offers a note for each piece left. On a piece, the pin and pencil."""

    def __init__(self, tabletop: Tabletop, marking: Marking, cell: Cell, close: Action) -> None:
        self.cell = cell
        self.rect = Rect(0, 0, 0, 0)
        """Where the card was last painted."""

        self._tabletop = tabletop
        self._marking = marking
        self._close = close

    @property
    def piece(self) -> Placement | None:
        """The piece on the card's square."""
        return next((each for each in self._tabletop.placed if self.cell in each.cells), None)

    @property
    def names(self) -> list[str]:
        """The pieces that can be noted: those in the tray, and any that is noted here already."""
        tabletop = self._tabletop
        return [
            name
            for name in tabletop.layout.homes
            if tabletop.lies_in_tray(name) or self._marking.marks.note_of(self.cell, name)
        ]

    def press(self, name: str) -> None:
        """Press the button of this name, such as "pin", if the card has it."""
        piece = self.piece
        if piece is None or piece in self._tabletop.puzzle.given:
            return
        for command in self._commands(piece):
            if command.id == ("mark", name) and command.action:
                command.action()

    def paint(self, canvas: Canvas) -> None:
        square = self._tabletop.view.cell_rect(self.cell)
        canvas.box(square, canvas.theme.accent, t.GAP, ring=3)
        piece = self.piece
        if piece is None:
            self._paint_tiles(canvas)
        elif piece in self._tabletop.puzzle.given:
            self.rect = Rect(0, 0, 0, 0)
        else:
            commands = self._commands(piece)
            height = len(commands) * (t.BUTTON_HEIGHT + t.TIGHT) - t.TIGHT
            inner = self._paint_card(canvas, _BUTTON_WIDTH, height)
            for command in commands:
                canvas.button(canvas.cut(inner, "top", t.BUTTON_HEIGHT, t.TIGHT), command)

    def _commands(self, piece: Placement) -> list[Command]:
        """Return the buttons for a placed piece."""
        marking = self._marking
        pinned = marking.marks.is_pinned(piece)
        label = gettext("Unpin") if pinned else pgettext("do this to a piece", "Pin")
        commands = [self._command("pin", label, "pin", partial(marking.switch_pin, piece))]
        if marking.marks.is_pencilled(piece):
            keep = gettext("Keep the pencil pieces")
            rub_out = gettext("Rub them out")
            commands.append(self._command("keep", keep, "check", marking.keep_pencil))
            commands.append(self._command("rub-out", rub_out, "cross", marking.rub_out_pencil))
        else:
            label = gettext("Put in pencil")
            commands.append(
                self._command("pencil", label, "pencil", partial(marking.pencil, piece))
            )
        if pinned and marking.has_loose_pieces:
            label = gettext("Clear all but the pinned")
            commands.append(self._command("clear", label, "tidy", marking.clear_loose_pieces))
        return commands

    def _command(self, name: str, label: str, icon: str, action: Action) -> Command:
        """Make a button that acts and then closes the card."""

        def act() -> None:
            action()
            self._close()

        return Command(("mark", name), label, icon, act)

    def _paint_tiles(self, canvas: Canvas) -> None:
        """Paint a button for each piece that can be noted, with its note if it has one."""
        names = self.names
        columns = max(1, min(len(names), max(4, ceil(len(names) / 6))))
        rows = ceil(len(names) / columns)
        inner = self._paint_card(canvas, columns * _TILE, rows * _TILE)
        for number, name in enumerate(names):
            row, column = divmod(number, columns)
            corner = Vector2(inner.topleft) + Vector2(column, row) * _TILE * canvas.scale
            self._paint_tile(canvas, Rect(corner, Vector2(canvas.px(_TILE))), name)

    def _paint_tile(self, canvas: Canvas, tile: Rect, name: str) -> None:
        tabletop = self._tabletop
        change = partial(self._marking.change_note, self.cell, name)
        hovered = canvas.target(("note", name), canvas.inset(tile, 2), change, t.GAP)
        note = self._marking.marks.note_of(self.cell, name)
        if hovered or note:
            canvas.box(canvas.inset(tile, 2), canvas.theme.cell, t.GAP)
        cell_boxes = boxes(tabletop.piece(name), STAY, Form())
        span = 2 * max(max(box.right, box.bottom) for box in cell_boxes)
        cell = max(1, int(canvas.px(_TILE - 12) / max(4, span)))
        grey = canvas.theme.frame if note and note.crossed else None
        canvas.blit(tabletop.sprite(name, STAY, cell, grey), tile.center)
        if note:
            corner = Vector2(tile.bottomright) - Vector2(canvas.px(13))
            paint_note(tabletop, canvas, note, corner, canvas.px(22))

    def _paint_card(self, canvas: Canvas, width: float, height: float) -> Rect:
        """Paint the card below its square, or above it if there is no room. Returns its inside."""
        area = self._tabletop.area
        square = self._tabletop.view.cell_rect(self.cell)
        card = Rect(0, 0, canvas.px(width + 2 * t.GAP), canvas.px(height + 2 * t.GAP))
        card.midtop = square.centerx, square.bottom + canvas.px(t.GAP)
        if card.bottom > area.bottom:
            card.bottom = square.top - canvas.px(t.GAP)
        self.rect = card.clamp(area)
        canvas.box(canvas.inset(self.rect, -2), canvas.theme.frame, t.RADIUS + 2)
        canvas.card(self.rect)
        return canvas.inset(self.rect, t.GAP)
