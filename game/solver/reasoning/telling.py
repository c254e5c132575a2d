"""Turning the reasoner's findings into slides: which to show, in what order, with what marks.

A step is told as an opening, a slide or more for each wrong move, and a conclusion. The words
themselves are in `sentences`.
"""

from collections.abc import Iterator, Sequence

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.slides import Slide
from game.puzzles.tiler import Remainder
from game.solver.reasoning import sentences
from game.solver.reasoning.reasons import (
    Deduction,
    Finding,
    Flaw,
    Lookahead,
    Topic,
    WrongMove,
    grouped,
)
from game.solver.reasoning.sentences import CellShape, FlawFacts
from game.solver.reasoning.summaries import cell_summary, piece_summary
from game.solver.reasoning.techniques import Techniques
from game.words import joined

Trial = tuple[Placement, ...]
"""The pieces that are laid on the board for the sake of an argument, in order."""

NO_SHORT_REASON = Slide(sentences.NO_SHORT_REASON)

_MOST_SHOWN = 2
"""How many of the moves that fail alike get slides of their own. One slide sums up the rest."""

_HARD_WORK = 40
"""A step that is more work than this is announced as hard."""


class Teller:
    """Explains the reasoner's findings about one position."""

    def __init__(self, techniques: Techniques, position: Remainder) -> None:
        self._techniques = techniques
        self._rows = techniques.rows
        self._position = position

    def summary(self, step: Deduction) -> str:
        """Give the reason for a step in one line, such as "only the U fits this nook"."""
        if isinstance(step.topic, str):
            return piece_summary(step)
        return cell_summary(step, self._shape_of(step.topic))

    def slides(self, found: Deduction | Finding | None) -> tuple[Slide, ...]:
        """Explain a step, or a flaw of the position. None stands for a dead end with no reason."""
        if found is None:
            return (NO_SHORT_REASON,)
        if isinstance(found, Finding):
            return (_flaw_slide(sentences.flaw_of_position(self._facts(found)), found, ()),)
        if found.move and found.moves == 1:
            return (self._conclusion(found),)
        return (self._opening(found), *self._wrong_moves(found.groups, ()), self._conclusion(found))

    def _opening(self, step: Deduction) -> Slide:
        """Make the slide that names the step's cell or piece, and counts its moves."""
        if isinstance(step.topic, str):
            task = sentences.piece_to_place(step.topic, step.moves)
        else:
            task = sentences.cell_to_cover(self._shape_of(step.topic), step.moves)

        if step.is_choice:
            outlook = sentences.how_many_fail(len(step.wrong_moves), bool(step.unsettled))
        elif not step.reasoned or step.work > _HARD_WORK:
            outlook = sentences.HARD_STEP
        else:
            outlook = sentences.invitation_to_try(step.moves)
        return _pointing_at(step.topic, Slide(joined([task, outlook])))

    def _conclusion(self, step: Deduction) -> Slide:
        """Make the slide that shows the right move, or says that there is none."""
        topic = step.topic
        text: str
        if step.move is None:
            if isinstance(topic, str):
                text = sentences.NO_PLACE.format(piece=topic)
            else:
                text = sentences.NOTHING_COVERS[self._shape_of(topic)]
            return _pointing_at(topic, Slide(joined([text, sentences.DEAD_END]), tone="bad"))

        piece = step.move.piece
        if step.is_choice:
            text = sentences.nothing_is_forced(piece, len(step.others))
        elif step.moves > 1:
            text = sentences.ONE_MOVE_LEFT.format(piece=piece)
        elif isinstance(topic, str):
            text = sentences.ONLY_PLACE.format(piece=piece)
        else:
            text = sentences.ONLY_ONE_FITS[self._shape_of(topic)].format(piece=piece)
        return _pointing_at(topic, Slide(text, (step.move,), tone="good"))

    def _wrong_moves(self, groups: Sequence[Sequence[WrongMove]], trial: Trial) -> Iterator[Slide]:
        """Yield slides for groups of moves that fail alike once `trial` is played, easiest first.

        All the moves that need looking ahead are told as one group.
        """
        told_groups = [group for group in groups if isinstance(group[0].reason, Finding)]
        looking_ahead = [
            wrong for group in groups for wrong in group if isinstance(wrong.reason, Lookahead)
        ]
        if looking_ahead:
            told_groups.append(looking_ahead)

        for group in sorted(told_groups, key=lambda group: group[0].reason.work):
            # Summing up a single move would save no slide.
            shown = len(group) if len(group) <= _MOST_SHOWN + 1 else _MOST_SHOWN
            for wrong in group[:shown]:
                yield from self._wrong_move(wrong, trial)
            if group[shown:]:
                yield self._summing_up(group[shown:], trial)

    def _summing_up(self, alike: Sequence[WrongMove], trial: Trial) -> Slide:
        """Make one slide for several moves that fail alike. Their own slides are its detail."""
        reason = alike[0].reason
        detail = tuple(slide for wrong in alike for slide in self._wrong_move(wrong, trial))
        striped: frozenset[Cell] = frozenset()
        if isinstance(reason, Finding):
            striped = frozenset(cell for slide in detail for cell in slide.striped)
        slide = _trial_slide(sentences.more_fail_alike(reason.technique, len(alike)), trial)
        return slide._replace(striped=striped, tone="bad", detail=detail)

    def _wrong_move(
        self, wrong: WrongMove, trial: Trial, introduction: str | None = None
    ) -> Iterator[Slide]:
        """Yield the slides that show why a move fails once `trial` is played.

        `introduction` is the sentence that names the move, in place of "Suppose ...".
        """
        move, reason = wrong
        trial = (*trial, move)
        if introduction is None:
            introduction = sentences.SUPPOSE.format(piece=move.piece)
        if isinstance(reason, Finding):
            text = joined([introduction, sentences.flaw_after_move(self._facts(reason))])
            yield _flaw_slide(text, reason, trial)
        else:
            yield _trial_slide(introduction, trial)
            yield from self._lookahead(reason, trial)

    def _lookahead(self, lookahead: Lookahead, trial: Trial) -> Iterator[Slide]:
        """Yield the slides that show how, after `trial`, each move on some cell or piece fails."""
        followed = list(lookahead.followed)
        at_once = self._with_their_flaws(lookahead.failing_at_once, trial)
        if not followed and len(at_once) <= _MOST_SHOWN:
            # The argument ends here, with so few moves that each can have a slide.
            followed = at_once
            at_once = []

        total = len(at_once) + len(followed)
        if isinstance(lookahead.topic, str):
            text = sentences.then_piece_has(lookahead.topic, total)
        else:
            text = sentences.then_cell_has(total)
        if at_once:
            text = joined([text, sentences.fail_at_once(len(at_once), total)])
        yield _pointing_at(lookahead.topic, _trial_slide(text, trial))._replace(
            tone="ink" if followed else "bad",
            detail=tuple(self._wrong_moves(grouped(at_once), trial)),
        )

        for number, wrong in enumerate(followed, 1):
            if len(followed) == 1:
                introduction = sentences.FORCED_NEXT.format(piece=wrong.move.piece)
            else:
                introduction = sentences.NUMBERED_CASE.format(
                    number=number, total=len(followed), piece=wrong.move.piece
                )
            yield from self._wrong_move(wrong, trial, introduction)

    def _with_their_flaws(self, moves: Sequence[Placement], trial: Trial) -> list[WrongMove]:
        """Find the plain flaw that each move leaves when it is played after `trial`."""
        rows = self._rows
        position = self._position
        for row in rows.rows_of(trial):
            position = rows.after(position, row)

        wrong_moves = []
        for move in moves:
            row = rows.row_of(move)
            if flaw := self._techniques.flaw(rows.after(position, row), row):
                wrong_moves.append(WrongMove(move, flaw))
        return wrong_moves

    def _facts(self, finding: Finding) -> FlawFacts:
        """Gather the numbers and names that a sentence about this flaw may mention."""
        sizes = set(self._rows.sizes)
        return FlawFacts(
            finding.flaw,
            cells=len(finding.cells),
            dark=sum(1 for cell in finding.cells if self._rows.board.lattice.is_dark(cell)),
            piece=finding.piece,
            piece_size=min(sizes) if len(sizes) == 1 else None,
            gaps_allowed=self._rows.spare > 0,
        )

    def _shape_of(self, cell: Cell) -> CellShape:
        """Tell a nook from a corner and an open cell, by the sides with an empty cell beyond."""
        board = self._rows.board
        empty = self._rows.bitboard.cells(self._position.empty)
        open_sides = []
        for side, link in enumerate(board.links[cell]):
            if link is not None:
                beyond, _ = link
                if beyond in empty:
                    open_sides.append(side)
        if len(open_sides) <= 1:
            return CellShape.NOOK
        if len(open_sides) == 2 and board.lattice.opposite(open_sides[0]) != open_sides[1]:
            return CellShape.CORNER
        return CellShape.OPEN


def _flaw_slide(text: str, finding: Finding, trial: Trial) -> Slide:
    """Make a slide that marks a flaw's cells: with a chessboard for parity, or else stripes."""
    slide = _trial_slide(text, trial)._replace(piece=finding.piece, tone="bad")
    if finding.flaw is Flaw.PARITY:
        return slide._replace(regions=(finding.cells,), chequered=True)
    return slide._replace(striped=finding.cells)


def _pointing_at(topic: Topic, slide: Slide) -> Slide:
    """Return the slide with a ring round a piece in the tray, or round a cell."""
    if isinstance(topic, str):
        return slide._replace(piece=topic)
    return slide._replace(spot=topic)


def _trial_slide(text: str, trial: Trial) -> Slide:
    """Make a slide that lays pieces on the board, and numbers them if there are several."""
    if len(trial) <= 1:
        return Slide(text, trial)
    numbers = tuple((move.pose.anchor, str(number)) for number, move in enumerate(trial, 1))
    return Slide(text, trial, numbers)
