"""The list of controls."""

from pygame import Rect

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import CTRL

_ROWS = (
    ("Move a piece", "Drag it, or click to lift and click to drop", "Tab or arrows, then Enter"),
    ("Turn", "Wheel, or tap it with a finger", "R, or Q and E"),
    ("Flip", "Right-click, or a long tap", "F or Space"),
    ("Change its colour", "Colour, where the puzzle has colours", "C"),
    (
        "Move a square or knight",
        "Drag it, or click it and then a cell",
        "Enter lifts it, Enter drops it",
    ),
    ("Paint cells", "Click or drag", "Arrows, Enter; Shift+arrows"),
    ("Take a piece off", "Double-click it, or drop it off the board", "Delete"),
    ("Tidy; bookmark; return", "In the menu", "T; B; Shift+B. M is the menu"),
    ("Put it back, or go back", "The arrow at the top left", "Esc"),
    ("Undo and redo", "Their buttons", f"{CTRL}+Z and {CTRL}+Y"),
    ("Restart", "Its button; undo brings the game back", f"{CTRL}+R"),
    ("Hint, and why", "Their buttons", "H and W"),
    ("Copy the board as text", "", f"{CTRL}+C"),
    ("Open a board", "Drop its file on the window", f"{CTRL}+V"),
    ("Full screen", "In Settings", "F11"),
    ("The rules, and this list", "The ? button", "? or F1"),
)


def paint_controls(canvas: Canvas, page: Rect) -> None:
    card, theme = canvas.centred(page, 920, 34 * (len(_ROWS) + 1) + 2 * t.WIDE), canvas.theme
    canvas.card(card, radius=t.WIDE)
    rows = canvas.inset(card, t.WIDE)
    for number, (what, mouse, keys) in enumerate((("", "Mouse", "Keyboard"), *_ROWS)):
        row = canvas.cut(rows, "top", 34)
        if number % 2:
            canvas.box(row, t.mix(theme.card, theme.page, 0.8), t.GAP)
        row, ink = canvas.inset(row, t.WIDE, t.TIGHT), theme.ink if number else theme.accent
        canvas.text(what, canvas.cut(row, "left", 236, t.GAP), bold=True)
        canvas.text(mouse, canvas.cut(row, "left", 372, t.GAP), t.BODY, ink, bold=not number)
        canvas.text(keys, row, t.BODY, ink, bold=not number)
