from types import SimpleNamespace

import darkdetect
import pytest

from game.play.solver_client import EXPORT, SolverClient
from game.ui.app import App
from game.ui.kinds.registry import PRESENTERS
from tests.ui.driver import Driver

ALL_RULES = (*PRESENTERS, "glued", "triangles", "flexible", "hexagons", "solid")


@pytest.fixture(scope="session")
def solver():
    """One real worker for all the windows, since starting one takes a second."""
    client = SolverClient(pytest.fail)
    yield client
    client.close()


@pytest.fixture
def opened(monkeypatch):
    """The files that a viewer would have been started for. No test starts one."""
    paths = []
    monkeypatch.setattr("game.ui.drawing.exporting.open_in_viewer", paths.append)
    monkeypatch.setattr("game.ui.screens.menus.about.open_in_viewer", paths.append)
    return paths


@pytest.fixture
def launch(solver, opened, monkeypatch):
    """Opens the window; calling it again closes it first, as a player would."""
    apps = []
    monkeypatch.setattr(darkdetect, "isDark", lambda: False)
    monkeypatch.setattr("game.ui.app.system_languages", list)
    monkeypatch.setattr("game.ui.toolkit.system_locale._LETTER_COUNTRIES", ())

    def close():
        if apps:
            solver.cancel()
            solver.cancel(EXPORT)  # or it lives on into later tests, and counts their kills
            with monkeypatch.context() as patch:
                patch.setattr(solver, "close", lambda: None)
                apps.pop().close()

    def launch(size=(800, 600), knows_rules=True):
        close()
        apps.append(app := App(size))
        app.solver = solver
        app.change_settings(sounds=False)
        if knows_rules:
            app.profile.change_settings(rules_seen=ALL_RULES)
        app.step()
        return Driver(app)

    yield launch
    close()


@pytest.fixture
def ui(launch):
    return launch()


@pytest.fixture
def still(launch, monkeypatch):
    """A window in which time passes only by `skip`."""
    ui = launch()
    monkeypatch.setattr("game.ui.app.time", SimpleNamespace(perf_counter=lambda: ui.now))
    return ui
