"""What Review tells a modelled beginner, in 200 seeded games for each strength and board.

The beginner looks at five moves, picked by chance. They play one that ends the game, or else one
after which the rival cannot end it at once, or else the first. Seats are swapped each game.

The games take most of the time, so each is added to a file, and a second run goes on from there.
"""

import argparse
import json
import random
import time
from collections import Counter
from pathlib import Path
from statistics import median

from benchmarks.common import percentile
from game.geometry.boards import Board
from game.geometry.sets import pentominoes
from game.puzzles.duel import Duel
from game.solver.answers import Strength
from game.solver.arrays import Ints
from game.solver.duel.findings import Moment
from game.solver.duel.moments import find_moments
from game.solver.duel.moves import Moves
from game.solver.duel.opponents import Opponent
from game.solver.limits import never

GAMES = 200
SIDES = (6, 8)
MOVES_LOOKED_AT = 5


def beginners_move(moves: Moves, position: Ints, chance: random.Random) -> int:
    def danger(move: int) -> int:
        replies = moves.after(position, move)
        if len(replies) == 0:
            return 0
        return 2 if moves.replies(replies).min() == 0 else 1

    looked_at: list[int] = chance.sample(position.tolist(), min(MOVES_LOOKED_AT, len(position)))
    return min(looked_at, key=danger)


def play(rival: Opponent, strength: Strength, seed: int) -> list[int]:
    """Play one game, and return its moves. The beginner starts if the seed is even."""
    moves = rival.moves
    chance = random.Random(seed)
    rival.reseed(seed + GAMES)
    played: list[int] = []
    while len(position := moves.legal(played)):
        if len(played) % 2 == seed % 2:
            played.append(beginners_move(moves, position, chance))
        else:
            move = rival.choose(map(moves.placement, played), strength).move
            assert move
            played.append(moves.number(move))
    return played


def games_against(rival: Opponent, strength: Strength, file: Path) -> list[list[int]]:
    """Return the games, playing those that the file does not have yet."""
    lines = file.read_text().splitlines() if file.exists() else []
    games = [json.loads(line) for line in lines]
    for seed in range(len(games), GAMES):
        games.append(play(rival, strength, seed))
        with file.open("a") as output:
            print(json.dumps(games[-1]), file=output)
    return games


def slips(opponent: Opponent, played: list[int], seat: int) -> int:
    """Count a player's moves that turned a win into a loss, as the table of every move does."""
    wins = [opponent.winning_move(played[:n], never) is not None for n in range(len(played) + 1)]
    return sum(wins[n] and wins[n + 1] for n in range(seat, len(played), 2))


def describe(moments: list[Moment]) -> str:
    """Say how many moves won at some moments, and of how many."""
    if not moments:
        return "none"
    wins = [len(moment.wins) for moment in moments]
    moves = [len(moment.choices) for moment in moments]
    shares = [won / count for won, count in zip(wins, moves, strict=True)]
    return (
        f"{len(moments)}; median {median(wins):g} winning moves of {median(moves):g} "
        f"(most {max(moves)}); share that won: least {min(shares):.1%}, median {median(shares):.0%}"
    )


def report(opponent: Opponent, games: list[list[int]]) -> None:
    reviews = []
    lost = []
    seconds = []
    slip_count = 0
    for seed, played in enumerate(games):
        seat = seed % 2
        game = tuple(map(opponent.moves.placement, played))
        start = time.process_time()
        reviews.append(find_moments(opponent, game, range(seat, len(played), 2), never))
        seconds.append(time.process_time() - start)
        slip_count += slips(opponent, played, seat)
        if len(played) % 2 == seat:
            lost.append(reviews[-1])

    told = [moment for review in reviews for moment in review]
    sizes = Counter(len(review) for review in reviews)
    with_a_miss = sum(any(moment.kind == "missed" for moment in review) for review in lost)
    print(f"  lost {len(lost)} of {len(games)}, {with_a_miss} of them with a missed win")
    print(
        f"  a game has {slip_count / len(games):.2f} slips and {len(told) / len(games):.2f} moments"
    )
    print(f"  games by their number of moments: {dict(sorted(sizes.items()))}")
    for kind in ("missed", "good"):
        print(f"  {kind}: {describe([moment for moment in told if moment.kind == kind])}")
    print(f"  endings: {sum(moment.kind == 'ending' for moment in told)}")
    print(f"  CPU time: median {percentile(seconds, 0.5):.2f} s, most {max(seconds):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the games are kept")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for side in SIDES:
        opponent = Opponent(Duel(Board.rectangle(side, side), pentominoes()))
        for strength in Strength:
            games = games_against(opponent, strength, folder / f"{side}x{side}-{strength}.jsonl")
            print(f"{side}×{side}, against {strength}")
            report(opponent, games)


if __name__ == "__main__":
    main()
