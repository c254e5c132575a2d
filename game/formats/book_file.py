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

from game.errors import BadInput
from game.formats.atomic import write_atomically

FORMAT = 2
NO_ANSWER, REFUTES = -1, -2


class Opening(NamedTuple):
    move: int
    answers: tuple[int, ...]
    """One for each legal reply, in order: a third move that wins, REFUTES if there is none, or
    NO_ANSWER if that is not known."""

    seconds: float = 0.0
    """The processor time that it took."""

    @property
    def value(self) -> Literal["win", "loss", "unknown"]:
        """For the player who makes the move."""
        if REFUTES in self.answers:
            return "loss"
        return "unknown" if NO_ANSWER in self.answers else "win"


def read_book(path: Path) -> list[Opening]:
    try:
        header, *lines = (json.loads(line) for line in path.read_text("ascii").splitlines())
        if header["format"] != FORMAT:
            raise BadInput(f"its format is {header['format']}, not {FORMAT}")
        if header["openings"] != len(lines):
            raise BadInput("it is cut short")
        return [_decode(line) for line in lines]
    except OSError as error:
        raise BadInput(f"cannot read the opening book {path}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, zlib.error, struct.error) as error:
        raise damaged(path, str(error)) from None


def damaged(path: Path, cause: str) -> BadInput:
    return BadInput(f"the opening book {path} is damaged: {cause}")


def write_book(path: Path, openings: list[Opening]) -> None:
    lines = [{"format": FORMAT, "openings": len(openings)}, *map(_encode, sorted(openings))]
    write_atomically(path, "".join(json.dumps(line) + "\n" for line in lines).encode("ascii"))


def _encode(opening: Opening) -> dict[str, Any]:
    packed = struct.pack(f"<{len(opening.answers)}h", *opening.answers)
    return {
        "move": opening.move,
        "value": opening.value,
        "seconds": round(opening.seconds, 1),
        "crc": _crc(opening),
        "answers": base64.b64encode(zlib.compress(packed, 9)).decode("ascii"),
    }


def _decode(line: dict[str, Any]) -> Opening:
    packed = zlib.decompress(base64.b64decode(line["answers"]))
    answers = struct.unpack(f"<{len(packed) // 2}h", packed)
    opening = Opening(line["move"], answers, float(line["seconds"]))
    if (_crc(opening), opening.value) != (line["crc"], line["value"]):
        raise BadInput(f"the checksum of opening {line['move']} is wrong")
    return opening


def _crc(opening: Opening) -> int:
    return zlib.crc32(json.dumps([opening.move, opening.answers]).encode("ascii"))
