"""Codes: a level, a position or a duel as one line of text, which survives chat and mail.

A code reads `pento1-DATA-0`. The 1 is its version, and DATA is base 32 of deflated MessagePack
with a CRC-32 after it.
"""

import re
import zlib
from base64 import b32decode, b32encode
from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate
from typing import Annotated, NamedTuple

import msgspec

from game.errors import BadInput
from game.formats.level_file import RECORD, Level, Play, key_faults
from game.words import english, gettext

VERSION = 1
MAX_LETTERS = 20_000
MAX_UNPACKED = 100_000
MAX_MOVES = 2500

_MAX_TITLE = 200
_MAX_GOAL = 1000
_CHECKSUM_BYTES = 4
_RAW_DEFLATE = -15
"""zlib's `wbits` for a stream with no header."""

_NOISE = re.compile(r"[\s>|=*_`\\\xad\u200b-\u200f\u2060\ufeff]+")
"""What mail and chat put into a code: line breaks, quotation marks, Markdown and unseen marks."""

_DASH = r"[-\u2010-\u2015\u2212]"
_NOT_NEXT_CODE = rf"(?!pento[0-9]{{1,4}}{_DASH})"
_CODE = re.compile(
    rf"pento(?P<version>[0-9]{{1,4}}){_DASH}"
    rf"(?P<letters>(?:{_NOT_NEXT_CODE}[^\W_]){{8,}}+)"
    rf"(?P<end>{_DASH}0)?",
    re.IGNORECASE,
)
"""A code, in text without the noise. A title such as "Pento 1 - Long strip" matches too."""

_START_AS_WRITTEN = re.compile(
    rf"(?i:pento)[0-9]{{1,4}}\\?{_DASH}(?:[\r\n][\s>]*+)?([a-z0-9]{{8}}|[A-Z0-9]{{8}})"
)
"""The start of a code as it stands in a text: unlike a title, with no spaces and in one case."""

_START_LETTERS = 8
_LONGER_THAN_A_TITLE = 40

_DICTIONARY = (
    b"seatsturnscellsflipgapsstrictsectorswraptoruscylindercolouringpackingstratacovermorphknights"
    b"one-sided-pentominoes.rectangular-tetrominoeshexominoesFill the board, with every piece. "
    b"My boardfriendpersonperfectDuel\xa4kind\xa4duel\xa6pieces\xa5board"
    + b"........\n" * 8
    + b" colour r0r90 flippedr180 flippedr270 flipped"
)
"""The text that deflate starts from. It is part of version 1, and may never change."""

_Text = Annotated[str, msgspec.Meta(max_length=_MAX_TITLE)]
_Seats = Annotated[tuple[_Text, ...], msgspec.Meta(max_length=3)]


class _Contents(msgspec.Struct, array_like=True):
    """What a code holds, in the order in which it is packed."""

    id: _Text
    title: _Text
    goal: Annotated[str, msgspec.Meta(max_length=_MAX_GOAL)]
    definition: dict[str, str | int | bool]
    moves: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_MOVES)]
    players: _Seats
    names: _Seats


class FoundCode(NamedTuple):
    """A code in a text."""

    contents: Level | BadInput
    """Its level, or why it cannot be used."""

    lines: list[int]
    """The numbers of the lines that it stands on, each time that it appears."""

    cut_short: bool
    """Whether its end is missing."""

    @property
    def level(self) -> Level | None:
        return self.contents if isinstance(self.contents, Level) else None


def write_code(level: Level) -> str:
    """Write a level, and its `play` if it has one, as a code. Raises BadInput if it is too large.

    Its stored solution, record and lesson are left out.
    """
    play = level.play or Play()
    title = english(level.title)[:_MAX_TITLE]
    goal = english(level.goal)[:_MAX_GOAL]
    packed = msgspec.msgpack.encode(_Contents(level.id, title, goal, rules_of(level), *play))
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    data = packer.compress(packed) + packer.flush()
    letters = b32encode(data + _checksum(data)).decode().rstrip("=").lower()
    if len(packed) > MAX_UNPACKED or len(letters) > MAX_LETTERS or len(play.moves) > MAX_MOVES:
        message = gettext("{title} is too large for a code; send its file instead")
        raise BadInput(message.format(title=level.title))
    return f"pento{VERSION}-{letters}-0"


def rules_of(level: Level) -> dict[str, str | int | bool]:
    """Return a level's definition without its stored solution, record and lesson."""
    extras = ("solution", "lesson", RECORD)
    return {key: value for key, value in level.definition.items() if not key.startswith(extras)}


def read_codes(text: str) -> list[Level | BadInput]:
    """Return the level of each different code in a text, or what is wrong with that code."""
    return [code.contents for code in find_codes(text)]


def find_codes(text: str) -> list[FoundCode]:
    """Find each different code in a text, whole or damaged, even if it runs over several lines.

    Words that only begin like a code are left out.
    """
    if not _CODE.search(_NOISE.sub("", text)):
        return []
    lines = [_NOISE.sub("", line) for line in text.splitlines()]
    line_starts = list(accumulate(map(len, lines), initial=0))
    written_starts = set(_START_AS_WRITTEN.findall(text))
    found: dict[str, FoundCode] = {}
    for match in _CODE.finditer("".join(lines)):
        letters = match["letters"]
        has_end = match["end"] is not None
        key = f"{match['version']} {letters.lower()} {has_end}"
        if key not in found:
            contents = _read_code(int(match["version"]), letters, has_end)
            looks_like_code = letters[:_START_LETTERS] in written_starts or (
                has_end and len(letters) > _LONGER_THAN_A_TITLE
            )
            if isinstance(contents, BadInput) and not looks_like_code:
                continue
            found[key] = FoundCode(contents, [], cut_short=not has_end)
        first = bisect_right(line_starts, match.start())
        # Without its end, a code's letters run on into whatever words come next.
        last = bisect_right(line_starts, match.end() - 1) if has_end else first
        found[key].lines.extend(range(first, last + 1))
    return list(found.values())


def _read_code(version: int, letters: str, has_end: bool) -> Level | BadInput:
    try:
        return _decode_level(_unpack(version, letters, has_end))
    except BadInput as error:
        return BadInput(gettext("this code cannot be used: {cause}").format(cause=error.plain))


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def _unpack(version: int, letters: str, has_end: bool) -> bytes:
    """Turn a code's letters back into MessagePack. Raises BadInput."""
    if version > VERSION:
        raise BadInput(gettext("it is from a newer version of the game"))
    if len(letters) > MAX_LETTERS:
        cause = gettext("it is over the limit of {limit} letters")
        raise BadInput(cause.format(limit=MAX_LETTERS))
    if not has_end:
        raise BadInput(gettext("it is cut short or broken; a whole code ends in -0"))
    packed = _inflate(letters) if version == VERSION else b""
    if len(packed) > MAX_UNPACKED:
        cause = gettext("it unpacks to over the limit of {limit} bytes")
        raise BadInput(cause.format(limit=MAX_UNPACKED))
    if not packed:
        raise BadInput(gettext("it has been mistyped or damaged"))
    return packed


def _inflate(letters: str) -> bytes:
    """Decode and decompress a code's letters, up to just over the limit. Damage gives no bytes."""
    padding = "=" * (-len(letters) % 8)
    try:
        decoded = b32decode(letters + padding, casefold=True)
        data = decoded[:-_CHECKSUM_BYTES]
        if decoded[-_CHECKSUM_BYTES:] != _checksum(data):
            return b""
        return zlib.decompressobj(_RAW_DEFLATE, _DICTIONARY).decompress(data, MAX_UNPACKED + 1)
    except (ValueError, zlib.error):
        return b""


def _decode_level(packed: bytes) -> Level:
    """Make the level that a code's MessagePack describes. Raises BadInput."""
    try:
        contents = msgspec.msgpack.decode(packed, type=_Contents)
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = gettext("it holds no level ({detail})")
        raise BadInput(cause.format(detail=str(error))) from None
    table = {
        **contents.definition,
        "id": contents.id,
        "title": contents.title,
        "goal": contents.goal,
    }
    if faults := key_faults(table):
        raise BadInput(faults[0])
    level = Level.from_data(table)
    play = Play(contents.moves, contents.players, contents.names)
    return replace(level, definition=rules_of(level), play=play)
