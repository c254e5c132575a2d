"""The card that ends a chapter, and names the next."""

from functools import partial

from game.formats.level_file import Chapter
from game.play.journey import first_unfinished, standing
from game.puzzles.wording import counted
from game.ui.drawing.thumbnails import paint_level
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import LevelRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell


class ChapterEndScreen(Screen):
    def __init__(self, shell: Shell, chapter: Chapter) -> None:
        super().__init__(shell)
        level = shell.profile.catalog.following(chapter.levels[-1])
        self._chapter, self.following = chapter, level and shell.profile.catalog.chapter_of(level)
        self.focus = "next"

    def paint(self, canvas: Canvas) -> None:
        profile, theme, chapter = self.shell.profile, canvas.theme, self._chapter
        page, _ = self.header(canvas, "")
        card = canvas.centred(page, 760, 560 if self.following else 300)
        canvas.card(card, radius=t.WIDE)
        inner, (levels, finished, stars) = (
            canvas.inset(card, t.MARGIN),
            standing(profile, chapter.levels),
        )
        title = (
            f"You have finished {chapter.title}"
            if finished == levels
            else f"That ends {chapter.title}"
        )
        canvas.text(title, canvas.cut(inner, "top", 56), t.TITLE + 6, None, "centre", True)
        score = f"{finished} of {levels} finished, with {counted(stars, 'star')}"
        canvas.label("star", score, canvas.cut(inner, "top", 32, t.MARGIN), theme.gold)
        go, commands = partial(self.shell.go, replace=True), []
        if missed := first_unfinished(profile, chapter.levels):
            commands.append(
                Command("missed", "Play the rest", "undo", partial(go, LevelRoute(missed)))
            )
        onward = Command("next", "Done", "check", self.shell.back, True)
        buttons = canvas.cut(inner, "bottom", 56, t.MARGIN)
        if ahead := self.following:
            start = first_unfinished(profile, ahead.levels) or ahead.levels[0]
            onward = Command(
                "next", f"On to {ahead.title}", "next", partial(go, LevelRoute(start)), True
            )
            canvas.box(inner, theme.page)
            inner = canvas.inset(inner, t.WIDE)
            canvas.text(
                f"Next: {ahead.title}",
                canvas.cut(inner, "top", 34),
                t.HEADING,
                None,
                "centre",
                True,
            )
            canvas.text(
                ahead.about, canvas.cut(inner, "top", 52, t.GAP), t.BODY, theme.soft_ink, "centre"
            )
            samples = ahead.levels[:: max(1, len(ahead.levels) // 4)][:4]
            for place, level in zip(
                canvas.columns(inner, len(samples), t.WIDE), samples, strict=True
            ):
                paint_level(canvas, place, level)
        canvas.buttons(buttons, [*commands, onward])
