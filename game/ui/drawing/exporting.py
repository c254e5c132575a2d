"""Saving pictures, worksheets and packs to the player's folders, and copying codes."""

import unicodedata
from collections.abc import Callable, Collection, Hashable, Sequence
from pathlib import Path
from typing import Any

from game.errors import BadInput, system_reason
from game.formats.atomic import write_atomically
from game.formats.fonts import is_attached
from game.formats.level_file import Level, chapter_data, format_toml
from game.formats.pictures import position_text
from game.formats.worksheets.booklet import Booklet, PageSetup
from game.play.packs import as_pack
from game.play.solver_client import EXPORT
from game.puzzles.protocol import Puzzle
from game.storage.folders import export_folder
from game.ui.drawing.thumbnails import png_bytes
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.viewer import open_in_viewer
from game.words import as_sentence, english, gettext, joined, listed, translate

_LONGEST_STEM = 60  # letters; at four bytes each, a name still fits every file system


def export_picture(shell: Shell, title: str, puzzle: Puzzle[Any, Any], state: Hashable) -> None:
    """Save a position as a PNG file that is named after `title`."""
    _save(shell, title, {".png": png_bytes(puzzle, state)})


def export_png(shell: Shell, title: str, png: bytes) -> None:
    """Save the contents of a PNG file under a name that is made from `title`."""
    _save(shell, title, {".png": png})


def export_table(shell: Shell, title: str, csv: bytes) -> None:
    """Save the contents of a CSV file under a name that is made from `title`."""
    _save(shell, title, {".csv": csv})


def export_result(shell: Shell, level: Level, state: Hashable) -> None:
    """Save a position as a PNG file, and with its score as a text file beside that."""
    puzzle = level.puzzle
    score = puzzle.status(state).score
    heading = level.title
    if score:
        # Translators: a level's title, and a result such as "12 squares".
        heading = gettext("{title}: {score}").format(title=level.title, score=score.text)
    text = f"{translate(heading)}\n\n{position_text(puzzle, state)}\n"
    _save(shell, level.id, {".txt": text.encode(), ".png": png_bytes(puzzle, state)})


def export_worksheets(
    shell: Shell, title: str, booklet: Booklet, setup: PageSetup, then_open: bool = False
) -> None:
    """Have the solver's process make a PDF, save it, and perhaps open it in the system's viewer."""
    from game.queries.printing import Printed, print_booklet

    def save(printed: Printed) -> None:
        # A notice has room for one warning.
        path = _save(shell, title, {".pdf": printed.pdf}, printed.warnings[:1])
        if path and then_open:
            try:
                open_in_viewer(path)
            except OSError:
                shell.notify(gettext("No program was found to open it."))

    shell.solver.ask(EXPORT, save, print_booklet, booklet.translated(), setup)
    shell.notify(gettext("Making the PDF…"))


def export_pack(shell: Shell, levels: Sequence[Level]) -> None:
    """Save some levels as one level file. Its title is stored, so it is not translated."""
    title = english(levels[0].title)
    if len(levels) > 1:
        title += f" and {len(levels) - 1} more"
    text = format_toml(chapter_data(as_pack(levels, title)))
    _save(shell, "pack", {".toml": text.encode(errors="replace")})


def copy_code(shell: Shell, code: Callable[[], str]) -> None:
    """Put the code that `code()` makes on the clipboard, or tell the player why there is none."""
    notice = gettext("Copied the code. Whoever you send it to can paste it into the game.")
    try:
        shell.copy(code(), notice)
    except BadInput as error:
        shell.notify(as_sentence(error.plain))


def with_code(picture: str, code: Callable[[], str]) -> str:
    """Return a text picture with the code that `code()` makes below it, if it can make one."""
    try:
        return f"{picture}\n\n{code()}"
    except BadInput:
        return picture


def file_stem(title: str) -> str:
    """Make a safe file name, without a suffix, of the words in a title.

    Accents and vowel signs stay in their words. A regular expression's `\\w` would leave them out.
    """
    text = unicodedata.normalize("NFC", f"pentomino {title}".replace("×", "x").lower())
    kept = "".join(
        letter if letter.isalnum() or letter == "_" or is_attached(letter) else " "
        for letter in text
    )
    words = [word for word in kept.split() if not all(map(is_attached, word))]
    stem = "-".join(words)
    end = _LONGEST_STEM
    while end < len(stem) and is_attached(stem[end]):
        end -= 1
    return stem[:end].strip("-")


def _save(
    shell: Shell, title: str, files: dict[str, bytes], warnings: Sequence[str] = ()
) -> Path | None:
    """Save files under one new name, and tell the player. `files` maps suffixes to contents.

    Returns the path of the first, or None if they could not be saved.
    """
    try:
        folder = export_folder(".png" in files)
        path = _unused_path(folder, file_stem(translate(title)), files)
        for suffix, data in files.items():
            write_atomically(path.with_suffix(suffix), data)
    except OSError as error:
        shell.notify(gettext("Cannot save the file: {cause}.").format(cause=system_reason(error)))
        return None
    first_suffix, *other_suffixes = files
    names = listed([f"{path}{first_suffix}", *other_suffixes])
    # Translators: {files} is a file's path, or a list such as "picture.txt and .png".
    saved = gettext("Saved {files}").format(files=names)
    shell.notify(joined([*warnings, saved]))
    return path.with_suffix(first_suffix)


def _unused_path(folder: Path, stem: str, suffixes: Collection[str]) -> Path:
    """Return the first of `stem-1`, `stem-2`, … that names no file with any of the suffixes."""
    number = 1
    while any((folder / f"{stem}-{number}{suffix}").exists() for suffix in suffixes):
        number += 1
    return folder / f"{stem}-{number}"
