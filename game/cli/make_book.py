"""`pentomino make book`: prove the duel's openings, or prove them again."""

from argparse import Namespace
from collections import Counter
from contextlib import suppress
from pathlib import Path

from game.cli.progress import progress_bar
from game.cli.status import ANSWERED, IMPOSSIBLE, UNKNOWN, warn
from game.formats.book_file import NO_ANSWER, Opening, read_book
from game.queries.questions import all_cores
from game.solver.duel.book import load_book, standard_duel
from game.solver.duel.book_builder import BookBuilder
from game.solver.duel.book_check import claims, searching_again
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
    print(_totals(read_book(path)))
    return ANSWERED if share_done() == 1 else UNKNOWN


def verify_book(path: Path, options: Namespace) -> int:
    moves, out_of_time = Moves(standard_duel()), within(options.seconds)
    book = load_book(moves, path)
    lines, searched, faults = claims(moves, book), 0, 0
    with (
        suppress(Stopped),
        progress_bar("positions") as progress,
        searching_again(moves, lines, options.jobs or all_cores(), out_of_time) as results,
    ):
        for searched, lost in enumerate(results, 1):
            if not lost:
                faults += 1
                warn(f"the position {lines[searched - 1]} is not lost")
            if progress:
                progress(searched / len(lines))
    print(f"{_totals(book)}\n{searched} of {len(lines)} positions searched again, {faults} faults")
    whole = searched == len(lines) and not any(NO_ANSWER in o.answers for o in book)
    return IMPOSSIBLE if faults else ANSWERED if whole else UNKNOWN


def _totals(book: list[Opening]) -> str:
    values, hours = Counter(o.value for o in book), sum(o.seconds for o in book) / 3600
    return (
        f"{values['win']} win, {values['loss']} lose, {values['unknown']} unknown; "
        f"{sum(o.answers.count(NO_ANSWER) for o in book)} replies open; {hours:.2f} core-hours"
    )
