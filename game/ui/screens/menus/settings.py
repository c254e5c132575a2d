"""The settings screen."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.play.finishes import FINISHES, Finish, chosen_finish, star_count
from game.storage.languages import own_name
from game.ui.drawing.finish_sample import paint_finish_sample
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.routes import (
    AboutRoute,
    HelpRoute,
    LanguagesRoute,
    PlayerRoute,
    StandingsRoute,
)
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.system_locale import uses_letter_paper
from game.words import current_language, gettext, ngettext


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
    _Switch("sounds", gettext("Sounds"), gettext("Each piece that you place plays a note.")),
    _Switch("letters", gettext("Letters on pieces"), gettext("Each piece shows its name.")),
    _Switch(
        "shading",
        gettext("Shade dead regions"),
        gettext("Stripes mark cells that no piece you have left can fill."),
    ),
    _Switch(
        "meter",
        gettext("Offer the meter"),
        gettext("In the menu, it counts the solutions left."),
    ),
    _Switch("clock", gettext("Clock"), gettext("Best times are kept even while it is hidden.")),
    _Switch(
        "letter",
        gettext("Letter paper"),
        gettext("Worksheets are for US Letter, and not for A4."),
    ),
)
_ROW_HEIGHT = 76
_ROWS = 5
_FINISHES_HEIGHT = 150
_HEADING_HEIGHT = 32


class SettingsScreen(Screen):
    """Shows two columns of switches, over the pieces' finishes. Each takes effect at once."""

    def paint(self, canvas: Canvas) -> None:
        page, side = self.header(canvas, gettext("Settings"), spare=580)
        switches_height = (_ROW_HEIGHT + t.GAP) * _ROWS
        height = switches_height + t.GAP + _HEADING_HEIGHT + t.TIGHT + _FINISHES_HEIGHT
        body = canvas.centred(page, 940, height)
        columns = canvas.columns(canvas.cut(body, "top", switches_height, t.GAP), 2)
        for index, switch in enumerate(_SWITCHES):
            row = canvas.cut(columns[index // _ROWS], "top", _ROW_HEIGHT, t.GAP)
            self._paint_switch(canvas, row, switch)
        self._paint_language(canvas, canvas.cut(columns[1], "top", _ROW_HEIGHT))
        self._paint_finishes(canvas, body)
        canvas.buttons(side, self._links())

    def _links(self) -> list[Command]:
        """Return the header's buttons. Until there is a second player, one of them adds one."""
        go = self.shell.go
        if self.shell.players.are_several or self.shell.players.removed:
            label, icon, show = gettext("All players"), "trophy", partial(go, StandingsRoute())
        else:
            label, icon, show = gettext("Add a player"), "plus", partial(go, PlayerRoute())
        return [
            Command("players", label, icon, show),
            Command("controls", gettext("Controls"), "help", partial(go, HelpRoute())),
            Command("about", gettext("About"), "book", partial(go, AboutRoute())),
        ]

    def _paint_switch(self, canvas: Canvas, row: Rect, switch: _Switch) -> None:
        is_on = getattr(self.shell.profile.settings, switch.setting)
        if switch.setting == "letter":
            is_on = uses_letter_paper(is_on)
        toggle = partial(self.shell.change_settings, **{switch.setting: not is_on})
        canvas.switch_row(switch.setting, row, switch.title, switch.description, is_on, toggle)

    def _paint_language(self, canvas: Canvas, row: Rect) -> None:
        """Paint the way to the languages. Its globe is for whoever cannot read this one."""
        hovered = canvas.target("language", row, partial(self.shell.go, LanguagesRoute()))
        canvas.card(row, canvas.theme.hover if hovered else None)
        inner = canvas.inset(row, t.WIDE, t.GAP + 2)
        globe = canvas.cut(inner, "right", 52, t.WIDE)
        canvas.icon("globe", globe.center, canvas.theme.accent, size=32)
        canvas.text(gettext("Language"), canvas.cut(inner, "top", 28), t.BODY + 1, bold=True)
        name = own_name(current_language().locale)
        canvas.text(name, inner, t.SMALL + 1, canvas.theme.soft_ink)

    def _paint_finishes(self, canvas: Canvas, area: Rect) -> None:
        """Paint a heading with the player's stars, over a card for each finish."""
        stars = star_count(self.shell.profile)
        heading = canvas.inset(canvas.cut(area, "top", _HEADING_HEIGHT, t.TIGHT), t.WIDE, 0)
        owned = ngettext("You have {count} star.", "You have {count} stars.", stars)
        place = canvas.cut(heading, "right", 300)
        canvas.text(owned.format(count=stars), place, t.SMALL + 1, canvas.theme.soft_ink, "right")
        canvas.text(gettext("The look of the pieces"), heading, t.BODY + 1, bold=True)
        for card, finish in zip(canvas.columns(area, len(FINISHES)), FINISHES, strict=True):
            self._paint_finish(canvas, card, finish, is_open=finish.stars <= stars)

    def _paint_finish(self, canvas: Canvas, card: Rect, finish: Finish, is_open: bool) -> None:
        """Paint one finish. The chosen one has a tick, and a locked one says what it needs."""
        theme = canvas.theme
        hovered = canvas.target(("finish", finish.id), card, partial(self._choose_finish, finish))
        if is_open:
            canvas.card(card, theme.hover if hovered else None)
        else:
            canvas.box(card, t.mix(theme.page, theme.edge, 0.5 if hovered else 0.35))
        inner = canvas.inset(card, t.GAP, t.GAP + t.TIGHT)
        caption = canvas.cut(inner, "bottom", 24, t.GAP)
        paint_finish_sample(canvas, inner, finish.id)
        if is_open:
            canvas.text(finish.title, caption, t.BODY, align="centre", bold=True)
        else:
            # Translators: {finish} is Wood, Paper or Glass.
            price = ngettext("{finish}: {count} star", "{finish}: {count} stars", finish.stars)
            text = price.format(finish=finish.title, count=finish.stars)
            canvas.label("lock", text, caption, theme.soft_ink, t.BODY - 1)
        if finish == chosen_finish(self.shell.profile):
            canvas.box(card, theme.accent, ring=2.5)
            corner = card.right - canvas.px(20), card.top + canvas.px(20)
            canvas.blit(disc(canvas.px(24), theme.accent), corner)
            canvas.icon("check", corner, theme.on_accent, size=14)

    def _choose_finish(self, finish: Finish) -> None:
        """Choose a finish, or if it is locked, say how to open it."""
        missing = finish.stars - star_count(self.shell.profile)
        if missing <= 0:
            self.shell.profile.change_settings(finish=finish.id)
            return
        advice = ngettext(
            "This needs {count} more star. Finish a puzzle without help to earn one.",
            "This needs {count} more stars. Finish a puzzle without help to earn one.",
            missing,
        )
        self.shell.notify(advice.format(count=missing))
