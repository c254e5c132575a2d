"""The chessboard argument, against a list of every choice of pieces."""

import random
from itertools import product

from game.geometry.chequering import can_balance


def test_it_finds_exactly_the_totals_that_some_pieces_reach():
    chance = random.Random(1)
    for _ in range(20):
        pieces = []
        for _ in range(3):
            splits = [(chance.randint(0, 5), chance.randint(0, 5)) for _ in range(2)]
            pieces.append((chance.randint(0, 2), splits))
        choices = [[(0, 0), *splits] for copies, splits in pieces for _ in range(copies)]
        totals = {
            (sum(dark for dark, _ in chosen), sum(light for _, light in chosen))
            for chosen in product(*choices)
        }
        for dark, light in product(range(8), repeat=2):
            assert can_balance(pieces, dark, light) == ((dark, light) in totals)
