"""What the API returns is plain data, with no translatable message in it."""

import pytest

import game


def types_in(value):
    found = {type(value)}
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for item in value:
            found |= types_in(item)
    return found


@pytest.mark.parametrize(
    ("function", "board", "key"),
    [
        (game.solve, "2x2", "reason"),
        (game.solve, "packing-first", "score"),
        (game.count, "2x2", "reason"),
        (game.hint, "first-drag", "reason"),
        (game.hint, "knights-one", "move"),
        (game.explain, "2x2", "reason"),
        (game.explain, "school-pocket", "steps"),
        (game.duel, "2x2", "result"),
    ],
)
def test_a_result_holds_only_built_in_types(function, board, key):
    result = function(board)
    assert result[key]
    assert types_in(result) <= {dict, list, str, int, bool, type(None)}
