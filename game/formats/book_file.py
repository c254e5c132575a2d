"""The opening book's file: a JSON header, then one JSON line for each opening.

Moves are numbers: the 2308 placements, sorted by piece letter and then by cell mask (bit
`8 * row + column`). Each line carries a CRC-32, so damage is noticed and never played.
"""

import base64
import json
import struct
import zlib
from pathlib import Path
from typing import Any, Literal, NamedTuple

from game.errors import BadInput, system_reason
from game.formats.atomic import write_atomically
from game.words import gettext

FORMAT = 2

# What `Opening.answers` holds in place of a move's number.
NO_ANSWER = -1
REFUTES = -2


class Opening(NamedTuple):
    """A first move of the duel, and what is known about each reply to it."""

    move: int
    answers: tuple[int, ...]
    """One for each legal reply, in order: a third move that wins, REFUTES if there is none, or
    NO_ANSWER if that is not known."""

    seconds: float = 0.0
    """The processor time that the searches took."""

    @property
    def value(self) -> Literal["win", "loss", "unknown"]:
        """The result for the player who makes the move, if both play perfectly."""
        if REFUTES in self.answers:
            return "loss"
        return "win" if self.is_complete else "unknown"

    @property
    def is_complete(self) -> bool:
        """Whether every reply has been searched to the end."""
        return NO_ANSWER not in self.answers


def read_book(path: Path) -> list[Opening]:
    """Read the openings in a book file. Raises BadInput if it is missing or damaged."""
    try:
        header, *lines = (json.loads(line) for line in path.read_text("ascii").splitlines())
        if header["format"] != FORMAT:
            cause = gettext("its format is {found}, not {expected}")
            raise BadInput(cause.format(found=header["format"], expected=FORMAT))
        if header["openings"] != len(lines):
            # Translators: "it" is a file.
            raise BadInput(gettext("it is cut short"))
        return [_decode(line) for line in lines]
    except OSError as error:
        message = gettext("cannot read the opening book {path}: {cause}")
        raise BadInput(message.format(path=str(path), cause=system_reason(error))) from None
    except (ValueError, KeyError, TypeError, zlib.error, struct.error) as error:
        raise damaged(path, str(error)) from None  # a BadInput from above is a ValueError too


def damaged(path: Path, cause: str) -> BadInput:
    """Return the error to raise for a damaged book file."""
    message = gettext("the opening book {path} is damaged: {cause}")
    return BadInput(message.format(path=str(path), cause=cause))


def write_book(path: Path, openings: list[Opening]) -> None:
    """Write a book file, with the openings in the order of their moves."""
    lines = [{"format": FORMAT, "openings": len(openings)}, *map(_encode, sorted(openings))]
    write_atomically(path, "".join(json.dumps(line) + "\n" for line in lines).encode("ascii"))


def _encode(opening: Opening) -> dict[str, Any]:
    """Return an opening's line. Its answers are 16-bit numbers, compressed, in base 64."""
    packed = struct.pack(f"<{len(opening.answers)}h", *opening.answers)
    return {
        "move": opening.move,
        "value": opening.value,
        "seconds": round(opening.seconds, 1),
        "crc": _crc(opening),
        "answers": base64.b64encode(zlib.compress(packed, 9)).decode("ascii"),
    }


def _decode(line: dict[str, Any]) -> Opening:
    """Read a line that `_encode` made. Raises BadInput if its checksum or its value is wrong."""
    packed = zlib.decompress(base64.b64decode(line["answers"]))
    answers = struct.unpack(f"<{len(packed) // 2}h", packed)
    opening = Opening(line["move"], answers, float(line["seconds"]))
    if (_crc(opening), opening.value) != (line["crc"], line["value"]):
        cause = gettext("the checksum of opening {number} is wrong")
        raise BadInput(cause.format(number=line["move"]))
    return opening


def _crc(opening: Opening) -> int:
    return zlib.crc32(json.dumps([opening.move, opening.answers]).encode("ascii"))
