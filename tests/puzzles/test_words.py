"""What the rules say is marked for translation, so the window can show it in any language."""

import pytest

from game.errors import BadInput, IllegalMove
from game.puzzles.registry import KINDS, build_puzzle
from game.storage.catalog import Catalog
from game.ui.kinds.registry import PRESENTERS
from game.words import Message
from tests.puzzles.test_contract import EXAMPLES

ILLEGAL_MOVES = {
    "cover": "paint 99,99",
    "graphs": "join 0,0-99,99",
    "morph": "back",
    "knights": "back",
}


@pytest.mark.parametrize("kind", KINDS)
def test_goals_rules_and_errors_can_be_translated(kind):
    puzzle = Catalog().get(EXAMPLES[kind]).puzzle
    with pytest.raises(BadInput) as unreadable:
        puzzle.parse_move("nonsense")
    with pytest.raises(IllegalMove) as illegal:
        puzzle.play(puzzle.start(), puzzle.parse_move(ILLEGAL_MOVES.get(kind, "lift 99,99")))
    texts = [puzzle.goal(), *puzzle.rules(), str(unreadable.value), str(illegal.value)]
    assert [text for text in texts if not isinstance(text, Message)] == []


@pytest.mark.parametrize("kind", sorted(KINDS.keys() - {"tiling"}))
def test_an_examples_captions_can_be_translated(kind):
    _, frames = PRESENTERS[kind].example.frames()
    assert {type(frame.caption) for frame in frames} == {Message}


def test_a_count_of_one_takes_the_singular():
    puzzle = build_puzzle({"kind": "cover", "board": "3x3", "pieces": "O4", "cells": 1})
    assert puzzle.goal() == "Paint one shape of 1 cell into which each piece would fit."


def test_a_score_can_be_translated():
    puzzle = build_puzzle({"kind": "cover", "board": "3x3", "pieces": "O4", "cells": 4})
    state = puzzle.play(puzzle.start(), puzzle.parse_move("paint 0,0 0,1 1,0 1,1"))
    text = puzzle.status(state).score.text
    assert (text, type(text)) == ("4 cells", Message)
