"""A piece's name in a sentence is true of how the piece looks."""

import colorsys

import pytest

from game.geometry.sets import parse_pieces
from game.puzzles.piece_names import NAMES_BY_COLOUR, piece_name
from tests.support import tiling

HUES = {
    "red": (350, 360),
    "orange": (20, 40),
    "brown": (20, 40),
    "yellow": (45, 60),
    "green": (80, 155),
    "turquoise": (165, 185),
    "blue": (200, 225),
    "purple": (265, 295),
    "pink": (320, 340),
}


@pytest.mark.parametrize("spec", ["pentominoes", "tetrominoes", "hexiamonds"])
def test_each_piece_has_its_label_and_a_colour_word_of_its_own(spec):
    pieces = parse_pieces(spec)
    colours = {piece_name(piece).removesuffix(f" {piece.name} piece") for piece in pieces}
    assert len(colours) == len(pieces)
    assert all(colour.split()[-1] in HUES for colour in colours)


def test_the_colour_words_are_true():
    for colour, name in NAMES_BY_COLOUR.items():
        *shade, word, _, _ = name.split()
        hue, lightness, _ = colorsys.rgb_to_hls(*(part / 255 for part in colour))
        lowest, highest = HUES[word]
        assert lowest <= 360 * hue <= highest, name
        if shade:
            assert (lightness > 0.65) == (shade == ["light"]), name


def test_a_paler_twin_is_not_given_the_colour_of_its_sibling():
    pieces = parse_pieces("one-sided-pentominoes").by_name
    assert (piece_name(pieces["F"]), piece_name(pieces["F'"])) == ("red F piece", "F' piece")


def test_a_domino_has_no_label():
    puzzle = tiling("1x5", "domino,I3")
    assert [puzzle.style(name).name for name in ("I2", "I3")] == ["", "I3"]
    assert puzzle.called("I2") == "domino"


def test_a_piece_that_the_player_colours_is_not_given_its_usual_colour():
    assert tiling("3x5", "LPV", kind="packing").called("P") == "P piece"
