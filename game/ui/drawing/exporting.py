"""Saving a picture of a board to the player's pictures folder."""

import re
from collections.abc import Hashable
from itertools import count
from typing import Any

from game.formats.atomic import write_atomically
from game.formats.level_file import Level
from game.formats.pictures import position_text
from game.puzzles.protocol import Puzzle
from game.storage.folders import pictures_folder
from game.ui.drawing.thumbnails import png_bytes
from game.ui.toolkit.shell import Shell


def export_picture(shell: Shell, title: str, puzzle: Puzzle[Any, Any], state: Hashable) -> None:
    _export(shell, title, {".png": png_bytes(puzzle, state)})


def export_result(shell: Shell, level: Level, state: Hashable) -> None:
    """A picture, and beside it the same as text."""
    puzzle = level.puzzle
    score = puzzle.status(state).score
    text = f"{level.title}: {score and score.text}\n\n{position_text(puzzle, state)}\n"
    _export(shell, level.id, {".txt": text.encode(), ".png": png_bytes(puzzle, state)})


def _export(shell: Shell, title: str, files: dict[str, bytes]) -> None:
    stem = re.sub(r"\W+", "-", f"pentomino {title.replace('×', 'x')}".lower()).strip("-")
    try:
        paths = (pictures_folder() / f"{stem}-{number}" for number in count(1))
        path = next(p for p in paths if not any(p.with_suffix(end).exists() for end in files))
        for suffix, data in files.items():
            write_atomically(path.with_suffix(suffix), data)
    except OSError as error:
        shell.notify(f"Cannot save the picture: {error.strerror}.")
    else:
        shell.notify(f"Saved {path}{' and '.join(files)}")
