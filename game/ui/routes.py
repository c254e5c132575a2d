"""The ways into screens that several others lead to. Screens load when first shown."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import BadInput
from game.formats.level_file import Level
from game.play.session import Session
from game.ui.wording import sentence

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.screen import Screen

MAX_PLAYED_CELLS = 2500
MAX_PLAYED_PIECES = 64


def home(app: "App") -> None:
    from game.ui.screens.home import HomeScreen

    app.show(HomeScreen(app))


def controls(app: "App") -> None:
    from game.ui.screens.controls import ControlsScreen

    if isinstance(app.screen, ControlsScreen):
        app.back()
    else:
        app.show(ControlsScreen(app))


def check_playable(level: Level) -> None:
    """Raises BadInput for a level that is broken, or that only the command line can take."""
    puzzle = level.puzzle
    if len(puzzle.board.free) > MAX_PLAYED_CELLS or len(puzzle.pieces) > MAX_PLAYED_PIECES:
        raise BadInput(
            f"the window plays up to {MAX_PLAYED_CELLS} cells and {MAX_PLAYED_PIECES} pieces"
        )


def play(app: "App", session: Session, replace: bool = False) -> None:
    from game.ui.screens.arranging import ColouredScreen, StrataScreen
    from game.ui.screens.cover import CoverScreen
    from game.ui.screens.duel import DuelScreen
    from game.ui.screens.shifting import ShiftingScreen
    from game.ui.screens.tiling import TilingScreen

    screens: dict[str, Callable[[App, Session], Screen]] = {
        "tiling": TilingScreen,
        "duel": DuelScreen,
        "packing": ColouredScreen,
        "colouring": ColouredScreen,
        "strata": StrataScreen,
        "cover": CoverScreen,
        "morph": ShiftingScreen,
        "knights": ShiftingScreen,
    }
    app.show(screens[session.level.kind](app, session), replace)


def play_level(app: "App", level: Level, replace: bool = False) -> None:
    """Open a level where the player left it."""
    try:
        check_playable(level)
    except BadInput as error:
        app.notify(f"{level.title} cannot be played: {error}.")
    else:
        play(app, app.profile.open(level), replace)


def import_board(app: "App", source: Path | str) -> None:
    """Open a dropped file or a pasted text: a level is played, and a picture is edited."""
    from game.play.sources import Options, levels_from_path, levels_from_text, the_first
    from game.ui.screens.workshop import WorkshopScreen

    def notify(note: str) -> None:
        app.notify(sentence(note, capital=False))

    name = source.name if isinstance(source, Path) else "Pasted board"
    try:
        if isinstance(source, Path):
            level = the_first(levels_from_path(source, Options(), notify), name, notify)
        elif source.strip():
            level = the_first(levels_from_text(source, name, Options(), notify), name, notify)
        else:
            raise BadInput("There is no text to paste")
    except BadInput as error:
        notify(error.plain)
        return
    here = app.screen
    if level.chapter:
        play_level(app, level)
    elif isinstance(here, WorkshopScreen):
        here.load(level)
    else:
        WorkshopScreen.edit(app, level)
