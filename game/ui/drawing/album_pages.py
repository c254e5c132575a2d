"""The pages of the album: a scene for each region, and one for the pictures that are in none."""

import io
from collections.abc import Collection
from math import ceil, sqrt
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.formats.art.living import figure_of
from game.formats.level_file import Level
from game.geometry.colours import RGB
from game.play.profile import Profile
from game.storage.catalog import Catalog
from game.storage.journey_file import journey
from game.storage.scenes_file import scenes
from game.ui.drawing.figures import draw_figure, draw_outline, spot_within
from game.ui.drawing.scenery import PlacedPicture, backdrop_sprite, outline_colour, pictures_in
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.words import gettext

_EXPORT_SIZE = (2160, 960)
_GRID_MARGIN = 0.09  # on each side of a figure, as a share of its square


class AlbumPage(NamedTuple):
    region_id: str | None
    """The region whose scene it shows. It is None for the last page."""

    title: str
    levels: tuple[Level, ...]

    @property
    def level_ids(self) -> set[str]:
        return {level.id for level in self.levels}

    def finished_ids(self, profile: Profile) -> set[str]:
        """Return the ids of its pictures that the player has finished."""
        return {level.id for level in self.levels if profile.record(level).finished}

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
        profile: Profile,
        without: Collection[str] = (),
    ) -> None:
        """Draw it in `rect`, leaving out the pictures whose ids are in `without`."""
        if self.region_id:
            surface.blit(backdrop_sprite(rect.size, self.region_id, theme), rect)
            outline = outline_colour(self.region_id, theme)
        else:
            surface.fill(plain_colour(theme), rect)
            outline = theme.soft_ink
        for level, figure, spot in self.pictures(rect, profile.catalog):
            if level.id in without:
                continue
            if profile.record(level).finished:
                draw_figure(surface, figure, spot)
            else:
                draw_outline(surface, figure, spot, outline)

    def png(self, theme: t.Theme, profile: Profile) -> bytes:
        """Return it as a PNG file."""
        image = Surface(_EXPORT_SIZE)
        self.draw(image, image.get_rect(), theme, profile)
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


def paint_page(
    canvas: Canvas,
    rect: Rect,
    page: AlbumPage,
    profile: Profile,
    without: Collection[str] = (),
    radius: float = t.WIDE,
) -> None:
    """Paint a page with round corners, leaving out the pictures whose ids are in `without`."""
    before = canvas.surface.get_clip()
    canvas.surface.set_clip(rect.clip(before))
    page.draw(canvas.surface, rect, canvas.theme, profile, without)
    frame = radius / 2  # a frame in the window's colour covers the corners
    canvas.box(canvas.inset(rect, -frame), canvas.theme.page, radius + frame, ring=frame)
    canvas.surface.set_clip(before)


def plain_colour(theme: t.Theme) -> RGB:
    """Return the colour behind pictures that are in no scene."""
    return t.mix(theme.card, (90, 170, 230), 0.2)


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
