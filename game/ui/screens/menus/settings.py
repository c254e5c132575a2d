"""The switches."""

from functools import partial

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import HelpRoute
from game.ui.toolkit.screen import Screen

_SWITCHES = (
    ("dark", "Dark theme", "Easier on the eyes at night."),
    ("fullscreen", "Full screen", "F11 does the same, anywhere."),
    ("animations", "Animations", "Pieces glide and turn; a finish has confetti."),
    ("sounds", "Sounds", "Quiet clicks and chimes."),
    ("letters", "Letters on pieces", "Each piece shows its name."),
    ("shading", "Shade dead regions", "Stripes mark cells that no piece you have left can fill."),
    ("meter", "Offer the meter", "It counts the solutions left, and costs the star if you use it."),
    ("clock", "Clock", "Best times are kept even while it is hidden."),
    ("letter", "Letter paper", "Worksheets are for US Letter, and not for A4."),
)


class SettingsScreen(Screen):
    def paint(self, canvas: Canvas) -> None:
        page, side = self.header(canvas, "Settings", spare=150)
        column = canvas.centred(page, 660, 70 * len(_SWITCHES))
        for name, title, about in _SWITCHES:
            row, on = (
                canvas.cut(column, "top", 64, 6),
                getattr(self.shell.profile.settings, name),
            )
            hovered = canvas.target(
                name, row, partial(self.shell.change_settings, **{name: not on})
            )
            canvas.card(row, canvas.theme.hover if hovered else None)
            row = canvas.inset(row, t.MARGIN, t.GAP)
            canvas.switch(canvas.cut(row, "right", 52, t.WIDE), on)
            canvas.text(title, canvas.cut(row, "top", 28), t.BODY + 1, bold=True)
            canvas.text(about, row, t.SMALL + 1, canvas.theme.soft_ink)
        canvas.button(
            side, Command("controls", "Controls", "help", partial(self.shell.go, HelpRoute()))
        )
