"""The presenter of duels, which shows who placed each piece, and which pieces still fit."""

from dataclasses import replace

from game.play.duel import DuelGame
from game.play.hint_steps import Hint
from game.ui.kinds.example import Example, ExampleStep
from game.ui.kinds.presenter import Presenter, Remark, aside
from game.ui.tabletop.gestures.placer import Placer, how_to_turn
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.words import gettext, joined

_PIECE_HINTS = {
    "win": gettext("The {piece} wins. Press Hint again to see where."),
    "loss": gettext("The {piece} is worth a try. Press Hint again to see where."),
    "unknown": gettext("The {piece} is a guess, not a proof. Press Hint again to see where."),
}
"""How a hint names its piece, for each outcome that the solver may find for the player."""

_EXAMPLE = Example(
    {"kind": "duel", "board": "3x5", "pieces": "LPX"},
    [
        ExampleStep(["P 0,0 r0"], gettext("The first player leaves room for one more piece.")),
        ExampleStep(
            ["L 2,4 r180"],
            gettext("The second takes it. Nothing else fits, so the second player wins."),
        ),
    ],
)


class DuelPresenter(Presenter[DuelGame, Placer]):
    """Presents a duel."""

    example = _EXAMPLE
    make_gesture = Placer

    def tip(self) -> Remark:
        seat = self.game.seats[self.game.seat]
        if seat.yours:
            whose_turn = gettext("Your turn.")
        else:
            whose_turn = gettext("{player}’s turn.").format(player=seat.name)
        return aside(joined([whose_turn, how_to_turn(self.gesture.shell)]))

    def next_step(self, hint: Hint) -> str:
        if hint.ghost:
            text = gettext("Put the {piece} here. Press Hint again to play it.")
        else:
            text = _PIECE_HINTS[hint.advice.result]
        return text.format(piece=hint.piece)

    def highlights(self, theme: t.Theme) -> Highlights:
        """Number each piece by its player, outline the last, and dim those that fit nowhere."""
        duel = self.game.puzzle
        hint = self.game.hint
        played = self.game.state[len(duel.given) :]
        return replace(
            super().highlights(theme),
            seats={placement: turn % duel.seats for turn, placement in enumerate(played)},
            outlined={played[-1]: t.LIGHT.ink} if played else {},
            dimmed=duel.pieces.by_name.keys() - self.game.playable,
            ghost=hint.ghost if hint else None,
        )
