"""What speaks for a game on the play screen: its status, its message, its help and its ending."""

from functools import partial
from typing import Any, Generic

from pygame import Rect

from game.play.sharing import level_code
from game.ui.drawing.exporting import copy_code, export_worksheets
from game.ui.kinds.presenter import Message, Played, Presenter
from game.ui.tabletop.ending import Ending
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.menu import Entry
from game.ui.toolkit.routes import ChapterEndRoute, LevelRoute, Route
from game.ui.toolkit.screen import Screen


class Panel(Generic[Played]):
    undo_label = "Undo"

    def __init__(self, screen: Screen, presenter: Presenter[Played, Any]) -> None:
        self.screen, self.shell = screen, screen.shell
        self.presenter, self.game = presenter, presenter.game

    def message(self) -> Message:
        raise NotImplementedError

    def ending(self) -> Ending:
        raise NotImplementedError

    def heading(self) -> tuple[str, str]:
        return self.game.level.title, self.game.level.goal or self.game.puzzle.goal()

    def status_width(self) -> float:
        return 0

    def paint_status(self, canvas: Canvas, rect: Rect) -> None:
        """Its part of the header."""

    def update(self) -> None:
        """Called every frame."""

    def helpers(self) -> list[Command]:
        """The buttons on the right."""
        game = self.game
        hint = Command("hint", "Hint", "hint", game.next_hint if game.can_hint else None, True)
        why = Command("why", "Why?", "review", game.why if game.can_hint else None)
        return [hint, why] if game.explains else [hint]

    def menu(self) -> list[Entry]:
        game, tabletop = self.game, self.presenter.tabletop
        tidy = Command(
            "tidy", "Tidy the pieces", "tidy", tabletop.tidy if tabletop.tray.aside else None
        )
        lesson = Command("lesson", "The lesson again", "hint", game.teach)
        return [Entry(tidy, "T"), *[Entry(lesson)] * bool(game.lesson), *map(Entry, self.sharing())]

    def sharing(self) -> list[Command]:
        shell, game, level = self.shell, self.game, self.game.level
        puzzle = partial(copy_code, shell, partial(level_code, level, shell.profile.catalog))
        position = partial(copy_code, shell, game.code) if game.history.begun else None
        sheet = partial(export_worksheets, shell, level.title, [level])
        return [
            Command("share", "Copy the puzzle’s code", "copy", puzzle),
            Command("share-position", "Copy this position’s code", "copy", position),
            Command("print", "Print", "print", partial(sheet, False)),
            Command("print-key", "Print with the answer", "print", self._print_key),
        ]

    def _print_key(self) -> None:
        self.game.session.helped |= not self.game.finished
        export_worksheets(self.shell, self.game.level.title, [self.game.level], True)

    def time_travel(self) -> list[Command]:
        game, history = self.game, self.game.history
        can_undo = game.stop_before() is not None
        return [
            Command("undo", self.undo_label, "undo", game.undo if can_undo else None),
            Command("redo", "Redo", "redo", game.redo if history.can_redo else None),
            Command("restart", "Restart", "restart", game.restart if history.begun else None),
        ]

    def next_level(self) -> Command | None:
        """After a chapter's last level comes its closing card."""
        level, chapter = self.game.level, self.game.profile.catalog.chapter_of(self.game.level)
        if chapter is None:
            return None
        where: Route = ChapterEndRoute(chapter)
        if chapter.levels[-1].id != level.id and self.game.following:
            where = LevelRoute(self.game.following)
        return Command("next", "Next", "next", partial(self.shell.go, where, replace=True), True)
