"""Stepping through an explanation or a lesson."""

from collections.abc import Iterable

from game.puzzles.slides import Slide


class Slideshow:
    """One or more slides, and which of them is in view."""

    def __init__(self, slides: Iterable[Slide]) -> None:
        self.slides = list(slides)
        self.at = 0
        """The index of the slide in view."""

    @property
    def slide(self) -> Slide:
        return self.slides[self.at]

    @property
    def at_end(self) -> bool:
        return self.at == len(self.slides) - 1

    def move(self, steps: int) -> None:
        """Go forward, or back if `steps` is negative, stopping at either end."""
        self.at = max(0, min(self.at + steps, len(self.slides) - 1))

    def open_detail(self) -> None:
        """Insert the slides that explain this one in detail before it, and go to their first."""
        slide = self.slide
        self.slides[self.at : self.at + 1] = [*slide.detail, slide._replace(detail=())]
