"""The people who play on this computer. Each has a name, a badge and a profile of their own.

The first player has the user's folders themselves, as before there were players. Each later one
has a subfolder that is named by a random id, so a name is never part of a path.
"""

import re
import secrets
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.errors import BadInput
from game.play.profile import Profile, Settings
from game.storage.folders import PLAYERS_FOLDER, user_folders
from game.storage.store import Store, typed_file
from game.words import gettext, translate

FIRST_PLAYER = "first"
"""The id of the player whom the game starts with."""

BADGES = ("P", "F", "T", "W", "X", "U", "N", "Y", "Z", "V", "L", "I")
"""The pentominoes, in the order in which they are offered to new players."""

LONGEST_NAME = 20

_LATER_ID = "[0-9a-f]{8}"
_Id = Annotated[str, Meta(pattern=rf"\A({FIRST_PLAYER}|{_LATER_ID})\Z")]


class Player(Struct, frozen=True):
    """One person in the list of players."""

    id: _Id
    number: int = 1
    """Which player this was to be added, from 1."""

    name: str = ""
    """What they typed, which may be nothing yet. `title` is what is shown."""

    badge: Annotated[str, Meta(pattern=rf"\A[{''.join(BADGES)}]\Z")] = BADGES[0]
    removed: bool = False
    """A removed player is not offered, but keeps all their files, and can be brought back."""

    @property
    def title(self) -> str:
        # Translators: someone who has not typed a name yet.
        return self.name or gettext("Player {number}").format(number=self.number)


class _Roster(Struct, frozen=True):
    """The contents of `players.json`."""

    players: tuple[Player, ...] = ()
    last: str = FIRST_PLAYER
    """The id of the player who was chosen last."""

    def with_player(self, player: Player) -> "_Roster":
        """Return the list with this player added, or in place of the one with the same id."""
        by_id = {each.id: each for each in (*self.players, player)}
        return replace(self, players=tuple(by_id.values()))


# Translators: an item of the list in "Not saved: …".
_ROSTER = typed_file("players.json", _Roster, gettext("the list of players"))


class Players:
    """The list of players, and which of them is playing in this window."""

    def __init__(
        self, notify: Callable[[str], None], defaults: Callable[[], Settings] = Settings
    ) -> None:
        """Begin with the player who was chosen last. The arguments are those of `Profile`."""
        _, data_folder = user_folders()
        self._store = Store(data_folder, notify)
        self._notify = notify
        self._defaults = defaults
        self._profiles: dict[str, Profile] = {}
        """The profiles in memory, by id. One that has unsaved changes stays until it is saved."""

        self._roster = _Roster()
        self.refresh()
        present = [player.id for player in self.present]
        self._current_id = self._roster.last if self._roster.last in present else present[0]

    # Who there is.

    def refresh(self) -> None:
        """Read the list again, to take in what other windows have changed."""
        self._roster = self._completed(self._store.load(_ROSTER))

    @property
    def present(self) -> list[Player]:
        """The players who have not been removed, by name. There is always at least one."""
        return _by_name([player for player in self._roster.players if not player.removed])

    @property
    def removed(self) -> list[Player]:
        return _by_name([player for player in self._roster.players if player.removed])

    @property
    def are_several(self) -> bool:
        """Whether there is anyone to choose between."""
        return any(player.id != self._current_id for player in self.present)

    @property
    def current(self) -> Player:
        """The player of this window."""
        return self.get(self._current_id) or Player(self._current_id)

    def get(self, player_id: str) -> Player | None:
        return next((player for player in self._roster.players if player.id == player_id), None)

    def named(self, name: str) -> Player | None:
        """Return the player who is called this. Capitals and spare spaces do not matter."""
        wanted = _tidied(name).casefold()
        for player in self.present:
            if translate(player.title).casefold() == wanted:
                return player
        return None

    def rarest_badge(self) -> str:
        """Return the badge that the fewest players have."""
        taken = Counter(player.badge for player in self.present)
        return min(BADGES, key=taken.__getitem__)

    # Their profiles.

    @property
    def profile(self) -> Profile:
        """The profile of this window's player."""
        return self.profile_of(self.current)

    def profile_of(self, player: Player) -> Profile:
        """Return a player's profile. Use another player's at once, and do not hold on to it."""
        if player.id not in self._profiles:
            folder = None
            if player.id != FIRST_PLAYER:
                folder = self._store.folder / PLAYERS_FOLDER / player.id
            self._profiles[player.id] = Profile(self._notify, self._defaults, folder)
        return self._profiles[player.id]

    def retry(self) -> list[str]:
        """Write what could not be written before, for anyone, and list what is still unsaved."""
        self._store.retry()
        unsaved = self._store.unsaved
        for player_id, profile in list(self._profiles.items()):
            waiting = profile.retry()
            unsaved += waiting
            if not waiting and player_id != self._current_id:
                del self._profiles[player_id]
        return list(dict.fromkeys(unsaved))

    # Changes.

    def choose(self, player: Player) -> None:
        """Make someone this window's player, and the one with whom the next window begins."""
        self.retry()  # drops the other profiles, so that this one is read afresh
        self._current_id = player.id
        self._update(lambda roster: replace(roster, last=player.id))

    def add(self, name: str, badge: str) -> Player:
        """Add a player, who starts with the current one's switches. Raises BadInput if misnamed."""
        player_id = secrets.token_hex(4)
        name = self._checked_name(name, player_id)
        player = Player(player_id, len(self._roster.players) + 1, name, badge)
        self._update(lambda roster: roster.with_player(player))
        fresh = Settings()
        own = {"finish": fresh.finish, "rules_seen": fresh.rules_seen, "solve": fresh.solve}
        self.profile_of(player).change_settings(**(asdict(self.profile.settings) | own))
        return player

    def rename(self, player: Player, name: str, badge: str) -> None:
        """Change a player's name and badge. Raises BadInput if the name will not do."""
        if name != player.name:
            self._change(player, name=self._checked_name(name, player.id))
        if badge != player.badge:
            self._change(player, badge=badge)

    def remove(self, player: Player) -> None:
        """Take a player off the list, and keep their files. The last one cannot be removed."""
        self._change(player, removed=True)

    def bring_back(self, player: Player) -> None:
        """Put a removed player back. If someone has taken their name, it gets a number."""
        self.refresh()
        other = self.named(translate(player.title))
        if other and other.id != player.id:
            self._change(player, removed=False, name=self._numbered(translate(player.title)))
        else:
            self._change(player, removed=False)

    def _numbered(self, name: str) -> str:
        """Return the first of "Ada 2", "Ada 3", … that nobody has. A long name is cut short."""
        number = 2
        while True:
            ending = f" {number}"
            numbered = _tidied(name[: LONGEST_NAME - len(ending)] + ending)
            if self.named(numbered) is None:
                return numbered
            number += 1

    def _checked_name(self, typed: str, player_id: str) -> str:
        """Return a name without spare spaces. Raises BadInput if it is empty, long or taken."""
        name = _tidied(typed)
        if not any(character.isprintable() for character in name.replace(" ", "")):
            raise BadInput(gettext("Type a name first."))
        if len(name) > LONGEST_NAME:
            raise BadInput(gettext("That name is too long."))
        self.refresh()
        other = self.named(name)
        if other and other.id != player_id:
            problem = gettext("{name} is already here. Add a letter to tell the two apart.")
            raise BadInput(problem.format(name=other.title))
        return name

    def _change(self, player: Player, **changes: Any) -> None:
        """Change some of a player's fields. What another window has changed stays stored."""

        def change(roster: _Roster) -> _Roster:
            stored = next((each for each in roster.players if each.id == player.id), player)
            changed = roster.with_player(replace(stored, **changes))
            return roster if all(each.removed for each in changed.players) else changed

        self._update(change)

    def _update(self, change: Callable[[_Roster], _Roster]) -> None:
        self._roster = self._store.update(_ROSTER, lambda stored: change(self._completed(stored)))

    def _completed(self, stored: _Roster | None) -> _Roster:
        """Return the list with everyone who has a folder, so that losing it loses only names."""
        roster = stored or self._roster
        ids = [FIRST_PLAYER]
        with suppress(OSError):
            folders = (self._store.folder / PLAYERS_FOLDER).iterdir()
            ids += sorted(each.name for each in folders if re.fullmatch(_LATER_ID, each.name))
        listed = {player.id for player in roster.players}
        for player_id in ids:
            if player_id not in listed:
                count = len(roster.players)
                badge = BADGES[count % len(BADGES)]
                roster = roster.with_player(Player(player_id, count + 1, badge=badge))
        if all(player.removed for player in roster.players):  # only an edited file says so
            roster = roster.with_player(replace(roster.players[0], removed=False))
        return roster


def _tidied(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _by_name(players: list[Player]) -> list[Player]:
    """Sort players by name. Capitals and accents matter little, and 2 comes before 10."""

    def key(player: Player) -> list[str]:
        plain = unicodedata.normalize("NFKD", translate(player.title)).casefold()
        letters = "".join(each for each in plain if not unicodedata.combining(each))
        return [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", letters)]

    return sorted(players, key=key)
