"""Asking the player what is wrong with a move, before a slide tells them.

Any true answer is accepted, and not only the one that the next slide happens to show.
"""

from game.geometry.bitboards import bitset, members
from game.puzzles.piece_names import piece_name
from game.puzzles.slides import Answer, Question, Slide
from game.puzzles.tiler import Remainder
from game.solver.reasoning.position import Rows
from game.solver.reasoning.reasons import Finding, Flaw
from game.words import gettext, joined

MOST_QUESTIONS = 3
"""How many of a step's wrong moves are offered as questions."""

_GAP_FLAWS = (Flaw.WALLED_IN, Flaw.BARE, Flaw.WRONG_SIZE, Flaw.UNFILLABLE)
"""The flaws that one tap on the board can point out."""

_LARGEST_GAP = 20
"""Regions of up to this many cells are searched, to see whether they are right answers too."""

_TAP_THE_GAP = gettext("What goes wrong? Tap the spot.")
_MISSED_THE_GAP = gettext("Look for a gap that nothing can fill.")
_TAP_THE_PIECE = gettext("Which piece now fits nowhere? Tap it.")
_STILL_FITS = gettext("The {piece} still fits, like this.")


class Asker:
    """Makes the questions of one step, until there are enough."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._asked = 0

    def question(self, drawn: Slide, position: Remainder, finding: Finding) -> Slide | None:
        """Add a question to a slide that draws `position`. Return None if none is to be asked."""
        if self._asked == MOST_QUESTIONS:
            return None
        asking = None
        if finding.flaw is Flaw.HOMELESS:
            asking = self._asking_for_piece(drawn, position)
        elif finding.flaw in _GAP_FLAWS and not self._rows.spare:
            asking = self._asking_for_gap(drawn, position, finding)
        if asking:
            self._asked += 1
        return asking

    def _asking_for_gap(self, drawn: Slide, position: Remainder, finding: Finding) -> Slide | None:
        """Ask for a cell that cannot be filled. Return None if most taps would be right."""
        rows = self._rows
        hopeless = bitset(cell for cell in position.cells if not rows.at_cell[cell] & position.live)
        largest = min(_LARGEST_GAP, len(position.cells) // 2)
        for region in rows.bitboard.small_regions(position.empty, position.empty, largest):
            if not rows.can_fill(position, region):
                hopeless |= region
        right = (*sorted(finding.cells), *sorted(rows.bitboard.cells(hopeless) - finding.cells))
        if 2 * len(right) > len(position.cells):
            return None
        question = Question("square", right, miss=_MISSED_THE_GAP)
        return drawn._replace(text=joined([drawn.text, _TAP_THE_GAP]), question=question)

    def _asking_for_piece(self, drawn: Slide, position: Remainder) -> Slide:
        """Ask for a piece that has no place. Any other piece is shown in a place that it has."""
        rows = self._rows
        right = []
        replies: list[tuple[Answer, Slide]] = []
        for number in rows.needed(position):
            piece = rows.pieces[number]
            places = [
                rows.placements[row] for row in members(rows.of_piece[number] & position.live)
            ]
            if places:
                text = _STILL_FITS.format(piece=piece_name(piece))
                replies.append((piece.name, drawn._replace(text=text, ghost=places[0])))
            else:
                right.append(piece.name)
        question = Question("piece", tuple(right), tuple(replies))
        return drawn._replace(text=joined([drawn.text, _TAP_THE_PIECE]), question=question)
