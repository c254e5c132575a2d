"""A level, a position or a duel as one line of text, which survives chat and mail.

`pento1-DATA-0`: the version, then base 32 of deflated MessagePack with a CRC-32 after it.
"""

import re
import zlib
from base64 import b32decode, b32encode
from dataclasses import replace
from typing import Annotated

import msgspec

from game.errors import BadInput
from game.formats.level_file import RECORD, Level, Play, key_faults

VERSION = 1
MAX_LETTERS, MAX_UNPACKED, MAX_MOVES = 20_000, 100_000, 2500

_NOISE = re.compile(r"[\s>|=*_`\xad\u200b-\u200f\u2060\ufeff]+")
_DASH = r"[-\u2010-\u2015\u2212]"
_CODE = re.compile(rf"pento([0-9]{{1,4}}){_DASH}([^\W_]{{8,}}+)({_DASH}0)?", re.IGNORECASE)
_WORDS = (
    b"seatsturnscellsflipgapsstrictsectorswraptoruscylindercolouringpackingstratacovermorphknights"
    b"one-sided-pentominoes.rectangular-tetrominoeshexominoesFill the board, with every piece. "
    b"My boardfriendpersonperfectDuel\xa4kind\xa4duel\xa6pieces\xa5board"
    + b"........\n" * 8
    + b" colour r0r90 flippedr180 flippedr270 flipped"
)
"""What deflate starts from. It is part of version 1, and may never change."""

_Text = Annotated[str, msgspec.Meta(max_length=200)]
_Seats = Annotated[tuple[_Text, ...], msgspec.Meta(max_length=3)]


class _Contents(msgspec.Struct, array_like=True):
    id: _Text
    title: _Text
    goal: Annotated[str, msgspec.Meta(max_length=1000)]
    definition: dict[str, str | int | bool]
    moves: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_MOVES)]
    players: _Seats
    names: _Seats


def write_code(level: Level) -> str:
    """Without its stored solution or lesson. Raises BadInput if it is over the limits."""
    play = level.play or Play()
    contents = _Contents(level.id, level.title[:200], level.goal[:1000], rules_of(level), *play)
    packed, packer = msgspec.msgpack.encode(contents), zlib.compressobj(9, wbits=-15, zdict=_WORDS)
    data = packer.compress(packed) + packer.flush()
    letters = b32encode(data + _checksum(data)).decode().rstrip("=").lower()
    if len(packed) > MAX_UNPACKED or len(letters) > MAX_LETTERS or len(play.moves) > MAX_MOVES:
        raise BadInput(f"{level.title} is too large for a code; send its file instead")
    return f"pento{VERSION}-{letters}-0"


def rules_of(level: Level) -> dict[str, str | int | bool]:
    extras = ("solution", "lesson", RECORD)
    return {key: value for key, value in level.definition.items() if not key.startswith(extras)}


def read_codes(text: str) -> list[Level | BadInput]:
    """Each different code in a text, or what is wrong with it."""
    found: list[Level | BadInput] = []
    for version, letters, end in dict.fromkeys(_CODE.findall(_NOISE.sub("", text))):
        try:
            found.append(_level(_unpacked(int(version), letters, bool(end))))
        except BadInput as error:
            found.append(error.within("this code cannot be used"))
    return found


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def _unpacked(version: int, letters: str, ends: bool) -> bytes:
    if version > VERSION:
        raise BadInput("it is from a newer version of the game")
    if len(letters) > MAX_LETTERS:
        raise BadInput(f"it is over the limit of {MAX_LETTERS} letters")
    if not ends:
        raise BadInput("it is cut short or broken; a whole code ends in -0")
    unpacker = zlib.decompressobj(-15, _WORDS)
    try:
        data = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        whole = version == VERSION and data[-4:] == _checksum(data[:-4])
        packed = unpacker.decompress(data[:-4], MAX_UNPACKED + 1) if whole else b""
    except (ValueError, zlib.error):
        packed = b""
    if len(packed) > MAX_UNPACKED:
        raise BadInput(f"it unpacks to over the limit of {MAX_UNPACKED} bytes")
    if not packed:
        raise BadInput("it has been mistyped or damaged")
    return packed


def _level(packed: bytes) -> Level:
    try:
        contents = msgspec.msgpack.decode(packed, type=_Contents)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadInput(f"it holds no level ({error})") from None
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
