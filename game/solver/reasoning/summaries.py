"""The one-line reason for a step of a tiling, which a hint and `explain` give beside the move.

Each is a complete statement with no capital or full stop, because it is shown after a colon:
"Try the U: only the U fits this nook".
"""

from collections import Counter

from game.puzzles.wording import has_letter
from game.solver.reasoning.reasons import Deduction
from game.solver.reasoning.sentences import CellShape
from game.words import amount, gettext, joined, ngettext

_ONLY_THIS_LETTER_FITS = {
    # Translators: this and the like follow a hint and a colon, as in "Try the U: ...".
    CellShape.NOOK: gettext("only the {piece} fits this nook"),
    CellShape.CORNER: gettext("only the {piece} fits this corner"),
    CellShape.OPEN: gettext("only the {piece} fits this cell"),
}
_NO_OTHER_PIECE_FITS = {
    CellShape.NOOK: gettext("no other piece fits this nook"),
    CellShape.CORNER: gettext("no other piece fits this corner"),
    CellShape.OPEN: gettext("no other piece fits this cell"),
}

# For a step whose wrong moves all fail by one technique, which is the key.
_THE_OTHER_MOVE = {
    "pocket": gettext("the other move on this cell cuts off a pocket of the wrong size"),
    "shape": gettext("the other move on this cell leaves cells that cannot be filled"),
    "homeless": gettext("the other move on this cell leaves no place for another piece"),
    "parity": gettext("the other move on this cell upsets the balance of dark and light cells"),
    "chain": gettext("the other move on this cell fails a few moves later"),
    "search": gettext("the other move on this cell fails for no short reason"),
}
_EVERY_OTHER_MOVE = {
    "pocket": gettext("every other move on this cell cuts off a pocket of the wrong size"),
    "shape": gettext("every other move on this cell leaves cells that cannot be filled"),
    "homeless": gettext("every other move on this cell leaves no place for another piece"),
    "parity": gettext("every other move on this cell upsets the balance of dark and light cells"),
    "chain": gettext("every other move on this cell fails a few moves later"),
    "search": gettext("every other move on this cell fails for no short reason"),
}
_THE_OTHER_PLACE = {
    # Translators: in this and the like, "it" is the piece that the hint has just named.
    "pocket": gettext("the other place for it cuts off a pocket of the wrong size"),
    "shape": gettext("the other place for it leaves cells that cannot be filled"),
    "homeless": gettext("the other place for it leaves no place for another piece"),
    "parity": gettext("the other place for it upsets the balance of dark and light cells"),
    "chain": gettext("the other place for it fails a few moves later"),
    "search": gettext("the other place for it fails for no short reason"),
}
_EVERY_OTHER_PLACE = {
    "pocket": gettext("every other place for it cuts off a pocket of the wrong size"),
    "shape": gettext("every other place for it leaves cells that cannot be filled"),
    "homeless": gettext("every other place for it leaves no place for another piece"),
    "parity": gettext("every other place for it upsets the balance of dark and light cells"),
    "chain": gettext("every other place for it fails a few moves later"),
    "search": gettext("every other place for it fails for no short reason"),
}


def cell_summary(step: Deduction, shape: CellShape) -> str:
    """Give the reason for a step about a cell of this shape."""
    if step.move and step.moves == 1:
        if has_letter(step.move.piece):
            return _ONLY_THIS_LETTER_FITS[shape].format(piece=step.move.piece)
        return _NO_OTHER_PIECE_FITS[shape]
    if step.is_choice:
        return _choice_of_moves(step)

    techniques = _count_techniques(step)
    wrong = techniques.total()
    if len(techniques) == 1:
        [technique] = techniques
        return _THE_OTHER_MOVE[technique] if wrong == 1 else _EVERY_OTHER_MOVE[technique]
    all_fail = ngettext(
        "the other {count} move on this cell fails",
        "the other {count} moves on this cell fail",
        wrong,
    )
    return _with_breakdown(all_fail.format(count=wrong), techniques)


def piece_summary(step: Deduction) -> str:
    """Give the reason for a step about a piece."""
    if step.move and step.moves == 1:
        # Translators: "it" is the piece that the hint has just named.
        return gettext("it has one place left")
    if step.is_choice:
        return _choice_of_places(step)

    techniques = _count_techniques(step)
    wrong = techniques.total()
    if len(techniques) == 1:
        [technique] = techniques
        return _THE_OTHER_PLACE[technique] if wrong == 1 else _EVERY_OTHER_PLACE[technique]
    all_fail = ngettext(
        "the other {count} place for it fails", "the other {count} places for it fail", wrong
    )
    return _with_breakdown(all_fail.format(count=wrong), techniques)


def _choice_of_moves(step: Deduction) -> str:
    """Say how many of the moves on a cell work."""
    working = 1 + len(step.others)
    if working == step.moves:
        text = ngettext(
            "each of the {total} move on this cell can lead to a finish",
            "each of the {total} moves on this cell can lead to a finish",
            step.moves,
        )
    elif step.unsettled:
        text = ngettext(
            "at least {count} of the {total} move on this cell can lead to a finish",
            "at least {count} of the {total} moves on this cell can lead to a finish",
            step.moves,
        )
    else:
        text = ngettext(
            "{count} of the {total} move on this cell can lead to a finish",
            "{count} of the {total} moves on this cell can lead to a finish",
            step.moves,
        )
    return text.format(count=amount(working), total=amount(step.moves))


def _choice_of_places(step: Deduction) -> str:
    """Say how many of the places of a piece work."""
    working = 1 + len(step.others)
    if working == step.moves:
        text = ngettext(
            "each of the {total} place for it can lead to a finish",
            "each of the {total} places for it can lead to a finish",
            step.moves,
        )
    elif step.unsettled:
        text = ngettext(
            "at least {count} of the {total} place for it can lead to a finish",
            "at least {count} of the {total} places for it can lead to a finish",
            step.moves,
        )
    else:
        text = ngettext(
            "{count} of the {total} place for it can lead to a finish",
            "{count} of the {total} places for it can lead to a finish",
            step.moves,
        )
    return text.format(count=amount(working), total=amount(step.moves))


def _count_techniques(step: Deduction) -> Counter[str]:
    """Count the wrong moves that each technique rules out. Cases are counted as chains."""
    techniques = (wrong.reason.technique for wrong in step.wrong_moves)
    return Counter("chain" if technique == "cases" else technique for technique in techniques)


def _with_breakdown(all_fail: str, techniques: Counter[str]) -> str:
    """Follow the statement that all other moves fail with one statement for each technique."""
    statements = [_so_many_fail(technique, count) for technique, count in techniques.items()]
    return joined([all_fail, *statements], separator="; ")


def _so_many_fail(technique: str, count: int) -> str:
    match technique:
        case "pocket":
            # Translators: in this and the like, {count} is a number of wrong moves.
            text = ngettext(
                "{count} cuts off a pocket of the wrong size",
                "{count} cut off a pocket of the wrong size",
                count,
            )
        case "shape":
            text = ngettext(
                "{count} leaves cells that cannot be filled",
                "{count} leave cells that cannot be filled",
                count,
            )
        case "homeless":
            text = ngettext(
                "{count} leaves no place for another piece",
                "{count} leave no place for another piece",
                count,
            )
        case "parity":
            text = ngettext(
                "{count} upsets the balance of dark and light cells",
                "{count} upset the balance of dark and light cells",
                count,
            )
        case "search":
            text = ngettext(
                "{count} fails for no short reason", "{count} fail for no short reason", count
            )
        case _:
            text = ngettext(
                "{count} fails a few moves later", "{count} fail a few moves later", count
            )
    return text.format(count=count)
