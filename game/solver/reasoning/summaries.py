"""The one-line reason for a step of a tiling, which a hint and `explain` give beside the move.

Each is a complete statement with no capital or full stop, because it is shown after a colon:
"Try the yellow U piece: no other piece fits this nook".
"""

from game.solver.reasoning.reasons import Deduction, Flaw
from game.solver.reasoning.sentences import CellShape
from game.words import amount, gettext, ngettext

_NO_OTHER_PIECE_FITS = {
    # Translators: this and the like follow a hint and a colon, as in "Try the blue I piece: ...".
    CellShape.NOOK: gettext("no other piece fits this nook"),
    CellShape.CORNER: gettext("no other piece fits this corner"),
    CellShape.SQUARE: gettext("no other piece can cover this square"),
    CellShape.SPACE: gettext("no other piece can cover this space"),
}

# For a step whose wrong moves all fail by one technique, which is the key.
_ANY_OTHER_WAY = {
    "pocket": gettext("any other way to fill this spot walls in a gap of the wrong size"),
    "shape": gettext("any other way to fill this spot leaves a gap that cannot be filled"),
    "homeless": gettext("any other way to fill this spot leaves a piece with nowhere to go"),
    "parity": gettext("any other way to fill this spot leaves the wrong mix of dark and light"),
}
_ANY_OTHER_PLACE = {
    # Translators: in this and the like, "it" is the piece that the hint has just named.
    "pocket": gettext("in any other place it walls in a gap of the wrong size"),
    "shape": gettext("in any other place it leaves a gap that cannot be filled"),
    "homeless": gettext("in any other place it leaves a piece with nowhere to go"),
    "parity": gettext("in any other place it leaves the wrong mix of dark and light"),
}


def cell_summary(step: Deduction, shape: CellShape) -> str:
    """Give the reason for a step about a cell of this shape."""
    if step.moves == 1:
        return _NO_OTHER_PIECE_FITS[shape]
    if step.is_choice:
        return _choice_of_ways(step)
    if Flaw.SEARCH.technique in step.techniques:
        return gettext("no other way to fill this spot works, but there is no short reason")
    technique, *more = step.techniques
    if not more and technique in _ANY_OTHER_WAY:
        return _ANY_OTHER_WAY[technique]
    return gettext("any other way to fill this spot goes wrong")


def piece_summary(step: Deduction) -> str:
    """Give the reason for a step about a piece."""
    if step.moves == 1:
        # Translators: "it" is the piece that the hint has just named.
        return gettext("it has only one place to go")
    if step.is_choice:
        return _choice_of_places(step)
    if Flaw.SEARCH.technique in step.techniques:
        return gettext("only one of its places works, but there is no short reason")
    technique, *more = step.techniques
    if not more and technique in _ANY_OTHER_PLACE:
        return _ANY_OTHER_PLACE[technique]
    return gettext("in any other place it goes wrong")


def _choice_of_ways(step: Deduction) -> str:
    """Say how many of the moves on a cell work."""
    working = 1 + len(step.others)
    if working == step.moves:
        return gettext("every way to fill this spot can work")
    if step.unsettled:
        text = ngettext(
            "at least {count} of the {total} way to fill this spot can work",
            "at least {count} of the {total} ways to fill this spot can work",
            step.moves,
        )
    else:
        text = ngettext(
            "{count} of the {total} way to fill this spot can work",
            "{count} of the {total} ways to fill this spot can work",
            step.moves,
        )
    return text.format(count=amount(working), total=amount(step.moves))


def _choice_of_places(step: Deduction) -> str:
    """Say how many of the places of a piece work."""
    working = 1 + len(step.others)
    if working == step.moves:
        return gettext("every place for it can work")
    if step.unsettled:
        text = ngettext(
            "at least {count} of its {total} place can work",
            "at least {count} of its {total} places can work",
            step.moves,
        )
    else:
        text = ngettext(
            "{count} of its {total} place can work",
            "{count} of its {total} places can work",
            step.moves,
        )
    return text.format(count=amount(working), total=amount(step.moves))
