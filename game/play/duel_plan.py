"""A duel that is being set up: who plays, and on which board."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.errors import BadInput
from game.formats.level_file import Level
from game.geometry.surfaces import Wrap
from game.play.duel import duel_level
from game.play.duels import KeptDuel, kept_duels, new_duel, next_strength, pairing, seats_of
from game.play.players import Player, Players
from game.play.profile import Profile
from game.play.rivals import RIVALS
from game.play.session import FRIEND, PERSON, Session
from game.puzzles.duel import Duel
from game.puzzles.protocol import Definition
from game.solver.answers import Strength
from game.solver.duel.sizes import is_small
from game.words import gettext, pgettext, translate

MOST_SEATS = 3
HUMANS = (PERSON, FRIEND)


class DuelBoard(NamedTuple):
    """A board that a duel can be played on."""

    name: str
    keys: Definition
    """Its level keys: the board, and any pieces other than the twelve pentominoes."""

    can_be_glued: bool = False


def _square(side: int) -> DuelBoard:
    return DuelBoard(f"{side}×{side}", {"board": "\n".join(["." * side] * side)}, can_be_glued=True)


def _shape(name: str, rows: str) -> DuelBoard:
    return DuelBoard(name, {"board": "\n".join(rows.split())})


_USUAL_BOARD = _square(6)
BOARDS = (
    _square(5),
    _USUAL_BOARD,
    _square(7),
    _square(8),
    _shape(
        pgettext("shape of a board", "Diamond"),
        "###.### ##...## #.....# ....... #.....# ##...## ###.###",
    ),
    _shape(
        pgettext("shape of a board", "Cross"),
        "##...## ##...## ....... ....... ....... ##...## ##...##",
    ),
    _shape(
        pgettext("shape of a board", "Heart"),
        "#..#..# ....... ....... ....... #.....# ##...## ###.###",
    ),
)


def painted_board(level: Level) -> DuelBoard:
    """Return a workshop's board and pieces for a duel. Raises BadInput if they cannot have one."""
    puzzle = duel_level(keys=level.definition).puzzle
    if puzzle.status(puzzle.start()).finished:
        raise BadInput(gettext("no piece fits on this board, so nobody could move"))
    return DuelBoard(level.title, level.definition)


@dataclass
class DuelPlan:
    """The choices for a new duel. The first seat starts."""

    players: list[str] = field(default_factory=lambda: [PERSON, Strength.EASY])
    """Who sits in each seat: one of `PLAYERS`."""

    names: list[str] = field(default_factory=lambda: [""] * MOST_SEATS)
    """The name typed for each seat, even if it is not in use."""

    boards: tuple[DuelBoard, ...] = BOARDS
    board: DuelBoard = _USUAL_BOARD
    wrap: Wrap = Wrap.PLANE
    """How the board's edges are glued, if they can be."""

    @classmethod
    def like_the_latest(cls, profile: Profile, painted: DuelBoard | None = None) -> "DuelPlan":
        """Offer the players and board of the latest duel. A `painted` board is offered first."""
        plan = cls()
        latest = next((duel for duel in kept_duels(profile) if not duel.pasted), None)
        if latest and (game := profile.saved_game(latest.id)):
            plan.players = list(game.players)
            plan.names = [*game.names, *plan.names][:MOST_SEATS]
            if len(plan.players) == 2 and plan.players[1] == PERSON != plan.players[0]:
                plan.rotate_seats()
            picture = game.level.definition["board"]
            played = (board for board in BOARDS if board.keys["board"] == picture)
            plan.board = next(played, plan.board)
        if painted:
            plan.boards = (painted, *BOARDS)
            plan.board = painted
        return plan

    # The players.

    @property
    def opponent(self) -> str | None:
        """Whom the person at this computer plays. None unless there are two seats, one theirs."""
        if len(self.players) != 2 or PERSON not in self.players:
            return None
        first, second = self.players
        return second if first == PERSON else first

    def choose_opponent(self, opponent: str) -> None:
        """Seat the person first, and one of `PLAYERS` second."""
        if self.players[0] != PERSON and self.players[1] == PERSON:
            self.rotate_seats()  # so that their name stays theirs
        self.players = [PERSON, opponent]

    def choose_seat_count(self, count: int) -> None:
        """Drop the third seat, or add one for Easy. A duel of three cannot be by message."""
        if count > 2:
            self._replace_friend_with_person()
        self.players = [*self.players, Strength.EASY][:count]

    def choose_player(self, seat: int, player: str) -> None:
        """Put one of `PLAYERS` in a seat. A duel by message is always between two people."""
        if player == FRIEND:
            self.players = [PERSON, PERSON]
            seat = min(seat, 1)
        elif player != PERSON:
            self._replace_friend_with_person()
        self.players[seat] = player

    def _replace_friend_with_person(self) -> None:
        self.players = [PERSON if player == FRIEND else player for player in self.players]

    def rotate_seats(self) -> None:
        """Move each player and name up one seat, and the first to the last seat."""
        count = len(self.players)
        self.players = [*self.players[1:], self.players[0]]
        self.names[:count] = [*self.names[1:count], self.names[0]]

    # The players of this computer. A seat is theirs if it has their name.

    def is_for_a_player(self, seat: int, known: Players) -> bool:
        """Whether a seat can be given to one of the `known` players.

        That takes several players, and several people in the duel. One who plays alone is "You".
        """
        return known.are_several and self.players.count(PERSON) > 1 and self.players[seat] == PERSON

    def player_in(self, seat: int, known: Players) -> Player | None:
        """Return the player in a seat, or None for a guest. No player has two seats."""
        seated = [
            known.named(self.names[each]) if self.is_for_a_player(each, known) else None
            for each in range(seat + 1)
        ]
        return None if seated[seat] in seated[:seat] else seated[seat]

    def seat_player(self, seat: int, player: Player) -> None:
        """Give a seat a player's name. If another seat had it, the two change places."""
        name = translate(player.title)
        if name in self.names:
            self.names[self.names.index(name)] = self.names[seat]
        self.names[seat] = name

    def suggest_players(self, known: Players) -> None:
        """Put this window's player in a seat without a name, and if there are two, the other."""
        seats = [seat for seat in range(len(self.players)) if self.is_for_a_player(seat, known)]
        likely = [known.current]
        if len(known.present) == 2:
            likely += [player for player in known.present if player != known.current]
        seated = [self.player_in(seat, known) for seat in seats]
        waiting = [player for player in likely if player not in seated]
        nameless = [seat for seat in seats if not self.names[seat]]
        for seat, player in zip(nameless, waiting, strict=False):
            self.seat_player(seat, player)

    # The board.

    def step_board(self, step: int) -> None:
        """Choose the next board, or with a step of -1 the one before."""
        self.board = self.boards[(self.boards.index(self.board) + step) % len(self.boards)]

    @property
    def level(self) -> Level:
        wrap = self.wrap if self.board.can_be_glued else Wrap.PLANE
        return duel_level(len(self.players), wrap, self.board.keys)

    # What comes of the choices.

    def _typed_names(self) -> tuple[str, ...]:
        seats = zip(self.players, self.names, strict=False)
        return tuple(name.strip() if player in HUMANS else "" for player, name in seats)

    def pairing(self) -> str:
        """Say who plays whom, in the order of play."""
        return pairing(seats_of(tuple(self.players), self._typed_names()))

    def describe(self, player: str, kept: tuple[KeptDuel, ...]) -> str:
        """Say how a player plays, or suggest a stronger one if `kept` shows this one beaten."""
        if player == PERSON:
            return gettext("A person at this computer.")
        if player == FRIEND:
            return gettext("A friend elsewhere. You send each other a code after each move.")
        if player == Strength.PERFECT and not self._is_solved():
            return gettext("Looks as far ahead as it can, but can go wrong in this game.")
        if stronger := next_strength(kept, player):
            # Translators: both are the names of rivals.
            advice = gettext("You keep beating {opponent}. Try {stronger}.")
            return advice.format(opponent=RIVALS[player].name, stronger=RIVALS[stronger].name)
        return RIVALS[player].manner

    def _is_solved(self) -> bool:
        """Return whether the computer can play this duel perfectly from its first move."""
        duel = self.level.puzzle
        return duel == duel_level().puzzle or (isinstance(duel, Duel) and is_small(duel))

    def start(self, known: Players | None = None) -> Session:
        """Begin the duel. It will count for those of the `known` players who have a seat."""
        names = list(self._typed_names())
        player_ids = [""] * len(names)
        for seat in range(len(names)):
            if known and (player := self.player_in(seat, known)):
                names[seat] = translate(player.title)
                player_ids[seat] = player.id
        return new_duel(self.level, tuple(self.players), tuple(names), tuple(player_ids))
