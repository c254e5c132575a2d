"""`pentomino duel`: who wins, and with which move."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.status import status_of, warn
from game.formats.level_file import Level
from game.queries import questions
from game.queries.reports import verdict_report


def run(options: Namespace) -> int:
    def answer(level: Level, printer: Printer) -> int:
        game = questions.as_duel(level)
        verdict = questions.duel(game, options.seconds)
        if verdict.warning:
            warn(verdict.warning)
        if move := verdict.move:
            outcome = (
                "wins with" if verdict.result == "win" else "loses whatever is played, such as"
            )
            text = f"{verdict.result}: the player to move {outcome} this {move.piece}"
            printer.report(verdict_report(verdict), text, game, [*game.given, move])
        else:
            why = "no piece fits" if verdict.result == "loss" else "time ran out"
            printer.report(verdict_report(verdict), f"{verdict.result}: {why}")
        return status_of(verdict.result)

    return for_each_board(options, answer)
