"""What the presenters of the solo puzzles that are played by placing pieces share."""

from collections.abc import Sequence
from typing import Any

from game.geometry.placements import Placement
from game.play.game import Game
from game.play.hint_steps import Hint
from game.play.solo import SoloGame
from game.puzzles.arranging import Arranged
from game.puzzles.wording import has_letter
from game.solver.answers import Advice
from game.ui.kinds.presenter import Presenter, Remark, aside
from game.ui.tabletop.gestures.builder import Builder, how_to_build
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.tabletop.gestures.placer import Placer, how_to_turn
from game.ui.tabletop.gestures.tracer import Tracer
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.ui.toolkit.screen import Screen
from game.words import gettext, joined, listed, ngettext

_MOST_NAMED = 6
"""A hint lists at most this many pieces by name."""


class ArrangingPresenter(Presenter[SoloGame[Arranged], Gesture]):
    """Presents a puzzle in which pieces are placed, and may be lifted again."""

    @staticmethod
    def make_gesture(screen: Screen, game: Game[Any]) -> Gesture:
        if game.puzzle.pieces.flexible:
            return Tracer(screen, game)
        if game.puzzle.board.lattice.is_solid:
            return Builder(screen, game)
        return Placer(screen, game)

    def undoing(self, advice: Advice) -> str:
        sentences = []
        if advice.remove:
            sentences.append(self._lifting(advice.remove))
        if advice.recolour:
            sentences.append(self._recolouring(advice.recolour))
        return joined(sentences)

    def _lifting(self, pieces: Sequence[Placement]) -> str:
        """Tell the player to lift some pieces."""
        count = len(pieces)
        if count == 1 and self._can_name(pieces):
            return gettext("Lift the {piece}.").format(piece=self.game.puzzle.called(pieces[0]))
        if self._can_name(pieces):
            # Translators: {names} is a letter, or a list such as "F, L and P".
            command = ngettext("Lift the {names} piece.", "Lift the {names} pieces.", count)
            return command.format(names=listed(placement.piece for placement in pieces))
        command = ngettext("Lift the outlined piece.", "Lift the {count} outlined pieces.", count)
        return command.format(count=count)

    def _recolouring(self, pieces: Sequence[Placement]) -> str:
        """Tell the player to change the colours of some pieces."""
        count = len(pieces)
        if self._can_name(pieces):
            # Translators: {names} is a letter, or a list such as "F, L and P".
            command = ngettext("Recolour the {names} piece.", "Recolour the {names} pieces.", count)
            return command.format(names=listed(placement.piece for placement in pieces))
        command = ngettext(
            "Recolour the gold-ringed piece.", "Recolour the {count} gold-ringed pieces.", count
        )
        return command.format(count=count)

    def _can_name(self, pieces: Sequence[Placement]) -> bool:
        """Tell whether a short list of letters would identify these pieces."""
        copies = self.game.puzzle.pieces.copies
        return len(pieces) <= _MOST_NAMED and all(
            copies[placement.piece] == 1 and has_letter(placement.piece) for placement in pieces
        )

    def next_step(self, hint: Hint) -> str:
        piece = self.game.puzzle.called(hint.piece or "")
        if hint.ghost:
            text = gettext("The {piece} goes here. Press Hint again to place it.")
            return text.format(piece=piece)
        # Translators: {reason} is a clause, such as "no other piece fits this corner".
        return gettext("Try the {piece}: {reason}.").format(piece=piece, reason=hint.advice.reason)

    def tip(self) -> Remark:
        if self.game.dead:
            return Remark(gettext("No piece you have left can fill the striped cells."), "bad")
        return aside(self._how_to_play())

    def _how_to_play(self) -> str:
        """Explain the least obvious thing about handling this puzzle's pieces."""
        puzzle = self.game.puzzle
        view = self.tabletop.view
        shell = self.gesture.shell
        if view.lattice.is_solid:
            return how_to_build(shell, has_begun=bool(self.game.state))
        if puzzle.chooses_colours and self.game.state:
            return gettext(
                "A piece takes a colour that fits. "
                "To change it, point at it or Tab to it, and press C."
            )
        if not view.rigid:
            sentences = [gettext("Drag over the cells that a piece is to cover.")]
            if self.game.state:
                sentences.append(gettext("Click a piece on the board to lift it."))
            return joined(sentences)
        if view.slides:
            return gettext(
                "Edges meet arrow to arrow. Drag an empty cell, or use Shift and the arrows, "
                "to slide the view round."
            )
        turning_is_limited = any(piece.freedom.turns for piece in puzzle.pieces)
        if turning_is_limited:
            return puzzle.turning_rule()
        if not self.game.history.begun or shell.using_touch:
            return joined([gettext("Drag pieces onto the board."), how_to_turn(shell)])
        return gettext("Turn: wheel or R  ·  Flip: right-click or F  ·  Hint: H")

    def highlights(self, theme: t.Theme) -> Highlights:
        """Mark the dead cells, the pieces at fault, and whatever a hint speaks of."""
        hint = self.game.hint
        placed = self.tabletop.placed
        marks = Highlights()
        if self.tabletop.lifted not in placed:  # Lifting a piece may bring dead cells back.
            marks.dead = self.game.dead
        if hint and hint.advice.back:
            to_recolour = {piece.cells for piece in hint.advice.recolour}
            marks.outlined = {piece: theme.gold for piece in placed if piece.cells in to_recolour}
            marks.outlined |= dict.fromkeys(hint.advice.remove, theme.bad)
            return marks
        faulty = self.game.faulty
        marks.outlined = {piece: theme.bad for piece in placed if piece.cells <= faulty}
        if hint:
            marks.suggested = hint.piece
            marks.spot = hint.advice.spot
            marks.ghost = hint.ghost
        return marks
