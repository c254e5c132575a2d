"""A game for one player: Solve, the meter, bookmarks, and what a finish earns.

The meter shows how many solutions are left after each move. A player's finds are the tilings that
they have made of a level, which its gallery shows.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from msgspec import structs

from game.errors import BadInput
from game.formats.level_file import Level, unnamed_level
from game.formats.pictures import picture
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.play.game import Cue, Game
from game.play.history import Author
from game.play.profile import Profile
from game.play.session import MOST_BOOKMARKS, Bookmark, Session
from game.play.solver_client import SolverClient
from game.play.streaks import first_result
from game.puzzles.placing import PieceMove
from game.puzzles.protocol import Fault, Rules, Score
from game.puzzles.tiling import is_tiling
from game.solver.answers import Advice, Count
from game.solver.guide import Guide
from game.solver.worker import jobs
from game.storage.progress import Best, Record
from game.words import gettext

_MAX_GALLERY_CELLS = 400
"""The tilings of a larger board are not kept as finds."""


def file_finds(level: Level, profile: Profile, solver: SolverClient) -> None:
    """Have the solver turn the player's new finds to their standard orientation, and save them.

    Two finds that differ only by a symmetry of the board then count as one.
    """

    def save(standard: dict[str, str]) -> None:
        profile.change_record(level, lambda record: record.with_standard_forms(standard))

    fresh = profile.record(level).fresh
    if fresh and is_tiling(level.puzzle):
        solver.ask("finds", save, jobs.standard_forms, level.puzzle, fresh)


class SoloGame(Game[Rules]):
    """A puzzle of any kind that one player solves alone."""

    def __init__(self, session: Session, profile: Profile, solver: SolverClient) -> None:
        super().__init__(session, profile, solver)
        self._guide = Guide(self.level)
        """Gives hints from the level's stored solution, where the solver is not needed or fails."""

        self.to_beat = self._guide.record if self.level.has_record else None
        """The best known score, on a level where the player may try to beat it."""

        self.faults: list[Fault] = []
        """What in this position breaks a rule of the goal."""

        self.total: int | None = None
        """How many solutions the level has, if that is known."""

        self.remaining: Count | None = None
        """The meter's reading: how many solutions are left from this position."""

        self.familiar: int | None = None
        """How many of the solutions left the player has found before."""

        self.won_new_star = False
        """Whether the last finish earned this level's star for the first time."""

        self.pins_are_wrong = False
        """Whether a hint has proved that no solution has all the pinned pieces."""

        self._dead: frozenset[Cell] | None = None
        self._solving = False
        """Whether the advice that is on its way is for Solve, and not for a hint."""

        self._celebrated = self.status.score if self.finished else None
        """The score of the last finish for which the ending was shown."""

    @property
    def record(self) -> Record:
        """What the player has achieved on this level."""
        return self.profile.record(self.level)

    @property
    def dead(self) -> frozenset[Cell]:
        """The cells to shade because no piece can fill them. Worked out once for each position."""
        if not self.profile.settings.shading:
            return frozenset()
        if self._dead is None:
            self._dead = self.puzzle.dead_cells(self.state)
        return self._dead

    @property
    def faulty(self) -> frozenset[Cell]:
        """The cells of all the faults."""
        return frozenset(cell for fault in self.faults for cell in fault.cells)

    @property
    def solvers_finish(self) -> bool:
        """Whether this finish earns nothing, because Solve helped and no record was beaten."""
        return self.history.used_solve() and not self._beats(self.to_beat)

    def enter(self) -> None:
        super().enter()
        self.solver.ask("prepare", lambda _: None, jobs.prepare, self.puzzle)
        file_finds(self.level, self.profile, self.solver)
        if self.total is None and is_tiling(self.puzzle):
            self.solver.ask("total", self._take_total, jobs.count, self.puzzle, self.puzzle.start())

    def _take_total(self, count: Count) -> None:
        self.total = count.distinct

    def _position_changed(self) -> None:
        super()._position_changed()
        self._solving = False
        self.pins_are_wrong = False
        self.faults = self.puzzle.faults(self.state)
        self._dead = None
        self._read_meter()

    # Hints and Solve.

    def solve(self) -> None:
        """Finish the puzzle for the player, as soon as there is advice on how."""
        self._solving = True
        if self.hint and self.hint.advice.has_way:
            self._follow(self.hint.advice)
        else:
            self._ask_advice()

    def try_it(self) -> None:
        """Go back to where the player asked for the solution, so that they can finish it."""
        self.history.undo_solve()
        self._go_to(self.history.cursor)
        self.cue(Cue.CLEARED)

    @property
    def _known_solution(self) -> Any:
        return self._guide.known

    def _ask_advice(self) -> None:
        """Take the advice from the stored solution if it fits, or else ask the solver."""
        if advice := self._guide.at_hand(self.state):
            self._take_advice(advice)
        else:
            super()._ask_advice()

    def _take_advice(self, advice: Advice) -> None:
        """Follow the solver's advice, unless it lifts a pinned piece and there is another way."""
        advice = self._guide.settle(advice, self.state)
        puzzle = self.puzzle
        is_pinned = self.history.marks.is_pinned
        if not (any(map(is_pinned, advice.remove)) and is_tiling(puzzle)):
            self._follow(advice)
            return

        def take_second_opinion(keeping_pins: Advice) -> None:
            if keeping_pins.has_way:
                self._follow(keeping_pins)
            else:
                self.pins_are_wrong = keeping_pins.result == "impossible"
                self._follow(advice)

        pinned = sorted(filter(is_pinned, self.state))
        with_pins_fixed = replace(puzzle, given=(*puzzle.given, *pinned))
        self.solver.ask("hint", take_second_opinion, jobs.advise, with_pins_fixed, self.state, None)

    def _follow(self, advice: Advice) -> None:
        """Play all of the advice if Solve asked for it. Otherwise show it as a hint."""
        for_solve = self._solving
        self._solving = False
        if for_solve and advice.has_way:
            self.count_help()
            self.play([*advice.back, *advice.onward], "solve")
        else:
            super()._take_advice(advice)

    # The meter.

    @property
    def has_meter(self) -> bool:
        """Whether the meter is offered now."""
        return is_tiling(self.puzzle) and self.profile.settings.meter and not self.finished

    def switch_meter(self) -> None:
        """Turn the meter on or off. It counts as help."""
        self.session.metered = not self.session.metered
        self.count_help()
        self.profile.save_game(self.session, moved=False)
        self._read_meter()

    def _read_meter(self) -> None:
        """Clear the meter's readings, and ask the solver for new ones if it is on."""

        def take_remaining(count: Count) -> None:
            self.remaining = count

        def take_familiar(count: int) -> None:
            self.familiar = count

        self.remaining = None
        self.familiar = None
        self.solver.cancel("meter", "familiar")
        puzzle = self.puzzle
        if self.has_meter and self.session.metered and is_tiling(puzzle):
            self.solver.ask("meter", take_remaining, jobs.count, puzzle, self.state)
            if finds := self.record.finds:
                self.solver.ask("familiar", take_familiar, jobs.familiar, puzzle, self.state, finds)

    # Keeping a board that was pasted, dealt or opened from a file.

    @property
    def can_keep(self) -> bool:
        """Whether this level is not yet in the catalog, under its id or as one of the player's."""
        catalog = self.profile.catalog
        return not (catalog.get(self.level.id) or catalog.get(self._as_own().id))

    def keep(self) -> None:
        """Add this level to the player's own."""
        if self.profile.keep_level(self._as_own()):
            notice = gettext("{title} is now in the library, under Your levels.")
            self.profile.notify(notice.format(title=self.level.title))

    def _as_own(self) -> Level:
        """Return this level with the id that it has among the player's own."""
        return replace(self.level, id=unnamed_level(self.level.definition, "", "mine").id)

    # Bookmarks, and other positions to go on from.

    @property
    def can_bookmark(self) -> bool:
        """Whether this is an unfinished position of the player's own making, not yet bookmarked."""
        if not self.history.begun or self.finished or self.history.used_solve():
            return False
        return self.state not in map(self.session.marked, self.session.bookmarks)

    def bookmark(self) -> None:
        """Bookmark this position. If there are too many, the oldest goes."""
        moves = tuple(map(self.puzzle.format_move, self.puzzle.moves_to(self.state)))
        new = Bookmark(
            moves, self.session.helped, round(self.session.seconds, 1), self.history.marks
        )
        self.session.bookmarks = (*self.session.bookmarks, new)[-MOST_BOOKMARKS:]
        self.profile.save_game(self.session, moved=False)
        self.profile.notify(
            gettext("Bookmarked. To come back here, open the menu or press Shift+B.")
        )

    def return_to(self, bookmark: Bookmark) -> None:
        """Set up a bookmark's position. The time and the help that led to it count again."""
        self.session.helped = self.session.helped or bookmark.helped
        self.session.seconds = max(self.session.seconds, bookmark.seconds)
        self.play(map(self.puzzle.parse_move, bookmark.moves), "restart", bookmark.marks)

    def vary(self, solution: Iterable[Placement]) -> None:
        """Set up a solution with the meter on, for the player to make another from it."""
        self._forfeit()
        self.session.metered = True
        given = {placement.cells for placement in self.puzzle.start()}
        to_place = [placement for placement in solution if placement.cells not in given]
        self.play(map(PieceMove.placing, to_place), "restart")
        self.playing_on = True
        self._celebrated = None

    def restore_best(self) -> None:
        """Set up the player's best result again, for them to improve on."""
        self._forfeit()
        best = self.record.best
        texts = best.moves if best else ()
        try:
            self.play([self.puzzle.parse_move(text) for text in texts], "restart")
        except BadInput as error:
            complaint = gettext("Your best cannot be set up again: {error}")
            self.complain(complaint.format(error=error.plain))

    def _forfeit(self) -> None:
        """Mark this attempt as helped, and no faster than the best time.

        Otherwise, lifting one piece and putting it back would earn a star and a record.
        """
        self.session.helped = True
        self.session.seconds = max(self.session.seconds, self.record.best_seconds or 0)

    # Finishing.

    def _ended(self, by: Author) -> None:
        """Save what the finish earns, and celebrate it.

        A player who is playing on to beat their score sees the ending again only when they do.
        """
        self.won_new_star = False
        if by == "restart":  # an earlier finish has been set up again, which earns nothing new
            self._show_ending()
        elif self.solvers_finish:
            self.playing_on = False
        else:
            self.won_new_star = not (self.session.helped or self.record.unaided)
            self.profile.add_record(self.level, self._earned())
            file_finds(self.level, self.profile, self.solver)
            trying_to_beat = self._celebrated if self.playing_on else None
            if trying_to_beat is None or self._beats(trying_to_beat):
                self._show_ending()
                self.cue(Cue.WON)

    def _show_ending(self) -> None:
        self._celebrated = self.status.score
        self.playing_on = False

    def _beats(self, other: Score | None) -> bool:
        """Whether this position has a score, and it is better than another."""
        score = self.status.score
        return score is not None and other is not None and score.rank > other.rank

    def _earned(self) -> Record:
        """Return the record that this finish earns."""
        return structs.replace(
            self.session.won(),
            total=self.total or 0,
            best=self._as_best(),
            fresh=self._as_finds(),
            first=first_result(self.session),
        )

    def _as_finds(self) -> tuple[str, ...]:
        """Return this finish as a picture for the gallery, if it is a tiling that is kept there."""
        if is_tiling(self.puzzle) and len(self.puzzle.board.free) <= _MAX_GALLERY_CELLS:
            return ("/".join(picture(self.puzzle.scene(self.state))),)
        return ()

    def _as_best(self) -> Best | None:
        """Return this finish as a candidate for the player's best, on a level that is no tiling.

        Hints lead to the known record, so a finish by hints counts only if it beats that.
        """
        if is_tiling(self.puzzle):
            return None
        steps = self.history.attempt()
        guided = any(step.by in ("hint", "solve") for step in steps)
        if self.to_beat and guided and not self._beats(self.to_beat):
            return None
        moves = tuple(self.puzzle.format_move(move) for step in steps for move in step.moves)
        score = self.status.score or Score(0, "")
        return Best(score.rank, score.text, moves)
