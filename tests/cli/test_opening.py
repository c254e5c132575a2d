"""Opening a file with the game, from a terminal or a file manager."""

import pytest

from game.cli import opens_window
from game.ui.app import App
from game.ui.toolkit.routes import BrowserRoute, HomeRoute, LevelRoute

LEVEL = '[[level]]\ntitle = "{0}"\npieces = "LPV"\nboard = "{0}"\n'
ONE, PACK = LEVEL.format("3x5"), LEVEL.format("3x5") + LEVEL.format("5x3")


@pytest.fixture
def shown(monkeypatch):
    """Closes the game as soon as it would run. Lists its kind of screen, packs and notices."""
    seen = []

    def run(app):
        packs = [len(chapter.levels) for chapter in app.profile.own_chapters() if chapter.levels]
        seen.extend([type(app.screen.route), packs, [str(notice) for notice in app.notices]])
        app.close()

    monkeypatch.setattr(App, "run", run)
    return seen


@pytest.mark.parametrize(
    ("command", "text", "screen", "packs"),
    [
        ("levels.toml", PACK, BrowserRoute, [2]),
        ("play levels.toml", PACK, BrowserRoute, [2]),
        ("play levels.toml --no-flip", PACK, LevelRoute, []),
        ("levels.toml", ONE, LevelRoute, []),
        ("play levels.toml", ONE, LevelRoute, []),
    ],
    ids=["pack", "play pack", "play pack with a flag", "level", "play level"],
)
def test_a_pack_is_kept_and_a_level_is_played(run, shown, tmp_path, command, text, screen, packs):
    (tmp_path / "levels.toml").write_text(text)
    assert run(command)[0] == 0
    assert shown[:2] == [screen, packs]
    assert opens_window(command.split())


def test_a_bad_file_is_named_in_the_terminal_by_play_and_otherwise_in_the_window(
    run, shown, tmp_path
):
    (tmp_path / "bad.toml").write_text("[[level]]\nboard = ")
    status, _, error = run("play bad.toml")
    assert (status, "bad.toml" in error, shown) == (2, True, [])
    assert run("bad.toml")[0] == 0
    assert shown[0] is HomeRoute
    assert "bad.toml" in shown[2][0]


def test_a_command_wins_over_a_file_of_its_name(run, tmp_path):
    (tmp_path / "count").write_text(ONE)
    assert not opens_window(["count"])
    assert "required: BOARD" in run("count")[2]
