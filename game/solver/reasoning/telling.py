"""Turning the reasoner's findings into slides: which to show, in what order, with what marks.

A step is told as an opening, the wrong moves from the easiest, and a conclusion. Where some have
no short reason, a method of trying them comes before the conclusion. A slide that speaks of more
moves than it draws has them all as its detail. The words themselves are in `sentences`.
"""

from collections.abc import Iterator, Sequence

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.piece_names import piece_name
from game.puzzles.slides import Slide
from game.puzzles.tiler import Remainder
from game.solver.reasoning import sentences
from game.solver.reasoning.asking import Asker
from game.solver.reasoning.flaw_sentences import FlawFacts, flaw_text
from game.solver.reasoning.reasons import Deduction, Finding, Flaw, Lookahead, Topic, WrongMove
from game.solver.reasoning.sentences import CellShape
from game.solver.reasoning.summaries import cell_summary, piece_summary
from game.solver.reasoning.techniques import Techniques
from game.words import Message, joined

Trial = tuple[Placement, ...]
"""The pieces that are laid on the board for the sake of an argument, in order."""

_MOST_SHOWN = 2
"""How many of the moves that fail alike get slides of their own. One slide sums up the rest."""

_MOST_FOLLOWED_IN_LINE = 3
"""An argument that follows more moves than this is one slide, which the player may open."""

_MOST_TRIES_SHOWN = 3
"""How many of the moves that must be tried out get slides of their own."""

_HARD_WORK = 40
"""A step that is more work than this is announced as hard."""


class Teller:
    """Explains the reasoner's findings about one position."""

    def __init__(self, techniques: Techniques, position: Remainder) -> None:
        self._techniques = techniques
        self._rows = techniques.rows
        self._position = position
        self._names = {piece.name: piece_name(piece) for piece in self._rows.pieces}

    def summary(self, step: Deduction) -> str:
        """Give the reason for a step in one line, such as "no other piece fits this nook"."""
        if isinstance(step.topic, str):
            return piece_summary(step)
        return cell_summary(step, self._shape_of(step.topic))

    def slides(self, found: Deduction | Finding) -> tuple[Slide, ...]:
        """Explain a step, or a flaw of the position."""
        if isinstance(found, Finding):
            text = joined([flaw_text(self._facts(found)), sentences.DEAD_END])
            return (_flaw_slide(text, found, ()),)
        if found.move and found.moves == 1:
            return tuple(self._conclusion(found))
        with_reasons = [wrong for wrong in found.wrong_moves if not _needs_search(wrong)]
        slides = [self._opening(found), *self._wrong_moves(with_reasons, (), Asker(self._rows))]
        if not found.reasoned:
            slides += self._method(found)
        return (*slides, *self._conclusion(found))

    # The opening and the conclusion.

    def _opening(self, step: Deduction) -> Slide:
        """Make the slide that points out the step's cell or piece, and counts its moves."""
        if isinstance(step.topic, str):
            start = sentences.START_WITH_PIECE
        elif step.moves == self._tightest_cell(())[1]:
            start = sentences.START_AT_TIGHTEST
        else:
            start = sentences.START_AT_TIGHT
        moves = [*(wrong.move for wrong in step.wrong_moves), *_not_ruled_out(step)]
        parts = [start, self._count_of(step.topic, moves)]
        if step.work > _HARD_WORK and not step.is_choice:
            parts.append(sentences.HARD_STEP)
        elif step.wrong_moves and step.moves > 1:
            parts.append(sentences.TRY_EACH)
        return _pointing_at(step.topic, Slide(joined(parts)))

    def _conclusion(self, step: Deduction) -> Iterator[Slide]:
        """Yield the slide that shows the right move, or says that there is none.

        Any other moves that work come just before it.
        """
        topic = step.topic
        if step.move is None:
            verdict = sentences.NO_WAY_WORKS if step.reasoned else sentences.COMPUTER_FINDS_NO_WAY
            yield _pointing_at(topic, Slide(joined([verdict, sentences.DEAD_END]), tone="bad"))
            return

        if step.others:
            each = [self._right_move(sentences.THIS_WORKS, move, topic) for move in step.others]
            summing_up = each[0]._replace(text=sentences.several_work(1 + len(each)))
            yield summing_up._replace(detail=tuple(each)) if len(each) > 1 else summing_up
            text = sentences.THIS_WORKS_TOO
        elif step.unsettled:
            text = sentences.THIS_WORKS_AND_OTHERS_MAY
        elif not step.reasoned:
            text = sentences.ONLY_ONE_WORKS
        elif step.moves > 1:
            text = sentences.ONE_MOVE_LEFT
        elif isinstance(topic, str):
            text = sentences.ONLY_PLACE
        else:
            text = sentences.ONLY_ONE_FITS[self._shape_of(topic)]
        yield self._right_move(text, step.move, topic)

    def _right_move(self, sentence: Message, move: Placement, topic: Topic) -> Slide:
        """Make a slide that draws a move which works. `sentence` has its piece to fill in."""
        text = sentence.format(piece=self._names[move.piece])
        return _pointing_at(topic, Slide(text, (move,), tone="good"))

    # Wrong moves.

    def _wrong_moves(
        self, wrong_moves: Sequence[WrongMove], trial: Trial, asker: Asker | None = None
    ) -> Iterator[Slide]:
        """Yield slides for moves that fail once `trial` is played, grouped by how they fail.

        With an `asker`, the first few flaws are asked for before they are told.
        """
        groups: dict[str, list[WrongMove]] = {}
        for wrong in sorted(wrong_moves, key=lambda wrong: wrong.reason.work):
            kind = wrong.reason.technique if isinstance(wrong.reason, Finding) else "later"
            groups.setdefault(kind, []).append(wrong)

        for group in groups.values():
            # Summing up a single move would save no slide.
            shown = len(group) if len(group) <= _MOST_SHOWN + 1 else _MOST_SHOWN
            for wrong in group[:shown]:
                yield from self._wrong_move(wrong, trial, asker)
            if group[shown:]:
                yield self._summing_up(group[shown:], trial)

    def _summing_up(self, alike: Sequence[WrongMove], trial: Trial) -> Slide:
        """Make one slide for several moves that fail alike. It draws the first of them."""
        detail = self._each_of(alike, trial)
        if isinstance(alike[0].reason, Finding):
            text = sentences.more_fail_alike(len(alike))
        else:
            text = sentences.more_fail_later(len(alike))
        return detail[0]._replace(text=text, tone="bad", detail=detail)

    def _each_of(self, wrong_moves: Sequence[WrongMove], trial: Trial) -> tuple[Slide, ...]:
        """Make the slides of some wrong moves, with none summed up."""
        return tuple(slide for wrong in wrong_moves for slide in self._wrong_move(wrong, trial))

    def _wrong_move(
        self,
        wrong: WrongMove,
        trial: Trial,
        asker: Asker | None = None,
        introduction: str | None = None,
    ) -> Iterator[Slide]:
        """Yield the slides that show why a move fails once `trial` is played.

        `introduction` is the sentence that names the move, in place of "Try ...".
        """
        move, reason = wrong
        trial = (*trial, move)
        if introduction is None:
            introduction = sentences.TRY.format(piece=self._names[move.piece])
        if isinstance(reason, Lookahead):
            yield from self._lookahead(reason, trial, asker, introduction)
            return

        what_is_wrong = flaw_text(self._facts(reason))
        drawn = _trial_slide(introduction, trial)
        if asker and (question := asker.question(drawn, self._after(trial), reason)):
            yield question
            yield _flaw_slide(what_is_wrong, reason, trial)
        else:
            yield _flaw_slide(joined([introduction, what_is_wrong]), reason, trial)

    def _lookahead(
        self, lookahead: Lookahead, trial: Trial, asker: Asker | None, introduction: str
    ) -> Iterator[Slide]:
        """Yield the slides that show how, after `trial`, each move on some cell or piece fails."""
        followed = list(lookahead.followed)
        at_once = self._with_their_flaws(lookahead.failing_at_once, trial)
        if not followed and len(at_once) <= _MOST_SHOWN:
            # The argument ends here, with so few moves that each can have a slide.
            followed = at_once
            at_once = []
        total = len(at_once) + len(followed)
        if isinstance(lookahead.topic, str):
            count = sentences.places_now(self._names[lookahead.topic], total)
        else:
            count = sentences.ways_now(total)
        slide = _pointing_at(lookahead.topic, _trial_slide(joined([introduction, count]), trial))

        if lookahead.moves > _MOST_FOLLOWED_IN_LINE:
            detail = (*self._wrong_moves(at_once, trial), *self._cases(followed, trial))
            text = joined([slide.text, sentences.all_fail_later(total)])
            yield slide._replace(text=text, tone="bad", detail=detail)
            return

        if not followed:
            slide = slide._replace(tone="bad")
        text = joined([slide.text, sentences.fail_at_once(len(at_once), total)])
        yield slide._replace(text=text, detail=self._each_of(at_once, trial))
        yield from self._cases(followed, trial, asker)

    def _cases(
        self, followed: Sequence[WrongMove], trial: Trial, asker: Asker | None = None
    ) -> Iterator[Slide]:
        """Yield the slides for the moves that are left to try once `trial` is played."""
        for number, wrong in enumerate(followed, 1):
            piece = self._names[wrong.move.piece]
            if len(followed) == 1:
                introduction = sentences.FORCED_NEXT.format(piece=piece)
            else:
                introduction = sentences.NUMBERED_CASE.format(
                    number=number, total=len(followed), piece=piece
                )
            yield from self._wrong_move(wrong, trial, asker, introduction)

    def _with_their_flaws(self, moves: Sequence[Placement], trial: Trial) -> list[WrongMove]:
        """Find the plain flaw that each move leaves when it is played after `trial`."""
        position = self._after(trial)
        wrong_moves = []
        for move in moves:
            row = self._rows.row_of(move)
            if flaw := self._techniques.flaw(self._rows.after(position, row), row):
                wrong_moves.append(WrongMove(move, flaw))
        return wrong_moves

    # Where there is no short reason.

    def _method(self, step: Deduction) -> Iterator[Slide]:
        """Yield slides on how to try out the moves that no short reason rules out.

        Those that leave the tightest spot come first, as they are the quickest to check. The order
        takes no account of which move is right.
        """
        searched = [wrong.move for wrong in step.wrong_moves if _needs_search(wrong)]
        moves = sorted([*searched, *_not_ruled_out(step)])
        onward = {move: self._tightest_cell((move,)) for move in moves}
        moves.sort(key=lambda move: onward[move][1])
        if len(moves) == step.moves > 1:
            introduction: str = sentences.NO_REASON_AGAINST_ANY
        else:
            introduction = sentences.no_reason_against_rest(len(moves))
        yield _pointing_at(step.topic, Slide(introduction))

        tries = []
        for number, move in enumerate(moves, 1):
            cell, _ = onward[move]
            parts = [sentences.NUMBERED_TRY.format(number=number, piece=self._names[move.piece])]
            if cell is not None:
                parts.append(sentences.GO_ON_AT_RING)
            tries.append(Slide(joined(parts), (move,), spot=cell))
        shown = len(tries) if len(tries) <= _MOST_TRIES_SHOWN + 1 else _MOST_TRIES_SHOWN
        yield from tries[:shown]
        if rest := tuple(tries[shown:]):
            yield rest[0]._replace(text=sentences.more_to_try(len(rest)), detail=rest)
        yield tries[0]._replace(text=sentences.WHAT_TO_WATCH_FOR)

    # Facts about the position.

    def _after(self, trial: Trial) -> Remainder:
        position = self._position
        for row in self._rows.rows_of(trial):
            position = self._rows.after(position, row)
        return position

    def _tightest_cell(self, trial: Trial) -> tuple[Cell | None, int]:
        """Return the cell with the fewest moves after `trial`, and their number.

        Return None and 0 if there is no cell that must be covered.
        """
        for topic, rows in self._rows.topics(self._after(trial)):
            if not isinstance(topic, str):
                return topic, rows.bit_count()
        return None, 0

    def _count_of(self, topic: Topic, moves: Sequence[Placement]) -> str:
        """Say how many moves a cell or piece has."""
        if isinstance(topic, str):
            return sentences.places_of_piece(self._names[topic], len(moves))
        shape = self._shape_of(topic)
        if len({move.piece for move in moves}) == len(moves):
            return sentences.pieces_that_fit(shape, len(moves))
        return sentences.ways_to_cover(shape, len(moves))

    def _facts(self, finding: Finding) -> FlawFacts:
        """Gather the numbers and names that a sentence about this flaw may mention."""
        sizes = set(self._rows.sizes)
        return FlawFacts(
            finding.flaw,
            cells=len(finding.cells),
            dark=sum(1 for cell in finding.cells if self._rows.board.lattice.is_dark(cell)),
            piece=self._names[finding.piece] if finding.piece else None,
            piece_size=min(sizes) if len(sizes) == 1 else None,
            gaps_allowed=self._rows.spare > 0,
            squares=self._rows.has_square_cells,
        )

    def _shape_of(self, cell: Cell) -> CellShape:
        """Tell a nook from a corner and an open cell, by the sides with an empty cell beyond."""
        open_sides = self._rows.open_sides(self._position, cell)
        if len(open_sides) <= 1:
            return CellShape.NOOK
        if not self._rows.has_square_cells:
            return CellShape.SPACE
        opposite = self._rows.board.lattice.opposite
        if len(open_sides) == 2 and opposite(open_sides[0]) != open_sides[1]:
            return CellShape.CORNER
        return CellShape.SQUARE


def _needs_search(wrong: WrongMove) -> bool:
    return wrong.reason.technique == Flaw.SEARCH.technique


def _not_ruled_out(step: Deduction) -> list[Placement]:
    """Return the moves of a step that work, or that may."""
    moves = [*step.others, *step.unsettled]
    if step.move:
        moves.append(step.move)
    return moves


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
