"""Stepping through an explanation or a lesson."""

from collections.abc import Iterable

from game.puzzles.slides import Slide


class Slideshow:
    def __init__(self, slides: Iterable[Slide]) -> None:
        self.slides, self.at = list(slides), 0

    @property
    def slide(self) -> Slide:
        return self.slides[self.at]

    @property
    def at_end(self) -> bool:
        return self.at == len(self.slides) - 1

    def move(self, steps: int) -> None:
        self.at = max(0, min(self.at + steps, len(self.slides) - 1))

    def open_detail(self) -> None:
        """Go through what this slide takes for granted, and come back to it."""
        slide = self.slide
        self.slides[self.at : self.at + 1] = [*slide.detail, slide._replace(detail=())]
