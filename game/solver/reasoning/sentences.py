"""The sentences on the slides that explain a step of a tiling. `telling` chooses among them."""

from enum import Enum, auto
from typing import NamedTuple

from game.solver.reasoning.reasons import Flaw
from game.words import Message, amount, gettext, joined, ngettext


class CellShape(Enum):
    """How an empty cell is hemmed in, which decides what it is called."""

    NOOK = auto()
    """It has at most one empty neighbour."""

    CORNER = auto()
    """It has two empty neighbours, which are not opposite each other."""

    OPEN = auto()


class FlawFacts(NamedTuple):
    """What a sentence about a flaw may mention."""

    flaw: Flaw
    cells: int
    """How many cells the flaw concerns."""

    dark: int
    """How many of those are dark on a chessboard."""

    piece: str | None
    piece_size: int | None
    """The size of the puzzle's pieces, if they all have the same."""

    gaps_allowed: bool
    """Whether a solution leaves some cells empty."""


NO_SHORT_REASON = gettext(
    "There is no short reason. The solver has tried every way on, and none leads to a finish."
)
HARD_STEP = gettext("This is a hard step.")
DEAD_END = gettext("This is a dead end.")

MUST_BE_COVERED = {
    # Translators: a nook is an empty cell that is closed in on all sides but one.
    CellShape.NOOK: gettext("The ringed nook must be covered."),
    CellShape.CORNER: gettext("The ringed corner must be covered."),
    CellShape.OPEN: gettext("The ringed cell must be covered."),
}
NOTHING_COVERS = {
    CellShape.NOOK: gettext("So nothing can cover the ringed nook."),
    CellShape.CORNER: gettext("So nothing can cover the ringed corner."),
    CellShape.OPEN: gettext("So nothing can cover the ringed cell."),
}
ONLY_ONE_FITS = {
    CellShape.NOOK: gettext("Only the {piece} fits the ringed nook, and only this way round."),
    CellShape.CORNER: gettext("Only the {piece} fits the ringed corner, and only this way round."),
    CellShape.OPEN: gettext("Only the {piece} fits the ringed cell, and only this way round."),
}

# These have the name of a piece to fill in.
ONLY_PLACE = gettext("The {piece} must go somewhere, and this is its only place.")
NO_PLACE = gettext("So there is no place for the {piece}.")
ONE_MOVE_LEFT = gettext("That leaves one move: the {piece} must go here.")
SUPPOSE = gettext("Suppose the {piece} goes here.")
FORCED_NEXT = gettext("So the {piece} must go here.")
NUMBERED_CASE = gettext("Case {number} of {total}: the {piece} goes here.")


def piece_to_place(piece: str, places: int) -> str:
    """Introduce a step about a piece."""
    must_go = gettext("The {piece} must go somewhere.").format(piece=piece)
    left = ngettext("It has {count} place left.", "It has {count} places left.", places)
    return joined([must_go, left.format(count=amount(places))])


def cell_to_cover(shape: CellShape, moves: int) -> str:
    """Introduce a step about a cell."""
    # Translators: "it" is to cover the cell that the sentence before names.
    could = ngettext("{count} move could do it.", "{count} moves could do it.", moves)
    return joined([MUST_BE_COVERED[shape], could.format(count=amount(moves))])


def invitation_to_try(moves: int) -> str:
    # Translators: the player is to try the moves that the sentence before has counted.
    return gettext("Try each.") if moves > 1 else gettext("Try it.")


def how_many_fail(count: int, some_unsettled: bool) -> str:
    """Say how many of a step's moves are wrong. Unsettled moves may be wrong too."""
    if count == 0 and some_unsettled:
        return gettext("None of them plainly fails.")
    if count == 0:
        return gettext("None of them fails.")
    if some_unsettled:
        text = ngettext("{count} of them plainly fails.", "{count} of them plainly fail.", count)
    else:
        text = ngettext("{count} of them fails.", "{count} of them fail.", count)
    return text.format(count=count)


def nothing_is_forced(piece: str, other_moves: int) -> str:
    """Conclude a step in which the suggested piece is one of several choices."""
    if other_moves:
        checked = ngettext(
            "The solver has checked that the {piece} here can work, and so can {count} other move.",
            "The solver has checked that the {piece} here can work, "
            "and so can {count} other moves.",
            other_moves,
        ).format(piece=piece, count=other_moves)
    else:
        checked = gettext("The solver has checked that the {piece} here can work.").format(
            piece=piece
        )
    return joined([gettext("Nothing is forced yet."), checked])


def more_fail_alike(technique: str, count: int) -> str:
    """Sum up the further moves that the same technique rules out."""
    match technique:
        case "pocket":
            text = ngettext(
                "{count} more move cuts off a pocket of the wrong size, in the same way.",
                "{count} more moves cut off a pocket of the wrong size, in the same way.",
                count,
            )
        case "shape":
            text = ngettext(
                "{count} more move leaves cells that cannot be filled, in the same way.",
                "{count} more moves leave cells that cannot be filled, in the same way.",
                count,
            )
        case "homeless":
            text = ngettext(
                "{count} more move leaves no place for another piece, in the same way.",
                "{count} more moves leave no place for another piece, in the same way.",
                count,
            )
        case "parity":
            text = ngettext(
                "{count} more move upsets the balance of dark and light cells, in the same way.",
                "{count} more moves upset the balance of dark and light cells, in the same way.",
                count,
            )
        case "search":
            text = ngettext(
                "{count} more move fails for no short reason, in the same way.",
                "{count} more moves fail for no short reason, in the same way.",
                count,
            )
        case _:
            text = ngettext(
                "{count} more move fails a few moves later, in the same way.",
                "{count} more moves fail a few moves later, in the same way.",
                count,
            )
    return text.format(count=count)


def then_piece_has(piece: str, places: int) -> str:
    """Say how many places a piece has after the moves that are supposed."""
    if places == 1:
        return gettext("Then the {piece} has only 1 place left.").format(piece=piece)
    return ngettext(
        "Then the {piece} has {count} place left.",
        "Then the {piece} has {count} places left.",
        places,
    ).format(piece=piece, count=places)


def then_cell_has(moves: int) -> str:
    """Say how many moves cover a cell after the moves that are supposed."""
    if moves == 1:
        return gettext("Then only 1 move could cover the ringed cell.")
    return ngettext(
        "Then {count} move could cover the ringed cell.",
        "Then {count} moves could cover the ringed cell.",
        moves,
    ).format(count=moves)


def fail_at_once(count: int, out_of: int) -> str:
    """Say how many of the moves that were just counted leave a plain flaw."""
    if count == out_of:
        return gettext("Each of them fails at once.")
    text = ngettext("{count} of them fails at once.", "{count} of them fail at once.", count)
    return text.format(count=count)


def flaw_after_move(facts: FlawFacts) -> str:
    """Say what is wrong with a move. This follows the sentence that names the move."""
    count = facts.cells
    match facts.flaw:
        case Flaw.WALLED_IN if facts.gaps_allowed:
            text = ngettext(
                "That walls in {count} cell, more than may stay empty.",
                "That walls in {count} cells, more than may stay empty.",
                count,
            )
        case Flaw.WALLED_IN:
            text = ngettext(
                "That walls in {count} cell: too few for any piece.",
                "That walls in {count} cells: too few for any piece.",
                count,
            )
        case Flaw.WRONG_SIZE if facts.gaps_allowed:
            text = ngettext(
                "That cuts off {count} cell, of which too many would stay empty.",
                "That cuts off {count} cells, of which too many would stay empty.",
                count,
            )
        case Flaw.WRONG_SIZE if facts.piece_size:
            # Translators: {size} is the number of cells in each piece.
            text = ngettext(
                "That cuts off {count} cell, and pieces of {size} cannot add up to {count}.",
                "That cuts off {count} cells, and pieces of {size} cannot add up to {count}.",
                count,
            )
        case Flaw.WRONG_SIZE:
            text = ngettext(
                "That cuts off {count} cell, and the other pieces cannot add up to {count}.",
                "That cuts off {count} cells, and the other pieces cannot add up to {count}.",
                count,
            )
        case Flaw.BARE if count == 1:
            text = gettext(
                "That leaves the striped cell, which none of the other pieces can cover."
            )
        case Flaw.BARE:
            text = gettext(
                "That leaves the striped cells, which none of the other pieces can cover."
            )
        case Flaw.HOMELESS:
            text = gettext("That leaves no place for the {piece}.")
        case Flaw.TWICE:
            text = gettext(
                "That leaves two striped cells that only the {piece} can cover, "
                "and it cannot cover both."
            )
        case Flaw.UNFILLABLE:
            text = ngettext(
                "That cuts off {count} cell whose shape the other pieces cannot make.",
                "That cuts off {count} cells whose shape the other pieces cannot make.",
                count,
            )
        case Flaw.PARITY:
            text = ngettext(
                "That leaves {dark} dark and {light} light cell, "
                "and the other pieces cannot cover those numbers.",
                "That leaves {dark} dark and {light} light cells, "
                "and the other pieces cannot cover those numbers.",
                count - facts.dark,
            )
        case Flaw.SEARCH:
            text = gettext(
                "That leads to no finish. The solver has tried every way, "
                "but there is no short reason."
            )
    return _with_facts(text, facts)


def flaw_of_position(facts: FlawFacts) -> str:
    """Say what is wrong with the position on the board."""
    count = facts.cells
    match facts.flaw:
        case Flaw.WALLED_IN if facts.gaps_allowed:
            text = ngettext(
                "This position walls in {count} cell, more than may stay empty.",
                "This position walls in {count} cells, more than may stay empty.",
                count,
            )
        case Flaw.WALLED_IN:
            text = ngettext(
                "This position walls in {count} cell: too few for any piece.",
                "This position walls in {count} cells: too few for any piece.",
                count,
            )
        case Flaw.WRONG_SIZE if facts.gaps_allowed:
            text = ngettext(
                "This position cuts off {count} cell, of which too many would stay empty.",
                "This position cuts off {count} cells, of which too many would stay empty.",
                count,
            )
        case Flaw.WRONG_SIZE if facts.piece_size:
            # Translators: {size} is the number of cells in each piece.
            text = ngettext(
                "This position cuts off {count} cell, "
                "and pieces of {size} cannot add up to {count}.",
                "This position cuts off {count} cells, "
                "and pieces of {size} cannot add up to {count}.",
                count,
            )
        case Flaw.WRONG_SIZE:
            text = ngettext(
                "This position cuts off {count} cell, "
                "and the other pieces cannot add up to {count}.",
                "This position cuts off {count} cells, "
                "and the other pieces cannot add up to {count}.",
                count,
            )
        case Flaw.BARE if count == 1:
            text = gettext(
                "This position leaves the striped cell, which none of the other pieces can cover."
            )
        case Flaw.BARE:
            text = gettext(
                "This position leaves the striped cells, which none of the other pieces can cover."
            )
        case Flaw.HOMELESS:
            text = gettext("This position leaves no place for the {piece}.")
        case Flaw.TWICE:
            text = gettext(
                "This position leaves two striped cells that only the {piece} can cover, "
                "and it cannot cover both."
            )
        case Flaw.UNFILLABLE:
            text = ngettext(
                "This position cuts off {count} cell whose shape the other pieces cannot make.",
                "This position cuts off {count} cells whose shape the other pieces cannot make.",
                count,
            )
        case Flaw.PARITY:
            text = ngettext(
                "This position leaves {dark} dark and {light} light cell, "
                "and the other pieces cannot cover those numbers.",
                "This position leaves {dark} dark and {light} light cells, "
                "and the other pieces cannot cover those numbers.",
                count - facts.dark,
            )
        case Flaw.SEARCH:
            text = NO_SHORT_REASON
    return _with_facts(text, facts)


def _with_facts(text: Message, facts: FlawFacts) -> str:
    """Fill in whichever placeholders a sentence about a flaw has."""
    return text.format(
        count=facts.cells,
        dark=facts.dark,
        light=facts.cells - facts.dark,
        piece=facts.piece,
        size=facts.piece_size,
    )
