"""`pentomino duel`: say whether the player to move wins, and with which move."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.status import status_of, warn
from game.formats.level_file import Level
from game.queries import questions
from game.queries.reports import verdict_report
from game.solver.answers import Verdict


def run(options: Namespace) -> int:
    """Print each board's verdict, with a picture of the move, and return the exit status."""

    def answer(level: Level, printer: Printer) -> int:
        duel = questions.as_duel(level)
        verdict = questions.duel(duel, options.seconds)
        if verdict.warning:
            warn(verdict.warning)
        report = verdict_report(verdict)
        text = f"{verdict.result}: {_summary(verdict)}"
        if verdict.move:
            printer.report(report, text, duel, [*duel.given, verdict.move])
        else:
            printer.report(report, text)
        return status_of(verdict.result)

    return for_each_board(options, answer)


def _summary(verdict: Verdict) -> str:
    if verdict.move is None:
        return "no piece fits" if verdict.result == "loss" else "time ran out"
    if verdict.result == "win":
        return f"the player to move wins with this {verdict.move.piece}"
    return f"the player to move loses whatever is played, such as this {verdict.move.piece}"
