"""The screens that ask who is playing, and who takes a seat in a duel."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.errors import BadInput
from game.play.players import Player
from game.ui.drawing.badges import paint_badge
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayerRoute, StandingsRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell
from game.words import as_sentence, gettext, translate

_MOST_LARGE_CARDS = 8
_LARGE_CARD = (200, 210)
_LARGE_CARDS_IN_A_ROW = 4
_SMALL_CARD = (176, 58)
_GRID_EDGES = 24
"""The room that a grid takes for its margins and its scroll bar."""


class _CardsScreen(Screen):
    """Shows a card for each player: large ones for a family, and small ones for a class."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller = Scroller()
        self._players: list[Player] = []
        self.focus = shell.players.current.id

    def enter(self) -> None:
        self.shell.players.refresh()
        self._players = self.shell.players.present

    def handle(self, event: Event) -> None:
        """Besides the usual keys, a letter goes to a name."""
        if self._scroller.handle(event, self.shell.pointer):
            self.repaint()
        elif event.type == pygame.KEYDOWN and event.unicode.isalnum():
            self._focus_next_with(event.unicode)
        else:
            super().handle(event)

    def _focus_next_with(self, letter: str) -> None:
        """Move the focus to the next player whose name starts with a letter."""
        ids = [
            player.id
            for player in self._players
            if translate(player.title).casefold().startswith(letter.casefold())
        ]
        if ids:
            following = ids.index(self.focus) + 1 if self.focus in ids else 0
            self.set_focus(ids[following % len(ids)])

    def _choose(self, player: Player) -> None:
        raise NotImplementedError

    def _paint_page(self, canvas: Canvas, question: str, commands: list[Command]) -> None:
        """Paint a question over the cards, and a row of buttons under them."""
        page = canvas.inset(canvas.rect, t.WIDE, t.WIDE)
        foot = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.GAP)
        count = len(self._players)
        is_family = count <= _MOST_LARGE_CARDS
        width, height = _LARGE_CARD if is_family else _SMALL_CARD
        gap = t.WIDE if is_family else t.GAP
        title_height = 64
        if is_family:
            rows = 1 if count <= _LARGE_CARDS_IN_A_ROW else 2
            columns = (count + rows - 1) // rows
            page = canvas.centred(page, 1000, title_height + t.WIDE + rows * (height + gap) + gap)
            title = canvas.cut(page, "top", title_height, t.WIDE)
            page = canvas.centred(page, columns * (width + gap + 2) + _GRID_EDGES, 1000)
        else:
            title = canvas.cut(page, "top", title_height, t.GAP)
        canvas.text(question, title, t.TITLE + 8, align="centre", bold=True)
        keys = [player.id for player in self._players]
        with self._scroller.grid(canvas, page, keys, width, height, gap, self.focus) as cells:
            for index, place, visible in cells:
                player = self._players[index]
                hovered = canvas.target(player.id, place, partial(self._choose, player))
                if visible:
                    canvas.card(place, canvas.theme.hover if hovered else None)
                    paint_face = _paint_large_face if is_family else _paint_small_face
                    paint_face(canvas, place, player)
        canvas.buttons(canvas.centred(foot, 260 * len(commands), t.BUTTON_HEIGHT), commands)


class PickPlayerScreen(_CardsScreen):
    """Asks who takes a seat in a duel, and goes back with the answer."""

    def __init__(self, shell: Shell, on_pick: Callable[[Player], None]) -> None:
        super().__init__(shell)
        self._on_pick = on_pick

    def _choose(self, player: Player) -> None:
        self._on_pick(player)
        self.shell.back()

    def paint(self, canvas: Canvas) -> None:
        back = Command("back", gettext("Back"), "back", self.shell.back)
        self._paint_page(canvas, gettext("Who takes this seat?"), [back])


class WhoScreen(_CardsScreen):
    """Asks who is playing, and switches to them. Escape keeps the player that there is."""

    def __init__(self, shell: Shell, then: Callable[[], object] | None = None) -> None:
        super().__init__(shell)
        self._then = then

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._choose(self.shell.players.current)
        else:
            super().handle(event)

    def _choose(self, player: Player) -> None:
        self.shell.switch_player(player)
        if self._then:
            try:
                self._then()
            except BadInput as error:
                self.shell.notify(as_sentence(error.plain))

    def _add(self) -> None:
        self.focus = "add"  # so that Enter adds the next of a class
        self.shell.go(PlayerRoute())

    def paint(self, canvas: Canvas) -> None:
        go = self.shell.go
        commands = [
            Command("add", gettext("Add a player"), "plus", self._add),
            Command("players", gettext("All players"), "trophy", partial(go, StandingsRoute())),
        ]
        self._paint_page(canvas, gettext("Who is playing?"), commands)


def _paint_large_face(canvas: Canvas, card: Rect, player: Player) -> None:
    inner = canvas.inset(card, t.GAP + t.TIGHT, t.WIDE)
    name = canvas.cut(inner, "bottom", 44, t.GAP)
    canvas.text(player.title, name, t.HEADING, align="centre", bold=True)
    paint_badge(canvas, inner, player.badge)


def _paint_small_face(canvas: Canvas, card: Rect, player: Player) -> None:
    inner = canvas.inset(card, t.GAP, 6)
    paint_badge(canvas, canvas.cut(inner, "left", 46, t.GAP), player.badge)
    canvas.text(player.title, inner, t.BODY - 1, bold=True)
