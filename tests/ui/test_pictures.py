"""Thumbnails and the gallery."""

from pygame import Surface

from game.solver.limits import never
from game.solver.worker import jobs
from game.storage.progress import Record
from game.ui.drawing import thumbnails
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.routes import GalleryRoute
from game.ui.toolkit.theme import LIGHT
from tests.support import CATALOG, level


def positions_shown(monkeypatch, levels, record=None):
    shown = []
    monkeypatch.setattr(thumbnails, "paint_position", lambda *given: shown.append(given[3]))
    canvas = Canvas(Surface((200, 150)), LIGHT)
    canvas.scale = 1
    for each in levels:
        thumbnails.paint_level(canvas, canvas.rect, each, record, with_pieces=True)
    return shown


def test_a_thumbnail_of_any_kind_shows_only_how_its_level_starts(ui, monkeypatch):
    levels = [each for chapter in CATALOG.chapters for each in chapter.levels[:1]]
    assert {each.kind for each in levels} == {each.kind for each in CATALOG}
    assert positions_shown(monkeypatch, levels) == [each.puzzle.start() for each in levels]


def test_a_thumbnail_shows_the_players_solution_only_once_the_star_is_earned(ui, monkeypatch):
    first = level("first-drag")
    found = tuple(jobs.solutions(never, first.puzzle, 1))
    helped, unaided = (Record(True, star, solutions=found) for star in (False, True))
    assert positions_shown(monkeypatch, [first], helped) == [first.puzzle.start()]
    assert len(positions_shown(monkeypatch, [first], unaided)[0]) == 3


def test_a_full_gallery_reads_only_what_is_in_view(ui):
    classic = level("classic-6x10")
    found = tuple(jobs.solutions(never, classic.puzzle, 2339))
    ui.app.profile.add_record(classic, Record(True, solutions=found))
    thumbnails.read_solution.cache_clear()
    ui.app.go(GalleryRoute(classic, True))
    ui.app.step()
    assert thumbnails.read_solution.cache_info().misses < 30 < len(ui.screen.solutions)
    assert len(ui.screen.targets) < 40


def test_a_find_is_kept_at_once_and_its_mirror_image_counts_as_the_same(ui):
    for first, second in (("I 0,0 r0", "I 1,0 r0"), ("I 1,0 r0", "I 0,0 r0")) * 2:
        ui.open("2x5", pieces="I:any")
        ui.game.play(map(ui.game.puzzle.parse_move, (first, second)), "player")
        assert ui.app.profile.record(ui.game.session.level).finds
    ui.wait(lambda: not ui.app.solver.busy("finds"))
    record = ui.app.profile.record(ui.game.session.level)
    assert (record.solutions, record.fresh) == (("IIIII/iiiii",), ())
