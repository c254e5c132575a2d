"""The journey's regions and stops, as `levels/journey/stops.toml` lists them.

A stop names its level by id, so the journey can be read without reading any level file.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from msgspec import Struct, toml

from game.resources import data_folder
from game.words import gettext

Role = Literal["lesson", "logic", "picture", "novelty", "duel"]
"""What a stop is, as the map shows it."""

Control = Literal["turn", "flip", "undo", "hint", "why"]
"""A button of the play screen that is hidden until the journey needs it."""


@dataclass(frozen=True)
class Stop:
    """One level's place on the journey."""

    number: int
    """Counted from 1, through all the regions."""

    level_id: str
    role: Role
    region_id: str
    brings: tuple[Control, ...]
    """The controls that arrive at this stop."""

    controls: frozenset[Control]
    """The controls that have arrived so far, those of this stop too."""


@dataclass(frozen=True)
class Region:
    """A stretch of the journey, with one idea and one scene."""

    id: str
    title: str
    idea: str
    """What its lesson teaches, in one line."""

    stops: tuple[Stop, ...]


class Journey:
    """The regions in order, and all their stops."""

    def __init__(self, regions: list[Region]) -> None:
        self.regions = regions
        self.stops = [stop for region in regions for stop in region.stops]
        self._stops_by_level = {stop.level_id: stop for stop in self.stops}
        self._regions_by_id = {region.id: region for region in regions}

    def stop_of(self, level_id: str) -> Stop | None:
        """Return the stop at which a level is played, or None if it is not on the journey."""
        return self._stops_by_level.get(level_id)

    def region_of(self, stop: Stop) -> Region:
        return self._regions_by_id[stop.region_id]

    def after(self, stop: Stop) -> Stop | None:
        """Return the stop that follows this one, or None after the last."""
        return self.stops[stop.number] if stop.number < len(self.stops) else None


class _StopLine(Struct, forbid_unknown_fields=True):
    role: Role
    level: str
    brings: tuple[Control, ...] = ()


class _RegionTable(Struct, forbid_unknown_fields=True):
    id: str
    title: str
    idea: str
    stops: list[_StopLine]


class _File(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    region: list[_RegionTable]


@cache
def journey() -> Journey:
    """Return the game's journey. Its file is read once."""
    path = data_folder("levels") / "journey" / "stops.toml"
    regions = []
    number = 0
    controls: frozenset[Control] = frozenset()
    for table in toml.decode(path.read_bytes(), type=_File).region:
        stops = []
        for line in table.stops:
            number += 1
            controls = controls.union(line.brings)
            stops.append(Stop(number, line.level, line.role, table.id, line.brings, controls))
        regions.append(Region(table.id, gettext(table.title), gettext(table.idea), tuple(stops)))
    return Journey(regions)
