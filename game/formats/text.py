"""Turning a user's file or string into clean text."""

import re
from pathlib import Path
from typing import BinaryIO

from game.errors import BadInput, system_reason
from game.words import gettext

MAX_BYTES = 1 << 20

_ZIP_SIGNATURE = b"PK\x03\x04"

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp932"),
)
"""The encodings that chardet may choose from.

A picture has too few letters to choose among more: its `·` would pass for Thai or Cyrillic.
"""

_ENCODING_OF_SYMBOLS = "cp932"
"""The encoding of a file in which chardet finds no language, as in Shift JIS's `□` and `■`."""

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\0\ufeff]|\x1a(?<!\x1a\x1a)\x1a*\Z")
"""A terminal's colours, null bytes, byte-order marks, and the Ctrl+Z that ends a DOS file."""

_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1f\x7f]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def read_pages(path: Path, name: str | None = None) -> dict[str, str]:
    """Read a file as `stream_pages` does. `name`, by default its path, is for messages."""
    name = valid_text(name or str(path))
    try:
        with path.open("rb") as file:
            return stream_pages(file, name)
    except OSError as error:
        if path.is_dir():
            cause = gettext("cannot read it: it is a folder")
        else:
            cause = gettext("cannot read it: {reason}").format(reason=system_reason(error))
        raise BadInput(cause).within(name) from None


def stream_pages(stream: BinaryIO, name: str) -> dict[str, str]:
    """Read a file's pages: its one text, or each sheet of a workbook as CSV. Raises BadInput.

    The key of each page is the name that messages about it use.
    """
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadInput(gettext("the file is too large; the limit is 1 MB")).within(name)
    if data.startswith(_ZIP_SIGNATURE):
        from game.formats.sheets import read_sheets

        return read_sheets(data, name)
    import chardet

    found = chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        include_encodings=_ENCODINGS,
        no_match_encoding=_ENCODING_OF_SYMBOLS,
    )
    # chardet names no encoding where there are control codes; `clean_text` judges those.
    return {name: clean_text(data.decode(found["encoding"] or "utf-8", "replace"), name)}


def clean_text(text: str, name: str) -> str:
    """Remove the invisible marks that programs add. Raises BadInput if it is binary or too long."""
    if len(text) > MAX_BYTES:
        raise BadInput(gettext("the text is too large; the limit is 1 MB")).within(name)
    text = _INVISIBLE.sub("", text)
    if _CONTROL.search(text):
        cause = gettext("this is a binary file, not text or an .xlsx or .ods sheet")
        raise BadInput(cause).within(name)
    return valid_text(text)


def valid_text(text: str) -> str:
    """Replace what cannot be printed or saved: a file's name may hold bytes that are not text."""
    if _SURROGATE.search(text):
        return _SURROGATE.sub("\ufffd", text)
    return text
