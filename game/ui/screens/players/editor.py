"""The screen on which a player is added, changed or removed."""

from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.errors import BadInput
from game.play.players import BADGES, FIRST_PLAYER, LONGEST_NAME, Player
from game.ui.drawing.badges import paint_badge
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayerRoute, StandingsRoute, WhoRoute
from game.ui.toolkit.screen import ENTER, Screen
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.text_field import TextField
from game.words import gettext, pgettext

_BADGES_IN_A_ROW = 6
_BADGE_HEIGHT = 100


class PlayerScreen(Screen):
    """Asks for a name and a badge, and whether Solve is offered. Without a player, it adds one."""

    def __init__(self, shell: Shell, player: Player | None, is_welcome: bool = False) -> None:
        super().__init__(shell)
        players = shell.players
        self._player = player
        self._is_welcome = is_welcome
        name = player.name if player else ""
        self._name = TextField(name, "name", LONGEST_NAME)
        self._name.editing = not name
        self._badge = player.badge if player else players.rarest_badge()
        self._offers_solve = players.profile_of(player).settings.solve if player else True
        self._problem = ""
        """Why the name was refused."""

        self._is_asking = False
        """Whether the question about removing the player is in view."""

        self.focus = "name"

    # Input.

    @property
    def typing(self) -> bool:
        return self._name.editing

    def handle(self, event: Event) -> None:
        """Act on an event. Enter in the name's field saves, so that a class is quick to type in."""
        key = event.key if event.type == pygame.KEYDOWN else None
        if self._name.handle(event):
            self._problem = ""
            self.repaint()
            if key in ENTER and not self._name.editing:
                self._save()
        elif self._is_asking and key == pygame.K_ESCAPE:
            self._ask(False)
        else:
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self.repaint()  # the field may have lost its caret
            super().handle(event)

    def _choose_badge(self, badge: str) -> None:
        self._badge = badge

    def _switch_solve(self) -> None:
        self._offers_solve = not self._offers_solve

    def _save(self) -> None:
        shell, players = self.shell, self.shell.players
        was_alone = not players.are_several
        try:
            if self._player:
                player = self._player
                players.rename(player, self._name.text, self._badge)
            else:
                player = players.add(self._name.text, self._badge)
        except BadInput as error:
            self._problem = error.plain
            self._name.editing = True
            self._name.move(len(self._name.text))
            return
        players.profile_of(player).change_settings(solve=self._offers_solve)
        shell.back()
        if was_alone and not self._player:
            shell.go(WhoRoute())
            if players.current.id == FIRST_PLAYER and not players.current.name:
                shell.go(PlayerRoute(players.current, is_welcome=True))

    def _ask(self, is_asking: bool) -> None:
        self._is_asking = is_asking
        self.set_focus("keep" if is_asking else "remove")

    def _remove(self, player: Player) -> None:
        """Remove the player. If they were playing here, ask who is now, after the list."""
        shell, players = self.shell, self.shell.players
        players.remove(player)
        if player.id == players.current.id:
            shell.switch_player(players.present[0])
            if players.are_several:
                shell.go(WhoRoute())
            shell.go(StandingsRoute(player.id))
        else:
            shell.back()

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        player = self._player
        if player is None:
            subtitle = gettext("Each player has their own journey, stars and settings.")
            page, _ = self.header(canvas, gettext("Add a player"), subtitle)
        elif self._is_welcome:
            subtitle = gettext("This player keeps all that was played before.")
            page, _ = self.header(canvas, gettext("Who has played until now?"), subtitle)
        else:
            page, _ = self.header(canvas, player.title)
        if player and self._is_asking:
            self._paint_question(canvas, canvas.centred(page, 620, 360), player)
            return
        form = canvas.centred(page, 680, 528)
        label = canvas.inset(canvas.cut(form, "top", 24, t.TIGHT), 90, 0)
        canvas.text(gettext("Name"), label, t.SMALL + 1, canvas.theme.soft_ink, bold=True)
        top = canvas.cut(form, "top", 60, t.TIGHT)
        paint_badge(canvas, canvas.cut(top, "left", 60, t.WIDE), self._badge)
        self._name.paint(canvas, top)
        line = canvas.inset(canvas.cut(form, "top", 32, t.TIGHT), t.WIDE, 0)
        if self._problem:
            canvas.text(self._problem, line, t.BODY - 1, canvas.theme.bad, "centre", bold=True)
        for start in range(0, len(BADGES), _BADGES_IN_A_ROW):
            row = canvas.cut(form, "top", _BADGE_HEIGHT, t.GAP)
            for index, place in enumerate(canvas.columns(row, _BADGES_IN_A_ROW)):
                self._paint_choice(canvas, place, BADGES[start + index])
        canvas.cut(form, "top", t.WIDE)
        self._paint_solve_switch(canvas, canvas.cut(form, "top", 76))
        canvas.buttons(canvas.cut(form, "bottom", 56), self._commands())

    def _paint_choice(self, canvas: Canvas, place: Rect, badge: str) -> None:
        theme = canvas.theme
        hovered = canvas.target(("badge", badge), place, partial(self._choose_badge, badge))
        canvas.card(place, theme.hover if hovered else None)
        paint_badge(canvas, canvas.inset(place, t.GAP), badge)
        if badge == self._badge:
            canvas.box(place, theme.accent, ring=3.5)

    def _paint_solve_switch(self, canvas: Canvas, row: Rect) -> None:
        title = gettext("Offer Solve")
        description = gettext("Solve shows the whole answer. Hints are always there.")
        canvas.switch_row("solve", row, title, description, self._offers_solve, self._switch_solve)

    def _commands(self) -> list[Command]:
        if self._player is None:
            return [Command("save", pgettext("a player", "Add"), "plus", self._save, primary=True)]
        done = Command("save", gettext("Done"), "check", self._save, primary=True)
        if self._is_welcome or len(self.shell.players.present) < 2:
            return [done]
        ask = partial(self._ask, True)
        return [Command("remove", pgettext("a player", "Remove"), "cross", ask), done]

    def _paint_question(self, canvas: Canvas, card: Rect, player: Player) -> None:
        """Ask whether to remove the player. Neither answer lies where Remove was."""
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.MARGIN)
        paint_badge(canvas, canvas.cut(inner, "top", 110, t.GAP), player.badge)
        question = gettext("Remove {name}?").format(name=player.title)
        canvas.text(question, canvas.cut(inner, "top", 48), t.TITLE, align="centre", bold=True)
        remove = partial(self._remove, player)
        answers = [
            Command("confirm", pgettext("a player", "Remove"), "cross", remove),
            Command("keep", pgettext("a player", "Keep"), "", partial(self._ask, False), True),
        ]
        canvas.buttons(canvas.cut(inner, "bottom", 52, t.GAP), answers)
        # Translators: "them" is the one player who is being removed.
        comfort = gettext("Their games are kept, and you can bring them back at any time.")
        canvas.text(comfort, inner, t.BODY, canvas.theme.soft_ink, "centre")
