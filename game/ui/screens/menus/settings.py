"""The settings screen."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import HelpRoute
from game.ui.toolkit.screen import Screen
from game.words import gettext


class _Switch(NamedTuple):
    """A setting that is on or off."""

    setting: str
    """The name of its field in the player's `Settings`."""

    title: str
    description: str


_SWITCHES = (
    _Switch("dark", gettext("Dark theme"), gettext("Easier on the eyes at night.")),
    _Switch("fullscreen", gettext("Full screen"), gettext("F11 does the same, anywhere.")),
    _Switch(
        "animations",
        gettext("Animations"),
        gettext("Pieces glide and turn; a finish has confetti."),
    ),
    _Switch("sounds", gettext("Sounds"), gettext("Quiet clicks and chimes.")),
    _Switch("letters", gettext("Letters on pieces"), gettext("Each piece shows its name.")),
    _Switch(
        "shading",
        gettext("Shade dead regions"),
        gettext("Stripes mark cells that no piece you have left can fill."),
    ),
    _Switch(
        "meter",
        gettext("Offer the meter"),
        gettext("It counts the solutions left, and costs the star if you use it."),
    ),
    _Switch("clock", gettext("Clock"), gettext("Best times are kept even while it is hidden.")),
    _Switch(
        "letter",
        gettext("Letter paper"),
        gettext("Worksheets are for US Letter, and not for A4."),
    ),
)
_ROW_HEIGHT = 64
_ROW_GAP = 6


class SettingsScreen(Screen):
    """Shows a column of switches. Each takes effect at once."""

    def paint(self, canvas: Canvas) -> None:
        page, side = self.header(canvas, gettext("Settings"), spare=150)
        column = canvas.centred(page, 660, (_ROW_HEIGHT + _ROW_GAP) * len(_SWITCHES))
        for switch in _SWITCHES:
            self._paint_switch(canvas, canvas.cut(column, "top", _ROW_HEIGHT, _ROW_GAP), switch)
        show_controls = partial(self.shell.go, HelpRoute())
        canvas.button(side, Command("controls", gettext("Controls"), "help", show_controls))

    def _paint_switch(self, canvas: Canvas, row: Rect, switch: _Switch) -> None:
        is_on = getattr(self.shell.profile.settings, switch.setting)
        toggle = partial(self.shell.change_settings, **{switch.setting: not is_on})
        hovered = canvas.target(switch.setting, row, toggle)
        canvas.card(row, canvas.theme.hover if hovered else None)
        inner = canvas.inset(row, t.MARGIN, t.GAP)
        canvas.switch(canvas.cut(inner, "right", 52, t.WIDE), is_on)
        canvas.text(switch.title, canvas.cut(inner, "top", 28), t.BODY + 1, bold=True)
        canvas.text(switch.description, inner, t.SMALL + 1, canvas.theme.soft_ink)
