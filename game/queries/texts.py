"""Deciding what a text is, and reading it: a level file, pictures of boards, or codes.

1. A text with the keys of a level file is a level file, whatever its comments and titles hold.
2. A text with no code is pictures.
3. A text with codes is codes, unless it also has a picture that says something else: the
   picture that the game copied above a code and that has since been edited, or another board
   that has the pieces' area.

Whichever is chosen, the user gets a note about any code or picture that is passed over.
"""

from dataclasses import dataclass, replace

from game.errors import BadInput
from game.formats.board_file import Boards, read_boards
from game.formats.board_text import BoardSettings, picture_area
from game.formats.codes import FoundCode, find_codes
from game.formats.copies import EditedCopy, beside_codes
from game.formats.layer_text import has_layer_titles
from game.formats.level_file import Level, unnamed_level
from game.formats.level_text import read_levels
from game.formats.lines import line_numbers, note_about
from game.formats.solid_file import read_solids
from game.geometry.sets import parse_pieces
from game.geometry.surfaces import Wrap
from game.puzzles.placing import check_flat
from game.queries.options import DEFAULT_PIECES, Notify, Options, with_options
from game.storage.catalog import Catalog
from game.words import gettext, ngettext

_KEYS_OF_A_PICTURE = {"kind", "board", "pieces", "wrap", "flip", "gaps", "shift", "chequered"}
"""A tiling with no other keys than these can be read from its picture and its options."""

_LONGEST_ID_PREFIX = 69
"""An id has at most 80 characters, and `unnamed_level` adds 11."""


@dataclass(frozen=True)
class Page:
    """One text to read: a file's, a pasted one, or that of one sheet of a workbook."""

    text: str
    name: str
    """What begins each note and error."""

    title: str
    """The title for a level that is read from a picture."""

    options: Options
    notify: Notify

    def read(self) -> list[Level | BadInput]:
        """Return each board's level or error. Raises BadInput if the whole text is unreadable."""
        codes = find_codes(self.text)
        if levels := read_levels(self.text, self.name):
            self._note_codes_passed_over([code for code in codes if code.level])
            return [self._from_level_file(each) for each in levels]
        if codes:
            return self._read_codes_or_pictures(codes)
        return self._read_pictures()

    def _note(self, note: str) -> None:
        self.notify(note_about(self.name, note))

    def _from_level_file(self, level: Level | BadInput) -> Level | BadInput:
        """Apply the options, and give the level an id that no other level's save or record has."""
        if isinstance(level, BadInput):
            return level
        try:
            changed = with_options(level, self.options)
        except BadInput as error:
            return error.within(self.name)
        unique = unnamed_level(changed.definition, level.title, level.id[:_LONGEST_ID_PREFIX])
        return replace(changed, id=unique.id, chapter=level.chapter)

    def _is_solid(self) -> bool:
        return self.options.layers or has_layer_titles(self.text)

    def _boards(self) -> Boards:
        """Read the pictures, as the layers of solids or as flat boards. Raises BadInput."""
        settings = self._settings()
        if self._is_solid():
            return read_solids(self.text, settings)
        if self.text.strip():  # an empty text has a plainer fault
            check_flat(settings.pieces)
        return read_boards(self.text, settings)

    def _settings(self) -> BoardSettings:
        options = self.options
        pieces = parse_pieces(options.pieces or DEFAULT_PIECES, options.flip, self._is_solid())
        wrap = Wrap(options.wrap or "plane")
        shift = options.shift or 0
        return BoardSettings(self.name, pieces, wrap, options.free, options.gaps, shift)

    def _read_pictures(self) -> list[Level | BadInput]:
        boards = self._boards()
        for note in dict.fromkeys(boards.notes):
            self._note(note)
        if boards.pieces and self.options.pieces:
            self._note(gettext("used the pieces that were asked for, not those drawn here"))
        rules = replace(self.options, pieces=self.options.pieces or boards.pieces).as_definition()
        return [
            unnamed_level({"board": each, **rules}, self.title) if isinstance(each, str) else each
            for each in boards.pictures
        ]

    def _read_codes_or_pictures(self, codes: list[FoundCode]) -> list[Level | BadInput]:
        """Choose between the codes and any picture that stands beside them."""
        beside = beside_codes(self.text, codes)
        if beside.edited and _can_be_read_from_picture(beside.edited.level):
            return self._read_edited_copy(beside.edited, codes)
        if beside.drawing_line is None:
            return self._read_codes(codes)
        rest = replace(self, text=beside.text)
        code_prevails = beside.has_copy or beside.edited or _has_duel(codes)
        if not code_prevails and rest._is_whole_puzzle():
            self._note_codes_passed_over(codes)
            return rest._read_pictures()
        if any(code.level for code in codes):
            note = gettext("read the code, and not the picture on line {line}, which differs")
            self._note(note.format(line=beside.drawing_line))
        return self._read_codes(codes)

    def _is_whole_puzzle(self) -> bool:
        """Return whether the text has a board with the area of its pieces, as no doodle would."""
        settings = self._settings()
        try:
            boards = self._boards()
        except BadInput:
            return False
        areas = [picture_area(each) for each in boards.pictures if isinstance(each, str)]
        return bool(boards.pieces) or settings.pieces.area in areas

    def _read_edited_copy(self, copy: EditedCopy, codes: list[FoundCode]) -> list[Level | BadInput]:
        """Read a picture that was changed after it was copied, with the rules of its code."""
        self._note(gettext("the picture and the code differ, so the picture is used"))
        self._note_codes_passed_over([code for code in codes if code.level is not copy.level])
        rules = {**copy.level.definition, **self.options.as_definition()}
        options = Options(
            pieces=rules.get("pieces"),
            wrap=rules.get("wrap"),
            flip=rules.get("flip", True),
            gaps=rules.get("gaps", False),
            free=self.options.free,
            shift=rules.get("shift"),
        )
        return replace(self, text=copy.text, options=options)._read_pictures()

    def _note_codes_passed_over(self, codes: list[FoundCode]) -> None:
        lines = {code.lines[0] for code in codes}
        if lines:
            note = ngettext(
                "passed over the code on line {lines}; give it alone to open it",
                "passed over the codes on lines {lines}; give one alone to open it",
                len(lines),
            )
            self._note(note.format(lines=line_numbers(lines)))

    def _read_codes(self, codes: list[FoundCode]) -> list[Level | BadInput]:
        """Read each code. Beside a whole one, a code that is cut short only gets a note."""
        has_whole_code = any(code.level for code in codes)
        found = []
        for code in codes:
            if not (code.cut_short and has_whole_code):
                found.append(self._from_code(code.contents))
            elif _has_duel(codes):
                note = gettext(
                    "passed over the code on line {line}, which is cut short. "
                    "It may hold a newer move of the duel, so ask for it again"
                )
                self._note(note.format(line=code.lines[0]))
            else:
                note = gettext("passed over the code on line {line}, which is cut short")
                self._note(note.format(line=code.lines[0]))
        return found

    def _from_code(self, level: Level | BadInput) -> Level | BadInput:
        """Apply the options to a code's level. If it is a daily or a bundled level, use that."""
        from game.play.daily import day_of
        from game.play.sharing import recognised
        from game.queries.dailies import daily_by_id

        if isinstance(level, BadInput):
            return level.within(self.name)
        known = daily_by_id(level.id) if day_of(level.id) else None
        if known is None or known.definition != level.definition:
            known = recognised(level, Catalog())
        try:
            return replace(with_options(known, self.options), play=level.play)
        except BadInput as error:
            return error.within(self.name)


def _can_be_read_from_picture(level: Level) -> bool:
    return level.kind == "tiling" and level.definition.keys() <= _KEYS_OF_A_PICTURE


def _has_duel(codes: list[FoundCode]) -> bool:
    return any(code.level and code.level.play and code.level.play.players for code in codes)
