"""The pieces stay apart under colour blindness, as Machado, Oliveira and Fernandes model it."""

from itertools import combinations

import numpy as np
import pytest

from game.geometry.colours import PALETTE
from game.geometry.sets import parse_pieces

SIGHT = {
    "full": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])
PALETTES = {
    "pentominoes": [piece.colour for piece in parse_pieces("pentominoes")],
    "tetrominoes": [piece.colour for piece in parse_pieces("tetrominoes")],
    "chosen": PALETTE,
}


def lab(colour, sight):
    linear = ((np.array(colour) / 255 + 0.055) / 1.055) ** 2.4
    x, y, z = np.cbrt(TO_XYZ @ (SIGHT[sight] @ linear).clip(0, 1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("sight", SIGHT)
@pytest.mark.parametrize("palette", PALETTES)
def test_no_two_colours_are_close(palette, sight):
    seen = [lab(colour, sight) for colour in PALETTES[palette]]
    assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 12
