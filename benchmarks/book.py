"""The opening book checked by the C baseline, and Perfect's time to win from where it ends."""

import random
from argparse import ArgumentParser
from functools import partial

from benchmarks.common import c_library, timed
from benchmarks.duel import wins_in_c
from game.solver.duel.book import book_path, load_book, standard_duel
from game.solver.duel.book_check import MoveSequence, claims
from game.solver.duel.moves import Moves
from game.solver.duel.opponents import THINKING_SECONDS
from game.solver.duel.search import DuelSearch


def check_in_c(moves: Moves, lines: list[MoveSequence]) -> str:
    library = c_library("duel_baseline")
    wrong = [line for line in lines if wins_in_c(library, moves, moves.legal(line))]
    agreed = f"C agrees with {len(lines) - len(wrong)} of {len(lines)}"
    return f"{agreed}; not {wrong}" if wrong else agreed


def time_wins(moves: Moves, lines: list[MoveSequence]) -> str:
    """After every move from these lost positions, each with an empty table."""
    DuelSearch(moves).winning_move(moves.legal()[:9])
    times, won = [], 0
    for line in lines:
        for move in moves.distinct(list(line)).tolist():
            position = moves.legal([*line, move])
            seconds, winner = timed(partial(DuelSearch(moves).winning_move, position))
            times.append(seconds)
            won += winner is not None
    return (
        f"the search wins after {won} of {len(times)} next moves; "
        f"slowest {max(times):.2f} s of Perfect's {THINKING_SECONDS}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["baseline", "time"])
    parser.add_argument("--triples", type=int, default=300, help="a seeded sample of this many")
    parser.add_argument("--pairs", type=int, default=1, help="a seeded sample of this many")
    options, moves = parser.parse_args(), Moves(standard_duel())
    check = check_in_c if options.check == "baseline" else time_wins
    lost = claims(moves, load_book(moves, book_path()))
    for pieces, wanted in ((3, options.triples), (2, options.pairs)):
        lines = [line for line in lost if len(line) == pieces]
        if sample := random.Random(1).sample(lines, min(wanted, len(lines))):
            report = check(moves, sample)
            print(f"{len(sample)} of {len(lines)} lost with {pieces} down: {report}", flush=True)


if __name__ == "__main__":
    main()
