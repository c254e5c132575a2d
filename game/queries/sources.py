"""Finding the levels that a user names: by an id, a size such as `6x10`, a file or a text.

The readers of texts are imported only when there is a text, so that a command on a size or an id
starts at once.
"""

import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from game.errors import BadInput
from game.formats.level_file import ID_PATTERN, Level, unnamed_level
from game.formats.lines import note_about
from game.formats.text import clean_text, read_pages, stream_pages, valid_text
from game.geometry.boards import SIZE, Board, sized_picture
from game.geometry.sets import parse_pieces
from game.geometry.solid_pictures import SOLID_SIZE
from game.puzzles.placing import check_flat
from game.queries.options import DEFAULT_PIECES, Notify, with_options
from game.queries.options import Options as Options
from game.storage.catalog import Catalog
from game.words import english, gettext, ngettext

_LONGEST_NAME = 200
_SHORTENED_NAME = 24

Found = list[Level | BadInput]
"""Each board of a source, in order: its level, or why it cannot be read. It is never empty.

An error begins with the name of the source. A level has a `chapter` if it comes from a level file,
and a `play` if it comes from a code. Its rules are checked when its `puzzle` is first asked for.
"""


def levels_in(found: Found) -> list[Level]:
    return [each for each in found if isinstance(each, Level)]


def errors_in(found: Found) -> list[BadInput]:
    return [each for each in found if isinstance(each, BadInput)]


def find_levels(board: str, options: Options, notify: Notify) -> Found:
    """Find the levels for a command's BOARD argument.

    It is tried as `-` for standard input, a size, a file, a level's id, and a text with codes.
    """
    if board == "-":
        return _levels_from_standard_input(options, notify)
    name = short_name(board)
    try:
        if level := level_from_size(board, options):
            return [level]
        if _exists(board) and not Path(board).is_dir():
            return levels_from_path(Path(board), options, notify, board)
        if level := level_by_id(board, options, notify):
            return [level]
    except BadInput as error:
        return [error.within(name)]
    from game.formats.codes import find_codes

    if find_codes(board):
        return levels_from_text(board, name, options, notify)
    if _exists(board):
        return [BadInput(f"{name}: it is a folder, not a board")]
    return [BadInput(f"{name}: no such file, level or size (a size looks like 6x10 or 3x4x5)")]


def find_level(board: str, options: Options, notify: Notify) -> Level:
    """Find the one level for a BOARD argument. Raises BadInput if there is none, or several."""
    return the_only(find_levels(board, options, notify), board, notify)


def chapter_or_levels(board: str, options: Options, notify: Notify) -> list[Level]:
    """Find the levels for a BOARD argument, or else those of the chapter with that id.

    Raises BadInput if any of them cannot be read.
    """
    found = find_levels(board, options, notify)
    errors = errors_in(found)
    if not errors:
        return levels_in(found)
    for chapter in _whole_catalog(notify).chapters:
        if chapter.id == board and not _exists(board):
            return [with_options(level, options) for level in chapter.levels]
    raise errors[0]


def short_name(board: str) -> str:
    """Return a BOARD argument as messages show it: a long code or a whole text is cut short."""
    name = valid_text(board)
    words = name.split()
    if words and (len(name) >= _LONGEST_NAME or "\n" in name):
        return f"{words[0][:_SHORTENED_NAME]}…"
    return name


def level_from_size(text: str, options: Options) -> Level | None:
    """Return an empty board if the text is a size such as `6x10` or `3x4x5`, and otherwise None."""
    if size := SOLID_SIZE.fullmatch(text):
        sides = [int(side) for side in size.groups()]
        picture = "\n".join(Board.box(*sides).picture())
        title = "×".join(map(str, sides))
        return unnamed_level({"board": picture, **options.as_definition()}, title)
    size = SIZE.fullmatch(text)
    if size is None:
        return None
    rows, columns = map(int, size.groups())
    pieces = parse_pieces(options.pieces or DEFAULT_PIECES, options.flip)
    check_flat(pieces)
    picture = "\n".join(sized_picture(rows, columns, pieces.lattice))
    return unnamed_level({"board": picture, **options.as_definition()}, f"{rows}×{columns}")


def level_by_id(level_id: str, options: Options, notify: Notify) -> Level | None:
    """Return the bundled level, daily puzzle or player's own level with this id, if any."""
    if not re.fullmatch(ID_PATTERN, level_id):
        return None
    level = Catalog(mentioning=level_id).get(level_id)
    if level is None:
        from game.queries.dailies import daily_by_id

        level = daily_by_id(level_id) or _whole_catalog(notify).get(level_id)
    return with_options(level, options) if level else None


def levels_from_text(text: str, name: str, options: Options, notify: Notify) -> Found:
    """Read the levels in a string. `name` begins each note and error."""
    name = valid_text(name)
    try:
        pages = {name: clean_text(text, name)}
    except BadInput as error:
        return [error]
    return levels_from_pages(pages, name, options, notify)


def level_from_text(text: str, name: str, options: Options, notify: Notify) -> Level:
    """Read the one level in a string. Raises BadInput if there is none, or several."""
    return the_only(levels_from_text(text, name, options, notify), name, notify)


def levels_from_path(path: Path, options: Options, notify: Notify, name: str = "") -> Found:
    """Read the levels in a file. `name`, by default the file's own, begins each note and error."""
    name = valid_text(name or path.name or str(path))
    try:
        pages = read_pages(path, name)
    except BadInput as error:
        return [error]
    return levels_from_pages(pages, name, options, notify)


def _levels_from_standard_input(options: Options, notify: Notify) -> Found:
    if sys.stdin is None:
        return [BadInput("-: there is no standard input to read")]
    name = "standard input"
    try:
        pages = stream_pages(sys.stdin.buffer, name)
    except BadInput as error:
        return [error]
    return levels_from_pages(pages, name, options, notify)


def levels_from_pages(
    pages: Mapping[str, str], name: str, options: Options, notify: Notify
) -> Found:
    """Read the levels in a file's pages: its one text, or the text of each of its sheets.

    A picture takes the file's name as its title, with a number if there are several boards.
    """
    from game.queries.texts import Page

    title = Path(english(name)).stem or name
    if options.layers and len(pages) > 1:  # each sheet of a workbook is a layer
        pages = {name: "\n\n".join(pages.values())}
    found: Found = []
    for page_name, text in pages.items():
        try:
            found += Page(text, page_name, title, options, notify).read()
        except BadInput as error:
            found.append(error)
    if len(found) > 1:
        for index, each in enumerate(found):
            if isinstance(each, Level) and not each.chapter and not each.play:
                found[index] = replace(each, title=f"{each.title} {index + 1}")
    return found


def the_only(found: Found, name: str, notify: Notify) -> Level:
    """Return the one level that could be read, and tell `notify` what is wrong with any others.

    Raises BadInput if there is no level, or more than one.
    """
    if len(levels_in(found)) > 1:
        cause = gettext("there are several boards here, not one")
        raise BadInput(cause).within(valid_text(name))
    return the_first(found, name, notify)


def the_first(found: Found, name: str, notify: Notify) -> Level:
    """Return the first level that could be read, and tell `notify` about the rest.

    Raises BadInput if there is no level.
    """
    levels = levels_in(found)
    errors = errors_in(found)
    if not levels:
        raise errors[0]
    if len(levels) > 1:
        note = ngettext(
            "opening the first of its {count} board",
            "opening the first of its {count} boards",
            len(levels),
        )
        notify(note_about(valid_text(name), note.format(count=len(levels))))
    for error in errors:
        notify(error.plain)
    return levels[0]


def _whole_catalog(notify: Notify) -> Catalog:
    """Load the bundled levels together with the player's own levels and packs."""
    from game.play.profile import Profile

    return Catalog(extra=Profile(notify).own_chapters())


def _exists(name: str) -> bool:
    """Return whether a file or folder has this name. A name that no file could have gives False."""
    try:
        return bool(name) and Path(name).exists()
    except (OSError, ValueError):
        return False
