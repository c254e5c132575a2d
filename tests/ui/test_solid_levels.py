"""Solids in the window, which shows their thumbnails but does not play them."""

import pytest

from game.ui.toolkit.routes import BrowserRoute, WorkshopRoute
from tests.support import level


@pytest.mark.parametrize("route", [WorkshopRoute])
def test_opening_a_solid_gives_a_message(ui, monkeypatch, route):
    notices = []
    monkeypatch.setattr(ui.app, "notify", lambda text, *more: notices.append(text))
    ui.app.go(BrowserRoute("solids"))
    ui.send([])
    ui.app.go(route(level("solid-soma-cube")))
    ui.send([])
    assert len(notices) == 1
    assert "solid" in notices[0]
