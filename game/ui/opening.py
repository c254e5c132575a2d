"""Opening a file that is dropped on the window, or a text that is pasted into it."""

from pathlib import Path
from typing import Protocol

from game.errors import BadInput
from game.formats.level_file import Chapter, Level
from game.play.daily import day_of
from game.ui.toolkit.routes import BrowserRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import as_sentence


class Opener(Shell, Protocol):
    """What opening needs of the app, besides what any screen may ask."""

    @property
    def screen(self) -> Screen: ...

    def play(self, level: Level) -> None: ...


def open_source(app: Opener, source: Path | str) -> None:
    """Open a dropped file or a pasted text: show a pack, play a level, or edit a picture."""
    from game.queries.dropping import dropped

    def notify(note: str) -> None:
        # A note may begin with a file's name, which must keep its case.
        app.notify(as_sentence(note, capital=False))

    try:
        found = dropped(source, app.profile, notify)
    except BadInput as error:
        notify(error.plain)
        return
    try:
        if isinstance(found, Chapter):
            app.go(BrowserRoute(found.id), replace=isinstance(app.screen.route, BrowserRoute))
        elif found.chapter or found.play or day_of(found.id):
            app.play(found)
        else:
            app.screen.edit(found)
    except BadInput as error:
        app.notify(as_sentence(error.plain))
