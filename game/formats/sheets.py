"""Workbooks in `.xlsx` and `.ods`: each sheet becomes CSV, a line for each of its rows."""

import csv
import io
import re
import zlib
from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from game.errors import BadInput

MAX_CELLS = 1_000_000
"""In all the sheets, each counted from A1 to its last value."""

MAX_UNPACKED = 20 << 20

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_XLSX_VALUE = re.compile(
    rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})([0-9]{1,9})"[^<>]*(?<!/)>\s*<[^/]'
)
_DAMAGE = (BadZipFile, CalamineError, ParseError, zlib.error, EOFError, RuntimeError, ValueError)


def read_sheets(data: bytes, name: str) -> dict[str, str]:
    """The visible sheets that hold marks, by the name that errors use."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = (s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible)
        sheets = {
            title: [
                [_field(value) for value in row]
                for row in book.get_sheet_by_name(title).to_python(skip_empty_area=False)
            ]
            for title in shown
        }
    except BadInput as error:
        raise error.within(name) from None
    except _DAMAGE as error:
        raise BadInput(f"{name}: this binary file is no sound .xlsx or .ods: {error}") from None
    marked = {t: rows for t, rows in sheets.items() if any(any(map(_is_drawn, r)) for r in rows)}
    if not marked:
        raise BadInput(f"{name}: no cell holds a mark; colours and borders are not read")
    return {
        f"{name}, sheet {title}" if len(marked) > 1 else name: _csv(rows)
        for title, rows in marked.items()
    }


def _field(value: object) -> str:
    return f"{float(value):g}" if isinstance(value, int | float) else re.sub(r"\s", " ", str(value))


def _is_drawn(field: str) -> bool:
    return bool(field) and 0 < len(set(field.strip())) <= 2


def _csv(rows: list[list[str]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(row if row != [""] else [] for row in rows)
    return out.getvalue()


def _check_size(archive: ZipFile) -> None:
    """calamine fills the whole rectangle round a sheet's values: gigabytes, for one stray cell."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise BadInput(f"unpacked, it is over the limit of {MAX_UNPACKED >> 20} MB")
    names = archive.namelist()
    if "content.xml" in names:
        extents = list(_ods_extents(archive.open("content.xml")))
    elif "xl/workbook.xml" in names:
        extents = [_xlsx_extent(archive.read(n)) for n in names if n.startswith("xl/worksheets/")]
    else:
        raise ValueError("it has no sheets")
    if sum(rows * columns for rows, columns in extents) > MAX_CELLS:
        rows, columns = max(extents, key=lambda extent: extent[0] * extent[1])
        raise BadInput(
            f"a sheet has values as far as row {rows} and column {columns}; "
            f"the limit is {MAX_CELLS:,} cells, counted from A1"
        )


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    cells = _XLSX_VALUE.findall(xml)
    last = max((letters for letters, _ in cells), key=lambda each: (len(each), each), default=b"")
    columns = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last)))
    return max((int(row) for _, row in cells), default=0), columns


def _ods_extents(xml: IO[bytes]) -> Iterator[tuple[int, int]]:
    passed = rows = columns = 0
    for _, element in iterparse(xml):
        if element.tag == _TABLE + "table-row":
            passed, column = passed + int(element.get(_TABLE + "number-rows-repeated", 1)), 0
            for cell in element:
                column += int(cell.get(_TABLE + "number-columns-repeated", 1))
                if any(key.endswith("value-type") for key in cell.attrib):
                    rows, columns = passed, max(columns, column)
            element.clear()
        elif element.tag == _TABLE + "table":
            yield rows, columns
            passed = rows = columns = 0
