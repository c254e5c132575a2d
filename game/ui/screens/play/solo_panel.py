"""What speaks for a solo game: hints in words, the clock, and the card at the end."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from pygame import Rect

from game.play.daily import ENDLESS, day_of
from game.play.ladder import Hint, Rung
from game.play.solo import METER_COST, SoloGame
from game.play.streaks import SHARED, share_line
from game.puzzles.wording import amount, clock
from game.ui.drawing.exporting import export_result
from game.ui.drawing.thumbnails import paint_position
from game.ui.kinds.presenter import Message, aside
from game.ui.screens.play.panel import Panel
from game.ui.tabletop.ending import Ending
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.menu import Entry
from game.ui.toolkit.routes import GalleryRoute, PlayRoute

_EXTRAS: dict[Hashable, str] = {
    "gallery": "The solutions that you have found.",
    "best": "Set up your best finish again. Undo brings this position back.",
    "export": "Save this result as a picture and as text.",
}
_BUTTON, _CLOCK, _TALLY = _STATUS = t.BUTTON_HEIGHT, 92, 172


class SoloPanel(Panel[SoloGame[Any]]):
    _shown_second = 0
    _clock_place = Rect(0, 0, 0, 0)

    def helpers(self) -> list[Command]:
        solve = None if self.game.finished else self.game.solve
        return [*super().helpers(), Command("solve", "Solve", "solve", solve)]

    def menu(self) -> list[Entry]:
        game, marks = self.game, self.game.session.bookmarks
        bookmark = Command(
            "bookmark", "Bookmark", "bookmark", game.bookmark if game.can_bookmark else None
        )
        entries = [Entry(bookmark, "B")]
        for age, mark in enumerate(reversed(marks)):
            label, back = f"Return to bookmark {len(marks) - age}", partial(game.return_to, mark)
            picture = partial(paint_position, puzzle=game.puzzle, state=game.session.marked(mark))
            entries.append(
                Entry(Command(("return", age), label, "", back), "Shift+B" * (not age), picture)
            )
        keep = Command("keep", "Keep in Your levels", "save", game.keep)
        return entries + super().menu() + [Entry(keep)] * game.can_keep

    def _extra(self) -> Command | None:
        """One button for the header, shown as its icon, and for the ending."""
        game, level, record = self.game, self.game.level, self.game.record
        if record.finds and 1 not in (game.total, record.total):
            gallery = partial(self.shell.go, GalleryRoute(level, game.vary))
            return Command("gallery", "Gallery", "grid", gallery)
        if game.finished and level.has_record:
            export = partial(export_result, self.shell, level, game.state)
            return Command("export", "Export", "save", export)
        if record.best and not game.finished:
            return Command("best", "Your best", "grid", game.restore_best)
        return None

    def message(self) -> Message:
        game, screen, extra = self.game, self.screen, self._extra()
        if game.thinking:
            warming = "The solver is warming up; you can play on"
            return Message("Thinking" if game.solver.ready else warming, thinking=True)
        pointed = screen.hover, self.shell.using_keyboard and screen.focus
        if extra and ("header", extra.id) in pointed:
            return Message(_EXTRAS[extra.id])
        if "meter" in pointed and not game.session.helped:
            return Message(METER_COST)
        if game.hint:
            return self._hint_message(game.hint)
        if game.faults:
            return Message(game.faults[0].reason, "bad")
        if game.finished and game.playing_on and (score := game.status.score):
            return Message(f"This makes {score.text}. Play on, to try for better.", "good")
        if game.finished and game.playing_on:
            return Message("Lift a few pieces, and look for another way to fit them.")
        return Message("") if self.presenter.gesture.shows_ending else self.presenter.tip()

    def _hint_message(self, hint: Hint) -> Message:
        advice = hint.advice
        if advice.result == "impossible":
            return Message(f"This puzzle has no solution: {advice.reason}.", "bad")
        if not advice.has_way:
            return Message("Not known yet: the solver could not settle this position.")
        if advice.back:
            undoing = self.presenter.undoing(advice)
            if advice.result == "unknown":
                known = self.game.faults[0].reason if self.game.faults else "Not known yet."
                return Message(f"{known} For a sure way on, {undoing}; Hint does that.")
            return Message(f"This is a dead end: {undoing}, or press Hint to have it done.", "bad")
        if hint.rung == Rung.VERDICT:
            where = self.presenter.pointer(advice)
            return Message(f"This can still be finished. {where}", "good")
        return Message(self.presenter.next_step(hint))

    # The header.

    def update(self) -> None:
        second = int(self.game.session.seconds)
        if self.shell.profile.settings.clock and second != self._shown_second:
            self._shown_second = second
            self.screen.touch_ups.append(self._paint_clock)

    def status_width(self) -> float:
        shown = (self._extra(), self.shell.profile.settings.clock, self._tally())
        return sum(width + t.GAP for width, part in zip(_STATUS, shown, strict=True) if part)

    def paint_status(self, canvas: Canvas, rect: Rect) -> None:
        if extra := self._extra():
            place = canvas.cut(rect, "right", _BUTTON, t.GAP)
            canvas.button(place, extra._replace(id=("header", extra.id), label=""))
        if self.shell.profile.settings.clock:
            self._clock_place = canvas.cut(rect, "right", _CLOCK, t.GAP)
            self._paint_clock(canvas)
        if tally := self._tally():
            colour = getattr(canvas.theme, tally.tone)
            chip = canvas.inset(canvas.cut(rect, "right", _TALLY), 0, t.TIGHT)
            game = self.game
            hovered = game.has_meter and canvas.target("meter", chip, game.switch_meter, 19)
            if game.has_meter and not game.session.metered:
                canvas.card(chip, canvas.theme.hover if hovered else None, 19)
            else:
                canvas.box(chip, t.mix(canvas.theme.page, colour, 0.12 + 0.08 * hovered), 19)
            canvas.text(tally.text, canvas.inset(chip, t.GAP), t.BODY - 1, colour, "centre", True)

    def _tally(self) -> Message | None:
        record = self.game.to_beat
        offer = aside("Solutions left?") if self.game.has_meter else None
        return self.presenter.tally() or offer or (record and aside(f"To beat: {record.text}"))

    def _paint_clock(self, canvas: Canvas) -> Rect:
        if place := self._clock_place:
            canvas.surface.fill(canvas.theme.page, place)
            canvas.label("clock", clock(self.game.session.seconds), place, canvas.theme.soft_ink)
        return place

    # The ending.

    def ending(self) -> Ending:
        game, shell = self.game, self.shell
        commands = [self.next_level() or Command("done", "Done", "check", shell.back, True)]
        if endless := ENDLESS.get(game.level.id):
            another = partial(
                endless.deal, shell.solver, lambda x: shell.go(PlayRoute(x), replace=True)
            )
            commands = [Command("another", "Another", "next", another, True)]
        if line := share_line(shell.profile, day_of(game.level.id)):
            copy = partial(shell.copy, line, SHARED)
            commands.append(Command("share-result", "Share", "copy", copy))
        if game.solvers_finish:
            commands.append(Command("try-it", "Try it", "undo", game.try_it))
            icon, headline = "solve", "Here is one way"
            detail, extra = "The solver finished it, so it does not count as yours.", None
        else:
            icon, extra = "check" if game.session.helped else "star", self._extra()
            headline, detail = self._praise()
            if extra and (found := len(game.record.finds)):
                share = f"of {amount(game.total)} solutions" if game.total else "so far"
                detail += f" You have found {found} {share}."
        if game.level.has_record:
            commands.append(Command("go-on", "Go on", "pencil", self._go_on))
        commands += [*filter(None, [extra]), *self.presenter.encores()]
        return Ending(icon, headline, detail, commands)

    def _go_on(self) -> None:
        self.game.playing_on, self.screen.focus = True, None

    def _praise(self) -> tuple[str, str]:
        score, record, session = self.game.status.score, self.game.to_beat, self.game.session
        if score and record and score.rank > record.rank:
            return (
                "A new record!",
                f"{score.text} beats our {record.text}. Export it, to keep a copy.",
            )
        if score and record:
            equal = score.rank == record.rank
            rival = "That equals our best." if equal else f"Our best is {record.text}."
            return "Solved!", f"You made {score.text}{', with help' * session.helped}. {rival}"
        time = (
            f"In {clock(session.seconds)}, " if self.shell.profile.settings.clock else "Finished "
        )
        return "Solved!", time + ("with help." if session.helped else "without help.")
