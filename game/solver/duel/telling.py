"""Turning the coach's findings about a duel into slides.

The window imports this, so it needs no numpy.
"""

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.slides import Slide
from game.solver.duel.findings import MoveRange, Region, Study
from game.solver.duel.sentences import (
    YOU,
    YOUR_OPPONENT,
    Duellist,
    line_ends_text,
    replies_text,
    tally_text,
    total_text,
)
from game.words import gettext, joined, listed, ngettext

Duellists = tuple[Duellist, Duellist]
"""The player to move, and the other."""

YOU_AND_OPPONENT = (YOU, YOUR_OPPONENT)

_MOST_NAMED = 3
"""If more pieces than this fit in several regions, they are counted instead of named."""


def position_slides(study: Study, sides: Duellists, seats: int = 2) -> list[Slide]:
    """Explain a position: how many moves win, and the regions if the board has split."""
    if seats > 2:
        text = gettext(
            "With three players, who wins is not known: one who cannot win may choose who does."
        )
        return [Slide(text), *_region_slides(study, None)]
    mover, _ = sides
    return [Slide(tally_text(study.tally, mover)), *_region_slides(study, sides)]


def move_slides(move: Placement, after: Study, sides: Duellists) -> list[Slide]:
    """Explain a move: whether it wins, the regions that it leaves, and how the game could go on.

    `after` is the study of the position that it leads to. `sides` starts with the one who makes it.
    """
    mover, other = sides
    slides = [_verdict_slide(move, after), *_region_slides(after, (other, mover), move)]
    if not _reply_ends_game(after):  # or the verdict has shown the whole line already
        slides += line_slides(after, (other, mover), move)
    return slides


def _reply_ends_game(after: Study) -> bool:
    """Return whether the line is one winning reply, after which no piece fits."""
    return after.tally.result == "win" and after.line.ends and len(after.line.moves) == 1


def _verdict_slide(move: Placement, after: Study) -> Slide:
    """Make the slide that says whether a move wins, and shows a reply that punishes it."""
    replies = after.tally
    if replies.result == "unknown":
        text = gettext("Whether the {piece} wins here is not known.").format(piece=move.piece)
        return Slide(text, (move,))
    if replies.moves == 0:
        text = gettext("The {piece} here wins: no piece fits after it.").format(piece=move.piece)
        return Slide(text, (move,), tone="good")
    if replies.result == "loss":
        text = gettext("The {piece} here wins.").format(piece=move.piece)
        return Slide(joined([text, replies_text(replies)]), (move,), tone="good")

    trial: tuple[Placement, ...]
    if after.line.moves:
        reply = after.line.moves[0]
        trial = (move, reply)
        if _reply_ends_game(after):
            text = gettext(
                "The {piece} here loses: the {reply} punishes it, and then no piece fits."
            )
        else:
            # Translators: {piece} and {reply} are both names of pieces.
            text = gettext("The {piece} here loses: the {reply} punishes it.")
        text = text.format(piece=move.piece, reply=reply.piece)
    else:
        trial = (move,)
        text = gettext("The {piece} here loses.").format(piece=move.piece)
    return Slide(joined([text, replies_text(replies)]), trial, _numbers(trial), tone="bad")


def line_slides(study: Study, sides: Duellists, after: Placement | None = None) -> list[Slide]:
    """Show one way to the end of the game with its moves numbered, if the study has one.

    `after` is a supposed move that leads to the studied position. It is shown too.
    """
    line = study.line
    if not line.moves:
        return []
    pieces = listed(move.piece for move in line.moves)
    if after is None:
        trial = line.moves
        # Translators: {pieces} is one piece's name or a list of them, such as "F, L and P".
        going_on = gettext("The game could go on with the {pieces}.").format(pieces=pieces)
    else:
        trial = (after, *line.moves)
        going_on = gettext("After the {piece}, the game could go on with the {pieces}.").format(
            piece=after.piece, pieces=pieces
        )

    if line.ends:
        mover, other = sides
        ending = line_ends_text(mover if study.tally.result == "win" else other)
    else:
        ending = gettext("What follows is not known.")
    return [Slide(joined([going_on, ending]), trial, _numbers(trial))]


def _numbers(trial: tuple[Placement, ...]) -> tuple[tuple[Cell, str], ...]:
    """Return labels that number some pieces from 1."""
    return tuple((move.pose.anchor, str(number)) for number, move in enumerate(trial, 1))


def _region_slides(
    study: Study, sides: Duellists | None, after: Placement | None = None
) -> list[Slide]:
    """Outline the regions and say how many moves they hold, if the board has split.

    `sides` is None with three players. `after` is a supposed move that leads to the position.
    """
    if not study.regions:
        return []
    # The smallest come first, and those that could not be counted last.
    regions = sorted(study.regions, key=lambda region: (region.holds is None, region.holds))
    text = joined([_split_text(len(regions), after), _holds_text(regions), _upshot(regions, sides)])
    trial = () if after is None else (after,)
    labels = tuple((_middle(region), _label(region.holds)) for region in regions)
    return [Slide(text, trial, labels, regions=tuple(region.cells for region in regions))]


def _split_text(regions: int, after: Placement | None) -> str:
    if after is None:
        return ngettext(
            "The board has split into {count} region.",
            "The board has split into {count} regions.",
            regions,
        ).format(count=regions)
    return ngettext(
        "The {piece} leaves {count} region.", "The {piece} leaves {count} regions.", regions
    ).format(piece=after.piece, count=regions)


def _holds_text(regions: list[Region]) -> str:
    """Say how many moves each region holds."""
    holds = [region.holds for region in regions]
    if None in holds:
        return gettext("Each shows how many moves it holds alone, or ? if that is not known.")
    if set(holds) == {MoveRange(1, 1)}:
        return gettext("Taken alone, each holds 1 move.")
    # Translators: {amounts} has a number or a range for each region, such as "1, 2 and 2–3".
    text = gettext("Taken alone, they hold {amounts} moves.")
    return text.format(amounts=listed(_label(each) for each in holds))


def _upshot(regions: list[Region], sides: Duellists | None) -> str:
    """Say which pieces tie the regions together, or else who moves last if the counts decide it."""
    shared = sorted({name for region in regions for name in region.shared})
    if len(shared) > _MOST_NAMED:
        return ngettext(
            "{count} piece fits in more than one, but can be played only once.",
            "{count} pieces each fit in more than one, but can be played only once.",
            len(shared),
        ).format(count=len(shared))
    if shared:
        # Translators: {pieces} lists up to three names. "More than one" means regions.
        return ngettext(
            "The {pieces} fits in more than one, but can be played only once.",
            "The {pieces} each fit in more than one, but can be played only once.",
            len(shared),
        ).format(pieces=listed(shared))

    total = _exact_total(regions)
    if sides is None or total is None:
        return ""
    mover, other = sides
    return total_text(total, mover if total % 2 == 1 else other)


def _exact_total(regions: list[Region]) -> int | None:
    """Add up the moves that the regions hold. Return None unless each holds a fixed number."""
    total = 0
    for region in regions:
        if region.holds is None or region.holds.fewest != region.holds.most:
            return None
        total += region.holds.most
    return total


def _label(holds: MoveRange | None) -> str:
    """Write how many moves a region holds, as "2", "1–3" or "?"."""
    if holds is None:
        return "?"
    if holds.fewest == holds.most:
        return str(holds.most)
    return f"{holds.fewest}–{holds.most}"


def _middle(region: Region) -> Cell:
    """Return the cell that is nearest to all the others, where the region's label goes."""

    def total_distance(cell: Cell) -> int:
        row, column = cell
        return sum(abs(row - r) + abs(column - c) for r, c in region.cells)

    return min(sorted(region.cells), key=total_distance)
