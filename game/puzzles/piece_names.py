"""What a piece is called in a sentence for the player, such as "blue I piece" or "domino".

A name has no article, so a sentence reads "Try the {piece}." It gives both the colour and the
label of the piece, and so needs neither the Letters setting nor an eye for colour.
"""

from collections.abc import Iterable

from game.geometry.colours import RGB
from game.geometry.pieces import Piece
from game.words import Message, gettext, translate

_DOMINO = "I2"
_MONOMINO = "O1"

# Translators: this and the like name a piece, and fill {piece} in sentences such as "Try the
# {piece}." {label} is what is written on the piece, such as F or L4. If the article depends on the
# name in your language, put it in the names and leave it out of the sentences.
_BLUE = gettext("blue {label} piece")
_GREEN = gettext("green {label} piece")
_LIGHT_BLUE = gettext("light blue {label} piece")
_ORANGE = gettext("orange {label} piece")
_PURPLE = gettext("purple {label} piece")
_YELLOW = gettext("yellow {label} piece")
_NO_COLOUR = gettext("{label} piece")

NAMES_BY_COLOUR: dict[RGB, Message] = {
    # The pentominoes, whose colours the hexiamonds share.
    (245, 107, 108): gettext("red {label} piece"),
    (57, 134, 232): _BLUE,
    (232, 150, 44): _ORANGE,
    (139, 93, 173): _PURPLE,
    (250, 183, 214): gettext("pink {label} piece"),
    (41, 158, 100): _GREEN,
    (248, 222, 92): _YELLOW,
    (148, 204, 250): _LIGHT_BLUE,
    (188, 228, 132): gettext("light green {label} piece"),
    (179, 70, 122): gettext("dark pink {label} piece"),
    (155, 104, 60): gettext("brown {label} piece"),
    (73, 189, 174): gettext("turquoise {label} piece"),
    # The tetrominoes.
    (111, 190, 250): _LIGHT_BLUE,
    (224, 124, 56): _ORANGE,
    (248, 211, 76): _YELLOW,
    (112, 178, 121): _GREEN,
    (171, 108, 181): _PURPLE,
}
"""The colours that have an everyday word. A piece of any other colour goes by its label alone."""


def piece_label(piece: Piece) -> str:
    """Return what is written on a piece. The two smallest have nothing: "I2" would only puzzle."""
    return "" if piece.family in (_DOMINO, _MONOMINO) else piece.name


def without_colours(text: str, pieces: Iterable[Piece]) -> str:
    """Translate a text, and call each of these pieces in it by its label alone, as paper needs.

    A name that a language has inflected is not found, and keeps its colour.

    >>> from game.geometry.sets import parse_pieces
    >>> without_colours("Turn the light blue V piece.", parse_pieces("I,V"))
    'Turn the V piece.'
    """
    text = translate(text)
    for piece in pieces:
        if piece.colour in NAMES_BY_COLOUR:
            plain = _NO_COLOUR.format(label=piece.name)
            text = text.replace(translate(piece_name(piece)), translate(plain))
    return text


def piece_name(piece: Piece, colour: RGB | None = None) -> Message:
    """Name a piece for the player. Give `colour` if it is not drawn in its own.

    >>> from game.geometry.sets import parse_pieces
    >>> [piece_name(piece) for piece in parse_pieces("I,domino,H12")]
    ['blue I piece', 'domino', 'H12 piece']
    """
    if piece.family == _DOMINO:
        return gettext("domino")
    if piece.family == _MONOMINO:
        return gettext("one-square piece")
    name = NAMES_BY_COLOUR.get(colour or piece.colour, _NO_COLOUR)
    return name.format(label=piece.name)
