"""The sentences on the slides that explain a step of a tiling. `telling` chooses among them.

They are for a child of ten. A move on a cell is a *way* to cover it, and a move of a piece is a
*place* for it. `{piece}` is filled with a name from `piece_names`, such as "blue I piece".
"""

from enum import Enum, auto

from game.words import amount, gettext, ngettext


class CellShape(Enum):
    """How an empty cell is hemmed in, which decides what it is called."""

    NOOK = auto()
    """It has at most one empty neighbour."""

    CORNER = auto()
    """It has two empty neighbours, which are not opposite each other."""

    SQUARE = auto()
    """Any other cell, on a board of squares."""

    SPACE = auto()
    """Any other cell, on a board of triangles or other shapes."""


# The opening of a step.

START_AT_TIGHTEST = gettext("Start at the tightest spot.")
START_AT_TIGHT = gettext("Look for a tight spot.")
START_WITH_PIECE = gettext("Look for a piece with few places to go.")
# Translators: the player is to try the moves that the sentence before has counted.
TRY_EACH = gettext("Try each one.")
HARD_STEP = gettext("This is a hard step.")

# A wrong move, and what follows it.

TRY = gettext("Try the {piece} here.")
# Translators: a move that would be forced, if the move that is being tried were right.
FORCED_NEXT = gettext("Then the {piece} would have to go here.")
NUMBERED_CASE = gettext("Way {number} of {total}: try the {piece} here.")

# The method, where there is no short reason.

NO_REASON_AGAINST_ANY = gettext(
    "There is no short reason against any of them. So try them in turn, in this order."
)
NUMBERED_TRY = gettext("Number {number}: try the {piece} here.")
GO_ON_AT_RING = gettext("Then go on at the ring, which is the next tight spot.")
WHAT_TO_WATCH_FOR = gettext(
    "As you go on, watch for a gap that nothing can fill, or a piece that fits nowhere. "
    "If you see one, go back and try the next way."
)

# The conclusion.

ONLY_ONE_FITS = {
    # Translators: a nook is an empty square that is closed in on all sides but one.
    CellShape.NOOK: gettext("Only the {piece} fits the ringed nook, and only like this."),
    CellShape.CORNER: gettext("Only the {piece} fits the ringed corner, and only like this."),
    CellShape.SQUARE: gettext("Only the {piece} can cover the ringed square, and only like this."),
    CellShape.SPACE: gettext("Only the {piece} can cover the ringed space, and only like this."),
}
ONLY_PLACE = gettext("The {piece} must go somewhere, and this is its only place.")
ONE_MOVE_LEFT = gettext("Only one way is left. The {piece} must go here!")
ONLY_ONE_WORKS = gettext(
    "The computer has tried them all, and only this one works. The {piece} goes here."
)
THIS_WORKS = gettext("You can finish with the {piece} here.")
THIS_WORKS_TOO = gettext("You can also finish with the {piece} here.")
THIS_WORKS_AND_OTHERS_MAY = gettext(
    "The computer has checked that you can finish with the {piece} here. Other ways may work too."
)
NO_WAY_WORKS = gettext("So no way works.")
COMPUTER_FINDS_NO_WAY = gettext("The computer has tried them all, and none works.")
DEAD_END = gettext("This is a dead end.")


def pieces_that_fit(shape: CellShape, count: int) -> str:
    """Count the moves on a cell, where each is of a different piece."""
    match shape:
        case CellShape.NOOK:
            text = ngettext(
                "{count} piece fits the ringed nook.", "{count} pieces fit the ringed nook.", count
            )
        case CellShape.CORNER:
            text = ngettext(
                "{count} piece fits the ringed corner.",
                "{count} pieces fit the ringed corner.",
                count,
            )
        case _:
            return ways_to_cover(shape, count)
    return text.format(count=count)


def ways_to_cover(shape: CellShape, count: int) -> str:
    """Count the moves on a cell."""
    match shape:
        case CellShape.NOOK:
            text = ngettext(
                "There is {count} way to fill the ringed nook.",
                "There are {count} ways to fill the ringed nook.",
                count,
            )
        case CellShape.CORNER:
            text = ngettext(
                "There is {count} way to fill the ringed corner.",
                "There are {count} ways to fill the ringed corner.",
                count,
            )
        case CellShape.SQUARE:
            text = ngettext(
                "There is {count} way to cover the ringed square.",
                "There are {count} ways to cover the ringed square.",
                count,
            )
        case CellShape.SPACE:
            text = ngettext(
                "There is {count} way to cover the ringed space.",
                "There are {count} ways to cover the ringed space.",
                count,
            )
    return text.format(count=amount(count))


def places_of_piece(piece: str, count: int) -> str:
    """Count the moves of a piece."""
    text = ngettext(
        "The {piece} has {count} place to go.", "The {piece} has {count} places to go.", count
    )
    return text.format(piece=piece, count=amount(count))


def ways_now(count: int) -> str:
    """Count the moves on a cell, after the moves that are being tried."""
    if count == 1:
        return gettext("Now there is only one way to fill the ringed spot.")
    text = ngettext(
        "Now there is {count} way to fill the ringed spot.",
        "Now there are {count} ways to fill the ringed spot.",
        count,
    )
    return text.format(count=count)


def places_now(piece: str, count: int) -> str:
    """Count the moves of a piece, after the moves that are being tried."""
    if count == 1:
        return gettext("Now the {piece} has only one place to go.").format(piece=piece)
    text = ngettext(
        "Now the {piece} has {count} place to go.",
        "Now the {piece} has {count} places to go.",
        count,
    )
    return text.format(piece=piece, count=count)


def fail_at_once(count: int, out_of: int) -> str:
    """Say how many of the moves that were just counted leave a plain flaw. Say nothing of none."""
    if count == 0:
        return ""
    if count == out_of:
        # Translators: in this and the like, "one" and "them" are the moves that were just counted.
        return gettext("Each one goes wrong right away.")
    text = ngettext(
        "{count} of them goes wrong right away.", "{count} of them go wrong right away.", count
    )
    return text.format(count=count)


def all_fail_later(count: int) -> str:
    """Say that the moves that were just counted all fail, when they are followed far enough."""
    if count == 1:
        return gettext("That goes wrong in the end.")
    return gettext("Each one goes wrong in the end.")


def more_fail_alike(count: int) -> str:
    """Sum up further moves that leave a plain flaw, of which one is drawn."""
    text = ngettext(
        "{count} more way goes wrong like that. Here it is.",
        "{count} more ways go wrong like that. Here is one of them.",
        count,
    )
    return text.format(count=count)


def more_fail_later(count: int) -> str:
    """Sum up further moves that must be followed to see them fail, of which one is drawn."""
    text = ngettext(
        "{count} more way looks fine at first, but goes wrong later. Here it is.",
        "{count} more ways look fine at first, but go wrong later. Here is one of them.",
        count,
    )
    return text.format(count=count)


def no_reason_against_rest(count: int) -> str:
    """Introduce the moves that are left when those with a short reason have been ruled out."""
    text = ngettext(
        "{count} way is left, and there is no short reason against it. So try it out.",
        "{count} ways are left, and there is no short reason against them. "
        "So try them in turn, in this order.",
        count,
    )
    return text.format(count=amount(count))


def more_to_try(count: int) -> str:
    """Sum up the moves that are to be tried last, of which the first is drawn."""
    text = ngettext(
        "After those, there is {count} more way to try. Here it is.",
        "After those, there are {count} more ways to try. Here is the first.",
        count,
    )
    return text.format(count=amount(count))


def several_work(count: int) -> str:
    """Say how many moves are known to lead to a finish, of which one is drawn."""
    text = ngettext(
        "You have a choice: {count} of them can work. Here it is.",
        "You have a choice: {count} of them can work. Here is one.",
        count,
    )
    return text.format(count=amount(count))
