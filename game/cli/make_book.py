"""`pentomino make book`: prove the duel's openings, or prove them again."""

from argparse import Namespace
from collections import Counter
from pathlib import Path

from game.cli.progress import progress_bar
from game.cli.status import ANSWERED, IMPOSSIBLE, UNKNOWN, warn
from game.formats.book_file import NO_ANSWER, read_book
from game.play.questions import all_cores
from game.solver.duel.book import standard_duel
from game.solver.duel.book_builder import BookBuilder
from game.solver.duel.book_check import faults_in_book
from game.solver.duel.moves import Moves
from game.solver.limits import Stopped, within


def make_book(path: Path, options: Namespace) -> int:
    builder, out_of_time = BookBuilder(Moves(standard_duel()), path), within(options.seconds)
    openings = builder.in_order()

    def share_done() -> float:
        book = [builder.opening(move) for move in openings]
        if options.openings:
            wanted: int = min(options.openings, len(book))
            return min(1, sum(o.value != "unknown" for o in book) / wanted)
        return sum(NO_ANSWER not in o.answers for o in book) / len(book)

    with progress_bar("openings") as progress:
        builder.build(
            openings,
            options.jobs or all_cores(),
            lambda: out_of_time() or share_done() == 1,
            lambda: progress(share_done()) if progress else None,
        )
    book = read_book(path)
    values, hours = Counter(o.value for o in book), sum(o.seconds for o in book) / 3600
    print(
        f"{values['win']} win, {values['loss']} lose, {values['unknown']} unknown; "
        f"{sum(o.answers.count(NO_ANSWER) for o in book)} replies open; {hours:.2f} core-hours"
    )
    return ANSWERED if share_done() == 1 else UNKNOWN


def verify_book(path: Path, options: Namespace) -> int:
    book, jobs = read_book(path), options.jobs or all_cores()
    try:
        with progress_bar("positions") as progress:
            proved, faults = faults_in_book(
                Moves(standard_duel()), book, jobs, within(options.seconds), progress
            )
    except Stopped:
        print("unknown: time ran out")
        return UNKNOWN
    for fault in faults:
        warn(fault)
    print(f"{proved} positions searched again, {len(faults)} faults")
    return IMPOSSIBLE if faults else ANSWERED
