"""What a file of worksheets holds, before it is laid out as a PDF."""

from typing import NamedTuple

from game.formats.level_file import Level
from game.puzzles.scene import Scene
from game.words import gettext, translate

_LONGEST_PARAGRAPH = 1000  # letters of a title or a goal; the rest is not printed


class Sheet(NamedTuple):
    """One level's worksheet, and its entry in the answer key."""

    level: Level
    title: str
    goal: str
    rules: str
    code: str
    """The code that opens the level in the game, or "" if there is none."""

    answer: tuple[Scene, ...] = ()
    """The pictures of a solution."""

    answer_note: str = ""
    """Why there are no such pictures. A sheet with neither is left out of the key."""

    def translated(self) -> "Sheet":
        return self._replace(
            title=translate(self.title)[:_LONGEST_PARAGRAPH],
            goal=translate(self.goal)[:_LONGEST_PARAGRAPH],
            rules=translate(self.rules),
            answer_note=translate(self.answer_note),
        )


class Booklet(NamedTuple):
    """The worksheets of one file, with the words that they share."""

    sheets: tuple[Sheet, ...]
    title: str = gettext("Pentomino worksheets")
    """The title that a PDF viewer shows."""

    code_label: str = gettext("To play it in Pentomino, paste this code:")
    # Translators: the heading of the worksheets' answer key.
    key_heading: str = gettext("Answers")

    def translated(self) -> "Booklet":
        """Return the booklet with all its words as plain text in the player's language."""
        return Booklet(
            tuple(sheet.translated() for sheet in self.sheets),
            translate(self.title)[:_LONGEST_PARAGRAPH],
            translate(self.code_label),
            translate(self.key_heading),
        )
