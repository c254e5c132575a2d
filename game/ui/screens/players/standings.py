"""The screen that shows how far each player has come."""

from functools import partial

from pygame import Rect
from pygame.event import Event

from game.play.players import Player
from game.play.standings import HEADINGS, Figures, as_csv, figures_of
from game.storage.journey_file import journey
from game.ui.drawing.badges import paint_badge
from game.ui.drawing.exporting import export_table
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayerRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell
from game.words import amount, gettext

_TITLE = gettext("All players")
_ROW_HEIGHT = 54
_JOURNEY_WIDTH = 170
_FIGURE_WIDTH = 100
_PENCIL_WIDTH = 36


class StandingsScreen(Screen):
    """Lists the players by name, and then those who were removed. A row opens its player."""

    def __init__(self, shell: Shell, player_id: str | None = None) -> None:
        super().__init__(shell)
        self._scroller = Scroller()
        self._rows: list[Player] = []
        self._figures: dict[str, Figures] = {}
        """By the id of each player who has not been removed."""

        self._latest = player_id
        """The id of the player who was last added or removed, whose row is scrolled to."""

    def enter(self) -> None:
        players = self.shell.players
        players.refresh()
        before = {(player.id, player.removed) for player in self._rows}
        self._rows = players.present + players.removed
        changed = [row.id for row in self._rows if (row.id, row.removed) not in before]
        if len(changed) == 1:
            self._latest = changed[0]
        self._figures = {each.id: figures_of(players, each) for each in players.present}

    def handle(self, event: Event) -> None:
        if self._scroller.handle(event, self.shell.pointer):
            self.repaint()
        else:
            super().handle(event)

    def _open(self, player: Player) -> None:
        if player.removed:
            self.shell.players.bring_back(player)
            self.enter()
        else:
            self.shell.go(PlayerRoute(player))

    def _add(self) -> None:
        self.focus = "add"  # so that Enter adds the next of a class
        self.shell.go(PlayerRoute())

    def _export(self) -> None:
        self.enter()  # another window may have played since
        rows = [(row.title, self._figures[row.id]) for row in self._rows if not row.removed]
        export_table(self.shell, _TITLE, as_csv(rows))

    def paint(self, canvas: Canvas) -> None:
        page, side = self.header(canvas, _TITLE, spare=440)
        commands = [
            Command("add", gettext("Add a player"), "plus", self._add),
            # Translators: CSV is a kind of file that spreadsheets open.
            Command("export", gettext("Save as CSV"), "save", self._export),
        ]
        canvas.buttons(side, commands)
        page = canvas.centred(page, 1100, t.UNLIMITED)
        headings = canvas.inset(canvas.cut(page, "top", 40), 6, 0)
        canvas.cut(headings, "right", 12)  # as much as the scroll bar takes of the rows
        for heading, place in zip(HEADINGS, _columns(canvas, headings)[1:], strict=False):
            canvas.text(heading, place, t.SMALL, canvas.theme.soft_ink, "centre", bold=True)
        keys = [player.id for player in self._rows]
        grid = self._scroller.grid(canvas, page, keys, t.UNLIMITED, _ROW_HEIGHT, 6, self._latest)
        with grid as cells:
            for index, place, visible in cells:
                player = self._rows[index]
                hovered = canvas.target(player.id, place, partial(self._open, player))
                if visible and player.removed:
                    _paint_removed(canvas, place, player, hovered)
                elif visible:
                    _paint_row(canvas, place, player, self._figures[player.id], hovered)


def _columns(canvas: Canvas, row: Rect) -> list[Rect]:
    """Divide a row into the places of the name, each figure, and the pencil."""
    rest = canvas.inset(row, t.GAP, 0)
    widths = [_JOURNEY_WIDTH, *[_FIGURE_WIDTH] * (len(HEADINGS) - 1), _PENCIL_WIDTH]
    places = [canvas.cut(rest, "right", width, t.GAP) for width in reversed(widths)]
    return [rest, *reversed(places)]


def _paint_row(canvas: Canvas, row: Rect, player: Player, figures: Figures, hovered: bool) -> None:
    theme = canvas.theme
    canvas.card(row, theme.hover if hovered else None)
    name, journey_place, *places, pencil = _columns(canvas, row)
    paint_badge(canvas, canvas.cut(name, "left", 44, t.GAP + t.TIGHT), player.badge)
    canvas.text(player.title, name, bold=True)
    _paint_journey(canvas, canvas.inset(journey_place, t.GAP), figures.stops)
    for place, figure in zip(places, figures[1:], strict=True):
        canvas.text(amount(figure), place, t.BODY, None if figure else theme.soft_ink, "centre")
    canvas.icon("pencil", pencil.center, theme.soft_ink, 18)


def _paint_journey(canvas: Canvas, place: Rect, finished: int) -> None:
    """Paint how many stops are finished, over a bar that fills."""
    total = len(journey().stops)
    bar = canvas.cut(place, "bottom", 6, 2)
    canvas.box(bar, canvas.theme.cell, radius=3)
    if finished:
        bar.width = max(bar.height, bar.width * finished // total)
        canvas.box(bar, canvas.theme.good, radius=3)
    count = gettext("{finished} of {total}").format(finished=finished, total=total)
    canvas.text(count, place, t.SMALL + 1, align="centre")


def _paint_removed(canvas: Canvas, row: Rect, player: Player, hovered: bool) -> None:
    theme = canvas.theme
    canvas.box(row, t.mix(theme.page, theme.edge, 0.6 if hovered else 0.35))
    inner = canvas.inset(row, t.GAP, 0)
    paint_badge(canvas, canvas.cut(inner, "left", 44, t.GAP + t.TIGHT), player.badge)
    # Translators: a button that undoes the removal of a player.
    canvas.label("undo", gettext("Bring back"), canvas.cut(inner, "right", 220), theme.accent)
    text = gettext("{name} (removed)").format(name=player.title)
    canvas.text(text, inner, colour=theme.soft_ink)
