from gettext import NullTranslations

import pytest
from pypdf import PdfReader

from game import words
from game.formats.level_file import Level
from game.formats.worksheets.booklet import PageSetup
from game.queries.printing import prepare_booklet
from game.solver.limits import never
from game.ui.drawing.exporting import export_worksheets, file_stem


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("हिन्दी पहेली", "pentomino-हिन्दी-पहेली"),
        ("ปริศนาที่ 1", "pentomino-ปริศนาที่-1"),
        ("Cafe\N{COMBINING ACUTE ACCENT} 6×10", "pentomino-café-6x10"),
        ("../a/b\\c:*?", "pentomino-a-b-c"),
        ("👨\N{ZERO WIDTH JOINER}👩 party", "pentomino-party"),
        ("x" + "कि" * 40, "pentomino-x" + "कि" * 24),
    ],
)
def test_a_file_name_keeps_words_whole_and_nothing_else(title, stem):
    assert file_stem(title) == stem


def test_the_solvers_process_prints_in_the_language_of_the_window(ui, home):
    class German(NullTranslations):
        def gettext(self, message):
            return {"Answers": "Lösungen"}.get(message, message)

    level = Level("mine", "Mine", {"board": "3x5", "pieces": "LPV"})
    words.use_language(words.Language("de", German()))
    try:
        export_worksheets(
            ui.app, level.title, prepare_booklet(never, [level], True).booklet, PageSetup()
        )
        ui.wait(lambda: list(home.glob("documents/*.pdf")))
    finally:
        words.use_language(words.ENGLISH)
    *_, key = PdfReader(home / "documents" / "pentomino-mine-1.pdf").pages
    assert key.extract_text().startswith("Lösungen")
