"""`pentomino play`: open the window."""

from argparse import Namespace

from game.cli.status import ANSWERED, warn


def run(options: Namespace) -> int:
    """Run the game until it is closed. A bad board is refused before the window opens."""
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
        app.play(level)
    app.run()
    return ANSWERED
