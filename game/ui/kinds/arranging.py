"""What the solo puzzles played by placing pieces share."""

from typing import Any

from game.play.game import Game
from game.play.ladder import Hint
from game.play.solo import SoloGame
from game.puzzles.arranging import Arranged
from game.puzzles.wording import called, has_letter, listed
from game.solver.answers import Advice
from game.ui.kinds.presenter import Message, Presenter, aside
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.tabletop.gestures.placer import Placer, how_to_turn
from game.ui.tabletop.gestures.tracer import Tracer
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.ui.toolkit.screen import Screen

_MOST_NAMED = 6


class ArrangingPresenter(Presenter[SoloGame[Arranged], Gesture]):
    @staticmethod
    def make_gesture(screen: Screen, game: Game[Any]) -> Gesture:
        return (Tracer if game.puzzle.pieces.flexible else Placer)(screen, game)

    def undoing(self, advice: Advice) -> str:
        parts, copies = [], self.game.puzzle.pieces.copies
        for verb, ring, pieces in (
            ("lift", "outlined", advice.remove),
            ("recolour", "gold-ringed", advice.recolour),
        ):
            names = [piece.piece for piece in pieces]
            if len(names) > _MOST_NAMED or any(copies[x] != 1 or not has_letter(x) for x in names):
                count = f"{len(names)} " * (len(names) > 1)
                parts.append(f"{verb} the {count}{ring} piece{'s' * bool(count)}")
            elif names:
                parts.append(f"{verb} the {listed(names)}")
        return ", and ".join(parts)

    def next_step(self, hint: Hint) -> str:
        if hint.ghost:
            return f"The {called(hint.piece)} goes here. Press Hint again to place it."
        return f"Try the {called(hint.piece)}: {hint.advice.reason}."

    def tip(self) -> Message:
        if self.game.dead:
            return Message("No piece you have left can fill the striped cells.", "bad")
        if self.game.puzzle.chooses_colours and self.game.state:
            return aside(
                "A piece takes a colour that fits. "
                "To change it, point at it or Tab to it, and press C."
            )
        if not self.tabletop.view.rigid:
            lift = " Click a piece on the board to lift it." * bool(self.game.state)
            return aside(f"Drag over the cells that a piece is to cover.{lift}")
        if self.tabletop.view.slides:
            return aside(
                "Edges meet arrow to arrow. Drag an empty cell, or use Shift and the arrows, "
                "to slide the view round."
            )
        if any(piece.freedom.turns for piece in self.game.puzzle.pieces):
            return aside(self.game.puzzle.turning_rule())
        if not self.game.history.begun or self.gesture.shell.using_touch:
            return aside(f"Drag pieces onto the board. {how_to_turn(self.gesture.shell)}")
        return aside("Turn: wheel or R  ·  Flip: right-click or F  ·  Hint: H")

    def highlights(self, theme: t.Theme) -> Highlights:
        game, hint, placed = self.game, self.game.hint, self.tabletop.placed
        shown = Highlights(dead=() if self.tabletop.lifted in placed else game.dead)
        shown.outlined = {piece: theme.bad for piece in placed if piece.cells <= game.faulty}
        if hint and hint.advice.back:
            changing = {piece.cells for piece in hint.advice.recolour}
            shown.outlined = {piece: theme.gold for piece in placed if piece.cells in changing}
            shown.outlined |= dict.fromkeys(hint.advice.remove, theme.bad)
        elif hint:
            shown.suggested, shown.spot, shown.ghost = hint.piece, hint.advice.spot, hint.ghost
        return shown
