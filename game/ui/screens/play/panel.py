"""What speaks for a game on the play screen: its status, its message, its help and its ending."""

from functools import partial
from typing import Any, Generic

from pygame import Rect

from game.ui.kinds.presenter import Message, Played, Presenter
from game.ui.tabletop.ending import Ending
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Route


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
        return self.game.level.title, self.game.level.goal or self.presenter.goal()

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

    def time_travel(self) -> list[Command]:
        game, history = self.game, self.game.history
        can_undo = game.stop_before() is not None
        return [
            Command("undo", self.undo_label, "undo", game.undo if can_undo else None),
            Command("redo", "Redo", "redo", game.redo if history.can_redo else None),
            Command("restart", "Restart", "restart", game.restart if history.begun else None),
        ]

    def next_level(self) -> Command | None:
        level = self.game.following
        go = partial(self.shell.go, Route.LEVEL, level, replace=True)
        return Command("next", "Next", "next", go, True) if level else None
