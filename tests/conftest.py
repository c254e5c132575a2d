import os
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from game import words
from game.storage import catalog

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's folders."""
    monkeypatch.setenv("PENTOMINO_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Each test starts in English."""
    monkeypatch.setattr(words, "_current", words.ENGLISH)
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(autouse=True, scope="session")
def parse_each_chapter_once():
    """Every window and command reads all the levels, and parsing them is slow."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalog, "parse_toml", cache(catalog.parse_toml))
        yield
