"""What a screen may ask of the app that shows it."""

from typing import Protocol

from game.play.profile import Profile
from game.play.solver_client import SolverClient
from game.ui.toolkit import theme as t
from game.ui.toolkit.routes import Route


class Shell(Protocol):
    profile: Profile
    solver: SolverClient
    now: float
    active: bool
    """Whether the window has the focus."""

    pointer: tuple[int, int]
    using_keyboard: bool
    using_touch: bool
    """Whether the last press was a finger's, which SDL passes on as the mouse's."""

    @property
    def theme(self) -> t.Theme: ...

    def go(self, route: Route, *, replace: bool = False) -> None: ...

    def back(self) -> None: ...

    def notify(self, message: str) -> None:
        """Show a message over the screen for a few seconds."""

    def sound(self, name: str) -> None: ...

    def change_settings(self, **changes: bool) -> None: ...

    def copy_board(self) -> None: ...

    def copy(self, text: str, done: str) -> None:
        """To the clipboard. `done` is the notice."""

    def paste_board(self) -> None: ...
