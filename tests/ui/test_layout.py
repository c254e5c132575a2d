from itertools import combinations

import pytest

from game.play.library import TABS, tab_of
from game.ui.toolkit import canvas, wrapping
from game.ui.toolkit.routes import LevelRoute
from tests.support import slow

SIZES = [(800, 600), (1280, 800), (900, 1400), (2560, 1080)]


@pytest.fixture
def shortened(monkeypatch):
    """Collects every text that did not fit its box."""
    found = []

    def fit(text, *box):
        fitted = wrapping.fit(text, *box)
        if fitted.cut_off:
            found.append(text)
        return fitted

    monkeypatch.setattr(canvas, "fit", fit)
    return found


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("board", "pieces"),
    [
        ("3x20", None),
        ("20x3", None),
        ("8x8", None),
        ("first-drag", None),
        ("fivefold", None),
        ("glued-doughnut", None),
        ("oblong-layers", None),
        ("14x15", "hexominoes"),
    ],
)
def test_board_tray_and_buttons_share_the_window(launch, size, board, pieces):
    ui = launch(size)
    ui.open(board, pieces=pieces)
    table, window = ui.screen.tabletop, ui.app.window.surface.get_rect()
    frame = table.view.bounds
    parts = [
        frame,
        table.layout.tray,
        *(target.clickable for target in ui.screen.targets if target.clickable),
    ]
    assert all(window.contains(part) for part in parts)
    assert not any(a.colliderect(b) for a, b in combinations(parts, 2))
    assert all(table.layout.tray.contains(table.tray.rect(name)) for name in table.layout.homes)
    squares = [[x.inflate(-2, -2) for x in table.tray.squares(name)] for name in table.layout.homes]
    assert not any(x.collidelist(b) >= 0 for a, b in combinations(squares, 2) for x in a)
    assert table.view.cell >= table.layout.tray_cell >= 8


@pytest.mark.parametrize(
    ("board", "share"),
    [
        ("classic-6x10", 0.6),
        ("classic-centre", 0.6),
        ("classic-3x20", 0.6),
        ("oblong-twins", 0.6),
        ("craft-awkward", 1),
        ("first-drag", 1),
    ],
)
def test_a_piece_in_the_tray_can_be_compared_with_a_hole(launch, board, share):
    ui = launch((1280, 800))
    ui.open(board)
    assert ui.screen.tabletop.layout.tray_cell >= share * ui.screen.tabletop.view.cell >= 36


@pytest.mark.parametrize("stride", [8, *slow(1)])
def test_no_text_is_cut_off_at_the_smallest_size(ui, shortened, stride):
    for entry in ("duel", "daily", "workshop", "settings", "puzzles"):
        ui.keys("escape")
        ui.choose(entry)
    for chapter in ui.app.profile.catalog.chapters:
        ui.choose(("group", list(TABS).index(tab_of(chapter))))
        ui.screen.set_focus(("chapter", chapter.id))
        ui.keys("left shift", "return")
        ui.keys(*["page down"] * (5 // stride))
        ui.keys("f1", "escape")
    ui.keys("escape")
    goals = {level.goal[:30]: level for level in ui.app.profile.catalog}
    for level in sorted(goals.values(), key=lambda level: -len(level.goal))[::stride]:
        ui.app.go(LevelRoute(level), replace=True)
        ui.keys("f1", "escape")
    assert shortened == []


def test_the_browser_scrolls_to_the_focused_level(ui):
    ui.choose("puzzles")
    ui.choose(("group", 1))
    ui.choose(("chapter", "pictures"))
    ui.keys("tab", "down", "down", "right", *["down"] * 9)
    target = ui.screen.focused()
    assert target.clickable == target.rect
    ui.keys("return")
    assert ("level", ui.game.session.level.id) == target.key
