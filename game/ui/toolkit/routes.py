"""Routes: requests to open a screen, each holding what its screen needs.

A screen opens another with `shell.go(route)`, so that neither imports the other.
`game.ui.routes` builds the screen for a route.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:  # start-up need not wait for these
    from game.formats.level_file import Level
    from game.geometry.lattices import Cell
    from game.play.duel_plan import DuelPlan
    from game.play.players import Player
    from game.play.review import Review
    from game.play.session import Session
    from game.puzzles.protocol import Puzzle
    from game.solver.duel.findings import Moment
    from game.storage.journey_file import Region, Stop


class WorkedExample(Protocol):
    """A small game that shows the rules of a kind of puzzle."""

    def frames(self) -> "tuple[Puzzle[Any, Any], Sequence[tuple[Any, str]]]":
        """Return the puzzle, and the position and caption of each picture."""


@dataclass(frozen=True)
class HomeRoute:
    """Opens the first screen."""


@dataclass(frozen=True)
class BrowserRoute:
    """Opens the library, on one chapter if its id is given."""

    chapter_id: str | None = None


@dataclass(frozen=True)
class PrintRoute:
    """Opens the choices for printing some levels. Their file is named after `title`."""

    title: str
    levels: "Sequence[Level]"
    offers_answers: bool = True
    with_answers: bool = False


@dataclass(frozen=True)
class DailyRoute:
    """Opens the calendar of daily puzzles."""


@dataclass(frozen=True)
class EndlessRoute:
    """Opens the choice of endless puzzles."""


@dataclass(frozen=True)
class SettingsRoute:
    """Opens the settings."""


@dataclass(frozen=True)
class LanguagesRoute:
    """Opens the choice of language."""


@dataclass(frozen=True)
class AboutRoute:
    """Opens the version, the place of the saves, and the licences."""


@dataclass(frozen=True)
class WhoRoute:
    """Asks who is playing."""

    then: Callable[[], object] | None = None
    """What to do for the player who is chosen."""


@dataclass(frozen=True)
class PickPlayerRoute:
    """Asks who takes a seat in a duel."""

    on_pick: "Callable[[Player], None]"


@dataclass(frozen=True)
class PlayerRoute:
    """Opens a player's name and badge, or without a player, adds one."""

    player: "Player | None" = None
    is_welcome: bool = False
    """Whether it opens by itself, to ask the first player's name now that there is a second."""


@dataclass(frozen=True)
class StandingsRoute:
    """Opens the table of how far each player has come, at one player if their id is given."""

    player_id: str | None = None


@dataclass(frozen=True)
class HelpRoute:
    """Opens the list of controls, after the rules of a level if one is given."""

    level: "Level | None" = None
    example: WorkedExample | None = None
    is_introduction: bool = False
    """Whether the rules open by themselves, because the player has not met this kind before."""


@dataclass(frozen=True)
class JourneyRoute:
    """Opens the map of the journey."""


@dataclass(frozen=True)
class RegionEndRoute:
    """Opens the screen that follows a region's last stop."""

    region: "Region"


@dataclass(frozen=True)
class AlbumRoute:
    """Opens the album, on a region's scene if its id is given."""

    region_id: str | None = None


@dataclass(frozen=True)
class GalleryRoute:
    """Opens the gallery of a level's solutions."""

    level: "Level"
    vary: Callable[[Any], None] | None = None
    """Sets up a solution in the game being played. If it is given, the gallery shows the
    solutions that the player has found. If not, it shows the solver's."""


@dataclass(frozen=True)
class LevelRoute:
    """Plays a level, from where the player left it."""

    level: "Level"
    stop: "Stop | None" = None
    """Its stop, if it was opened from the journey. Next then leads along the journey."""


@dataclass(frozen=True)
class PlayRoute:
    """Plays a solo game or a duel that is already set up."""

    session: "Session"


@dataclass(frozen=True)
class DuelSetupRoute:
    """Opens the choice of an opponent and a board for a new duel."""

    painted: "Level | None" = None
    """A level from the workshop, whose board and pieces are offered first."""


@dataclass(frozen=True)
class DuelOptionsRoute:
    """Opens the rarer choices for a duel that is being set up."""

    plan: "DuelPlan"


@dataclass(frozen=True)
class KeptDuelsRoute:
    """Opens the list of the player's duels."""


@dataclass(frozen=True)
class OpeningsRoute:
    """Opens the table of the duel's first moves."""


@dataclass(frozen=True)
class ReviewRoute:
    """Opens the review of a finished duel."""

    session: "Session"


@dataclass(frozen=True)
class MomentRoute:
    """Asks about one moment of a reviewed duel, and then plays it out."""

    review: "Review"
    moment: "Moment"


@dataclass(frozen=True)
class EveryMoveRoute:
    """Opens the table of who would win after each move of a reviewed duel."""

    review: "Review"


@dataclass(frozen=True)
class RetryRoute:
    """Lets the player look for a better move than one that lost a reviewed duel."""

    review: "Review"
    move_index: int
    """Which move is tried again, counted from 0."""


@dataclass(frozen=True)
class WorkshopRoute:
    """Opens the workshop, on a level if one is given, or else on the last draft."""

    level: "Level | None" = None


@dataclass(frozen=True)
class PieceEditorRoute:
    """Opens the grid on which a new piece is drawn."""

    on_done: "Callable[[frozenset[Cell]], None]"
    """Called with the cells of the finished piece."""


Route = (
    HomeRoute
    | BrowserRoute
    | PrintRoute
    | DailyRoute
    | EndlessRoute
    | SettingsRoute
    | LanguagesRoute
    | AboutRoute
    | WhoRoute
    | PickPlayerRoute
    | PlayerRoute
    | StandingsRoute
    | HelpRoute
    | JourneyRoute
    | RegionEndRoute
    | AlbumRoute
    | GalleryRoute
    | LevelRoute
    | PlayRoute
    | DuelSetupRoute
    | DuelOptionsRoute
    | KeptDuelsRoute
    | OpeningsRoute
    | ReviewRoute
    | MomentRoute
    | EveryMoveRoute
    | RetryRoute
    | WorkshopRoute
    | PieceEditorRoute
)
