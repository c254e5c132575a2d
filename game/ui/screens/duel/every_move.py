"""The exact table of a reviewed duel, which says who would win after every move.

A slip is a move that turned a won position into a lost one.
"""

from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.play.review import Review
from game.play.slideshow import Slideshow
from game.puzzles.duel import DuelPosition
from game.puzzles.slides import Slide
from game.ui.screens.duel.review import reviewed_board_text
from game.ui.tabletop.highlights import Highlights, paint_seat
from game.ui.tabletop.painting import paint_tabletop
from game.ui.tabletop.slide_controls import SlideControls
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayRoute, RetryRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell
from game.words import gettext, pgettext


class EveryMoveScreen(Screen):
    """Steps through a duel's moves, and shows who was winning, where that changed, and why."""

    def __init__(self, shell: Shell, review: Review) -> None:
        super().__init__(shell)
        self.review = review
        self.shown = self.review.moves
        """The board shows the position after this many moves."""

        self._shows_better_move = False
        """Whether a winning move is shown in place of the slip that was played."""

        self._may_jump_to_slip = True
        """Whether to move to a slip when one is found. That happens at most once, and only if
        the player has not yet chosen what to look at."""

        self._waits_for_slides = False
        """Whether the player has asked why, and the solver has not yet answered."""

        self.slideshow: Slideshow | None = None
        self.tabletop = Tabletop(shell, self.review.duel, self.review.game)
        self._slide_controls = SlideControls(self, self.tabletop, self._close_slides)
        self._move_list = Scroller()

    def enter(self) -> None:
        self.review.judge(self.shell.solver, self._on_verdict)
        if (slip := self.review.deciding_slip()) is not None:  # from an earlier visit
            self._on_verdict(slip)
        self._study_position()

    def _on_verdict(self, move_count: int) -> None:
        """React when the solver has judged the position after `move_count` moves."""
        if self._may_jump_to_slip and self.review.threw_away(move_count):
            self.go_to(move_count + 1)
        self._study_position()

    def _study_position(self) -> None:
        """Ask the solver for the facts that explain the position on the board."""
        self.review.study(self.shell.solver, self._position())

    def _position(self) -> DuelPosition:
        """Return the position on the board."""
        if self._shows_better_move:
            return self.review.bettered(self.shown)
        return self.review.position(self.shown)

    def _last_move_is_slip(self) -> bool:
        return self.review.threw_away(self.shown - 1)

    def go_to(self, move_count: int, better: bool = False) -> None:
        """Show the position after some moves. With `better`, a winning move replaces a slip."""
        self.shown = max(0, min(move_count, self.review.moves))
        self._shows_better_move = better and self._last_move_is_slip()
        self._may_jump_to_slip = False
        self._waits_for_slides = False
        self.slideshow = None
        focus_is_on_button = isinstance(self.focus, str)  # the rows' keys are tuples
        if not focus_is_on_button:
            self.focus = ("position", self.shown)
        self.tabletop.show(self._position())
        self._study_position()
        self.repaint()

    def why(self) -> None:
        """Ask for slides that explain the position. `update` opens them once they are ready."""
        self._may_jump_to_slip = False
        self._waits_for_slides = True
        self._study_position()
        self.repaint()

    def _open_slides(self, slides: list[Slide]) -> None:
        self.slideshow = Slideshow(slides)
        self._waits_for_slides = False
        self.focus = self._slide_controls.first_focus(self.slideshow)
        position = self._position()
        if self.shown > 0:
            position = position[:-1]  # the slides draw the last move themselves
        self._show_at_once(position)

    def _close_slides(self) -> None:
        self.slideshow = None
        self._waits_for_slides = False
        self.focus = "why"
        self._show_at_once(self._position())

    def _show_at_once(self, position: DuelPosition) -> None:
        """Put a position on the board, with no animation."""
        self.tabletop.show(position)
        self.tabletop.flights.clear()
        self.repaint()

    def play_on(self) -> None:
        """Start a new duel from the position on the board. The reviewed one stays as it is."""
        self.shell.go(PlayRoute(self.review.play_on(self._position())))

    def board_text(self) -> str:
        return reviewed_board_text(self.shell, self.review, self._position())

    @property
    def animating(self) -> bool:
        return bool(self.tabletop.flights)

    def update(self, seconds: float) -> None:
        if self._waits_for_slides and (slides := self.review.why(self._position())):
            self._open_slides(slides)
        if self.tabletop.update():
            self.repaint()

    def handle(self, event: Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if self.slideshow and self._slide_controls.handle(self.slideshow, event):
            return
        if self.slideshow and key is not None:
            super().handle(event)  # the arrows move among a question's answers
        elif key == pygame.K_LEFT:
            self.go_to(self.shown - 1)
        elif key == pygame.K_RIGHT:
            self.go_to(self.shown + 1)
        elif key == pygame.K_w:
            self.why()
        elif self._move_list.handle(event, self.shell.pointer):
            self.repaint()
        else:
            super().handle(event)

    # Drawing.

    def slide(self) -> Slide:
        """Return the text under the board, with whatever it draws over the position."""
        if self.slideshow:
            return self.slideshow.slide
        if self._waits_for_slides:
            return Slide(gettext("Working it out…"))
        text = self.review.comment(self.shown, self._shows_better_move)
        if self._shows_better_move or not self._last_move_is_slip():
            return Slide(text)
        winning_reply = self.review.punishment(self.shown)
        return Slide(text, (winning_reply,) if winning_reply else (), tone="bad")

    def overlay(self, surface: Surface) -> list[Rect]:
        return self.tabletop.overlay(surface)

    def paint(self, canvas: Canvas) -> None:
        subtitle = gettext("Who would win from each position, with best play.")
        page, _ = self.header(canvas, gettext("Every move"), subtitle)
        button_row = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.TIGHT)
        line = canvas.cut(page, "bottom", 48, t.TIGHT)
        slide = self.slide()
        canvas.text(slide.text, line, t.BODY + 1, getattr(canvas.theme, slide.tone), "centre")
        highlights = self._highlights(slide, canvas.theme)
        paint_tabletop(self.tabletop, canvas, page, highlights, tray=False)
        self._paint_move_list(canvas, canvas.inset(self.tabletop.layout.tray, t.GAP))
        if self.slideshow:
            self._slide_controls.paint(canvas, button_row, self.slideshow)
        else:
            canvas.buttons(canvas.centred(button_row, 1020, t.BUTTON_HEIGHT), self._commands())

    def _highlights(self, slide: Slide, theme: t.Theme) -> Highlights:
        """Return the marks on the board: who placed each piece, and an outline on the last one."""
        seat_of_move = self.review.seats_in(self._position())
        highlights = Highlights(seats=seat_of_move).showing(slide)
        if self._shows_better_move:
            colour = theme.good
        elif self._last_move_is_slip():
            colour = theme.bad
        else:
            colour = t.LIGHT.ink
        moves = list(seat_of_move)
        highlights.outlined = {moves[-1]: colour} if moves else {}
        return highlights

    def _commands(self) -> list[Command]:
        review = self.review
        shown = self.shown
        is_better = self._shows_better_move
        is_at_end = shown == review.moves
        can_retry = review.can_retry(shown - 1) and not is_better

        earlier = partial(self.go_to, shown - 1) if shown > 0 else None
        later = None if is_at_end else partial(self.go_to, shown + 1)
        retry = partial(self.shell.go, RetryRoute(review, shown - 1)) if can_retry else None
        compare = partial(self.go_to, shown, not is_better) if self._last_move_is_slip() else None
        compare_label = gettext("Move played") if is_better else gettext("Better move")
        play_on = self.play_on if is_better or not is_at_end else None
        return [
            Command("earlier", pgettext("move", "Earlier"), "back", earlier),
            Command("later", pgettext("move", "Later"), "next", later),
            Command("why", gettext("Why?"), "review", self.why),
            Command("retry", gettext("Try again"), "turn", retry, primary=True),
            Command("better", compare_label, "hint", compare),
            Command("play-on", gettext("Play on"), "play", play_on, primary=not can_retry),
        ]

    def _paint_move_list(self, canvas: Canvas, area: Rect) -> None:
        """Paint a row for each position: in one column, or in several if `area` is wide and low."""
        keys = [("position", move_count) for move_count in range(self.review.moves + 1)]
        column_width = 220 if area.width > 2 * area.height else area.width / canvas.scale
        with self._move_list.grid(canvas, area, keys, column_width, height=42, gap=2) as places:
            for move_count, place, _ in places:
                self._paint_row(canvas, place, move_count)

    def _paint_row(self, canvas: Canvas, place: Rect, move_count: int) -> None:
        """Paint the row for the position after some moves: its last move, and who would win."""
        theme = canvas.theme
        hovered = canvas.target(("position", move_count), place, partial(self.go_to, move_count))
        if move_count == self.shown:
            canvas.box(place, t.mix(theme.card, theme.accent, 0.2))
        elif hovered:
            canvas.box(place, t.mix(theme.card, theme.accent, 0.08))
        row = canvas.inset(place, t.GAP, t.TIGHT)
        seat_place = canvas.cut(row, "left", 26, t.GAP)
        ink = theme.ink
        label: str = pgettext("position before the first move", "Start")
        if move_count > 0:
            paint_seat(canvas, seat_place.center, (move_count - 1) % 2, 24)
            label = self.review.position(move_count)[-1].piece
            if self.review.threw_away(move_count - 1):
                # Translators: a slip is a move that turned a won duel into a lost one.
                label = gettext("Slip: {piece}").format(piece=label)
                ink = theme.bad
        canvas.text(label, canvas.cut(row, "left", 62), t.BODY - 1, ink, bold=True)
        canvas.text(self._verdict_text(move_count), row, t.BODY - 2, theme.soft_ink, "right")

    def _verdict_text(self, move_count: int) -> str:
        """Say who wins with best play from the position after some moves."""
        if move_count not in self.review.verdicts:
            return "…"
        winner = self.review.winner(move_count)
        if winner is None:
            return pgettext("who would win", "not known")
        seat = self.review.seats[winner]
        if seat.yours:
            # Translators: with best play from this position, you would win.
            return gettext("won for you")
        return gettext("won for {player}").format(player=seat.name)
