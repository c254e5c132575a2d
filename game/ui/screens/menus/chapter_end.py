"""The screen that follows the last level of a chapter."""

from functools import partial

from pygame import Rect

from game.formats.level_file import Chapter, Level
from game.play.library import first_unfinished, standing
from game.ui.drawing.thumbnails import paint_level
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import LevelRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import gettext, ngettext

_PREVIEWED_LEVELS = 4


class ChapterEndScreen(Screen):
    """Shows how the player did in a chapter, and a preview of the next one."""

    def __init__(self, shell: Shell, chapter: Chapter) -> None:
        super().__init__(shell)
        self._chapter = chapter
        catalog = shell.profile.catalog
        next_level = catalog.following(chapter.levels[-1])
        self.following = catalog.chapter_of(next_level) if next_level else None
        """The next chapter, if there is one."""

        self.focus = "next"

    def paint(self, canvas: Canvas) -> None:
        page, _ = self.header(canvas, "")
        card = canvas.centred(page, 760, 560 if self.following else 300)
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.MARGIN)
        self._paint_result(canvas, inner)
        buttons = canvas.cut(inner, "bottom", 56, t.MARGIN)
        if self.following:
            _paint_preview(canvas, inner, self.following)
        canvas.buttons(buttons, self._commands())

    def _paint_result(self, canvas: Canvas, area: Rect) -> None:
        """Cut a headline, and the count of finished levels and stars, off the top of `area`."""
        total, finished, stars = standing(self.shell.profile, self._chapter.levels)
        if finished == total:
            headline = gettext("You have finished {chapter}")
        else:
            headline = gettext("That ends {chapter}")
        headline = headline.format(chapter=self._chapter.title)
        canvas.text(headline, canvas.cut(area, "top", 56), t.TITLE + 6, align="centre", bold=True)
        score = ngettext(
            "{finished} of {total} finished, with {stars} star",
            "{finished} of {total} finished, with {stars} stars",
            stars,
        ).format(finished=finished, total=total, stars=stars)
        canvas.label("star", score, canvas.cut(area, "top", 32, t.MARGIN), canvas.theme.gold)

    def _commands(self) -> list[Command]:
        """Return the buttons: one for any levels that were skipped, and one to go on."""
        profile = self.shell.profile
        commands = []
        if skipped := first_unfinished(profile, self._chapter.levels):
            play_skipped = partial(self._play, skipped)
            commands.append(Command("missed", gettext("Play the rest"), "undo", play_skipped))
        if chapter := self.following:
            start = first_unfinished(profile, chapter.levels) or chapter.levels[0]
            label = gettext("On to {chapter}").format(chapter=chapter.title)
            onward = Command("next", label, "next", partial(self._play, start), primary=True)
        else:
            onward = Command("next", gettext("Done"), "check", self.shell.back, primary=True)
        return [*commands, onward]

    def _play(self, level: Level) -> None:
        self.shell.go(LevelRoute(level), replace=True)


def _paint_preview(canvas: Canvas, area: Rect, chapter: Chapter) -> None:
    """Paint a chapter's title and description, over a few boards from all through it."""
    canvas.box(area, canvas.theme.page)
    inner = canvas.inset(area, t.WIDE)
    title = gettext("Next: {chapter}").format(chapter=chapter.title)
    canvas.text(title, canvas.cut(inner, "top", 34), t.HEADING, align="centre", bold=True)
    about = canvas.cut(inner, "top", 52, t.GAP)
    canvas.text(chapter.about, about, t.BODY, canvas.theme.soft_ink, "centre")
    step = max(1, len(chapter.levels) // _PREVIEWED_LEVELS)
    samples = chapter.levels[::step][:_PREVIEWED_LEVELS]
    places = canvas.columns(inner, len(samples), t.WIDE)
    for place, level in zip(places, samples, strict=True):
        paint_level(canvas, place, level)
