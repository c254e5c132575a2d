"""What leaves the window: pictures, worksheets, packs and codes."""

import re
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from game.errors import BadInput
from game.formats.atomic import write_atomically
from game.formats.level_file import Level, chapter_data, format_toml
from game.formats.pictures import position_text
from game.play.packs import as_pack
from game.play.solver_client import EXPORT
from game.puzzles.protocol import Puzzle
from game.puzzles.wording import sentence
from game.storage.folders import export_folder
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


def export_worksheets(shell: Shell, title: str, levels: Sequence[Level], key: bool) -> None:
    from game.queries.printing import worksheets

    def save(made: tuple[bytes, list[str]]) -> None:
        _export(shell, title, {".pdf": made[0]})

    paper = "letter" if shell.profile.settings.letter else "a4"
    shell.solver.ask(EXPORT, save, worksheets, levels, paper, key)
    shell.notify("Making the PDF…")


def export_pack(shell: Shell, levels: Sequence[Level]) -> None:
    title = levels[0].title + f" and {len(levels) - 1} more" * (len(levels) > 1)
    text = format_toml(chapter_data(as_pack(levels, title)))
    _export(shell, "pack", {".toml": text.encode(errors="replace")})


def copy_code(shell: Shell, code: Callable[[], str]) -> None:
    try:
        shell.copy(code(), "Copied the code. Whoever you send it to can paste it into the game.")
    except BadInput as error:
        shell.notify(sentence(error.plain))


def with_code(picture: str, code: Callable[[], str]) -> str:
    """The picture is for people, and the code for the game."""
    with suppress(BadInput):
        return f"{picture}\n\n{code()}"
    return picture


def _export(shell: Shell, title: str, files: dict[str, bytes]) -> None:
    stem = re.sub(r"\W+", "-", f"pentomino {title.replace('×', 'x')}".lower())[:60].strip("-")
    try:
        paths = (export_folder(".png" in files) / f"{stem}-{number}" for number in count(1))
        path = next(p for p in paths if not any(p.with_suffix(end).exists() for end in files))
        for suffix, data in files.items():
            write_atomically(path.with_suffix(suffix), data)
    except OSError as error:
        shell.notify(f"Cannot save the file: {error.strerror}.")
    else:
        shell.notify(f"Saved {path}{' and '.join(files)}")
