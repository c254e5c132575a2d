"""The duels that are kept: a list that opens without replaying them, and the tally."""

import re
import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from game.formats.level_file import Level
from game.play.profile import Profile, typed_file
from game.play.session import FRIEND, PERSON, Session
from game.solver.answers import Strength
from game.solver.duel.telling import YOU, Side

KEPT_ID = re.compile(r"duel(-[0-9a-f]{8}|-opening)?")
_RECENT, _ENOUGH = 4, 3


class Seat(NamedTuple):
    name: str
    yours: bool
    """Whether it belongs to the only person, who is then spoken to."""

    @property
    def whom(self) -> str:
        return self.side.whom

    @property
    def side(self) -> Side:
        return YOU if self.yours else Side.named(self.name)


def seats_of(players: tuple[str, ...], names: tuple[str, ...] = ()) -> list[Seat]:
    """A seat with no name has its number wherever two would be called the same."""
    seats = []
    for number, player in enumerate(players, 1):
        name, alone = "Player" if player == PERSON else player.title(), players.count(player) == 1
        given = "".join(names[number - 1 : number]).strip() if player in (PERSON, FRIEND) else ""
        yours = alone and player == PERSON
        seats.append(
            Seat("You" if yours else given or (name if alone else f"{name} {number}"), yours)
        )
    return seats


def pairing(seats: Iterable[Seat]) -> str:
    return " v ".join(seat.name for seat in seats)


class Kept(Struct, frozen=True):
    id: str
    players: tuple[str, ...]
    names: tuple[str, ...]
    moves: int
    winner: int | None
    helped: bool
    day: date
    pasted: bool = False
    """Whether it began as someone's code, and so is in no tally."""

    @property
    def seats(self) -> list[Seat]:
        return seats_of(self.players, self.names)


class _Index(Struct, frozen=True):
    duels: tuple[Kept, ...]
    """The latest first."""


_INDEX = typed_file("duels.json", _Index, "the list of your duels")


def new_duel(level: Level, players: tuple[str, ...], names: tuple[str, ...] = ()) -> Session:
    return Session(
        replace(level, id=f"duel-{secrets.token_hex(4)}", chapter=""), players, names=names
    )


def note_duel(profile: Profile, session: Session) -> None:
    if KEPT_ID.fullmatch(session.level.id) and session.players:
        winner = session.level.puzzle.status(session.history.state).winner
        moves, players = (
            len(session.level.puzzle.moves_to(session.history.state)),
            tuple(map(str, session.players)),
        )
        pasted = session.sent > 0 and FRIEND not in players
        outcome = winner, session.helped, date.today(), pasted
        new = Kept(session.level.id, players, session.names, moves, *outcome)
        profile.store.update(
            _INDEX,
            lambda old: _Index((new, *(x for x in (old.duels if old else ()) if x.id != new.id))),
        )


def kept_duels(profile: Profile) -> tuple[Kept, ...]:
    """The latest first. A saved duel that the list lacks is added to it."""
    index = profile.store.load(_INDEX) or _Index(())
    missing = sorted(filter(KEPT_ID.fullmatch, profile.started() - {x.id for x in index.duels}))
    for game in filter(None, map(profile.saved_game, missing)):
        note_duel(profile, game)
    return ((profile.store.load(_INDEX) if missing else None) or index).duels


def tallies(duels: Iterable[Kept]) -> dict[tuple[str, str], tuple[int, int]]:
    """The wins of each of two who have met, with You first, and the latest pair first."""
    own = (x for x in duels if len(x.players) == 2 and not x.pasted)
    games = Counter((x.players, x.names, x.winner) for x in own)
    found: dict[tuple[str, str], tuple[int, int]] = {}
    for (players, names, winner), times in games.items():
        if winner in (0, 1):
            seats = seats_of(players, names)
            first, second = sorted(seats, key=lambda seat: (not seat.yours, seat.name))
            won, lost = found.get(pair := (first.name, second.name), (0, 0))
            found[pair] = (won + times, lost) if seats[winner] is first else (won, lost + times)
    return found


def next_strength(duels: Iterable[Kept], opponent: str) -> Strength | None:
    """The next one up, for whoever has won three of their last four against this one unaided."""
    own = (x for x in duels if x.winner in (0, 1) and not x.pasted)
    games = [x for x in own if sorted(x.players) == sorted((PERSON, opponent))]
    wins = sum(x.players[x.winner or 0] == PERSON and not x.helped for x in games[:_RECENT])
    order = list(Strength)
    return (
        order[order.index(Strength(opponent)) + 1]
        if wins >= _ENOUGH and opponent in order[:-1]
        else None
    )
