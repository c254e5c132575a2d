"""A solo game: Solve, faults, the meter, and what a finish earns."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, cast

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
from game.puzzles.tiling import Tiling, is_tiling
from game.solver.answers import Advice, Count
from game.solver.guide import Guide
from game.solver.worker import jobs
from game.storage.progress import Best, Record

_MAX_GALLERY_CELLS = 400
METER_COST = "The meter counts the solutions left after each move. Like a hint, it costs the star."


def file_finds(level: Level, profile: Profile, solver: SolverClient) -> None:
    """Have the solver turn the player's fresh solutions to their standard orientation."""

    def take(standard: dict[str, str]) -> None:
        profile.change_record(level, lambda record: record.filed(standard))

    if fresh := profile.record(level).fresh:
        solver.ask("finds", take, jobs.standard_forms, cast(Tiling, level.puzzle), fresh)


class SoloGame(Game[Rules]):
    def __init__(self, session: Session, profile: Profile, solver: SolverClient) -> None:
        super().__init__(session, profile, solver)
        self._guide = Guide(self.level)
        self.to_beat = self._guide.record if self.level.has_record else None
        self.faults: list[Fault] = []
        self.total: int | None = None
        """How many solutions there are, if that is known."""

        self.remaining: Count | None = None
        """The meter's reading."""
        self.familiar: int | None = None
        """How many of those the player has found before."""

        self._solving = False
        self._celebrated = self.status.score if self.finished else None

    @property
    def record(self) -> Record:
        return self.profile.record(self.level)

    @cached_property
    def dead(self) -> frozenset[Cell]:
        return self.puzzle.dead_cells(self.state) if self.profile.settings.shading else frozenset()

    @property
    def faulty(self) -> frozenset[Cell]:
        return frozenset(cell for fault in self.faults for cell in fault.cells)

    @property
    def solvers_finish(self) -> bool:
        """Whether Solve had a part in this, and did no better than the stored solution."""
        return self.history.used_solve() and not self._beats(self.to_beat)

    def enter(self) -> None:
        super().enter()
        self.solver.ask("prepare", lambda _: None, jobs.prepare, self.puzzle)
        file_finds(self.level, self.profile, self.solver)
        if self.total is None:
            self._count("total", self._take_total, self.puzzle.start())

    def solve(self) -> None:
        self._solving = True
        if self.hint and self.hint.advice.has_way:
            self._take_advice(self.hint.advice)
        else:
            self._ask_advice()

    @property
    def has_meter(self) -> bool:
        return is_tiling(self.puzzle) and self.profile.settings.meter and not self.finished

    def switch_meter(self) -> None:
        """The first time ever, it only says what it costs."""
        if not (self.profile.settings.knows_meter or self.session.helped):
            self.profile.change_settings(knows_meter=True)
            self.profile.notify(f"{METER_COST} Press it again to use it.")
            return
        self.session.metered, self.session.helped = not self.session.metered, True
        self.profile.save_game(self.session, moved=False)
        self._read_meter()

    @property
    def can_keep(self) -> bool:
        catalog = self.profile.catalog
        return not (catalog.get(self.level.id) or catalog.get(self._as_own().id))

    def keep(self) -> None:
        if self.profile.keep_level(self._as_own()):
            self.profile.notify(f"{self.level.title} is now in Puzzles, under Your own.")

    def _as_own(self) -> Level:
        return replace(self.level, id=unnamed_level(self.level.definition, "", "mine").id)

    def try_it(self) -> None:
        """Go back to where the player asked for the solution."""
        self.history.undo_solve()
        self._travel(self.history.cursor)
        self.cue(Cue.CLEARED)

    @property
    def can_bookmark(self) -> bool:
        here = map(self.session.marked, self.session.bookmarks)
        fresh = self.history.begun and self.state not in here
        return fresh and not (self.finished or self.history.used_solve())

    def bookmark(self) -> None:
        moves = tuple(map(self.puzzle.format_move, self.puzzle.moves_to(self.state)))
        new = Bookmark(moves, self.session.helped, round(self.session.seconds, 1))
        self.session.bookmarks = (*self.session.bookmarks, new)[-MOST_BOOKMARKS:]
        self.profile.save_game(self.session, moved=False)
        self.profile.notify("Bookmarked. To come back here, open the menu or press Shift+B.")

    def return_to(self, bookmark: Bookmark) -> None:
        self.session.helped |= bookmark.helped
        self.session.seconds = max(self.session.seconds, bookmark.seconds)
        self.play(map(self.puzzle.parse_move, bookmark.moves), "restart")

    def vary(self, solution: Iterable[Placement]) -> None:
        """Set up a solution, to make another from it."""
        self._forfeit()
        self.session.metered, given = True, {p.cells for p in self.puzzle.start()}
        self.play((PieceMove.placing(p) for p in solution if p.cells not in given), "restart")
        self.playing_on, self._celebrated = True, None

    def _forfeit(self) -> None:
        """Or lifting a piece and putting it back would earn a star, and the best time."""
        self.session.helped = True
        self.session.seconds = max(self.session.seconds, self.record.best_seconds or 0)

    def restore_best(self) -> None:
        self._forfeit()
        try:
            best = self.record.best
            self.play([*map(self.puzzle.parse_move, best.moves if best else ())], "restart")
        except BadInput as error:
            self.complain(f"Your best cannot be set up again: {error}")

    def _position_changed(self) -> None:
        super()._position_changed()
        self._solving = False
        self.faults = self.puzzle.faults(self.state)
        vars(self).pop("dead", None)
        self._read_meter()

    def _read_meter(self) -> None:
        self.remaining = self.familiar = None
        self.solver.cancel("meter", "familiar")
        if self.has_meter and self.session.metered:
            self._count("meter", partial(setattr, self, "remaining"), self.state)
            if finds := self.record.finds:
                take, tiling = partial(setattr, self, "familiar"), cast(Tiling, self.puzzle)
                self.solver.ask("familiar", take, jobs.familiar, tiling, self.state, finds)

    def _count(self, topic: str, take: Callable[[Count], None], state: Any) -> None:
        if is_tiling(self.puzzle):
            self.solver.ask(topic, take, jobs.count, self.puzzle, state)

    def _take_total(self, count: Count) -> None:
        self.total = count.distinct

    @property
    def _known_solution(self) -> Any:
        return self._guide.known

    def _ask_advice(self) -> None:
        if ready := self._guide.at_hand(self.state):
            self._take_advice(ready)
        else:
            super()._ask_advice()

    def _take_advice(self, advice: Advice) -> None:
        advice = self._guide.settle(advice, self.state)
        solving, self._solving = self._solving, False
        if solving and advice.has_way:
            self.session.helped = True
            self.play([*advice.back, *advice.onward], "solve")
        else:
            super()._take_advice(advice)

    def _ended(self, by: Author) -> None:
        """Where play goes on to beat a record, only a better result brings the ending back."""
        if by == "restart":  # the best, set up again
            self._celebrated, self.playing_on = self.status.score, False
        elif self.solvers_finish:
            self.playing_on = False
        else:
            self.profile.add_record(self.level, self._earned())
            file_finds(self.level, self.profile, self.solver)
            if not (self.playing_on and self._celebrated) or self._beats(self._celebrated):
                self._celebrated, self.playing_on = self.status.score, False
                self.cue(Cue.WON)

    def _beats(self, rival: Score | None) -> bool:
        score = self.status.score
        return bool(score and rival and score.rank > rival.rank)

    def _earned(self) -> Record:
        """Where there is a record, a result that hints led to is kept only if it is better."""
        puzzle, steps, fresh, best = self.puzzle, self.history.attempt(), list[str](), None
        guided = any(step.by in ("hint", "solve") for step in steps)
        if is_tiling(puzzle):
            if len(puzzle.board.free) <= _MAX_GALLERY_CELLS:
                fresh = ["/".join(picture(puzzle.scene(self.state)))]
        elif not (self.to_beat and guided) or self._beats(self.to_beat):
            moves = tuple(puzzle.format_move(move) for step in steps for move in step.moves)
            best = Best(*(self.status.score or Score(0, "")), moves)
        first = first_result(self.session)
        earned = Record(total=self.total or 0, best=best, fresh=(*fresh,))
        return structs.replace(self.session.won().merged(earned), first=first)
