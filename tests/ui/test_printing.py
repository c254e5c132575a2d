"""Choosing puzzles in the library, and printing them with a preview."""

from pypdf import PdfReader

from game.formats.level_file import Level
from game.ui.toolkit.routes import BrowserRoute, PrintRoute
from tests.support import CATALOG


def wait_for_preview(ui):
    ui.wait(lambda: not ui.app.solver.busy("preview"))


def controls(ui):
    return {target.key for target in ui.screen.targets}


def test_puzzles_of_two_chapters_are_saved_as_previewed_and_opened(launch, opened):
    ui = launch()
    ui.app.go(BrowserRoute("school"))
    ui.app.step()
    ui.choose("choose")
    for level in ("school-forced-2", "school-forced-3", "school-forced-3"):
        ui.choose(("level", level))
    ui.choose(("chapter", "first-steps"))
    ui.choose(("level", "first-drag"))
    ui.choose("print")
    ui.choose(("per-page", 1))
    ui.choose(("cell", 2))
    wait_for_preview(ui)
    ui.choose("open")
    ui.wait(lambda: opened)
    pages = PdfReader(opened[0]).pages
    text = pages[0].extract_text()
    assert len(pages) == len(ui.screen.preview.pages) == 2
    assert text.index("Nooks 2") < text.index("Drag")
    assert ("25.4 mm" in text, "Nooks 3" in text) == (True, False)
    settings = launch().app.profile.settings
    assert (settings.printed_per_page, settings.printed_cell) == (2, 25.4)


def test_a_size_that_is_too_large_or_no_number_cannot_be_saved(ui):
    ui.app.go(PrintRoute("Strip", [CATALOG.get("classic-3x20")]))
    ui.app.step()
    ui.choose(("cell", 3))
    wait_for_preview(ui)
    assert ("use 14 mm or less" in ui.screen.refusal, "save" in controls(ui)) == (True, False)
    ui.choose("cell-size")
    ui.keys("ctrl+a", "x")
    assert ("in millimetres" in ui.screen.refusal, "save" in controls(ui)) == (True, False)
    ui.keys("backspace", "9", ",", "5", "return")
    wait_for_preview(ui)
    assert (ui.screen.preview.cell, "save" in controls(ui)) == (9.5, True)


def test_too_many_puzzles_are_refused_where_the_preview_would_be(ui):
    ui.app.go(PrintRoute("Many", [Level("a", "A", {"board": "3x5", "pieces": "LPV"})] * 501))
    wait_for_preview(ui)
    assert "the limit is 500" in ui.screen.refusal


def test_print_in_an_unfinished_game_gives_no_free_answer(ui):
    ui.open("first-nooks")
    ui.choose("print")
    assert ("pieces" in controls(ui), "answers" in controls(ui)) == (True, False)
    ui.keys("escape")
    assert not ui.game.session.helped
