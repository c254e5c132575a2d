"""The card that stands for one level in the library."""

from typing import NamedTuple

from pygame import Rect

from game.formats.level_file import Level
from game.play.duels import pairing, seats_of
from game.play.session import Session
from game.puzzles.difficulty import GRADE_NAMES
from game.puzzles.wording import clock
from game.storage.progress import Record
from game.ui.drawing.thumbnails import paint_level, paint_position
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc
from game.words import amount, gettext, pgettext


class LevelCard(NamedTuple):
    """A level's picture, title and difficulty, with the player's progress in it."""

    level: Level
    record: Record
    game: Session | None
    """The player's unfinished game of this level, if there is one."""

    best_score: str
    """The player's best on a level with a record to beat; otherwise empty."""

    is_begun: bool
    is_next: bool
    """Whether this is the first unfinished level of its chapter."""

    shows_time: bool
    """Whether the best time is shown, once the level is finished."""

    def paint(self, canvas: Canvas, place: Rect, hovered: bool) -> None:
        level = self.level
        canvas.card(place, canvas.theme.hover if hovered else None)
        inner = canvas.inset(place, 12, 10)
        footer = canvas.cut(inner, "bottom", 20)
        _paint_title(canvas, inner, level.title)
        if caption := self._caption():
            line = canvas.cut(inner, "bottom", 18)
            canvas.text(caption, line, t.SMALL - 2, canvas.theme.soft_ink, "centre")
        if self.game and self.game.level is level:  # the card stands for the saved game itself
            paint_position(canvas, inner, level.puzzle, self.game.history.state, largest=22)
        else:
            paint_level(canvas, inner, level, self.record, with_pieces=True)
        if level.difficulty is not None:
            _paint_difficulty(canvas, footer, level.difficulty)
        self._paint_progress(canvas, footer)

    def _caption(self) -> str:
        """Return the line under the picture: a duel's players, a best score, or solutions found."""
        record = self.record
        if self.game and self.game.players:
            return pairing(seats_of(self.game.players, self.game.names))
        if self.best_score:
            # Translators: the player's best score, such as "17 cells".
            return gettext("Yours: {score}").format(score=self.best_score)
        if record.total > 1:
            # Translators: how many of a level's solutions the player has found.
            caption = gettext("{found} of {total} found")
            return caption.format(found=len(record.finds), total=amount(record.total))
        return ""

    def _paint_progress(self, canvas: Canvas, footer: Rect) -> None:
        """Paint a star or a tick and the best time, or else the word "Begun" or "Next"."""
        theme = canvas.theme
        record = self.record
        if record.finished:
            centre = canvas.cut(footer, "right", 18, t.TIGHT).center
            if record.unaided:
                canvas.icon("star", centre, theme.gold, size=18)
            else:
                canvas.icon("check", centre, theme.good, size=18)
            if record.best_seconds is not None and self.shows_time:
                best_time = clock(record.best_seconds)
                canvas.text(best_time, footer, t.SMALL - 1, theme.soft_ink, "right")
        elif self.is_begun or self.is_next:
            word = pgettext("level", "Begun") if self.is_begun else pgettext("level", "Next")
            canvas.text(word, footer, t.SMALL - 1, theme.accent, "right", bold=True)


def _paint_title(canvas: Canvas, inner: Rect, title: str) -> None:
    """Cut room for a title off the bottom of `inner`, and paint it. A long one gets two lines."""
    if canvas.px(canvas.text_width(title, t.SMALL - 1, bold=True)) > inner.width:
        canvas.text(title, canvas.cut(inner, "bottom", 38, 4), t.SMALL - 1, bold=True)
    else:
        canvas.text(title, canvas.cut(inner, "bottom", 24, 6), t.BODY - 1, bold=True)


def _paint_difficulty(canvas: Canvas, footer: Rect, difficulty: int) -> None:
    """Cut a dot for each grade off the left of `footer`, and light those up to `difficulty`."""
    for grade in range(len(GRADE_NAMES)):
        if grade <= difficulty:
            dot = disc(canvas.px(9), canvas.theme.accent)
        else:
            dot = disc(canvas.px(6), canvas.theme.edge)
        canvas.blit(dot, canvas.cut(footer, "left", 10, 2).center)
