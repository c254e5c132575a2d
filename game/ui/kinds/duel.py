"""Duels: who placed each piece, and which pieces still fit."""

from dataclasses import replace

from game.play.duel import DuelGame
from game.play.ladder import Hint
from game.ui.kinds.example import Example
from game.ui.kinds.presenter import Message, Presenter, aside
from game.ui.tabletop.gestures.placer import Placer, how_to_turn
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t

_AIMS = {"win": "wins", "loss": "is worth a try", "unknown": "is a guess, not a proof"}

_EXAMPLE = Example(
    {"kind": "duel", "board": "3x5", "pieces": "LPX"},
    (
        ("P 0,0 r0", "The first player leaves room for one more piece."),
        ("L 2,4 r180", "The second takes it. Nothing else fits, so the second player wins."),
    ),
)


class DuelPresenter(Presenter[DuelGame, Placer]):
    example = _EXAMPLE
    make_gesture = Placer

    def tip(self) -> Message:
        seat = self.game.seats[self.game.seat]
        turn = "Your turn" if seat.yours else f"{seat.name}’s turn"
        return aside(f"{turn}. {how_to_turn(self.gesture.shell)}")

    def next_step(self, hint: Hint) -> str:
        if hint.ghost:
            return f"Put the {hint.piece} here. Press Hint again to play it."
        return f"The {hint.piece} {_AIMS[hint.advice.result]}. Press Hint again to see where."

    def highlights(self, theme: t.Theme) -> Highlights:
        game, duel = self.game, self.game.puzzle
        played = game.state[len(duel.given) :]
        return replace(
            super().highlights(theme),
            seats={placement: n % duel.seats for n, placement in enumerate(played)},
            outlined=dict.fromkeys(played[-1:], t.LIGHT.ink),
            dimmed=duel.pieces.by_name.keys() - game.playable,
            ghost=game.hint.ghost if game.hint else None,
        )
