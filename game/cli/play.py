"""`pentomino play`: open the window."""

import gc
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from os.path import isfile
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.status import ANSWERED, warn

if TYPE_CHECKING:
    from game.formats.level_file import Level


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Keep the garbage collector away from what is imported here, now and later.

    Modules last as long as the game does, so searching them would only delay the first frame.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def run(options: Namespace) -> int:
    """Run the game until it is closed. A bad board is refused before the window opens.

    `options.dropped` is a file to open as if it were dropped on the window, which shows any error.
    """
    with _no_garbage_collection():
        from game.ui.app import App
        from game.ui.opening import open_source

    start = _find_start(options) if options.board else options.dropped
    app = App()
    if isinstance(start, Path):
        app.once_player_is_known(partial(open_source, app, start))
    elif start:
        app.once_player_is_known(partial(app.play, start))
    app.run()
    return ANSWERED


def _find_start(options: Namespace) -> "Level | Path":
    """Return the level that BOARD names, or its file if that is a pack. Raises BadInput."""
    from game.cli.boards import board_options
    from game.play.session import check_playable
    from game.queries.dropping import is_collection
    from game.queries.sources import Options, find_levels, the_first

    flags = board_options(options)
    found = find_levels(options.board, flags, warn)
    # Unlike Path.is_file, isfile does not raise when BOARD is a code too long for a file's name.
    is_file = isfile(options.board)  # noqa: PTH113
    if is_file and flags == Options() and is_collection(found):
        return Path(options.board)
    level = the_first(found, options.board, warn)
    check_playable(level)
    return level
