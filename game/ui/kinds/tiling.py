"""The presenter of tilings, which shows how many solutions are left, and points out twins."""

from game.formats.solid_camera import Camera
from game.geometry.lattices import TRIANGLES, cube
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
        ExampleStep(
            ["O4 0,3 r0"],
            gettext("This square goes out at the right, and comes back in at the left."),
            subject=1,
        ),
        ExampleStep(
            ["L 2,1 r180"],
            gettext("This piece goes all the way round, as if the board were a tube."),
            subject=2,
        ),
        ExampleStep(
            ["L3 0,2 r90"], gettext("Now every cell is covered."), is_right=True, subject=0
        ),
    ],
)
_TRIANGLES = Example(
    {"board": "......\n......\n......", "pieces": "hexiamonds.FHP"},
    [
        ExampleStep(
            ["H 2,5 r180"], gettext("These pieces are made of six triangles each."), subject=1
        ),
        ExampleStep(
            ["F 2,0 r120 flipped"],
            gettext("A piece turns in six small steps, and can be flipped over."),
            subject=0,
        ),
        ExampleStep(
            ["P 1,4 r180"], gettext("Now every triangle is covered."), is_right=True, subject=2
        ),
    ],
)
_FLEXIBLE = Example(
    {"board": "...\n#..\n##.", "pieces": "trirhombs", "cutting": "bacbca"},
    [
        ExampleStep(
            [], gettext("This piece is three cells in a ring. Find three like that."), subject=2
        ),
        ExampleStep(
            ["D3 0,0 r180"],
            gettext("Drag over them, and the piece squeezes itself in."),
            subject=2,
        ),
        ExampleStep(
            ["D1 1,1 r0"],
            gettext("This one is three in a row. It bends, but it is still a row."),
            is_right=True,
            subject=0,
        ),
    ],
)
_SOLID = Example(
    {"board": "2x2x3", "pieces": "L4:3"},
    [
        ExampleStep(
            [],
            gettext("Drag a piece over the solid. A pale copy shows where it will rest."),
            subject=0,
            fitted=(cube(0, 0, 0), cube(0, 0, 1), cube(0, 0, 2), cube(0, 1, 0)),
        ),
        ExampleStep(
            [],
            gettext("The wheel, or a tap on the piece, tries the next way that it fits."),
            subject=0,
            fitted=(cube(0, 0, 0), cube(0, 0, 1), cube(0, 0, 2), cube(1, 0, 0)),
        ),
        ExampleStep(
            ["L4 0,0,0 east up"],
            gettext("Drag beside the solid to turn it round, and look behind."),
            camera=Camera(spin=125),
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
        if puzzle.board.lattice.is_solid:
            return _SOLID
        if puzzle.board.lattice == TRIANGLES:
            return _TRIANGLES
        return _FLAT if puzzle.board.surface.wrap == Wrap.PLANE else _GLUED

    @property
    def rules_name(self) -> str | None:
        """Name what is unusual about this tiling. Plain squares on a flat board need no rules."""
        puzzle = self.game.puzzle
        if puzzle.pieces.flexible:
            return "flexible"
        if puzzle.board.lattice.is_solid:
            return "solid"
        if puzzle.board.lattice == TRIANGLES:
            return "triangles"
        if puzzle.board.surface.wrap != Wrap.PLANE:
            return "glued"
        return None

    def tip(self) -> Remark:
        if self.game.total == 0:
            return Remark(gettext("This board cannot be filled. Press Hint to see why."), "bad")
        return super().tip()

    def pointer(self, advice: Advice) -> str:
        if advice.spot:
            return gettext("Look at the ring: what could go there? Hint tells more.")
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
