"""Tilings: the meter, and the twins."""

from game.puzzles.placing import name_of
from game.puzzles.tiling import Tiling
from game.puzzles.wording import amount, counted
from game.solver.answers import Advice
from game.ui.kinds.arranging import ArrangingPresenter
from game.ui.kinds.example import Example
from game.ui.kinds.presenter import Message, aside
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t

_FLAT = Example(
    {"board": "3x4", "pieces": "L3,O4,L"},
    (
        ("", "Three pieces must fill this board."),
        ("L 2,0 r180 flipped", "The L goes along the bottom."),
        (
            "L3 0,1 r90/O4 0,2 r0",
            "The others fill the rest. No cell is empty, and nothing sticks out.",
        ),
    ),
)
_GLUED = Example(
    {"board": "3x4", "pieces": "L3,O4,L", "wrap": "cylinder"},
    (
        ("O4 0,3 r0", "This square crosses the seam. It is still one piece."),
        ("L 2,1 r180", "A piece may even meet itself round the back."),
        ("L3 0,2 r90", "Now every cell is covered."),
    ),
)
_FLEXIBLE = Example(
    {"board": "...\n#..\n##.", "pieces": "trirhombs", "cutting": "bacbca"},
    (
        ("", "Two pieces of three rhombs must fill this polygon."),
        ("D3 0,0 r180", "Drag over three rhombs that are joined as a piece’s are."),
        ("D1 1,1 r0", "The other piece bends to fit the three that are left."),
    ),
)


class TilingPresenter(ArrangingPresenter[Tiling]):
    @property
    def example(self) -> Example:
        if self.game.puzzle.pieces.flexible:
            return _FLEXIBLE
        return _FLAT if self.game.puzzle.board.surface.wrap == "plane" else _GLUED

    def tip(self) -> Message:
        if self.game.total == 0:
            return Message("This board cannot be filled. Press Hint to see why.", "bad")
        return super().tip()

    def pointer(self, advice: Advice) -> str:
        if advice.spot:
            return "Look at the ring: what could cover that cell? Hint tells more."
        if advice.why:
            return "Look for the piece with the fewest places. Hint tells more."
        return super().pointer(advice)

    def tally(self) -> Message | None:
        game, count = self.game, self.game.remaining
        if not (game.has_meter and game.session.metered):
            return None
        if count is None:
            return aside("Counting…" if game.solver.busy("meter") else "Not known")
        if count.distinct is None:
            return aside(f"{amount(count.at_least)}+ solutions" if count.at_least else "Not known")
        if count.distinct and game.familiar is not None:
            new = amount(count.distinct - game.familiar)
            return aside(f"{amount(count.distinct)} left, {new} new")
        if count.distinct:
            return aside(f"{counted(count.distinct, 'solution')} left")
        return Message("No solution left", "bad")

    def highlights(self, theme: t.Theme) -> Highlights:
        shown, lifted, puzzle = super().highlights(theme), self.tabletop.lifted, self.game.puzzle
        shown.chequered = self.game.level.definition.get("chequered") is True
        if puzzle.twins_apart and lifted and not self.game.hint:  # point out the twin
            held = puzzle.pieces.by_name[name_of(lifted)]
            twins = (p.name for p in puzzle.pieces if p.family == held.family and p != held)
            shown.suggested = twin = next(twins, None)
            shown.outlined = {p: theme.gold for p in self.tabletop.placed if p.piece == twin}
        return shown
