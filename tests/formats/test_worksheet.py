"""Worksheets in other scripts and languages. The system's fonts are replaced by one made here."""

import io
import re
from gettext import NullTranslations

import find_system_fonts_filename as finder
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fpdf import FPDF
from pypdf import PdfReader

from game import words
from game.cli import main
from game.formats import fonts
from game.formats.fonts import own_font, runs
from game.formats.level_file import Level
from game.formats.worksheets.booklet import PageSetup
from game.formats.worksheets.paper_text import Typesetter
from game.queries.printing import prepare_booklet, print_booklet
from game.solver.limits import never
from tests.support import CATALOG

GREEK = "Ωμέγα"  # the game's font has the first two letters
JAPANESE = "ab ピースを、おきます。ばんを、うめます。"
HELLO, WORLD = "שלום", "עולם"


def forget_fonts():
    fonts._system_fonts.cache_clear()
    fonts._system_font_for.cache_clear()


@pytest.fixture
def system_font(tmp_path, monkeypatch):
    names = {ord(letter): f"u{ord(letter):x}" for letter in GREEK + HELLO + WORLD + JAPANESE + "bɔ"}
    glyphs = [".notdef", *names.values()]
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((250, 600))
    pen.lineTo((500, 0))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap(names)
    builder.setupGlyf(dict.fromkeys(glyphs, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangles", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    path = tmp_path / "Triangles.ttf"
    builder.save(path)
    monkeypatch.setattr(finder, "get_system_fonts_filename", lambda: {str(path)})
    forget_fonts()
    yield path
    forget_fonts()


class RecordingPdf(FPDF):
    def __init__(self, text):
        super().__init__()
        self.drawn = []
        self.add_page()
        typesetter = Typesetter(self)
        for line in typesetter.paragraph(text, 22, self.epw).marks:
            typesetter.write(line, self.l_margin, self.t_margin)

    def cell(self, width, height, text, align):
        baseline = self.y + 0.3 * self.font_size
        self.drawn.append((round(baseline, 2), self.x + width, text))
        super().cell(width, height, text, align=align)

    def text(self, x, y, text):
        self.drawn.append((round(y, 2), x + self.get_string_width(text), text))
        super().text(x, y, text)

    def words_from_the_left(self):
        return [text.strip() for _, _, text in sorted(self.drawn) if text.strip()]


def print_titles(tmp_path, *titles):
    levels = (
        f'[[level]]\nid = "n{number}"\ntitle = "{title}"\npieces = "LPV"\nboard = "3x5"\n'
        for number, title in enumerate(titles)
    )
    (tmp_path / "pack.toml").write_text('chapter = "odd"\n' + "".join(levels), "utf-8")
    out = tmp_path / "out.pdf"
    assert main(["print", str(tmp_path / "pack.toml"), "--key", "--out", str(out)]) == 0
    return PdfReader(out).pages


def test_a_word_keeps_to_one_font(system_font):
    own = own_font(False)
    assert runs(f"A {GREEK}!", False) == [(own, "A "), (system_font, GREEK), (own, "!")]
    assert runs("bɔb b", False) == [(system_font, "bɔb "), (own, "b")]


def test_a_greek_word_is_printed_in_one_piece(system_font):
    assert RecordingPdf(GREEK).words_from_the_left() == [GREEK]


@pytest.mark.parametrize(
    ("title", "seen"),
    [
        (f"{HELLO} abc def {WORLD}", [WORLD, "abc def", HELLO]),
        (f"abc {HELLO} 12 {WORLD} def", ["abc", WORLD, "12", HELLO, "def"]),
        (f"{HELLO} (1)", [")", "1", "(", HELLO]),  # each bracket is then mirrored
    ],
)
def test_hebrew_and_latin_are_in_order(system_font, title, seen):
    assert RecordingPdf(title).words_from_the_left() == seen


def test_a_bracket_in_hebrew_is_mirrored(system_font):
    used = RecordingPdf(f"{HELLO} ({WORLD}").fonts.values()
    glyphs = {name for font in used for name in font.subset.get_all_glyph_names()}
    assert glyphs & {"parenleft", "parenright"} == {"parenright"}


@pytest.mark.parametrize("text", ["W" * 90, "many words " * 20, f"{HELLO} {WORLD} " * 20])
def test_long_text_is_broken_into_lines_and_none_is_lost(system_font, text):
    pdf = RecordingPdf(text)
    assert len({top for top, _, _ in pdf.drawn}) > 2
    assert max(right for _, right, _ in pdf.drawn) <= pdf.w - pdf.r_margin
    assert "".join(run for _, _, run in pdf.drawn).replace(" ", "") == text.replace(" ", "")


def test_japanese_lines_break_between_words_and_not_before_a_full_stop(system_font):
    pdf = FPDF()
    text = JAPANESE
    for width in range(15, 50, 2):
        lines = [line.text for line in Typesetter(pdf).paragraph(text, 12, width).marks]
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert len(lines) > 1
        assert not [line for line in lines if line[0] in "、。 " or line[-1] == " "]


def test_every_title_is_in_the_key_in_a_font_or_a_warning_names_it(system_font, tmp_path, capsys):
    titles = [GREEK, "🎉 party", "", *[GREEK] * 7]
    pages = print_titles(tmp_path, *titles)
    key = "".join(page.extract_text() for page in pages[len(titles) + 1 :])
    assert (key.count(GREEK), "? party" in key, "n2" in key) == (16, True, True)  # and by codes
    (warning,) = capsys.readouterr().err.splitlines()
    assert "🎉 party" in warning
    for page in pages:
        has_font = [False]  # one entry for each saved graphics state
        for _, operator in page.get_contents().operations:
            if operator == b"q":
                has_font.append(has_font[-1])
            elif operator == b"Q":
                has_font.pop()
            elif operator == b"Tf":
                has_font[-1] = True
            elif operator in (b"Tj", b"TJ"):
                assert has_font[-1]


def test_without_fontconfig_a_greek_title_gets_a_warning(
    system_font, tmp_path, monkeypatch, capsys
):
    def fail():
        raise finder.FontConfigNotFound

    monkeypatch.setattr(finder, "get_system_fonts_filename", fail)
    sheet, *_ = print_titles(tmp_path, GREEK, "Plain")
    assert "Ωμ???" in sheet.extract_text()
    assert GREEK in capsys.readouterr().err


class Zhuzh(NullTranslations):
    """A language that writes every letter, outside the placeholders, as "ж"."""

    def gettext(self, message):
        return re.sub(r"(\{.*?\})|[A-Za-z]", lambda match: match[1] or "ж", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)

    def pgettext(self, context, message):
        return self.gettext(message)


def test_a_worksheet_in_another_language_has_no_english():
    levels = [
        Level("a", words.gettext("Answers"), {"board": "3x5", "pieces": "LPV"}),
        Level("b", "Мой", {"board": "2x5", "pieces": "XI"}),
        Level("c", "Длинный", {"board": "1x60", "pieces": "I:any"}),
        *map(CATALOG.get, ["school-parity", "knights-one"]),
    ]
    booklet, _ = prepare_booklet(never, levels, with_key=True)
    words.use_language(words.Language("ru", Zhuzh()))
    try:
        pdf, _ = print_booklet(never, booklet, PageSetup(per_page=2))
    finally:
        words.use_language(words.ENGLISH)
    reader = PdfReader(io.BytesIO(pdf))
    text = "\n".join([reader.metadata.title, *(page.extract_text() for page in reader.pages)])
    without_codes = re.sub(r"pento1-[a-z2-7\s]+-\s?0", "", text)
    assert "Мой" in text
    assert re.findall(r"[A-Za-z]*[a-z][A-Za-z]*", without_codes) == []
