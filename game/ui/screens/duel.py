"""A duel in play: whose turn it is, the computer's moves, hints and taking back."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.geometry.placements import Placement
from game.play.progress import record_of
from game.play.session import PERSON, Session
from game.puzzles.duel import Duel
from game.puzzles.placing import PieceMove
from game.solver import jobs
from game.solver.answers import Strength, Verdict
from game.ui import routes
from game.ui import theme as t
from game.ui.canvas import Canvas, Command
from game.ui.ending import Ending
from game.ui.gestures.placer import Placer
from game.ui.marks import Marks, paint_seat
from game.ui.screens.playing import Message, PlayScreen
from game.ui.screens.review import ReviewScreen
from game.ui.wording import listed, seat_names, sentence, wins

if TYPE_CHECKING:
    from game.ui.app import App

HINT_SECONDS = 4.0
NO_HINT, VERDICT, PIECE, GHOST = range(4)
_PAUSE_SECONDS = 0.7  # so that a quick reply can be followed by eye


class DuelScreen(PlayScreen[Duel]):
    make_gesture = Placer

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session)
        self.names = seat_names(session.players)
        self.verdict: Verdict | None = None
        self.hint_step = NO_HINT
        self._playable: set[str] = set()
        self._reply: Placement | None = None
        self._reply_due = 0.0

    @property
    def seat(self) -> int:
        return self.puzzle.to_move(self.history.state)

    @property
    def persons_turn(self) -> bool:
        return not self.finished and self.session.players[self.seat] == PERSON

    def position_changed(self) -> None:
        state = self.history.state
        self.verdict, self.hint_step, self._reply = None, NO_HINT, None
        self._playable = self.puzzle.playable_pieces(state)
        self.app.solver.cancel("hint", "reply")
        if not self.finished and not self.persons_turn:
            self._reply_due = self.app.now + _PAUSE_SECONDS * self.app.profile.settings.animations
            strength = Strength(self.session.players[self.seat])
            self.app.solver.ask(
                "reply", self._take_reply, jobs.choose, self.puzzle, state, strength
            )

    def _take_reply(self, verdict: Verdict) -> None:
        self._reply = verdict.move
        self._warn(verdict)

    def _warn(self, verdict: Verdict) -> None:
        if verdict.warning:
            self.app.notify_once(sentence(verdict.warning))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._reply and self.app.now >= self._reply_due:
            self.play([PieceMove.placing(self._reply)], "player")

    def game_ended(self) -> None:
        if self.session.players[self.seat - 1] == PERSON:
            self.celebrate()
            if self._is_problem():
                self.app.profile.add_record(self.session.level, record_of(self.session))

    def _is_problem(self) -> bool:
        return self.app.catalog.get(self.session.level.id) is not None

    def refusal(self, place: Placement | str) -> str | None:
        if isinstance(place, Placement):
            return "In a duel, a piece stays where it is placed."
        if not self.persons_turn:
            return (
                "The game is over."
                if self.finished
                else f"Wait for {self.names[self.seat]} to move."
            )
        return None if place in self._playable else f"The {place} no longer fits anywhere."

    # Taking back: always to a person's turn, or the computer would just move again.

    def time_travel(self) -> list[Command]:
        history, players = self.history, self.session.players
        stops = [
            n
            for n, state in enumerate(history.states)
            if players[self.puzzle.to_move(state)] == PERSON
        ]
        back = max((n for n in stops if n < history.cursor), default=None)
        on = min((n for n in stops if n > history.cursor), default=len(history.steps))
        return [
            Command("Take back", "undo", None if back is None else partial(self.travel, back)),
            Command("Redo", "redo", partial(self.travel, on) if history.can_redo else None),
            super().time_travel()[2],
        ]

    # Hints.

    def helpers(self) -> list[Command]:
        return [
            Command("Hint", "hint", self.next_hint if self.persons_turn else None, primary=True)
        ]

    def next_hint(self) -> None:
        verdict = self.verdict
        self.complaint = None
        if verdict is None:
            self.hint_step, state = VERDICT, self.history.state
            if not self.app.solver.busy("hint"):
                self.app.solver.ask(
                    "hint", self._take_verdict, jobs.advise, self.puzzle, state, HINT_SECONDS
                )
        elif verdict.move and self.hint_step == GHOST:
            self.play([PieceMove.placing(verdict.move)], "hint")
        else:
            self.hint_step += 1
            if verdict.move and self.hint_step == GHOST:
                self.table.match_in_tray(verdict.move)

    def _take_verdict(self, verdict: Verdict) -> None:
        self.verdict, self.session.helped = verdict, True
        self.app.sound("hint")
        self._warn(verdict)

    # What is shown.

    def goal(self) -> str:
        return self.session.level.goal or "Take turns to place a piece. The last to place wins."

    def message(self) -> Message:
        name, warming = self.names[self.seat], not self.app.solver.ready
        if self.finished:
            return Message("")
        if not self.persons_turn:
            return Message(
                f"{name} is {'warming up' if warming and not self._reply else 'thinking'}",
                thinking=True,
            )
        if self.app.solver.busy("hint"):
            return Message("The solver is warming up" if warming else "Thinking", thinking=True)
        if self.verdict and self.verdict.move:
            return self._hint_message(self.verdict, self.verdict.move.piece)
        turn = "Your turn" if name == "You" else f"{name}’s turn"
        return Message(
            f"{turn}. Turn a piece with the wheel or R; flip it with a right-click or F.",
            "soft_ink",
        )

    def _hint_message(self, verdict: Verdict, piece: str) -> Message:
        if self.hint_step == GHOST:
            return Message(f"Put the {piece} here. Press Hint again to play it.")
        if self.hint_step == PIECE:
            aim = {"win": "wins", "loss": "is worth a try", "unknown": "is a guess, not a proof"}
            return Message(f"The {piece} {aim[verdict.result]}. Press Hint again to see where.")
        if verdict.result == "win":
            return Message("You can force a win from here. Press Hint again for the piece.", "good")
        if verdict.result == "loss":
            return Message(
                "With best play, you lose from here. Press Hint again for a move to try.", "bad"
            )
        cause = (
            "With three players, who wins is not known."
            if len(self.names) > 2
            else "Who wins from here is not known."
        )
        return Message(f"{cause} Press Hint again for a suggestion.")

    def marks(self) -> Marks:
        played = self.history.state[len(self.puzzle.given) :]
        marks = Marks(
            seats={placement: n % self.puzzle.seats for n, placement in enumerate(played)},
            outlined=dict.fromkeys(played[-1:], t.LIGHT.ink),
            dimmed=self.puzzle.pieces.by_name.keys() - self._playable,
        )
        if self.verdict and self.verdict.move and self.hint_step >= PIECE:
            marks.suggested = self.verdict.move.piece
            marks.ghost = self.verdict.move if self.hint_step == GHOST else None
        return marks

    def status_width(self) -> float:
        return 142 * len(self.names)

    def paint_status(self, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.theme
        for seat, chip in enumerate(canvas.columns(rect, len(self.names))):
            active = seat == (self.seat - self.finished) % len(self.names)
            canvas.box(chip, theme.accent if active else t.mix(theme.page, theme.edge, 0.5), 23)
            paint_seat(canvas, canvas.cut(chip, "left", 46).center, seat, 32)
            canvas.cut(chip, "right", t.GAP)
            ink = theme.on_accent if active else theme.soft_ink
            canvas.text(self.names[seat], canvas.inset(chip, 0, t.GAP), t.BODY, ink, "left", True)

    def ending(self) -> Ending:
        app, session = self.app, self.session
        winner, won = self.names[self.seat - 1], session.players[self.seat - 1] == PERSON
        again = partial(routes.play, app, Session(session.level, session.players), True)
        commands = [Command("Try again" if self._is_problem() else "Rematch", "turn", again, True)]
        if won and (following := app.catalog.following(session.level)):
            commands = [
                Command("Next", "next", partial(routes.play_level, app, following, True), True)
            ]
        if self.puzzle.seats == 2:
            commands.append(
                Command("Review", "review", lambda: app.show(ReviewScreen(app, session)))
            )
        left = [piece.name for piece in self.puzzle.pieces_left(self.history.state)]
        why = (
            f"The {listed(left)} {'fit' if len(left) > 1 else 'fits'} nowhere"
            if left
            else "No piece is left"
        )
        stuck = self.names[self.seat]
        detail = f"{why}, so {'you' if stuck == 'You' else stuck} cannot move."
        return Ending(
            "star" if won and not session.helped else "duel", wins(winner), detail, commands
        )
