"""`pentomino play`: open the window."""

import gc
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.cli.status import ANSWERED, warn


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
    """Run the game until it is closed. A bad board is refused before the window opens."""
    with _no_garbage_collection():
        from game.play.session import check_playable
        from game.ui.app import App

    level = None
    if options.board:
        from game.cli.boards import board_options
        from game.queries.sources import find_levels, the_first

        found = find_levels(options.board, board_options(options), warn)
        level = the_first(found, options.board, warn)
        check_playable(level)
    app = App()
    if level:
        app.once_player_is_known(partial(app.play, level))
    app.run()
    return ANSWERED
