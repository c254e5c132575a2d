"""The play screen's panel for a duel."""

from functools import partial

from pygame import Rect

from game.play.duel import DuelGame
from game.play.duels import Seat, count_for_all, new_duel, seats_of
from game.play.hint_steps import Hint
from game.play.session import FRIEND, Session
from game.ui.drawing.exporting import copy_code
from game.ui.drawing.faces import Mood, paint_face
from game.ui.kinds.presenter import Remark
from game.ui.screens.play import help_question
from game.ui.screens.play.panel import Panel
from game.ui.tabletop.ending import Ending
from game.ui.tabletop.highlights import paint_seat
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.routes import PlayRoute, ReviewRoute
from game.words import gettext, joined, listed, ngettext

_WIDEST_NAME = 80


class DuelPanel(Panel[DuelGame]):
    """Says whose turn it is, who can win and who has won, and offers a duel's buttons.

    In a duel "by message", the opponent is a friend elsewhere, and each move is sent as a code.
    """

    undo_label = gettext("Take back")

    # The line under the board.

    def message(self) -> Remark:
        game = self.game
        if game.by_message:
            return self._by_message_instructions()
        if game.finished:
            return Remark("", banter=game.banter)
        if not game.persons_turn:
            return self._computers_turn_message()
        if game.thinking and game.warming_up:
            return Remark(gettext("The solver is warming up; you can play on"), thinking=True)
        if game.thinking:
            return Remark(gettext("Thinking"), thinking=True)
        if game.hint:
            return self._hint_message(game.hint)
        if game.banter:
            return Remark(gettext("Your turn."), "soft_ink", banter=game.banter)
        return self.presenter.tip()

    def _computers_turn_message(self) -> Remark:
        game = self.game
        if game.reply or not game.warming_up:
            # Translators: {player} is the name of a rival.
            text = gettext("{player} is thinking")
        else:
            text = gettext("{player} is warming up")
        return Remark(text.format(player=game.seats[game.seat].name), thinking=True)

    def _hint_message(self, hint: Hint) -> Remark:
        """Say who can win. Later steps of the hint name a piece, and then show its place."""
        if hint.piece:
            return Remark(self.presenter.next_step(hint))
        reason = hint.advice.reason or ""
        if hint.advice.result == "win":
            verdict = gettext("You can force a win.")
            offer = gettext("Press Hint again for the piece.")
            return Remark(joined([verdict, reason, offer]), "good")
        if hint.advice.result == "loss":
            verdict = gettext("Best play beats you from here.")
            offer = gettext("Press Hint again for a move to try.")
            return Remark(joined([verdict, reason, offer]), "bad")
        if len(self.game.seats) > 2:
            verdict = gettext("With three players, who wins is not known.")
        else:
            verdict = gettext("Who wins from here is not known.")
        return Remark(joined([verdict, gettext("Press Hint again for a suggestion.")]))

    def _by_message_instructions(self) -> Remark:
        """Say what to do next in a duel by message: move, send the code, or wait for one."""
        game = self.game
        is_sent = game.session.sent == game.history.cursor
        friend = game.seats[game.session.players.index(FRIEND)].name
        if game.finished and is_sent:
            return Remark("")
        if game.finished:
            text = gettext("Send {friend} the code, to show how it ended.")
            return Remark(text.format(friend=friend))
        if game.persons_turn and game.state:
            text = gettext("{friend} has placed the outlined {piece}. Your turn.")
            return Remark(text.format(friend=friend, piece=game.state[-1].piece))
        if game.persons_turn:
            return Remark(gettext("Your turn."))
        if is_sent and game.state:
            text = gettext("When {friend} answers, paste the code, on any screen.")
            return Remark(text.format(friend=friend))
        text = gettext("Copy the code, and send it to {friend}.")
        return Remark(text.format(friend=friend), "good")

    # The buttons.

    def history_commands(self) -> list[Command]:
        """Return Take back, and Redo when it applies. A duel by message has no Redo."""
        undo, *redo = super().history_commands()
        if self.game.undo_is_help:
            undo = self.asking_first(undo, help_question.TAKE_BACK)
        return [undo] if self.game.by_message else [undo, *redo]

    def restart_action(self) -> Action | None:
        """Return what Restart does. After a finish it begins a new duel, so the old one is kept."""
        game = self.game
        if game.by_message:
            return None
        if game.finished and not game.is_problem:
            old = game.session
            return self._switch_to(new_duel(game.level, old.players, old.names, old.player_ids))
        return super().restart_action()

    def main_commands(self) -> list[Command]:
        """Return the hint buttons, or in a duel by message, Copy code and Paste."""
        game = self.game
        if not game.by_message:
            return super().main_commands()
        has_news = game.session.sent < game.history.cursor or not game.state
        must_send = has_news and not game.persons_turn
        must_wait = not (must_send or game.persons_turn or game.finished)
        return [
            Command("send", gettext("Copy code"), "copy", self._copy_code, primary=must_send),
            Command("paste", gettext("Paste"), "paste", self.shell.paste_board, primary=must_wait),
        ]

    def sharing_commands(self) -> list[Command]:
        if self.game.is_problem:
            return super().sharing_commands()
        return [Command("share", gettext("Copy this duel’s code"), "copy", self._copy_code)]

    def _copy_code(self) -> None:
        copy_code(self.shell, self.game.code)

    def _switch_to(self, duel: Session) -> Action:
        """Return an action that plays another duel in place of this one."""
        return partial(self.shell.go, PlayRoute(duel), replace=True)

    # The header.

    def status_width(self, canvas: Canvas) -> float:
        return sum(_badge_width(canvas, seat) + t.GAP for seat in self.game.seats)

    def paint_status(self, canvas: Canvas, rect: Rect) -> None:
        """Paint a badge for each player, and light the one who is to move or who has won."""
        game = self.game
        theme = canvas.theme
        lit_seat = game.status.winner if game.finished else game.seat
        for seat, player in enumerate(game.seats):
            badge = canvas.cut(rect, "left", _badge_width(canvas, player), t.GAP)
            is_lit = seat == lit_seat
            fill = theme.accent if is_lit else t.mix(theme.page, theme.edge, 0.5)
            ink = theme.on_accent if is_lit else theme.soft_ink
            canvas.box(badge, fill, radius=23)
            paint_seat(canvas, canvas.cut(badge, "left", 46).center, seat, 32)
            if player.rival:
                self._paint_rival(canvas, canvas.cut(badge, "right", 46), seat)
            canvas.cut(badge, "right", t.TIGHT if player.rival else t.GAP)
            canvas.text(player.name, canvas.inset(badge, 0, t.GAP), t.BODY, ink, bold=True)

    def _paint_rival(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        """Paint the face in a rival's badge. Its mood shows only whose turn it is, or who won."""
        game = self.game
        mood: Mood
        if game.finished:
            mood = "glad" if seat == game.status.winner else "surprised"
        else:
            mood = "thinking" if seat == game.seat else "calm"
        canvas.blit(disc(canvas.px(42), canvas.theme.card), rect.center)
        paint_face(canvas, canvas.centred(rect, 36, 36), game.session.players[seat], mood)

    # The ending.

    def game_ended(self) -> None:
        count_for_all(self.shell.players, self.game.session)

    def ending(self) -> Ending:
        game = self.game
        icon = "star" if game.person_won and not game.session.helped else "duel"
        winner = game.seats[game.status.winner or 0]
        if winner.yours:
            headline = gettext("You win")
        else:
            headline = gettext("{player} wins").format(player=winner.name)
        return Ending(icon, headline, self._why_it_ended(), self._ending_commands())

    def _why_it_ended(self) -> str:
        """Say who cannot move, and which pieces are left over."""
        game = self.game
        stuck = game.seats[game.seat]
        left = [piece.name for piece in game.puzzle.pieces_left(game.state)]
        if not left and stuck.yours:
            return gettext("No piece is left, so you cannot move.")
        if not left:
            return gettext("No piece is left, so {player} cannot move.").format(player=stuck.name)
        if stuck.yours:
            # Translators: {pieces} is a piece's letter, or a list such as "F, L and P".
            sentence = ngettext(
                "The {pieces} fits nowhere, so you cannot move.",
                "The {pieces} fit nowhere, so you cannot move.",
                len(left),
            )
        else:
            sentence = ngettext(
                "The {pieces} fits nowhere, so {player} cannot move.",
                "The {pieces} fit nowhere, so {player} cannot move.",
                len(left),
            )
        return sentence.format(pieces=listed(left), player=stuck.name)

    def _ending_commands(self) -> list[Command]:
        """Return Next or a rematch, then Review, and a stronger opponent if one is due."""
        game = self.game
        if game.person_won and (next_level := self.next_level_command()):
            commands = [next_level]
        else:
            label = gettext("Try again") if game.is_problem else gettext("Rematch")
            rematch = self._switch_to(game.rematch())
            if self.stop:  # the next try is on the journey too
                rematch = partial(self.shell.go, self.screen.route, replace=True)
            commands = [Command("rematch", label, "turn", rematch, primary=True)]
        if game.puzzle.seats == 2:
            commands.append(Command("review", gettext("Review"), "review", self._review))
        if game.person_won and (stronger := game.stronger()):
            (opponent,) = seats_of((stronger,))
            # Translators: {opponent} is the name of a stronger rival.
            label = gettext("Try {opponent}").format(opponent=opponent.name)
            move_up = self._switch_to(game.rematch(stronger))
            commands.append(Command("move-up", label, "next", move_up))
        return commands

    def _review(self) -> None:
        self.game.note_review()
        self.shell.go(ReviewRoute(self.game.session))


def _badge_width(canvas: Canvas, seat: Seat) -> float:
    """Return the width of a player's badge: its number, its name, and a rival's face.

    It is no wider than these need, to leave room for the goal.
    """
    name = min(canvas.text_width(seat.name, bold=True) + t.TIGHT, _WIDEST_NAME)
    return 46 + name + t.GAP + (42 if seat.rival else t.TIGHT)
