"""The pages of the album: a scene for each region, and one for the pictures that are in none."""

import io
from collections.abc import Collection
from math import ceil, sqrt
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.formats.art.living import figure_of
from game.formats.level_file import Level
from game.storage.catalog import Catalog
from game.storage.journey_file import journey
from game.storage.scenes_file import scenes
from game.ui.drawing.figures import draw_figure, draw_outline, spot_within
from game.ui.drawing.scenery import PlacedPicture, backdrop_sprite, outline_colour, pictures_in
from game.ui.toolkit import theme as t
from game.words import gettext

_EXPORT_SIZE = (2160, 960)
_GRID_MARGIN = 0.09  # on each side of a figure, as a share of its square


class AlbumPage(NamedTuple):
    region_id: str | None
    """The region whose scene it shows. It is None for the last page."""

    title: str
    levels: tuple[Level, ...]

    def pictures(self, rect: Rect, catalog: Catalog) -> list[PlacedPicture]:
        """Return its pictures with their places, if it is drawn in `rect`."""
        if self.region_id:
            return pictures_in(rect, self.region_id, catalog)
        return _in_rows(self.levels, rect)

    def draw(
        self,
        surface: Surface,
        rect: Rect,
        theme: t.Theme,
        catalog: Catalog,
        finished_ids: Collection[str],
        without: Collection[str] = (),
    ) -> None:
        """Draw it in `rect`, leaving out the pictures whose ids are in `without`."""
        if self.region_id:
            surface.blit(backdrop_sprite(rect.size, self.region_id, theme), rect)
            outline = outline_colour(self.region_id, theme)
        else:
            surface.fill(t.mix(theme.card, theme.accent, 0.16), rect)
            outline = theme.soft_ink
        for level, figure, spot in self.pictures(rect, catalog):
            if level.id not in finished_ids:
                draw_outline(surface, figure, spot, outline)
            elif level.id not in without:
                draw_figure(surface, figure, spot)

    def png(self, theme: t.Theme, catalog: Catalog, finished_ids: Collection[str]) -> bytes:
        """Return it as a PNG file."""
        image = Surface(_EXPORT_SIZE)
        self.draw(image, image.get_rect(), theme, catalog, finished_ids)
        file = io.BytesIO()
        pygame.image.save(image, file, "png")
        return file.getvalue()


def album_pages(catalog: Catalog) -> list[AlbumPage]:
    """Return the pages, which together hold each picture that comes with the game."""
    unplaced = {level.id: level for level in catalog if level.figure and level.bundled}
    pages = []
    for region in journey().regions:
        places = scenes().by_id[region.id].places
        levels = tuple(unplaced.pop(place.level) for place in places if place.level in unplaced)
        pages.append(AlbumPage(region.id, region.title, levels))
    pages.append(AlbumPage(None, gettext("More pictures"), tuple(unplaced.values())))
    return pages


def _in_rows(levels: tuple[Level, ...], rect: Rect) -> list[PlacedPicture]:
    """Place pictures in centred rows, each in a square of its own."""
    if not levels:
        return []
    rows = max(1, round(sqrt(len(levels) * rect.height / max(1, rect.width))))
    columns = ceil(len(levels) / rows)
    width = rect.width / (columns + 0.2)
    height = rect.height / (rows + 0.2)
    placed = []
    for index, level in enumerate(levels):
        row, column = divmod(index, columns)
        in_this_row = min(columns, len(levels) - row * columns)
        square = Rect(0, 0, width * (1 - 2 * _GRID_MARGIN), height * (1 - 2 * _GRID_MARGIN))
        square.centerx = round(rect.centerx + (column - (in_this_row - 1) / 2) * width)
        square.centery = round(rect.centery + (row - (rows - 1) / 2) * height)
        figure = figure_of(level)
        placed.append(PlacedPicture(level, figure, spot_within(figure, square)))
    return placed
