"""`pentomino play`: open the window."""

from argparse import Namespace

from game.cli.status import ANSWERED, warn
from game.errors import BadInput
from game.formats.level_file import Level


def run(options: Namespace) -> int:
    from game.ui import routes
    from game.ui.app import App

    level = None
    if options.board:
        level = _first_level(options)
        routes.check_playable(level)
    app = App()
    if level:
        routes.play_level(app, level)
    app.run()
    return ANSWERED


def _first_level(options: Namespace) -> Level:
    from game.cli.boards import board_options
    from game.play.sources import find_levels, the_only

    found = find_levels(options.board, board_options(options), warn)
    levels = [each for each in found if isinstance(each, Level)]
    if len(levels) > 1:
        warn(f"{options.board}: opening the first of its {len(levels)} boards")
    errors = [each for each in found if isinstance(each, BadInput)]
    return the_only([*levels[:1], *errors], options.board, warn)
