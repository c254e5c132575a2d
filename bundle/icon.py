"""The program's icon: the window's F pentomino, large."""

from pathlib import Path

import pygame

from game.geometry.sets import pentominoes
from game.puzzles.scene import Style
from game.ui.drawing.sprites import piece_sprite

SIDE = 512


def draw_icon(path: Path) -> None:
    piece = pentominoes().by_name["F"]
    sprite = piece_sprite(piece.shape, SIDE * 5 // 16, Style(piece.colour))
    icon = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    icon.blit(sprite, sprite.get_rect(center=icon.get_rect().center))
    pygame.image.save(icon, path)
