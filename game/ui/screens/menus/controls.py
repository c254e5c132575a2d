"""The table of mouse and keyboard controls, which the help screen shows."""

from typing import NamedTuple

from pygame import Rect

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import CTRL
from game.words import gettext, pgettext


class _Control(NamedTuple):
    """A row of the table: something to do, and how the mouse and the keyboard do it."""

    action: str
    mouse: str
    keyboard: str


_ROW_HEIGHT = 32
_HEADINGS = _Control("", gettext("Mouse"), gettext("Keyboard"))
_CONTROLS = (
    _Control(
        gettext("Move a piece"),
        gettext("Drag it, or click to lift and click to drop"),
        gettext("Tab or arrows, then Enter"),
    ),
    _Control(
        pgettext("rotate a piece", "Turn"),
        gettext("Wheel, or tap it with a finger"),
        gettext("R, or Q and E"),
    ),
    _Control(gettext("Flip"), gettext("Right-click, or a long tap"), gettext("F or Space")),
    _Control(
        # Translators: three things to do with a solid: try the next way that a piece fits, turn
        # the whole solid round, and make its layers large.
        gettext("Solids: next way; spin; layers"),
        gettext("Wheel or tap; drag beside it; Layers"),
        gettext("Space; Shift+arrows; L"),
    ),
    _Control(
        gettext("Change its colour"),
        # Translators: "Colour" is the label of a button.
        gettext("Colour, where the puzzle has colours"),
        "C",
    ),
    _Control(
        gettext("Move a square or knight"),
        gettext("Drag it, or click it and then a cell"),
        gettext("Enter lifts it, Enter drops it"),
    ),
    _Control(
        gettext("Paint cells"), gettext("Click or drag"), gettext("Arrows, Enter; Shift+arrows")
    ),
    _Control(
        gettext("Take a piece off"),
        gettext("Double-click it, or drop it off the board"),
        pgettext("key", "Delete"),
    ),
    _Control(
        # Translators: three marks: pin a piece, put it in pencil, note a letter on a square.
        gettext("Pin; pencil; note"),
        gettext("Hold a placed piece; click an empty square"),
        gettext("P; G; N"),
    ),
    _Control(
        # Translators: three commands: tidy the pieces, set a bookmark, and return to it.
        gettext("Tidy; bookmark; return"),
        gettext("In the menu"),
        gettext("T; B; Shift+B. M is the menu"),
    ),
    _Control(
        # Translators: put back the piece that is held, or go back to the previous screen.
        gettext("Put it back, or go back"),
        gettext("The arrow at the top left"),
        pgettext("key", "Esc"),
    ),
    _Control(
        gettext("Undo and redo"),
        gettext("Their buttons"),
        # Translators: {ctrl} is the name of the Ctrl key, or of Cmd on a Mac.
        gettext("{ctrl}+Z and {ctrl}+Y").format(ctrl=CTRL),
    ),
    _Control(
        gettext("Restart"),
        gettext("In the menu; Undo brings the game back"),
        gettext("{ctrl}+R").format(ctrl=CTRL),
    ),
    _Control(gettext("Hint, and why"), gettext("Their buttons"), gettext("H and W")),
    _Control(gettext("Copy the board as text"), "", gettext("{ctrl}+C").format(ctrl=CTRL)),
    _Control(
        gettext("Open a board"),
        gettext("Drop its file on the window"),
        gettext("{ctrl}+V").format(ctrl=CTRL),
    ),
    _Control(gettext("Full screen"), gettext("In Settings"), "F11"),
    _Control(gettext("The rules, and this list"), gettext("The ? button"), gettext("? or F1")),
)


def paint_controls(canvas: Canvas, page: Rect) -> None:
    """Paint the table on a card in the middle of `page`, with every other row shaded."""
    theme = canvas.theme
    table = (_HEADINGS, *_CONTROLS)
    card = canvas.centred(page, 920, _ROW_HEIGHT * len(table) + 2 * t.WIDE)
    canvas.card(card, radius=t.WIDE)
    inner = canvas.inset(card, t.WIDE)
    for number, control in enumerate(table):
        row = canvas.cut(inner, "top", _ROW_HEIGHT)
        if number % 2 == 1:
            canvas.box(row, t.mix(theme.card, theme.page, 0.8), t.GAP)
        row = canvas.inset(row, t.WIDE, t.TIGHT)
        is_heading = control is _HEADINGS
        ink = theme.accent if is_heading else theme.ink
        canvas.text(control.action, canvas.cut(row, "left", 236, t.GAP), bold=True)
        mouse_column = canvas.cut(row, "left", 372, t.GAP)
        canvas.text(control.mouse, mouse_column, t.BODY, ink, bold=is_heading)
        canvas.text(control.keyboard, row, t.BODY, ink, bold=is_heading)
