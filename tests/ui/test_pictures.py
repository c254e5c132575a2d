"""Thumbnails and the gallery."""

from game.solver.limits import never
from game.solver.worker import jobs
from game.storage.progress import Record
from game.ui.drawing import thumbnails
from game.ui.toolkit.routes import GalleryRoute
from tests.support import CATALOG, level


def test_no_thumbnail_breaks_a_rule_or_shows_the_answer():
    for each in CATALOG:
        if sample := each.puzzle.sample():
            assert (each.puzzle.faults(sample), each.puzzle.status(sample).finished) == ([], False)
        else:
            assert each.kind == "tiling"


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
