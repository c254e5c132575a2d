from datetime import date, timedelta

import pytest

from game.play.daily import Variety, generate_daily
from game.puzzles.registry import build_puzzle
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.logic import followable
from game.solver.kinds.tiling.solver import TilingSolver, explainer
from game.solver.limits import Stopped, never
from tests.support import slow

MONDAY = date(2027, 3, 1)


@pytest.mark.parametrize(
    ("day", "board", "pieces"),
    [
        (1, "##..#/#..../...../...../...#.", "FNTV"),
        (4, "######Y##/#....YY.#/#.....Y../......Y../........./.######../######...", "FLPTUVWY"),
        (
            7,
            "#####....#/#.##..U.U#/......UUU./#........./##......../......V..#/......V.##/"
            ".###VVV..#",
            "FILNPTUVWXYZ",
        ),
    ],
)
def test_a_dates_board_is_the_same_in_every_release(day, board, pieces):
    made = generate_daily(never, date(2027, 3, day), Variety.LOGIC)
    assert (made["board"].replace("\n", "/"), made["pieces"]) == (board, pieces)


@pytest.mark.parametrize("week", [0, *slow(1, 2, 3, 4)])
def test_boards_grow_through_the_week_and_never_need_a_guess(week):
    sizes = []
    for weekday in range(7):
        day = MONDAY + timedelta(weeks=week, days=weekday)
        tiling = build_puzzle(generate_daily(never, day, Variety.LOGIC))
        assert count_tilings(tiling, tiling.start()).raw == 1
        solution = TilingSolver(tiling).solve().pieces
        steps = [step for step, _ in explainer(tiling).steps(tiling.start(), solution, never)]
        assert all(step.reasoned and not step.is_choice and followable(step) for step in steps)
        sizes.append(len(steps))
    assert sizes == [4, 5, 6, 7, 8, 9, 10]


def test_making_a_board_can_be_stopped():
    with pytest.raises(Stopped):
        generate_daily(lambda: True, MONDAY, Variety.LOGIC)
