"""What speaks for a duel: whose turn it is, who can win, and who has."""

from functools import partial

from pygame import Rect

from game.play.duel import DuelGame
from game.play.duels import new_duel
from game.play.session import FRIEND
from game.puzzles.wording import listed
from game.ui.drawing.exporting import copy_code
from game.ui.kinds.presenter import Message
from game.ui.screens.play.panel import Panel
from game.ui.tabletop.ending import Ending
from game.ui.tabletop.highlights import paint_seat
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayRoute, ReviewRoute


class DuelPanel(Panel[DuelGame]):
    undo_label = "Take back"

    def message(self) -> Message:
        game, hint, warming = self.game, self.game.hint, not self.game.solver.ready
        if game.by_message:
            return self._message_news()
        if game.finished:
            return Message("")
        if not game.persons_turn:
            doing = "warming up" if warming and not game.reply else "thinking"
            return Message(f"{game.seats[game.seat].name} is {doing}", thinking=True)
        if game.thinking:
            return Message("The solver is warming up" if warming else "Thinking", thinking=True)
        if hint is None:
            return self.presenter.tip()
        if hint.piece:
            return Message(self.presenter.next_step(hint))
        count = hint.advice.reason
        if hint.advice.result == "win":
            return Message(f"You can force a win. {count} Press Hint again for the piece.", "good")
        if hint.advice.result == "loss":
            text = f"Best play beats you from here. {count} Press Hint again for a move to try."
            return Message(text, "bad")
        who = "With three players, who wins" if len(game.seats) > 2 else "Who wins from here"
        return Message(f"{who} is not known. Press Hint again for a suggestion.")

    def _message_news(self) -> Message:
        game, sent = self.game, self.game.session.sent == self.game.history.cursor
        friend = game.seats[game.session.players.index(FRIEND)].name
        if game.finished:
            return Message(f"Send {friend} the code, to show how it ended." * (not sent))
        if game.persons_turn:
            news = (
                f"{friend} has placed the outlined {game.state[-1].piece}. " if game.state else ""
            )
            return Message(f"{news}Your turn.")
        if sent and game.state:
            return Message(f"When {friend} answers, paste the code, on any screen.")
        return Message(f"Copy the code, and send it to {friend}.", "good")

    def time_travel(self) -> list[Command]:
        game, (undo, redo, restart) = self.game, super().time_travel()
        if game.finished and not game.is_problem:
            again = new_duel(game.level, game.session.players, game.session.names)
            restart = restart._replace(
                action=partial(self.shell.go, PlayRoute(again), replace=True)
            )
        return [undo] if game.by_message else [undo, redo, restart]

    def helpers(self) -> list[Command]:
        game = self.game
        if not game.by_message:
            return super().helpers()
        unsent = not game.persons_turn and (
            game.session.sent < game.history.cursor or not game.state
        )
        return [
            Command("send", "Copy code", "copy", partial(copy_code, self.shell, game.code), unsent),
            Command(
                "paste",
                "Paste",
                "paste",
                self.shell.paste_board,
                not (unsent or game.persons_turn or game.finished),
            ),
        ]

    def sharing(self) -> list[Command]:
        code = partial(copy_code, self.shell, self.game.code)
        own = [Command("share", "Copy this duel’s code", "copy", code)]
        return super().sharing() if self.game.is_problem else own

    def status_width(self) -> float:
        return 142 * len(self.game.seats)

    def paint_status(self, canvas: Canvas, rect: Rect) -> None:
        game, theme = self.game, canvas.theme
        for number, chip in enumerate(canvas.columns(rect, len(game.seats))):
            active = number == (game.status.winner if game.finished else game.seat)
            canvas.box(chip, theme.accent if active else t.mix(theme.page, theme.edge, 0.5), 23)
            paint_seat(canvas, canvas.cut(chip, "left", 46).center, number, 32)
            canvas.cut(chip, "right", t.GAP)
            name, ink = game.seats[number].name, theme.on_accent if active else theme.soft_ink
            canvas.text(name, canvas.inset(chip, 0, t.GAP), t.BODY, ink, "left", True)

    def ending(self) -> Ending:
        game, go = self.game, self.shell.go
        label = "Try again" if game.is_problem else "Rematch"
        again = Command(
            "rematch", label, "turn", partial(go, PlayRoute(game.rematch()), replace=True), True
        )
        commands = [(game.person_won and self.next_level()) or again]
        if game.puzzle.seats == 2:
            commands.append(Command("review", "Review", "review", self._review))
        if game.person_won and (stronger := game.stronger()):
            up = partial(go, PlayRoute(game.rematch(stronger)), replace=True)
            commands.append(Command("move-up", f"Try {stronger.title()}", "next", up))
        why = "No piece is left"
        if left := [piece.name for piece in game.puzzle.pieces_left(game.state)]:
            why = f"The {listed(left)} {'fit' if len(left) > 1 else 'fits'} nowhere"
        winner = game.seats[game.status.winner or 0]
        return Ending(
            "star" if game.person_won and not game.session.helped else "duel",
            "You win" if winner.yours else f"{winner.name} wins",
            f"{why}, so {game.seats[game.seat].whom} cannot move.",
            commands,
        )

    def _review(self) -> None:
        self.game.note_review()
        self.shell.go(ReviewRoute(self.game.session))
