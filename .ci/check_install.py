"""Run by an installed copy's Python, outside the checkout: it must find all its data."""

import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path


def pentomino(*arguments: str) -> str:
    script = Path(sysconfig.get_path("scripts")) / "pentomino"
    done = subprocess.run([script, *arguments], capture_output=True, text=True, check=True)
    assert done.stderr == "", done.stderr
    return done.stdout


def main() -> None:
    import game
    from game.formats.fonts import own_font, runs
    from game.ui.app import App
    from game.ui.toolkit.routes import LevelRoute
    from game.words import gettext, translate

    assert Path(sys.prefix) in Path(game.__file__).parents, game.__file__
    assert "knights-five" in pentomino("levels")
    assert pentomino("duel", "8x8", "--seconds", "0").startswith("win")  # only the book knows
    app = App((800, 600))
    app.go(LevelRoute(next(iter(app.profile.catalog))))
    app.step()
    assert (len(app.screens), app.notices) == (2, [])
    app.change_settings(language="ja")
    app.step()
    assert runs(translate(gettext("Settings")), False)[0][0].parent == own_font(False).parent
    assert not translate(gettext("Settings")).isascii()
    app.close()
    print("The installed game finds its levels, fonts, translations and book.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PENTOMINO_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main()
