"""The "Your duels" screen."""

from functools import partial

from pygame import Rect
from pygame.event import Event

from game.play.duel import DuelGame
from game.play.duels import KeptDuel, kept_duels, pairing, tallies
from game.play.session import PERSON, Session
from game.ui.drawing.exporting import copy_code
from game.ui.drawing.faces import paint_face
from game.ui.drawing.thumbnails import paint_position
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayRoute, ReviewRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell
from game.words import amount, gettext, joined, ngettext, pgettext, written_date


class KeptDuelsScreen(Screen):
    """Lists the player's saved duels, the unfinished first, beside the wins of each pairing."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._duel_list = Scroller()
        self._tally_list = Scroller()
        self._loaded_games: dict[str, Session | None] = {}
        """The saved games by id. Each is loaded when it is first needed, as that is slow."""

    def enter(self) -> None:
        kept = kept_duels(self.shell.profile)
        unfinished = [duel for duel in kept if duel.winner is None]
        finished = [duel for duel in kept if duel.winner is not None]
        self.duels = unfinished + finished
        self.tallies = tallies(kept)
        self._loaded_games.clear()

    def handle(self, event: Event) -> None:
        pointer = self.shell.pointer
        scrolled = self._duel_list.handle(event, pointer)
        if scrolled or self._tally_list.handle(event, pointer, pages=False):
            self.repaint()
        else:
            super().handle(event)

    def _game(self, duel: KeptDuel) -> Session | None:
        """Return a duel's saved game, or None if it cannot be read."""
        if duel.id not in self._loaded_games:
            self._loaded_games[duel.id] = self.shell.profile.saved_game(duel.id)
        return self._loaded_games[duel.id]

    def _play(self, duel: KeptDuel) -> None:
        if game := self._game(duel):
            self.shell.go(PlayRoute(game))

    def _review(self, duel: KeptDuel) -> None:
        if game := self._game(duel):
            self.shell.go(ReviewRoute(game))

    def _copy_code(self, duel: KeptDuel) -> None:
        if game := self._game(duel):
            copy_code(self.shell, DuelGame(game, self.shell.profile, self.shell.solver).code)

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        count = len(self.duels)
        subtitle = ngettext("{count} game", "{count} games", count).format(count=amount(count))
        page, side = self.header(canvas, gettext("Your duels"), subtitle, 170)
        page = canvas.centred(page, 1100, t.UNLIMITED)
        if self.tallies:
            self._paint_tallies(canvas, canvas.cut(page, "right", 250, t.GAP))
        keys = [duel.id for duel in self.duels]
        with self._duel_list.grid(canvas, page, keys, t.UNLIMITED, height=84, gap=t.GAP) as rows:
            for index, place, visible in rows:
                self._paint_duel(canvas, place, self.duels[index], visible)
        paste = Command("paste", gettext("Paste a code"), "paste", self.shell.paste_board)
        canvas.button(side, paste)

    def _paint_tallies(self, canvas: Canvas, card: Rect) -> None:
        """Paint a line such as "You 3–1 Pip" for each two players who have met.

        A rival has its face beside its name, to tell it from a person who is called the same.
        """
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.GAP, t.WIDE)
        title = pgettext("games won", "Wins")
        canvas.text(title, canvas.cut(inner, "top", 32), t.HEADING, align="centre", bold=True)
        pairs = list(self.tallies)
        with self._tally_list.grid(canvas, inner, pairs, t.UNLIMITED, height=34, gap=0) as rows:
            for index, row, _ in rows:
                first, second = pairs[index]
                first_wins, second_wins = self.tallies[pairs[index]]
                score = f"{first_wins}–{second_wins}"
                canvas.text(first.name, canvas.cut(row, "left", 70), t.BODY - 1, align="right")
                canvas.text(score, canvas.cut(row, "left", 64), align="centre", bold=True)
                if second.rival:
                    paint_face(canvas, canvas.cut(row, "right", 30), second.rival)
                canvas.text(second.name, row, t.BODY - 1)

    def _paint_duel(self, canvas: Canvas, place: Rect, duel: KeptDuel, visible: bool) -> None:
        """Paint a duel's row: its board, its players, how it stands, and two buttons."""
        theme = canvas.theme
        hovered = canvas.target(duel.id, place, partial(self._play, duel))
        # On a blind canvas no row is visible, but the buttons must still be registered.
        if not visible and not canvas.blind:
            return
        canvas.card(place, theme.hover if hovered else None)
        row = canvas.inset(place, t.GAP)
        picture = canvas.cut(row, "left", 70, 12)
        if visible and (game := self._game(duel)):
            paint_position(canvas, picture, game.level.puzzle, game.history.state)
        buttons = canvas.inset(canvas.cut(row, "right", 216, t.GAP), 0, 12)
        canvas.buttons(buttons, self._commands(duel))
        canvas.text(pairing(duel.seats), canvas.cut(row, "top", 38), t.BODY + 1, bold=True)
        if duel.winner is None and duel.players[_seat_to_move(duel)] == PERSON:
            canvas.text(_summary(duel), row, t.SMALL, theme.accent, bold=True)
        else:
            canvas.text(_summary(duel), row, t.SMALL, theme.soft_ink)

    def _commands(self, duel: KeptDuel) -> list[Command]:
        """Return a row's buttons. Only a finished duel of two players can be reviewed."""
        key = (duel.id, "open")
        if duel.winner is None:
            open_duel = Command(key, gettext("Resume"), "", partial(self._play, duel))
        elif len(duel.players) == 2:
            open_duel = Command(key, gettext("Review"), "review", partial(self._review, duel))
        else:
            open_duel = Command(key, pgettext("verb", "Open"), "", partial(self._play, duel))
        copy = partial(self._copy_code, duel)
        # Translators: a button that copies the code with which a duel is shared.
        return [open_duel, Command((duel.id, "share"), gettext("Code"), "copy", copy)]


def _seat_to_move(duel: KeptDuel) -> int:
    return duel.moves % len(duel.players)


def _summary(duel: KeptDuel) -> str:
    """Say who won or is to move, how many moves were made, and on which day the last one was."""
    if duel.winner is None:
        seat = duel.seats[_seat_to_move(duel)]
        state = gettext("You to move") if seat.yours else gettext("{player} to move")
    else:
        seat = duel.seats[duel.winner % len(duel.players)]  # the number comes from a stored file
        state = gettext("You won") if seat.yours else gettext("{player} won")
    parts = [
        state.format(player=seat.name),
        ngettext("{count} move", "{count} moves", duel.moves).format(count=duel.moves),
        written_date(duel.day, "yMMMd"),
    ]
    return joined(parts, "  ·  ")
