"""`pentomino play`: open the window."""

from argparse import Namespace

from game.cli.status import ANSWERED, warn


def run(options: Namespace) -> int:
    from game.ui import routes
    from game.ui.app import App

    level = None
    if options.board:
        from game.cli.boards import board_options
        from game.play.sources import find_levels, the_first

        found = find_levels(options.board, board_options(options), warn)
        level = the_first(found, options.board, warn)
        routes.check_playable(level)
    app = App()
    if level:
        routes.play_level(app, level)
    app.run()
    return ANSWERED
