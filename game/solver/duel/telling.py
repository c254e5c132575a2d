"""Turning the coach's findings about a duel into slides.

A number on the board always gives the order of the moves to come. The window imports this, so it
needs no numpy.
"""

from collections.abc import Sequence

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.duel import Duel
from game.puzzles.piece_names import piece_name
from game.puzzles.slides import Slide
from game.solver.duel.findings import DuelRegion, MoveRange, Study
from game.solver.duel.sentences import (
    YOU,
    YOUR_OPPONENT,
    Duellists,
    counted_out,
    replies_text,
    tally_text,
)
from game.words import gettext, joined, ngettext

YOU_AND_OPPONENT = (YOU, YOUR_OPPONENT)


def name_of(duel: Duel, move: Placement) -> str:
    """Return what a move's piece is called in a sentence, such as "blue I piece"."""
    return piece_name(duel.pieces.by_name[move.piece])


def numbers(moves: Sequence[Placement]) -> tuple[tuple[Cell, str], ...]:
    """Return labels that number some moves from 1."""
    return tuple((move.pose.anchor, str(number)) for number, move in enumerate(moves, 1))


def position_slides(duel: Duel, study: Study, sides: Duellists) -> list[Slide]:
    """Explain a position: how many moves win, and the regions if the board has split."""
    if duel.seats > 2:
        text = gettext(
            "With three players, who wins is not known: one who cannot win may choose who does."
        )
        return [Slide(text), *_region_slides(duel, study)]
    mover, _ = sides
    return [Slide(tally_text(study.tally, mover)), *_region_slides(duel, study)]


def move_slides(duel: Duel, move: Placement, after: Study, sides: Duellists) -> list[Slide]:
    """Explain a move: whether it wins, the regions that it leaves, and how the game could go on.

    `after` is the study of the position that it leads to. `sides` starts with the one who makes it.
    """
    mover, other = sides
    slides = [_verdict_slide(duel, move, after)]
    if not _reply_ends_game(after):  # or the verdict has shown all there is to see
        slides += _region_slides(duel, after, move)
        slides += line_slides(after, (other, mover), move)
    return slides


def _reply_ends_game(after: Study) -> bool:
    """Return whether the line is one winning reply, after which no piece fits."""
    return after.tally.result == "win" and after.line.ends and len(after.line.moves) == 1


def _verdict_slide(duel: Duel, move: Placement, after: Study) -> Slide:
    """Make the slide that says whether a move wins, and shows a reply that beats it."""
    replies = after.tally
    piece = name_of(duel, move)
    if replies.result == "unknown":
        text = gettext("Whether the {piece} wins here is not known.").format(piece=piece)
        return Slide(text, (move,))
    if replies.moves == 0:
        text = gettext("The {piece} wins here: nothing fits after it.").format(piece=piece)
        return Slide(text, (move,), tone="good")
    if replies.result == "loss":
        text = gettext("The {piece} wins here.").format(piece=piece)
        return Slide(joined([text, replies_text(replies)]), (move,), tone="good")
    if not after.line.moves:
        return Slide(gettext("The {piece} loses here.").format(piece=piece), (move,), tone="bad")

    reply = after.line.moves[0]
    if _reply_ends_game(after):
        text = gettext("The {piece} loses here: the {reply} comes next, and then nothing fits.")
    else:
        # Translators: {piece} and {reply} are both names of pieces.
        text = gettext("The {piece} loses here: the {reply} beats it.")
    text = text.format(piece=piece, reply=name_of(duel, reply))
    return Slide(text, (move, reply), numbers([reply]), tone="bad")


def line_slides(study: Study, sides: Duellists, after: Placement | None = None) -> list[Slide]:
    """Count out one way to the end of the game, if the study has one.

    `after` is a supposed move that leads to the studied position. It is shown too.
    """
    line = study.line
    if not line.moves:
        return []
    if line.ends:
        text = counted_out(len(line.moves), sides, _has_fixed_length(study.regions))
    else:
        text = gettext("The game could go on like this. What follows is not known.")
    trial = line.moves if after is None else (after, *line.moves)
    return [Slide(text, trial, numbers(line.moves))]


def _has_fixed_length(regions: Sequence[DuelRegion]) -> bool:
    """Return whether the board has split so that no choice can change how many moves are left."""
    return bool(regions) and all(
        region.holds and region.holds.fewest == region.holds.most and not region.shared
        for region in regions
    )


def _region_slides(duel: Duel, study: Study, after: Placement | None = None) -> list[Slide]:
    """Outline the regions, if the board has split. `after` is a supposed move that splits it so."""
    regions = study.regions
    if not regions:
        return []
    split = ngettext(
        "Pieces still fit in {count} gap.", "Pieces still fit in {count} gaps.", len(regions)
    )
    sentences: list[str] = [split.format(count=len(regions))]
    if all(region.holds == MoveRange(1, 1) for region in regions):
        sentences.append(gettext("Each has room for just one."))
    shared = sorted({name for region in regions for name in region.shared})
    if len(shared) == 1:
        text = gettext("The {piece} fits more than one gap, but can be played only once.")
        sentences.append(text.format(piece=piece_name(duel.pieces.by_name[shared[0]])))
    elif shared:
        sentences.append(gettext("Some pieces fit more than one gap, but can be played only once."))
    trial = () if after is None else (after,)
    return [Slide(joined(sentences), trial, regions=tuple(region.cells for region in regions))]
