"""Boards as people paste and save them, and files of several."""

import io
import json
import zipfile

import numpy as np
import openpyxl
import pytest

from game.errors import BadInput
from game.formats.text import stream_pages
from game.queries.sources import Options, levels_from_path, levels_from_text
from tests.formats.test_board_text import CLEAN, ROWS, marked

BITS = [[int(mark == ".") for mark in row] for row in ROWS]
LETTERS = "abcdefgh"


def found(text, **options):
    notes = []
    return levels_from_text(text, "b.txt", Options(**options), notes.append), notes


def boards(text, **options):
    levels, _ = found(text, **options)
    return [str(e) if isinstance(e, BadInput) else e.definition["board"] for e in levels]


def rows(form, cells=ROWS, between="", labels=range(1, 9)):
    pairs = zip(labels, cells, strict=False)
    return "".join(form.format(between.join(map(str, row)), n=n) + "\n" for n, row in pairs)


def rectangle(height, width, mark="."):
    return "\n".join([mark * width] * height)


RULE = "|---" * 8 + "|\n"
GRID = "+---" * 8 + "+\n"
FORMS = {
    "a mark of byte order": "\ufeff" + CLEAN,
    "colours": f"\x1b[31m{CLEAN}\x1b[0m",
    "emoji": marked("⬜\ufe0f", "⬛\ufe0f"),
    "coloured emoji, spaced": marked("🟩", "🟥", " "),
    "keycaps": marked("1\ufe0f\u20e3", "0\ufe0f\u20e3"),
    "wide marks": marked("\uff0e", "\uff03"),
    "doubled blocks": marked("██", "  "),
    "boxes": marked("[ ]", "[#]"),
    "Markdown": rows("| {} |", between=" | ").replace("\n", "\n" + RULE, 1),
    "Markdown, empty header": "|   " * 8 + "|\n" + RULE + rows("| {} |", between=" | "),
    "Markdown, words": "| Col 1 " * 8 + "|\n" + RULE + rows("| {} |", between=" | "),
    "Markdown, labels": f"| | {' | '.join(LETTERS)} |\n|:-:{RULE}"
    + rows("| **{n}** | {} |", between=" | "),
    "Markdown, no edges": rows("{}", between=" | ").replace("\n", "\n--|--|--\n", 1),
    "a grid": GRID + rows("| {} |\n" + GRID[:-1], between=" | "),
    "a frame": f"┌{'─' * 8}┐\n{rows('│{}│')}└{'─' * 8}┘",
    "a frame round blanks": "+--------+\n" + rows("|{}|").replace(".", " ") + "+--------+",
    "a frame with labels": rows("{n} | {} |", between=" ") + "  +-----+\n    a b c d e f g h",
    "JSON": json.dumps(BITS),
    "indented JSON": json.dumps({"title": "Holes (four)", "board": BITS}, indent=2),
    "JSON booleans": json.dumps([[bool(bit) for bit in row] for row in BITS]),
    "JSON strings": json.dumps({"board": ROWS}),
    "JSON marks": json.dumps([list(row) for row in ROWS]),
    "numpy": str(np.array(BITS)),
    "numpy's repr": repr(np.array(BITS, np.float32)),
    "numpy's savetxt": rows("{}", [[f"{b:.18e}" for b in row] for row in BITS], ","),
    "C": "int b[8][8] = { // holes\n" + rows("  {{{}}}, // row {n}", BITS, ", ") + "};",
    "flat C": "int b[64] = {\n" + rows("  {},", BITS, ", ") + "};",
    "MATLAB": "B = [" + "; ".join(" ".join(map(str, row)) for row in BITS) + "];",
    "tuples": "BOARD = " + str(tuple(map(tuple, BITS))),
    "Python strings": "board = [\n" + rows("    '{}',  # row {n}") + "]",
    "a long string": f'board = """\n{CLEAN}\n"""',
    "an escaped string": json.dumps(CLEAN),
    "quoted rows": rows('"{}",'),
    "joined strings": rows('"{}\\n" +'),
    "a quotation": rows("> {}"),
    "brackets in a title": f"Holes [[see 1]] (1, 0)\n{CLEAN}",
    "a cell named in a title": f"place F at [0, 1] (it covers [1, 1])\n{marked('🟩', '🟥')}",
    "rulers round it": f"**********\n{CLEAN}\n==========",
    "chess": "  a b c d e f g h\n" + rows("{n} {}", between=" ", labels=range(8, 0, -1)),
    "labels all round": f"  {LETTERS}\n{rows('{n} {} {n}')}  {LETTERS}",
    "labels on the right": rows("{}  {n}"),
    "labels touching": " 01234567\n" + rows("{n}{}", labels=range(8)),
    "letters for rows": "  1 2 3 4 5 6 7 8\n" + rows("{n} {}", between=" ", labels=LETTERS.upper()),
    "numbered lines": rows("{n}. {}"),
    "labels past nine": rows("{n}: {}", labels=range(5, 13)),
    "labels on blanks": rows("{n:2} {}", marked("x", " ").split("\n"), labels=range(5, 13)),
    "labels on bits": rows("{n} {}", BITS, " ", range(8)),
    "pandas": ",0,1,2,3,4,5,6,7\n" + rows("{n},{}", BITS, ",", range(8)),
    "a sheet with labels": "\t" + "\t".join(LETTERS) + "\n" + rows("{n}\t{}", between="\t"),
    "words after the first row": CLEAN.replace("\n", "  top row\n", 1),
    "a remark after crosses": marked("x", " ").replace("\n", " // top row\n", 1),
    "a column of notes": marked("x", "", ",").replace("\n", ",\n").replace(",\n", ",top row\n", 1),
    "a comment inside": CLEAN.replace("\n...#", "\n// the middle\n...#"),
    "a Japanese title": f"盤\n{CLEAN}",
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_the_clean_board(name):
    assert boards(FORMS[name]) == [CLEAN]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (f"穴のある盤、その二\n{CLEAN}", "shift_jis"),
        (marked("□", "■"), "shift_jis"),
        (marked("○", "●", ","), "shift_jis"),
        (marked("\uff0e", "\uff03"), "shift_jis"),
        (marked("¤", " "), "cp1252"),
        (f"Доска для игры\n{CLEAN}", "cp1251"),
        (f"有洞的棋盘\n{CLEAN}", "gbk"),
        (marked("·", "#"), "cp1252"),
        (marked(".", "#", "\xa0"), "cp1252"),
        (f"Größe 8×8\n{CLEAN}", "cp1252"),
        (f"Größe 8×8\n{CLEAN}", "utf-16-le"),
        (marked("⬜", "⬛"), "utf-16"),
        (CLEAN, "utf-32"),
        (CLEAN + "\x1a", "ascii"),
    ],
    ids=lambda value: value[:9],
)
def test_encodings(text, encoding):
    assert boards(stream_pages(io.BytesIO(text.encode(encoding)), "b.txt")["b.txt"]) == [CLEAN]


WIDE, TALL, SMALL = rectangle(6, 10), rectangle(12, 5), rectangle(3, 5)


@pytest.mark.parametrize(
    ("text", "pictures"),
    [
        (f"{WIDE}\n\n{WIDE}", [WIDE, WIDE]),
        (f"{WIDE}\n\n{CLEAN}\n\n{SMALL}", [WIDE, CLEAN, SMALL]),
        (f"{CLEAN}\n\n" * 16, [CLEAN] * 16),
        (f"First one\n{SMALL}\nSecond one\n{SMALL}", [SMALL, SMALL]),
        (f"1.\n{SMALL}\n\n2.\n{SMALL}", [SMALL, SMALL]),
        (f"{SMALL}\n-----\n{SMALL}", [SMALL, SMALL]),
        (f"3 5\n{SMALL}\n12 5\n{TALL}", [SMALL, TALL]),
        (f"{SMALL}\n\n{rectangle(5, 4)}", [SMALL, rectangle(5, 4)]),
        (f"```\n{WIDE}\n```\nor\n```\n{TALL}\n```", [WIDE, TALL]),
        (json.dumps([BITS, BITS]), [CLEAN, CLEAN]),
        (f"{marked('x', '', ',')}\n,,,,,,,\n{marked('x', '', ',')}", [CLEAN, CLEAN]),
        ("\n".join(f"{row}    {row}" for row in ROWS), [CLEAN, CLEAN]),
        (f"{rectangle(3, 10)}\n\n{rectangle(3, 10)}", [WIDE]),
    ],
    ids=range(13),
)
def test_several_boards_or_one_with_a_note(text, pictures):
    assert boards(text) == pictures
    assert found(text)[1]


def test_a_bad_board_hides_no_other():
    good, bad, also = boards(f"{WIDE}\n\n#....\n....\n.....\n\n{WIDE}")
    assert (good, also, bad) == (
        WIDE,
        WIDE,
        "b.txt, line 9: the row has 4 cells, but others have 5",
    )


@pytest.mark.parametrize(
    "text",
    [
        f"oooo  ooo  o\no     oo   o\n           ooo\n\n{rectangle(3, 5, 'o')}",
        f"{SMALL}\n\n####\n#\n\n###\n##\n\n#\n#\n###",
        f"The board:\n{SMALL}\nThe pieces:\n####..###..#..\n#.....##...#..\n...........###",
        "#####  ####  ###  #\n#####  #     ##   #\n#####             ###",
    ],
)
def test_a_board_with_its_pieces(text):
    (level,), (note, *_) = found(text)
    assert level.definition["board"] == SMALL
    assert level.puzzle.pieces.copies == {"L": 1, "P": 1, "V": 1}
    assert "as the board, and the other 3 as its pieces" in note
    assert found(text, pieces="FTU")[0][0].definition["pieces"] == "FTU"


@pytest.mark.parametrize(
    "text",
    [
        "#####  ####  ###  #    # #\n#####  #     ##   #    ###\n#####             ###",
        f"{SMALL}\n\n####\n#\n\n###\n##\n\n#\n#\n###\n\n# #\n###",
        f"Pieces:\n####..###..#....#.#\n#.....##...#....###\n...........###.....\nBoard:\n{SMALL}",
    ],
)
def test_a_board_with_more_pieces_than_it_needs(text):
    (level,), notes = found(text)
    assert level.definition["board"] == SMALL
    assert level.puzzle.pieces.copies == {"L": 1, "P": 1, "U": 1, "V": 1}
    assert "the pieces have an area of 20 and the board of 15" in notes[1]


def test_large_rooms_on_a_blank_ground_are_one_board():
    assert boards("#####  ###  ###\n" * 4) == [rectangle(4, 1, ".....##...##...")]


def test_rooms_in_the_stated_marks_are_never_pieces():
    assert boards("..#.#.\n" * 5) == [("..#.#.\n" * 5).strip()]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{SMALL}\n\n{SMALL}", "line 5: cannot tell whether this is more of the board"),
        (f"{SMALL}\n\n####\n#\n\n###\n##", "an area of 15 and the pieces of only 10"),
        (f"{SMALL}\n\n####\n#...\n\n###\n##.", "an area of 15 and the pieces of only 10"),
        ("#####  ####  ###\n#####  #     ##\n#####", "an area of 15 and the pieces of only 10"),
        ("🟩🟩🟥\n🟩🟩🟩", "line 1: cannot tell what"),
        ("[(0, 0), (0, 1), (0, 2)]", "line 1: these look like coordinates"),
        ("..\n..\n\n" * 1001, "limit of 1000 pictures"),
        (".\n" * 50_001, "limit of 50,000 lines"),
    ],
    ids=range(8),
)
def test_what_nothing_decides_is_refused(text, cause):
    (error,), _ = found(text)
    assert cause in str(error)


@pytest.mark.parametrize("text", ["110\n111", "..x\n..."])
def test_advice_about_flags_is_apart_from_the_cause(text):
    (error,), _ = found(text)
    assert (str(error).endswith("--free CHAR"), "--" in error.plain) == (True, False)
    assert str(error) == error.plain + error.advice


def xlsx(path, *sheets):
    book = openpyxl.Workbook()
    for cells in sheets:
        sheet = book.create_sheet()
        for (row, column), value in cells.items():
            sheet.cell(row + 1, column + 1, value)
    book.save(path)


def ods(path, *sheets):
    def cell(value):
        kind = "string" if isinstance(value, str) else "float"
        data = f'office:value-type="{kind}"' + f' office:value="{value}"' * (kind == "float")
        return f"<table:table-cell {data}><text:p>{value}</text:p></table:table-cell>"

    def skip(part, count, inside=""):
        many = f'table:number-{"rows" if part == "row" else "columns"}-repeated="{count}"'
        return f"<table:table-{part} {many}>{inside}</table:table-{part}>" * (count > 0)

    body = ""
    for number, cells in enumerate(sheets):
        body, last_row = body + f'<table:table table:name="S{number}">', -1
        for row in sorted({row for row, _ in cells}):
            body += skip("row", row - last_row - 1, "<table:table-cell/>") + "<table:table-row>"
            last_row, last = row, -1
            for column in sorted(c for r, c in cells if r == row):
                body, last = (
                    body + skip("cell", column - last - 1) + cell(cells[row, column]),
                    column,
                )
            body += skip("cell", 1000) + "</table:table-row>"
        body += skip("row", 1_000_000 - last_row, skip("cell", 1024)) + "</table:table>"
    spaces = " ".join(
        f'xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"'
        for part in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>{body}"
            "</office:spreadsheet></office:body></office:document-content>",
        )


def cells(mark, top=0, left=0, of="."):
    return {
        (top + r, left + c): mark for r, row in enumerate(ROWS) for c in range(8) if row[c] == of
    }


@pytest.mark.parametrize("write", [xlsx, ods])
def test_workbooks(write, tmp_path):
    def read(*sheets):
        write(path := tmp_path / f"b.{write.__name__}", *sheets)
        levels = levels_from_path(path, Options(), print)
        return [str(e) if isinstance(e, BadInput) else e.definition["board"] for e in levels]

    assert read(cells("x")) == [CLEAN]
    assert read(cells(".") | cells("#", of="#")) == [CLEAN]
    assert read({(0, 0): "My board, again"} | cells(1, 3, 2)) == [CLEAN]
    assert read(cells(1) | cells(0, of="#"), {(0, 0): "Some notes"}, cells("x", 300)) == [CLEAN] * 2
    assert "row 90001 and column 901; the limit" in read(cells("x") | {(90_000, 900): "x"})[0]
    assert "colours and borders are not read" in read({(0, 0): "Painted"})[0]
    assert "cannot tell" in read({(3, 3): "#", (3, 4): "#"})[0]


def test_a_damaged_workbook(tmp_path):
    xlsx(path := tmp_path / "b.xlsx", cells("x"))
    path.write_bytes(path.read_bytes()[:900])
    (error,) = levels_from_path(path, Options(), print)
    assert str(error).startswith("b.xlsx: this binary file is no sound")
