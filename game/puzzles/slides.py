"""One step of an explanation: a sentence, what to draw over the position, and any question."""

from typing import Literal, NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement

Answer = Cell | str | Placement | int
"""What a player answers with: a square, a piece's name, a move, or the index of an option."""


class Question(NamedTuple):
    """What a slide asks. The slide after it, which must exist, gives the answer."""

    asks_for: Literal["square", "piece", "move", "choice"]
    """How it is answered: by a tap on the board or in the tray, by placing a piece, or by a button.

    A screen with no tray, such as Review, can ask only for a square or a choice.
    """

    right: tuple[Answer, ...]
    """The right answers. Show me points out the first."""

    replies: "tuple[tuple[Answer, Slide], ...]" = ()
    """Answers, each with the slide that plays it out while the question stays open."""

    miss: str = ""
    """What to say to a wrong answer that has no reply. If empty, something general is said."""

    options: tuple[str, ...] = ()
    """The labels of a choice's buttons: up to five, each a word or two."""

    needs_all: bool = False
    """Whether every right answer must be given, and not just one."""

    insists: bool = False
    """Whether Show me only points out the answer, which the player must still give."""

    def is_right(self, answer: Answer) -> bool:
        return any(same_answer(answer, right) for right in self.right)

    def reply_to(self, answer: Answer) -> "Slide | None":
        """Return the slide that plays out an answer, if there is one."""
        return next((slide for each, slide in self.replies if same_answer(answer, each)), None)


def same_answer(first: Answer, second: Answer) -> bool:
    """Compare two answers. Moves are the same if one piece covers the same cells in any pose."""
    if isinstance(first, Placement) and isinstance(second, Placement):
        return first.piece == second.piece and first.cells == second.cells
    return first == second


class Slide(NamedTuple):
    """A sentence for the player, with the marks on the board that illustrate it."""

    text: str
    trial: tuple[Placement, ...] = ()
    """Pieces that are laid on the board only for the sake of the argument."""

    labels: tuple[tuple[Cell, str], ...] = ()
    """Short texts, such as move numbers, and the cells that they are written on."""

    striped: frozenset[Cell] = frozenset()
    """The cells to draw stripes on."""

    regions: tuple[frozenset[Cell], ...] = ()
    """Groups of cells, each of which gets an outline."""

    spot: Cell | None = None
    """The cell to draw a ring on."""

    piece: str | None = None
    """The name of the piece to point out in the tray."""

    chequered: bool = False
    """Whether the board is shaded like a chessboard."""

    tone: Literal["ink", "good", "bad"] = "ink"
    """The name of the theme's colour for the text."""

    detail: "tuple[Slide, ...]" = ()
    """Further slides that prove what this one says, for a player who asks why."""

    question: Question | None = None
    """What the player must answer before the next slide."""

    ticked: frozenset[str] = frozenset()
    """The names of the tray pieces to mark with a tick."""

    ghost: Placement | None = None
    """A placement to draw faintly, to show where a piece should go."""

    keeps_tray: bool = False
    """Whether the pieces on trial stay in the tray too, since the player may yet pick one."""


Slides = tuple[Slide, ...]
