"""The player's saved duels: what their seats are called, the list of them, and the tallies.

The list is a file of its own, so that it opens without replaying every duel.
"""

import re
import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from game.formats.level_file import Level
from game.play.players import Players
from game.play.profile import Profile
from game.play.rivals import RIVALS
from game.play.session import FRIEND, PERSON, Session
from game.solver.answers import Strength
from game.solver.duel.sentences import YOU, Duellist
from game.storage.store import typed_file
from game.words import gettext, pgettext

KEPT_ID = re.compile(r"duel(-[0-9a-f]{8}|-opening)?")
"""The level id of a duel that is kept in the list."""

_RECENT_GAMES = 4
_WINS_TO_MOVE_UP = 3

_PLAYER_NAMES: dict[str, str] = {
    PERSON: pgettext("seat in a duel", "Player"),
    FRIEND: pgettext("seat in a duel", "Friend"),
    **{strength: rival.name for strength, rival in RIVALS.items()},
}


class Seat(NamedTuple):
    """One of the players of a duel, as the game names them."""

    name: str
    yours: bool
    """Whether this is the only person at this computer, who is then called "you"."""

    rival: str = ""
    """The computer's strength, if a rival has this seat. A person may have the same name."""

    @property
    def side(self) -> Duellist:
        """This player, for the coach's sentences."""
        return YOU if self.yours else Duellist.named(self.name)


def seats_of(players: tuple[str, ...], names: tuple[str, ...] = ()) -> list[Seat]:
    """Name the seats of a duel. Each player is PERSON, FRIEND or a computer's strength.

    `names` are those that were typed. A seat without one gets its number, if another seat would
    otherwise be called the same.
    """
    seats = []
    for index, player in enumerate(players):
        typed_name = names[index].strip() if index < len(names) else ""
        usual_name = _PLAYER_NAMES.get(player, player.title())
        is_only_one = players.count(player) == 1
        yours = player == PERSON and is_only_one
        name: str
        if yours:
            name = pgettext("seat in a duel", "You")
        elif typed_name and player in (PERSON, FRIEND):
            name = typed_name
        elif is_only_one:
            name = usual_name
        else:
            # Translators: a seat in a duel, such as "Player 2" or "Pip 1".
            name = gettext("{player} {number}").format(player=usual_name, number=index + 1)
        seats.append(Seat(name, yours, rival=player if player in RIVALS else ""))
    return seats


def pairing(seats: Iterable[Seat]) -> str:
    """Say who plays whom, as in "You v Pip"."""
    text, *others = (seat.name for seat in seats)
    for name in others:
        # Translators: "v" is "versus", between the players of a duel.
        text = gettext("{first} v {second}").format(first=text, second=name)
    return text


class KeptDuel(Struct, frozen=True):
    """What the list says about one duel."""

    id: str
    players: tuple[str, ...]
    names: tuple[str, ...]
    moves: int
    winner: int | None
    """The seat that won, from 0; None while the duel goes on."""

    helped: bool
    day: date
    """When it was last played."""

    pasted: bool = False
    """Whether it began as someone's code, and so is in no tally."""

    player_ids: tuple[str, ...] = ()
    """As in `Session`."""

    @property
    def seats(self) -> list[Seat]:
        return seats_of(self.players, self.names)

    def was_won_by(self, owner_id: str) -> bool:
        """Whether the player whose list this is, and who has this id, won it."""
        if self.pasted or self.winner is None or not 0 <= self.winner < len(self.players):
            return False
        if self.players.count(PERSON) == 1:
            return self.players[self.winner] == PERSON
        return dict(enumerate(self.player_ids)).get(self.winner) == owner_id


class _Index(Struct, frozen=True):
    """The contents of `duels.json`."""

    duels: tuple[KeptDuel, ...]
    """The latest first."""


_INDEX = typed_file("duels.json", _Index, gettext("the list of your duels"))


def new_duel(
    level: Level,
    players: tuple[str, ...],
    names: tuple[str, ...] = (),
    player_ids: tuple[str, ...] = (),
) -> Session:
    """Begin a duel on a level, under a new random id, so that it is saved apart from all others."""
    own_level = replace(level, id=f"duel-{secrets.token_hex(4)}", chapter="")
    return Session(own_level, players, names=names, player_ids=player_ids)


def note_duel(profile: Profile, session: Session) -> None:
    """Put a duel, as it now stands, at the top of the list. Any other game is ignored."""
    if not (KEPT_ID.fullmatch(session.level.id) and session.players):
        return
    puzzle = session.level.puzzle
    state = session.history.state
    duel = KeptDuel(
        id=session.level.id,
        players=tuple(map(str, session.players)),
        names=session.names,
        moves=len(puzzle.moves_to(state)),
        winner=puzzle.status(state).winner,
        helped=session.helped,
        day=date.today(),
        pasted=session.sent > 0 and FRIEND not in session.players,
        player_ids=session.player_ids,
    )

    def put_first(index: _Index | None) -> _Index:
        others = [other for other in index.duels if other.id != duel.id] if index else []
        return _Index((duel, *others))

    profile.store.update(_INDEX, put_first)


def count_for_all(players: Players, session: Session) -> None:
    """Give a finished duel to the other players of this computer who had a seat in it."""
    for player_id in session.player_ids:
        player = players.get(player_id)
        if player and player != players.current:
            profile = players.profile_of(player)
            profile.keep_copy(session)
            note_duel(profile, session)


def kept_duels(profile: Profile) -> tuple[KeptDuel, ...]:
    """Return the list of duels, the latest first. A saved duel that it lacks is added to it."""
    index = profile.store.load(_INDEX) or _Index(())
    unlisted = profile.started() - {duel.id for duel in index.duels}
    missing = sorted(filter(KEPT_ID.fullmatch, unlisted))
    if not missing:
        return index.duels
    for level_id in missing:
        if game := profile.saved_game(level_id):
            note_duel(profile, game)
    return (profile.store.load(_INDEX) or index).duels


def tallies(duels: Iterable[KeptDuel]) -> dict[tuple[Seat, Seat], tuple[int, int]]:
    """Count the wins of each of two players who have met.

    "You" comes first in a pair. The pairs are in the order in which they first appear in `duels`.
    """
    # Naming the seats is slow, so count the games that ended alike first.
    endings = Counter(
        (duel.players, duel.names, duel.winner)
        for duel in duels
        if len(duel.players) == 2 and not duel.pasted
    )
    found: dict[tuple[Seat, Seat], tuple[int, int]] = {}
    for (players, names, winner), games in endings.items():
        if winner not in (0, 1):
            continue
        seats = seats_of(players, names)
        first, second = sorted(seats, key=lambda seat: (not seat.yours, seat.name, seat.rival))
        pair = first, second
        first_wins, second_wins = found.get(pair, (0, 0))
        if seats[winner] is first:
            first_wins += games
        else:
            second_wins += games
        found[pair] = first_wins, second_wins
    return found


def next_strength(duels: Iterable[KeptDuel], opponent: str) -> Strength | None:
    """Suggest the next stronger computer, after three unaided wins in the last four games.

    `duels` has the latest first. Returns None if there is nothing to suggest.
    """
    unaided_wins = []
    for duel in duels:
        is_against_opponent = sorted(duel.players) == sorted((PERSON, opponent))
        if is_against_opponent and duel.winner in (0, 1) and not duel.pasted:
            unaided_wins.append(duel.players[duel.winner] == PERSON and not duel.helped)
    if unaided_wins[:_RECENT_GAMES].count(True) < _WINS_TO_MOVE_UP:
        return None
    stronger: dict[str, Strength] = dict(pairwise(Strength))
    return stronger.get(opponent)
