"""From a user's file or string to clean text."""

import re
from pathlib import Path
from typing import BinaryIO

from game.errors import BadInput

MAX_BYTES = 1 << 20

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp932"),
)
"""A picture has too few letters to choose among more: its `·` would pass for Thai or Cyrillic."""

_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\0\ufeff]|\x1a(?<!\x1a\x1a)\x1a*\Z")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1f\x7f]")


def read_file(path: Path) -> str:
    return "\n\n".join(read_pages(path).values())


def read_stream(stream: BinaryIO, name: str) -> str:
    return "\n\n".join(stream_pages(stream, name).values())


def read_pages(path: Path, name: str | None = None) -> dict[str, str]:
    name = valid_text(name or str(path))
    try:
        with path.open("rb") as file:
            return stream_pages(file, name)
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror
        raise BadInput(f"{name}: cannot read it: {cause}") from None


def stream_pages(stream: BinaryIO, name: str) -> dict[str, str]:
    """A text file's text, or each sheet of a workbook as CSV, by the name that errors use."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadInput(f"{name}: the file is too large; the limit is 1 MB")
    if data.startswith(b"PK\x03\x04"):
        from game.formats.sheets import read_sheets

        return read_sheets(data, name)
    import chardet

    found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)
    # chardet names no encoding where there are control codes; `clean_text` judges those.
    return {name: clean_text(data.decode(found["encoding"] or "utf-8", "replace"), name)}


def clean_text(text: str, name: str) -> str:
    """Without byte-order marks, a terminal's colours, and the padding that old programs add."""
    if len(text) > MAX_BYTES:
        raise BadInput(f"{name}: the text is too large; the limit is 1 MB")
    text = _UNSEEN.sub("", text)
    if _CONTROL.search(text):
        raise BadInput(f"{name}: this is a binary file, not text or an .xlsx or .ods sheet")
    return valid_text(text)


def valid_text(text: str) -> str:
    """Fit to print and to save: a file's name may hold bytes that are no characters."""
    return re.sub(r"[\ud800-\udfff]", "\ufffd", text)
