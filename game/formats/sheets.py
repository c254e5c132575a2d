"""Reading `.xlsx` and `.ods` workbooks: each sheet becomes CSV, with a line for each row."""

import csv
import io
import re
import zlib
from collections.abc import Iterator
from typing import IO, NamedTuple
from xml.etree.ElementTree import ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from game.errors import BadInput
from game.words import amount, gettext

MAX_CELLS = 1_000_000
"""The limit for all the sheets together, each counted from A1 to its last value."""

MAX_UNPACKED_MB = 20

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_XLSX_VALUE = re.compile(
    rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})([0-9]{1,9})"[^<>]*(?<!/)>\s*<[^/]'
)
"""The column and row of a cell that is not empty, in the XML of an `.xlsx` sheet."""

_DAMAGE = (BadZipFile, CalamineError, ParseError, zlib.error, EOFError, RuntimeError, ValueError)
"""What reading a damaged workbook may raise."""


class _Extent(NamedTuple):
    """How far from A1 the values of a sheet reach."""

    rows: int
    columns: int

    @property
    def cells(self) -> int:
        return self.rows * self.columns


def read_sheets(data: bytes, name: str) -> dict[str, str]:
    """Return each visible sheet that holds marks as CSV, by its name in messages."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive)
        sheets = _visible_sheets(data)
    except BadInput as error:
        raise error.within(name) from None
    except _DAMAGE as error:
        cause = gettext("this binary file is no sound .xlsx or .ods: {detail}")
        raise BadInput(cause.format(detail=str(error))).within(name) from None
    marked = {title: rows for title, rows in sheets.items() if _has_marks(rows)}
    if not marked:
        cause = gettext("no cell holds a mark; colours and borders are not read")
        raise BadInput(cause).within(name)
    if len(marked) == 1:
        (rows,) = marked.values()
        return {name: _csv(rows)}
    place = gettext("{file}, sheet {sheet}")
    return {place.format(file=name, sheet=title): _csv(rows) for title, rows in marked.items()}


def _visible_sheets(data: bytes) -> dict[str, list[list[str]]]:
    """Return the rows of each sheet that is not hidden, by its title."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {}
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
            rows = cells.to_python(skip_empty_area=False)
            sheets[sheet.name] = [list(map(_cell_text, row)) for row in rows]
    return sheets


def _cell_text(value: object) -> str:
    """Write a cell's value on one line, with 1.0 and True as `1`."""
    if isinstance(value, int | float):
        return f"{float(value):g}"
    return re.sub(r"\s", " ", str(value))


def _has_marks(rows: list[list[str]]) -> bool:
    """Return whether any cell is a mark or a row of a picture: one or two different characters."""
    return any(0 < len(set(cell.strip())) <= 2 for row in rows for cell in row if cell)


def _csv(rows: list[list[str]]) -> str:
    out = io.StringIO()
    # The writer would give a lone empty cell as `""`, and not as an empty line.
    csv.writer(out, lineterminator="\n").writerows([] if row == [""] else row for row in rows)
    return out.getvalue()


def _check_size(archive: ZipFile) -> None:
    """Raise BadInput if a workbook is over the limits, before calamine opens it.

    calamine fills the whole rectangle around a sheet's values: gigabytes, for one stray cell.
    """
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MB << 20:
        cause = gettext("unpacked, it is over the limit of {limit} MB")
        raise BadInput(cause.format(limit=MAX_UNPACKED_MB))
    names = archive.namelist()
    if "content.xml" in names:
        extents = list(_ods_extents(archive.open("content.xml")))
    elif "xl/workbook.xml" in names:
        sheets = [name for name in names if name.startswith("xl/worksheets/")]
        extents = [_xlsx_extent(archive.read(name)) for name in sheets]
    else:
        raise BadInput(gettext("this binary file is no sound .xlsx or .ods: it has no sheets"))
    if sum(extent.cells for extent in extents) > MAX_CELLS:
        row, column = max(extents, key=lambda extent: extent.cells)
        cause = gettext(
            "a sheet has values as far as row {row} and column {column}; "
            "the limit is {limit} cells, counted from A1"
        )
        raise BadInput(cause.format(row=row, column=column, limit=amount(MAX_CELLS)))


def _xlsx_extent(xml: bytes) -> _Extent:
    cells = _XLSX_VALUE.findall(xml)
    rows = max((int(row) for _, row in cells), default=0)
    columns = max(map(_column_number, {letters for letters, _ in cells}), default=0)
    return _Extent(rows, columns)


def _column_number(letters: bytes) -> int:
    """Return the number of a column from its letters: A is 1, and AA is 27."""
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number


def _ods_extents(xml: IO[bytes]) -> Iterator[_Extent]:
    """Yield the extent of each sheet of an `.ods`, where one element may be many rows or cells."""
    row = 0
    extent = _Extent(0, 0)
    for _, element in iterparse(xml):
        if element.tag == _TABLE + "table-row":
            row += int(element.get(_TABLE + "number-rows-repeated", 1))
            column = 0
            for cell in element:
                column += int(cell.get(_TABLE + "number-columns-repeated", 1))
                if any(key.endswith("value-type") for key in cell.attrib):
                    extent = _Extent(row, max(extent.columns, column))
            element.clear()
        elif element.tag == _TABLE + "table":
            yield extent
            row = 0
            extent = _Extent(0, 0)
