"""The sentences that say what is plainly wrong with a position, as it is drawn on a slide.

Where cells are mentioned there are two sentences: one for squares, and one for other shapes.
"""

from typing import NamedTuple

from game.solver.reasoning.reasons import Flaw
from game.words import Message, gettext, joined, ngettext


class FlawFacts(NamedTuple):
    """What a sentence about a flaw may mention."""

    flaw: Flaw
    cells: int
    """How many cells the flaw concerns."""

    dark: int
    """How many of those are dark on a chessboard."""

    piece: str | None
    """What the piece that it concerns is called."""

    piece_size: int | None
    """The size of the puzzle's pieces, if they all have the same."""

    gaps_allowed: bool
    """Whether a solution leaves some cells empty."""

    squares: bool
    """Whether the cells are squares."""


def flaw_text(facts: FlawFacts) -> str:
    """Say what is wrong, in one or two sentences."""
    filled_in = (
        sentence.format(
            count=facts.cells,
            dark=facts.dark,
            light=facts.cells - facts.dark,
            piece=facts.piece,
            size=facts.piece_size,
        )
        for sentence in _sentences(facts)
    )
    return joined(filled_in)


def _sentences(facts: FlawFacts) -> list[Message]:
    match facts.flaw:
        case Flaw.WALLED_IN | Flaw.WRONG_SIZE | Flaw.UNFILLABLE:
            return [_walled_in(facts), _why_unfillable(facts)]
        case Flaw.BARE:
            return [_nothing_covers(facts)]
        case Flaw.HOMELESS:
            return [gettext("Now the {piece} fits nowhere.")]
        case Flaw.TWICE if facts.squares:
            return [gettext("Both striped squares need the {piece}, and it cannot cover both.")]
        case Flaw.TWICE:
            return [gettext("Both striped spaces need the {piece}, and it cannot cover both.")]
        case Flaw.PARITY:
            return [_colours(facts), gettext("The pieces you have left cannot match that.")]
        case Flaw.SEARCH:
            return [gettext("The computer finds no way to finish, but there is no short reason.")]


def _walled_in(facts: FlawFacts) -> Message:
    count = facts.cells
    if facts.squares:
        return ngettext("{count} square is walled in.", "{count} squares are walled in.", count)
    # Translators: a space is a cell that is not a square, such as a triangle.
    return ngettext("{count} space is walled in.", "{count} spaces are walled in.", count)


def _why_unfillable(facts: FlawFacts) -> Message:
    """Say why the cells that are walled in cannot be filled."""
    if facts.gaps_allowed:
        return gettext("Too much of the board would stay empty.")
    if facts.flaw is Flaw.WALLED_IN:
        return gettext("No piece you have left is that small.")
    if facts.flaw is Flaw.UNFILLABLE:
        return gettext("The pieces you have left cannot make that shape.")
    if facts.piece_size:
        # Translators: {size} is the number of squares in each piece.
        return gettext("Pieces of {size} cannot add up to {count}.")
    return gettext("The pieces you have left cannot add up to {count}.")


def _nothing_covers(facts: FlawFacts) -> Message:
    if facts.squares and facts.cells == 1:
        return gettext("No piece you have left can cover the striped square.")
    if facts.squares:
        return gettext("No piece you have left can cover the striped squares.")
    return gettext("No piece you have left can cover the striped part.")


def _colours(facts: FlawFacts) -> Message:
    light = facts.cells - facts.dark
    if facts.squares:
        return ngettext(
            "The outlined part has {dark} dark and {light} light square.",
            "The outlined part has {dark} dark and {light} light squares.",
            light,
        )
    return ngettext(
        "The outlined part has {dark} dark and {light} light space.",
        "The outlined part has {dark} dark and {light} light spaces.",
        light,
    )
