import pygame

from game.play.profile import Profile
from game.storage.catalog import Catalog
from game.ui.screens.workshop.appraisal import appraisal_text
from game.ui.toolkit import clipboard
from game.ui.toolkit.routes import EndlessRoute


def paint(ui, *cells):
    view = ui.screen.grid.view
    ui.press(view.cell_rect(cells[0]).center)
    for cell in cells:
        ui.move(view.cell_rect(cell).center)
    ui.release(ui.app.pointer)


def wait_for(ui, headline):
    ui.wait(lambda: appraisal_text(ui.screen.workshop)[0] == headline)


def test_four_holes_are_counted_browsed_exported_kept_and_played(launch, home):
    ui = launch()
    ui.choose("workshop")
    ui.choose("chessboard")
    assert appraisal_text(ui.screen.workshop)[0] == "4 cells too many"
    paint(ui, (3, 3), (3, 4), (4, 4), (4, 3))
    wait_for(ui, "65 solutions")
    ui.choose("name")
    ui.post(pygame.TEXTINPUT, text="Scott")
    ui.keys("return")
    ui.choose("keep")
    ui.choose("solutions")
    ui.wait(lambda: len(ui.screen.solutions) == 65)
    ui.choose("picture")
    assert pygame.image.load(home / "pictures/pentomino-scott-1.png").get_width() > 600
    ui = launch()
    (level,) = Profile(print).own_levels().levels
    assert (level.title, level.puzzle) == ("Scott", Catalog().get("classic-centre").puzzle)
    ui.choose("workshop")
    ui.choose("play")
    assert ui.game.session.level.id == level.id


def test_a_drawn_piece_with_any_number_of_copies(ui):
    ui.choose("workshop")
    paint(ui, (0, 0), (0, 3), (1, 3), (1, 0))
    ui.choose("all")
    ui.choose("draw")
    ui.keys("return", "right", "return")
    ui.choose("add")
    ui.choose("repeats")
    wait_for(ui, "4 solutions")
    ui.keys("ctrl+z")
    assert appraisal_text(ui.screen.workshop)[0] == "6 cells too many"


def test_boards_come_in_by_file_and_clipboard_and_go_out_as_text(ui, tmp_path, monkeypatch):
    (tmp_path / "bad.txt").write_bytes(b"\0\1\2")
    ui.post(pygame.DROPFILE, file=str(tmp_path / "bad.txt"))
    assert ("binary" in ui.app.notices[0], len(ui.app.screens)) == (True, 1)
    (tmp_path / "strip.csv").write_text("x;x;x;x;x\n" * 3, "utf-16")
    ui.post(pygame.DROPFILE, file=str(tmp_path / "strip.csv"))
    wait_for(ui, "7 solutions")
    copied = []
    monkeypatch.setattr(clipboard, "paste", lambda: "IIIII\n.....\n....#")
    monkeypatch.setattr(clipboard, "copy", lambda text: not copied.append(text))
    ui.keys("ctrl+v", "ctrl+c")
    assert [text.partition("\npento1-")[0] for text in copied] == ["IIIII\n.....\n....#\n"]


def test_an_opened_board_does_not_lose_the_draft_and_keep_updates(launch, monkeypatch):
    ui = launch()
    ui.choose("workshop")
    paint(ui, (0, 0), (0, 4))
    ui.choose("keep")
    paint(ui, (1, 0), (1, 4), (2, 4), (2, 0))
    ui.choose("keep")
    assert [len(level.puzzle.board.free) for level in Profile(print).own_levels().levels] == [15]
    monkeypatch.setattr(clipboard, "paste", lambda: ".....")
    ui.keys("escape", "ctrl+v")
    ui = launch()
    ui.choose("workshop")
    ui.keys("ctrl+z")
    assert len(ui.screen.workshop.draft.free) == 15


def test_daily_and_endless_open_a_puzzle(ui):
    ui.choose("daily")
    ui.wait(lambda: ui.screen.level)
    ui.choose("today")
    assert ui.game.session.level.id.startswith("daily-")
    ui.keys("escape")
    ui.app.go(EndlessRoute())
    ui.app.step()
    ui.choose(("grade", 1))
    ui.wait(lambda: hasattr(ui.screen, "game"))
    assert len(ui.game.puzzle.pieces) == 5


LEVEL_FILE = """\ufeffformat = 1
chapter = "post"
[[level]]
id = "Not an id"
board = "3x5"
[[level]]
id = "gift"
title = "Gift"
kind = "packing"
pieces = "LP"
board = "3x5"
"""


def test_a_level_file_is_played_by_paste_and_by_drop(ui, tmp_path, monkeypatch):
    one_level = LEVEL_FILE.replace('[[level]]\nid = "Not an id"\nboard = "3x5"\n', "")
    monkeypatch.setattr(clipboard, "paste", lambda: one_level)
    (tmp_path / "gift.toml").write_text(one_level, "utf-8")
    ui.keys("ctrl+v")
    ui.post(pygame.DROPFILE, file=str(tmp_path / "gift.toml"))
    levels = [screen.game.session.level for screen in ui.app.screens[1:]]
    assert [(level.title, level.kind) for level in levels] == [("Gift", "packing")] * 2


def test_a_file_with_a_broken_level_keeps_the_others_as_a_pack(ui, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: LEVEL_FILE)
    ui.keys("ctrl+v")
    assert [level.title for level in ui.app.profile.catalog.chapters[-1].levels] == ["Gift"]
    assert "Not an id" in ui.app.notices[0]


def test_an_unclear_picture_is_refused_in_a_players_words(ui, monkeypatch):
    for text in ("110\n111", "..x\n..."):
        monkeypatch.setattr(clipboard, "paste", lambda text=text: text)
        ui.keys("ctrl+v")
    assert [("line 1" in notice, "--" in notice) for notice in ui.app.notices] == [
        (True, False)
    ] * 2


def test_a_drawing_is_changed_made_a_puzzle_and_played_with_its_instruction(ui):
    ui.choose("workshop")
    paint(ui, (0, 0), (0, 4), (1, 4), (1, 0), (2, 0), (2, 5))
    workshop = ui.screen.workshop
    ui.choose("make")
    ui.wait(lambda: workshop.appraisal.refusal)
    assert appraisal_text(workshop).detail.endswith("It works if the marked cell is changed.")
    ui.choose("make")
    ui.wait(lambda: workshop.appraisal.rating)
    assert appraisal_text(workshop)[:2] == ("1 solution", "You never need to guess. Grade: Gentle.")
    assert "make" not in [target.key for target in ui.screen.targets]
    ui.choose("goal")
    ui.post(pygame.TEXTINPUT, text="Fill my box!")
    ui.choose("play")
    assert (ui.screen.panel.heading()[1], len(ui.game.puzzle.pieces)) == ("Fill my box!", 3)


def test_clues_are_traced_by_mouse_and_by_keys_and_tapped_off(ui):
    def clues():
        return sorted(clue.piece for clue in ui.screen.workshop.draft.given)

    ui.choose("workshop")
    ui.choose("chessboard")
    ui.choose("clues")
    paint(ui, (7, 0), (7, 7))  # the stroke ends with the piece
    assert (clues(), ui.screen.clues.cells) == (["I"], set())
    paint(ui, (6, 0), (6, 4))
    assert "already on the board" in ui.screen.clues.card()[0].detail
    paint(ui, (6, 4))
    paint(ui, (5, 0))
    assert clues() == ["I", "L"]
    ui.screen.set_focus("grid")
    ui.keys("return", "shift+right", "shift+right", "shift+down", "shift+down")
    paint(ui, (7, 2))
    assert clues() == ["L", "V"]
    ui.keys("ctrl+z")
    assert clues() == ["I", "L", "V"]
    ui.choose("clear")
    assert (clues(), len(ui.screen.workshop.draft.free)) == ([], 64)
    ui.keys("escape")
    paint(ui, (0, 0))
    assert len(ui.screen.workshop.draft.free) == 63


def test_a_clue_smaller_than_the_largest_piece_is_placed_by_a_button(ui):
    ui.choose("workshop")
    ui.choose("chessboard")
    ui.choose(("set", 1))
    ui.choose(("set", 1))
    ui.choose("clues")
    paint(ui, (0, 0), (0, 1))
    ui.choose("place-clue")
    assert [clue.cells for clue in ui.screen.workshop.draft.given] == [{(0, 0), (0, 1)}]
