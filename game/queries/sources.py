"""From what a user names or types to levels: an id, `RxC`, a file or text.

Each source imports what it alone needs, so that a command on a size or an id starts at once.
"""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from game.errors import BadInput
from game.formats.level_file import ID_PATTERN, RECORD, Chapter, Level, unnamed_level
from game.formats.level_text import read_levels, read_title
from game.formats.piece_text import resolve_files
from game.formats.text import clean_text, read_pages, stream_pages, valid_text
from game.geometry.boards import SIZE, sized_picture
from game.geometry.sets import parse_pieces
from game.geometry.surfaces import Wrap
from game.puzzles.registry import kind_named
from game.storage.catalog import Catalog

Notify = Callable[[str], None]

Found = list[Level | BadInput]
"""Each board of a source, in order: its level, or why it cannot be read. It is never empty.

A level has a `chapter` if it comes from a level file, and none if it is a picture. Its rules are
checked when its `puzzle` is first asked for.
"""


@dataclass(frozen=True)
class Options:
    """What goes with a board. None leaves a level's own choice, or the default."""

    pieces: str | None = None
    wrap: str | None = None
    flip: bool = True
    gaps: bool = False
    free: str | None = None
    shift: int | None = None

    def resolved(self, notify: Notify) -> "Options":
        """With files of pieces read, and everything checked."""
        pieces = None if self.pieces is None else resolve_files(self.pieces, notify)
        parse_pieces("pentominoes" if pieces is None else pieces, self.flip)
        return replace(self, pieces=pieces, wrap=self.wrap and Wrap.parse(self.wrap).value)

    def as_definition(self) -> dict[str, Any]:
        values: dict[str, Any] = {
            "pieces": self.pieces,
            "wrap": self.wrap,
            "gaps": self.gaps or None,
            "shift": self.shift,
        }
        values["flip"] = None if self.flip else False
        return {key: value for key, value in values.items() if value is not None}


def levels_from_text(text: str, name: str, options: Options, notify: Notify) -> Found:
    """What a string holds. `name` begins each note and error."""
    name = valid_text(name)
    return _from_pages(lambda: {name: clean_text(text, name)}, name, options, notify)


def levels_from_path(path: Path, options: Options, notify: Notify, name: str = "") -> Found:
    """What a file holds. `name`, by default the file's own, begins each note and error."""
    name = valid_text(name or path.name or str(path))
    return _from_pages(lambda: read_pages(path, name), name, options, notify)


def _from_pages(
    read: Callable[[], dict[str, str]], name: str, options: Options, notify: Notify
) -> Found:
    try:
        pages = read()
    except BadInput as error:
        return [error]
    found: Found = []
    for page, text in pages.items():
        try:
            found += _from_page(text, page, Path(name).stem or name, options, notify)
        except BadInput as error:
            found.append(error)
    return [
        replace(each, title=f"{each.title} {number}")
        if isinstance(each, Level) and not (each.chapter or each.play) and len(found) > 1
        else each
        for number, each in enumerate(found, 1)
    ]


def _from_page(text: str, name: str, title: str, options: Options, notify: Notify) -> Found:
    from game.formats.board_file import read_boards
    from game.formats.board_text import Terms
    from game.formats.codes import read_codes

    if codes := read_codes(text):
        return [_received(each, options, name) for each in codes]
    if levels := read_levels(text, name):
        return [_adopted(each, options) if isinstance(each, Level) else each for each in levels]
    pieces = parse_pieces(options.pieces or "pentominoes", options.flip)
    wrap = Wrap(options.wrap or "plane")
    terms = Terms(name, pieces, wrap, options.free, options.gaps, options.shift or 0)
    boards, notes, drawn = read_boards(text, terms)
    if drawn and options.pieces:
        notes.append(f"{name}: used the pieces that were asked for, not those drawn here")
    for note in dict.fromkeys(notes):
        notify(note)
    rules = replace(options, pieces=options.pieces or drawn).as_definition()
    return [
        unnamed_level({"board": each, **rules}, title) if isinstance(each, str) else each
        for each in boards
    ]


def _received(level: Level | BadInput, options: Options, name: str) -> Level | BadInput:
    from game.play.daily import day_of
    from game.play.sharing import recognised

    if isinstance(level, BadInput):
        return level.within(name) if name else level
    daily = _daily(level.id) if day_of(level.id) else None
    known = (
        daily if daily and daily.definition == level.definition else recognised(level, Catalog())
    )
    return replace(_with_options(known, options), play=level.play)


def _adopted(level: Level, options: Options) -> Level:
    """A file's level, under an id that cannot take the save or the record of another."""
    changed = _with_options(level, options)
    unique = unnamed_level(changed.definition, level.title, level.id[:69]).id
    return replace(changed, id=unique, chapter=level.chapter)


def the_only(found: Found, name: str, notify: Notify) -> Level:
    """The one level that could be read. What is wrong with any others goes to `notify`."""
    levels = [each for each in found if isinstance(each, Level)]
    errors = [each for each in found if isinstance(each, BadInput)]
    if len(levels) > 1:
        raise BadInput(f"{valid_text(name)}: there are several boards here, not one")
    if not levels:
        raise errors[0]
    for error in errors:
        notify(error.plain)
    return levels[0]


def the_first(found: Found, name: str, notify: Notify) -> Level:
    """The first level that could be read. Raises BadInput if there is none."""
    levels = [each for each in found if isinstance(each, Level)]
    if len(levels) > 1:
        notify(f"{valid_text(name)}: opening the first of its {len(levels)} boards")
    return the_only([*levels[:1], *(x for x in found if isinstance(x, BadInput))], name, notify)


def dropped(source: Path | str, notify: Notify) -> Level | Chapter:
    """What a file dropped on the window holds, or a pasted text. Raises BadInput."""
    from game.play.daily import daily_id
    from game.play.packs import PACK, as_pack
    from game.play.streaks import shared_day

    if isinstance(source, Path):
        name, found = source.name, levels_from_path(source, Options(), notify)
    elif source.strip():
        name, found = "Pasted board", levels_from_text(source, "Pasted board", Options(), notify)
    else:
        raise BadInput("There is no text to paste")
    levels = [each for each in found if isinstance(each, Level)]
    day = shared_day(source) if isinstance(source, str) and not levels else None
    if day and (daily := _daily(daily_id(day))):
        return daily
    if levels and levels[0].play:  # in a letter with quotations, the longest game is the news
        if error := next((each for each in found if isinstance(each, BadInput)), None):
            raise error
        return max(levels, key=lambda level: len(level.play.moves) if level.play else 0)
    if levels and levels[0].chapter and (len(levels) > 1 or levels[0].chapter.startswith(PACK)):
        text = "".join(read_pages(source, name).values()) if isinstance(source, Path) else source
        for error in [each for each in found if isinstance(each, BadInput)][:3]:
            notify(error.plain)
        return as_pack(levels, read_title(text) or Path(valid_text(name)).stem)
    return the_first(found, name, notify)


def level_from_text(text: str, name: str, options: Options, notify: Notify) -> Level:
    return the_only(levels_from_text(text, name, options, notify), name, notify)


def level_from_size(text: str, options: Options) -> Level | None:
    size = SIZE.fullmatch(text)
    if size is None:
        return None
    rows, columns = int(size[1]), int(size[2])
    lattice = parse_pieces(options.pieces or "pentominoes", options.flip).lattice
    picture = "\n".join(sized_picture(rows, columns, lattice))
    return unnamed_level({"board": picture, **options.as_definition()}, f"{rows}×{columns}")


def find_levels(name: str, options: Options, notify: Notify) -> Found:
    """What a BOARD gives. `-` is standard input. A file wins over a level of the same name."""
    if name == "-":
        if sys.stdin is None:
            return [BadInput("there is no standard input to read")]
        name = "standard input"
        return _from_pages(lambda: stream_pages(sys.stdin.buffer, name), name, options, notify)
    try:
        if level := level_from_size(name, options):
            return [level]
    except BadInput as error:
        return [error]
    if _exists(name) and not Path(name).is_dir():
        return levels_from_path(Path(name), options, notify, name)
    try:
        if level := level_by_id(name, options, notify):
            return [level]
    except BadInput as error:
        return [error]
    from game.formats.codes import read_codes

    if codes := read_codes(name):
        return [_received(each, options, "") for each in codes]
    cause = "no such file, level or size (a size looks like 6x10)"
    cause = "it is a folder, not a board" if _exists(name) else cause
    return [BadInput(f"{valid_text(name[:200])}: {cause}")]


def chapter_or_levels(name: str, options: Options, notify: Notify) -> list[Level]:
    """A BOARD, or else a chapter's id. Raises BadInput if any of it cannot be read."""
    found = find_levels(name, options, notify)
    if error := next((each for each in found if isinstance(each, BadInput)), None):
        for chapter in _whole_catalog(notify).chapters:
            if chapter.id == name and not _exists(name):
                return [_with_options(level, options) for level in chapter.levels]
        raise error
    return [each for each in found if isinstance(each, Level)]


def find_level(name: str, options: Options, notify: Notify) -> Level:
    return the_only(find_levels(name, options, notify), name, notify)


def level_by_id(name: str, options: Options, notify: Notify) -> Level | None:
    """A bundled level, one of the player's own, or a day's puzzle."""
    if not re.fullmatch(ID_PATTERN, name):
        return None
    level = Catalog(mentioning=name).get(name) or _daily(name) or _whole_catalog(notify).get(name)
    return level and _with_options(level, options)


def _whole_catalog(notify: Notify) -> Catalog:
    from game.play.profile import Profile

    return Catalog(extra=Profile(notify).own_chapters())


def _with_options(level: Level, options: Options) -> Level:
    definition = {**level.definition, **options.as_definition()}
    if definition == level.definition:
        return level
    if (
        unused := {"pieces", "wrap", "flip", "shift"}.intersection(definition).difference(
            kind_named(level.kind).keys.__struct_fields__
        )
    ):
        raise BadInput(f"a {level.kind} level takes no {min(unused)!r}")
    rules = {k: v for k, v in definition.items() if k != "solution" and not k.startswith(RECORD)}
    return unnamed_level(rules, level.title)


def _daily(name: str) -> Level | None:
    from game.play.daily import daily_grade, daily_id, daily_level, day_of
    from game.solver.kinds.tiling.generator import generate_puzzle

    day = date.today() if name == "daily" else day_of(name)
    return daily_level(day, generate_puzzle(daily_id(day), daily_grade(day))) if day else None


def _exists(name: str) -> bool:
    try:
        return bool(name) and Path(name).exists()
    except (OSError, ValueError):
        return False
