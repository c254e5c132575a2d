"""The presenter of tilings, which shows how many solutions are left, and points out twins."""

from game.geometry.pieces import Piece
from game.geometry.surfaces import Wrap
from game.puzzles.tiling import Tiling
from game.solver.answers import Advice, Count
from game.ui.kinds.arranging import ArrangingPresenter
from game.ui.kinds.example import Example, ExampleStep
from game.ui.kinds.presenter import Remark, aside
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.words import amount, gettext, ngettext

_FLAT = Example(
    {"board": "3x4", "pieces": "L3,O4,L"},
    [
        ExampleStep([], gettext("Three pieces must fill this board.")),
        ExampleStep(["L 2,0 r180 flipped"], gettext("The L goes along the bottom.")),
        ExampleStep(
            ["L3 0,1 r90", "O4 0,2 r0"],
            gettext("The others fill the rest. No cell is empty, and nothing sticks out."),
        ),
    ],
)
_GLUED = Example(
    {"board": "3x4", "pieces": "L3,O4,L", "wrap": "cylinder"},
    [
        ExampleStep(["O4 0,3 r0"], gettext("This square crosses the seam. It is still one piece.")),
        ExampleStep(["L 2,1 r180"], gettext("A piece may even meet itself round the back.")),
        ExampleStep(["L3 0,2 r90"], gettext("Now every cell is covered.")),
    ],
)
_FLEXIBLE = Example(
    {"board": "...\n#..\n##.", "pieces": "trirhombs", "cutting": "bacbca"},
    [
        ExampleStep([], gettext("Two pieces of three rhombs must fill this polygon.")),
        ExampleStep(
            ["D3 0,0 r180"], gettext("Drag over three rhombs that are joined as a piece’s are.")
        ),
        ExampleStep(
            ["D1 1,1 r0"], gettext("The other piece bends to fit the three that are left.")
        ),
    ],
)

# Translators: said of the number of solutions that are left.
_NOT_KNOWN = gettext("Not known")


class TilingPresenter(ArrangingPresenter[Tiling]):
    """Presents a tiling."""

    @property
    def example(self) -> Example:
        puzzle = self.game.puzzle
        if puzzle.pieces.flexible:
            return _FLEXIBLE
        return _FLAT if puzzle.board.surface.wrap == Wrap.PLANE else _GLUED

    @property
    def rules_name(self) -> str | None:
        """Name what is unusual about this tiling. Plain squares on a flat board need no rules."""
        puzzle = self.game.puzzle
        if puzzle.pieces.flexible:
            return "flexible"
        if puzzle.board.surface.wrap != Wrap.PLANE:
            return "glued"
        return None

    def tip(self) -> Remark:
        if self.game.total == 0:
            return Remark(gettext("This board cannot be filled. Press Hint to see why."), "bad")
        return super().tip()

    def pointer(self, advice: Advice) -> str:
        if advice.spot:
            return gettext("Look at the ring: what could cover that cell? Hint tells more.")
        if advice.why:
            return gettext("Look for the piece with the fewest places. Hint tells more.")
        return super().pointer(advice)

    def tally(self) -> Remark | None:
        """Say how many solutions the position still has, if the player has turned the meter on."""
        game = self.game
        if not game.has_meter or not game.session.metered:
            return None
        if game.remaining is not None:
            return _solutions_left(game.remaining, game.familiar)
        if game.solver.busy("meter"):
            return aside(gettext("Counting…"))
        return aside(_NOT_KNOWN)

    def highlights(self, theme: t.Theme) -> Highlights:
        """Add the level's chessboard shading, and point out the twin of the piece in the hand."""
        marks = super().highlights(theme)
        marks.chequered = self.game.level.definition.get("chequered") is True
        tabletop = self.tabletop
        if self.game.puzzle.twins_apart and tabletop.lifted and not self.game.hint:
            twin = self._twin_of(tabletop.piece(tabletop.lifted))
            marks.suggested = twin
            marks.outlined = {
                placement: theme.gold for placement in tabletop.placed if placement.piece == twin
            }
        return marks

    def _twin_of(self, piece: Piece) -> str | None:
        """Return the name of a piece's twin, or None if it has none."""
        for other in self.game.puzzle.pieces:
            if other.family == piece.family and other != piece:
                return other.name
        return None


def _solutions_left(count: Count, familiar: int | None) -> Remark:
    """Word a count of solutions. `familiar` is how many of them the player has found before."""
    left = count.distinct
    if left is None:  # The count was stopped before its end.
        if not count.at_least:
            return aside(_NOT_KNOWN)
        # Translators: at least this many solutions are left.
        text = ngettext("{count}+ solutions", "{count}+ solutions", count.at_least)
        return aside(text.format(count=amount(count.at_least)))
    if left == 0:
        return Remark(gettext("No solution left"), "bad")
    if familiar is None:
        text = ngettext("{count} solution left", "{count} solutions left", left)
        return aside(text.format(count=amount(left)))
    # Translators: how many solutions are left, and how many of those the player has not found yet.
    text = ngettext("{count} left, {new} new", "{count} left, {new} new", left)
    return aside(text.format(count=amount(left), new=amount(left - familiar)))
