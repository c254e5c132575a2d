"""Split the text of a lesson into its paragraphs, without looking at the board.

A paragraph is one line for the player, then any instructions such as `ask: square`, and then
perhaps a picture of the board.
"""

import re
from typing import NamedTuple

from game.errors import BadInput
from game.words import alternatives, gettext

_INSTRUCTIONS = ("ask", "if", "point", "detail")
_INSTRUCTION = re.compile(r"(?P<name>[A-Za-z]{2,})\s*:\s*(?P<words>.*)")
RIGHT = "*"
"""Marks a right answer: a square of a picture, or an option of a choice."""


class Paragraph(NamedTuple):
    number: int
    """Its place in the lesson, from 1."""

    text: str
    written: list[tuple[str, str]]
    """Each instruction's name, and the words after it."""

    rows: list[str]
    """The lines of its picture."""

    @property
    def instructions(self) -> dict[str, str]:
        """The words after each instruction, by its name."""
        return dict(self.written)

    @property
    def asks(self) -> tuple[str, str]:
        """The kind of question that it asks, and the words after that. Either may be empty."""
        kind, _, rest = self.instructions.get("ask", "").partition(" ")
        return kind.lower(), rest.strip()

    @property
    def options(self) -> list[str]:
        """The options of its choice as they are written, with the mark on a right one."""
        kind, rest = self.asks
        return [option.strip() for option in rest.split("|")] if kind == "choice" else []

    def check_instructions(self) -> None:
        """Raise BadInput if an instruction is unknown, or cannot be used with another."""
        if _is_instruction(self.text) and not self.instructions:
            raise BadInput(gettext("a line for the player must come before the instruction"))
        for name in self.instructions:
            if name not in _INSTRUCTIONS:
                problem = gettext("{name} is no instruction; use {known}")
                raise BadInput(problem.format(name=repr(name), known=alternatives(_INSTRUCTIONS)))
        pointing = [name for name, _ in self.written].count("point")
        if pointing > 1 or len(self.written) - pointing > 1:
            raise BadInput(
                gettext("a paragraph may have only one of ask, if and detail, and one point")
            )


def paragraphs_of(lesson: str) -> list[Paragraph]:
    """Return a lesson's paragraphs, which empty lines part."""
    paragraphs = []
    blocks = [block for block in re.split(r"\n\s*\n", lesson.strip()) if block]
    for number, block in enumerate(blocks, 1):
        text, *lines = (line.strip() for line in block.splitlines())
        paragraph = Paragraph(number, text, [], [])
        for line in lines:
            if found := _INSTRUCTION.fullmatch(line):
                paragraph.written.append((found["name"].lower(), " ".join(found["words"].split())))
            else:
                paragraph.rows.append(line)
        paragraphs.append(paragraph)
    return paragraphs


def option_label(option: str) -> str:
    """Return an option without the mark of a right answer."""
    return option.removeprefix(RIGHT).strip()


def _is_instruction(text: str) -> bool:
    """Tell whether a paragraph's first line is a question's instruction, and so out of place."""
    return re.fullmatch(r"ask:\s*(squares?|pieces?|count|move|choice)\b.*", text) is not None
