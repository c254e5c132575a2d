"""`pentomino make book`: prove the value of each opening of the duel, or verify those proofs."""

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
    """Start or continue the book at `path`. The exit status is UNKNOWN if time runs out first."""
    builder = BookBuilder(Moves(standard_duel()), path)
    out_of_time = within(options.seconds)
    first_moves = builder.in_order()

    def share_done() -> float:
        """Return how much of the work is done, from 0 to 1. `--openings` asks only for values."""
        book = [builder.opening(move) for move in first_moves]
        if options.openings:
            wanted: int = min(options.openings, len(book))
            with_value = [opening for opening in book if opening.value != "unknown"]
            return min(1, len(with_value) / wanted)
        return len([opening for opening in book if opening.is_complete]) / len(book)

    def should_stop() -> bool:
        return out_of_time() or share_done() == 1

    with progress_bar("openings") as progress:

        def show_progress() -> None:
            if progress:
                progress(share_done())

        builder.build(first_moves, options.jobs or all_cores(), should_stop, show_progress)
    print(_totals(read_book(path)))
    return ANSWERED if share_done() == 1 else UNKNOWN


def verify_book(path: Path, options: Namespace) -> int:
    """Search again each position that the book says is lost, and return the exit status."""
    moves = Moves(standard_duel())
    out_of_time = within(options.seconds)
    book = load_book(moves, path)
    positions = claims(moves, book)
    searched = 0
    faults = 0
    with (
        suppress(Stopped),
        progress_bar("positions") as progress,
        searching_again(moves, positions, options.jobs or all_cores(), out_of_time) as results,
    ):
        for is_lost in results:
            if not is_lost:
                faults += 1
                warn(f"the position {positions[searched]} is not lost")
            searched += 1
            if progress:
                progress(searched / len(positions))
    print(_totals(book))
    print(f"{searched} of {len(positions)} positions searched again, {faults} faults")
    if faults:
        return IMPOSSIBLE
    if searched == len(positions) and all(opening.is_complete for opening in book):
        return ANSWERED
    return UNKNOWN


def _totals(book: list[Opening]) -> str:
    """Sum up a book in one line: its values, the work that is left, and the time that it took."""
    values = Counter(opening.value for opening in book)
    open_replies = sum(opening.answers.count(NO_ANSWER) for opening in book)
    hours = sum(opening.seconds for opening in book) / 3600
    return (
        f"{values['win']} win, {values['loss']} lose, {values['unknown']} unknown; "
        f"{open_replies} replies open; {hours:.2f} core-hours"
    )
