import json

import pytest

from game.errors import BadInput
from game.formats.piece_text import read_pieces
from game.geometry.sets import parse_pieces
from game.geometry.shapes import format_shape

PICTURES = {"L": ["####", "#"], "P": ["###", "##"], "V": ["#", "#", "###"], "I": ["#####"]}
WORDS = {"L": "ell", "P": "pea", "V": "vee", "I": "long one"}


def sheet(first="{row}", rest="{row}", head="", between="\n\n", marks="####", space=""):
    pictures = []
    for n, ((letter, rows), mark) in enumerate(zip(PICTURES.items(), marks, strict=True), 1):
        terms = {"n": n, "letter": letter, "word": WORDS[letter]}
        drawn = [space.join(row.replace("#", mark)) for row in rows]
        lines = [(rest if at else first).format(row=row, **terms) for at, row in enumerate(drawn)]
        pictures.append(head.format(**terms) + "\n".join(lines))
    return between.join(pictures)


def padded(mark, ground):
    rows = (["".join(row.ljust(5)) for row in rows] for rows in PICTURES.values())
    return "\n\n".join("\n".join(r) for r in rows).replace("#", mark).replace(" ", ground)


BITS = [[[int(m == "#") for m in row.ljust(5)] for row in rows] for rows in PICTURES.values()]
DECORATED = {
    **{f"rulers of {r}": sheet(between=f"\n{r}\n") for r in ("=====", "~~~~~", "***", "+++++")},
    "rulers of -=": sheet(between="\n-=-=-=-\n"),
    "rulers between letters": sheet(between="\n=====\n", marks="LPVI"),
    "rulers between spaced rows": sheet(between="\n======\n", space=" "),
    "numbers above": sheet(head="{n}.\n"),
    "numbers above letters": sheet(head="{n})\n", marks="LPVI"),
    "numbers before": sheet("{n}. {row}", "   {row}"),
    "numbers before, rows not lined up": sheet("{n}) {row}"),
    "numbers above ones": sheet(head="{n}.\n", marks="1111"),
    "hash numbers": sheet(head="#{n}\n", marks="xxxx"),
    "dashes": sheet("- {row}", "  {row}"),
    "stars": sheet("* {row}", "  {row}"),
    "bullets": sheet("• {row}", "  {row}"),
    "names after": sheet("{row:7}{word}"),
    "names close after": sheet("{row} {word}"),
    "names after crosses": sheet("{row:7}{word}", marks="xxxx"),
    "names after letters": sheet("{row:7}{word}", marks="LPVI"),
    "names after spaced rows": sheet("{row}   {word}", space=" "),
    "letters after": sheet("{row}  {letter}"),
    "names in brackets": sheet("{row}  ({word})"),
    "arrows": sheet("{row}  <- the {word}"),
    "comments": sheet("{row}  # the {word}"),
    "names before": sheet("{word:10}{row}", " " * 10 + "{row}"),
    "letters before": sheet("{letter}: {row}", "   {row}", marks="LPVI"),
    "one line each": "\n".join(f"{name}: {'/'.join(rows)}" for name, rows in PICTURES.items()),
    "names in a sheet": sheet("{word},{row}", ",{row}", marks="xxxx", space=","),
    "letters in a sheet": sheet("{letter},{row}", ",{row}", marks="xxxx", space=","),
    "mixed case": sheet(marks="xxxx").replace("\nx", "\nX"),
    "capitals from a phone": "\n".join(map(str.capitalize, sheet(marks="lpvi").split("\n"))),
    "emoji on black": padded("🟥", "⬛\ufe0f"),
    "another ground": padded("#", "+"),
    "comments above": sheet(head="# the {word}\n"),
    "copies in a title": sheet(head="The {word} x2\n"),
}
PLAIN = {
    "dashed rulers": sheet(between="\n-----\n"),
    "titles": sheet(head="Piece {n}:\n"),
    "Markdown headings": sheet(head="## The {word}\n\n"),
    "deeper headings": "# Set\n\n" + sheet(head="### The {word}\n\n"),
    "letters": sheet(marks="LPVI"),
    "digits": sheet(marks="1234"),
    "symbols": sheet(marks="#*@%"),
    "emoji": padded("🟦", "⬜\ufe0f"),
    "coloured emoji": sheet(marks="🟥🟦🟩🟨"),
    "JSON": json.dumps(BITS),
    "a dictionary": json.dumps(dict(zip(PICTURES, BITS, strict=True)), indent=1),
    "strings": "PIECES = " + str(PICTURES),
    "tables": sheet("|{row}|\n|-|-|", "|{row}|", space="|"),
}


def read(text):
    notes = []
    named = parse_pieces("monomino,domino,trominoes,tetrominoes,pentominoes,hexominoes")
    return [named.name_of(shape) for shape in read_pieces(text, "p.txt", notes.append)], notes


@pytest.mark.parametrize("name", DECORATED)
def test_decoration_is_no_piece_and_a_note_names_its_line(name):
    names, notes = read(DECORATED[name])
    assert names == list(PICTURES)
    assert " line" in notes[0]


@pytest.mark.parametrize("name", PLAIN)
def test_plain_files_need_no_note(name):
    assert read(PLAIN[name]) == (list(PICTURES), [])


def test_an_odd_mark_that_is_kept_is_named():
    assert read("###\n##\n\nIIIII\n\n####\n#") == (
        ["P", "I", "L"],
        ["p.txt: took the odd marks on line 4 for pieces, not decoration"],
    )


def test_marks_that_could_decorate_still_draw():
    assert read("•••\n•")[0] == ["L4"]
    assert read("IIii\niiII")[0] == ["I2"] * 4
    assert read("11\n1.\n\n22\n22")[0] == ["L3", "O4"]


def staircases(count):
    """Different pieces: a bar whose teeth spell a number."""
    teeth = (f"##{number:014b}.".replace("1", "#").replace("0", ".") for number in range(count))
    return [f"{'#' * 19}/{row}" for row in teeth]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (padded("@", "+"), "line 1: cannot tell which of '+' and '@' is background"),
        ("L = [(0, 0), (1, 0), (2, 0), (2, 1)]", "line 1: these look like coordinates"),
        ("###\n##\n\n" * 50_001, "limit of 250,000 cells"),
        ("\n".join(staircases(5001)), "limit of 5000 different pieces"),
    ],
    ids=range(4),
)
def test_refusals(text, cause):
    with pytest.raises(BadInput) as error:
        read(text)
    assert cause in str(error.value)


def test_large_sets():
    shapes = read_pieces("###\n##\n\n" * 20_000, "p.txt")
    assert parse_pieces(",".join(map(format_shape, shapes))).copies == {"P": 20_000}
    with pytest.raises(BadInput, match="limit of 5000 different"):
        parse_pieces(",".join(staircases(5001)))
