"""The round token that stands for a stop on the map."""

from typing import NamedTuple

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface, Vector2

from game.formats.level_file import Level
from game.geometry.colours import RGB
from game.geometry.sets import pentominoes
from game.puzzles.scene import Style
from game.storage.journey_file import Role, Stop, journey
from game.ui.drawing.faces import face_sprite
from game.ui.drawing.figures import figure_sprite
from game.ui.drawing.sprites import piece_sprite
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.icons import icon
from game.ui.toolkit.primitives import blit_centred, disc
from game.words import pgettext


class RoleLook(NamedTuple):
    """How the stops of one role are named and drawn."""

    name: str
    colour: RGB
    icon: str = ""
    """Empty for logic, which shows a piece, and for a picture, which shows its figure."""


_ROLES: dict[Role, RoleLook] = {
    "lesson": RoleLook(pgettext("kind of stop", "Lesson"), (226, 142, 36), "book"),
    "logic": RoleLook(pgettext("kind of stop", "Logic"), (58, 128, 215)),
    "picture": RoleLook(pgettext("kind of stop", "Picture"), (42, 157, 128)),
    "novelty": RoleLook(pgettext("kind of stop", "Something new"), (148, 98, 188), "sparkle"),
    "duel": RoleLook(pgettext("kind of stop", "Duel"), (222, 92, 88), "duel"),
}
_LAST_STOP = RoleLook(pgettext("kind of stop", "The last stop"), (214, 158, 28), "trophy")

_LOGIC_PIECES = "FWTUZPV"
"""The pentominoes that fit a round token. Logic stops show them in turn."""

LIP = 4
"""How far a token's darker underside shows below it."""

_DIAMETER = 56
_PICTURE_DIAMETER = 76
_SHOWPIECE_DIAMETER = 90
_RIM = 4
_BADGE = 28
_SKY: RGB = (190, 226, 246)


class Token(NamedTuple):
    """A stop, with all that decides how it looks."""

    stop: Stop
    level: Level
    is_showpiece: bool
    finished: bool
    has_star: bool

    @property
    def look(self) -> RoleLook:
        return _ROLES[self.stop.role] if journey().after(self.stop) else _LAST_STOP

    @property
    def rival(self) -> str | None:
        """The strength of the rival whose face it shows, if its level names one."""
        return self.level.definition.get("rival")

    @property
    def is_drawing(self) -> bool:
        """Whether it shows a figure or a face, and so is larger."""
        return self.stop.role == "picture" or self.rival is not None

    @property
    def diameter(self) -> int:
        """Its size in the canvas's units."""
        if self.is_showpiece:
            return _SHOWPIECE_DIAMETER
        return _PICTURE_DIAMETER if self.is_drawing else _DIAMETER


def draw_token(
    surface: Surface, token: Token, centre: Vector2, scale: float, theme: t.Theme
) -> None:
    """Draw a stop: hollow until it is finished, and then in full colour, with a star or a tick."""
    colour = token.look.colour
    diameter = round(token.diameter * scale)
    lip = disc(diameter, t.mix(colour, t.BLACK, 0.3))
    blit_centred(surface, lip, centre + Vector2(0, LIP * scale))
    blit_centred(surface, disc(diameter, colour), centre)
    face = diameter - 2 * round(_RIM * scale)
    if not token.finished:
        blit_centred(surface, disc(face, theme.card), centre)
    elif token.is_drawing:
        blit_centred(surface, disc(face, _SKY), centre)
    blit_centred(surface, _emblem(token, diameter, theme), centre)
    if token.finished:
        corner = centre + Vector2(diameter * 0.5, 0).rotate(-45)
        _draw_badge(surface, corner, round(_BADGE * scale), token.has_star)


def _emblem(token: Token, diameter: int, theme: t.Theme) -> Surface:
    """Return what is shown on a token's face."""
    look = token.look
    ink = t.WHITE if token.finished else t.mix(look.colour, theme.ink, 0.12)
    if token.stop.role == "picture":
        side = round(diameter * 0.68)
        if token.finished:
            return figure_sprite(token.level, (side, side))
        return silhouette(token.level, side, t.mix(theme.card, ink, 0.7))
    if token.rival:
        return face_sprite(token.rival, round(diameter * 0.7))
    if look.icon:
        return icon(look.icon, round(diameter * 0.54), ink)
    name = _LOGIC_PIECES[token.stop.number % len(_LOGIC_PIECES)]
    return piece_sprite(pentominoes().by_name[name].shape, round(diameter * 0.17), Style(ink))


@cached
def silhouette(picture: Level, side: int, colour: RGB) -> Surface:
    """Draw a picture's figure in one flat colour, to fit a square of `side` pixels."""
    shape = figure_sprite(picture, (side, side)).copy()
    shape.fill(t.BLACK, special_flags=BLEND_RGB_MULT)
    shape.fill(colour, special_flags=BLEND_RGB_ADD)
    return shape


def _draw_badge(surface: Surface, centre: Vector2, size: int, has_star: bool) -> None:
    """Draw the gold star of a finish without help, or else a tick."""
    if has_star:
        blit_centred(surface, icon("star", round(size * 1.3), t.WHITE), centre)
        blit_centred(surface, icon("star", round(size * 0.98), (244, 186, 48)), centre)
    else:
        blit_centred(surface, disc(round(size * 0.92), t.WHITE), centre)
        blit_centred(surface, icon("check", round(size * 0.6), t.LIGHT.good), centre)
