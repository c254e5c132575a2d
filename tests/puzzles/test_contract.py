"""What every kind of puzzle must do. A new kind needs a level here."""

import json
import pickle

import pytest

from game.play.session import Session
from game.puzzles.registry import KINDS
from game.solver.limits import never
from game.solver.worker import jobs
from game.storage.catalog import Catalog

EXAMPLES = {
    "tiling": "classic-centre",
    "duel": "duel-30",
    "packing": "packing-pairs",
    "colouring": "colouring-seven",
    "strata": "strata-3x30",
    "cover": "cover-pentominoes",
    "morph": "morph-five-cycle",
    "knights": "knights-five",
    "graphs": "cover-pentaedges",
    "blocks": "blocks-3x3",
}


def hinted_move(puzzle, state):
    advice = jobs.advise(never, puzzle, state)
    assert advice.result in (("win", "loss") if puzzle.seats else ("solvable",))
    assert advice.back == ()
    return advice.onward[0]


@pytest.mark.parametrize("kind", KINDS)
def test_hints_win_moves_round_trip_saves_load_and_undo_restores(kind):
    session = Session(Catalog().get(EXAMPLES[kind]))
    puzzle, history = session.level.puzzle, session.history
    seen = [history.state]
    while not session.finished:
        move = hinted_move(puzzle, history.state)
        assert puzzle.parse_move(puzzle.format_move(move)) == move
        history.play([move])
        seen.append(history.state)
    assert (session.level.kind, puzzle.faults(history.state)) == (kind, [])
    assert puzzle.status(history.state).winner in (None, 0)
    assert pickle.loads(pickle.dumps((puzzle, history.state))) == (puzzle, history.state)
    for expected in reversed(seen):
        assert history.state == expected
        loaded = Session.from_data(json.loads(json.dumps(session.to_data())))
        assert (loaded.history.states, loaded.history.cursor) == (seen, history.cursor)
        history.undo()
