"""The format of figures and scenes, and the drawings that come with the game."""

from dataclasses import replace

import pytest

from game.errors import BadInput
from game.formats.art.living import figure_of, read_figure
from game.formats.art.scenes import HEIGHT, WIDTH, Scenery, Scenes
from game.formats.art.shapes import bounds_of
from game.formats.codes import write_code
from game.formats.level_file import Level, chapter_data, format_toml, parse_toml, read_chapter
from game.play.session import check_playable
from game.queries.questions import fault_in
from game.storage.journey_file import journey
from game.storage.scenes_file import scenes
from tests.support import CATALOG, level

PICTURES = CATALOG.chapter_of(level("picture-cat"))
RELEASED_GIRAFFE = (
    "pento1-to7l4aayscsulkn25gmulcljngu4xxjb6sbcnkhdsz57v6afqrdemqi4pezqi2efwkzdef4uklde7ao4qnhad"
    "joqveergjqaaaocjnet-0"
)


def box_of(text, progress=1):
    return pytest.approx(tuple(bounds_of(read_figure(text, 10, 10).posed(progress))), abs=0.01)


@pytest.mark.parametrize(
    ("text", "box"),
    [
        ("red disc 2,3 6,3 1", (1, 2, 7, 4)),
        ("#ff0000 oval 5,5 2,1", (3, 4, 7, 6)),
        ("red oval 5,5 2,1 90", (4, 3, 6, 7)),
        ("red ring 5,5 2,1 1", (2.5, 3.5, 7.5, 6.5)),
        ("red box 1,2 3,4 0.5", (1, 2, 3, 4)),
        ("red poly 0,0 4,0 0,3 0", (0, 0, 4, 3)),
        ("red blob 0,0! 4,0! 0,3!", (0, 0, 4, 3)),
        ("red line 1,1 4,1 1", (0.5, 0.5, 4.5, 1.5)),
        ("both red disc 2,3 1", (1, 2, 9, 4)),
        ("half red poly 5,0 2,4 0", (2, 0, 8, 4)),
        ("\n  red disc 2,3 1 ;; blue disc -1,.5 1\r\n", (-2, -0.5, 3, 4)),
    ],
)
def test_shapes_lie_where_their_numbers_say(text, box):
    assert box == box_of(text)


@pytest.mark.parametrize(
    ("motion", "progress", "box"),
    [
        ("all slide 2,0", 0.5, (3, 1, 5, 2)),
        ("all hop 0,-1", 0.25, (1, 0.05, 3, 1.05)),
        ("all tip 0,0 90", 0.5, (-2, 1, -1, 3)),
        ("part spin 0,0 360", 0.5, (-3, -2, -1, -1)),
        ("part swell 1,1 2", 0.25, (1, 1, 5, 3)),
        ("part flap 1,1 0.5", 0.5, (1, 1, 2, 2)),
        ("part grow 1,1", 0, (1, 1, 1, 1)),
        ("both part slide 1,0", 0.5, (2, 1, 8, 2)),
    ],
)
def test_motions_go_where_their_numbers_say(motion, progress, box):
    assert box == box_of(f"{motion}; red box 1,1 3,2", progress)


def test_eyes_blink_once():
    figure = read_figure("eye 1,1 1", 2, 2)
    heights = [bounds_of(figure.posed(progress)[:1]).height for progress in (0, 0.75, 1)]
    assert heights == pytest.approx([2.4, 0.36, 2.4])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rde disc 1,1 1", "'rde disc 1,1 1': 'rde' is not known here (did you mean 'red'?)"),
        ("red disk 1,1 1", "did you mean 'disc'?"),
        ("red", "one of these words is needed: disc, ring"),
        ("both", "one of these words is needed: ink, slate"),
        ("red disc 1,1", "'disc' is written like this: disc 2,3 0.5"),
        ("red disc 1, 1 1", "'1,' is neither a point"),
        ("red disc 1,1 nan", "'nan' is neither a point"),
        ("red disc 1,1 0", "its size must be more than 0"),
        ("red dashes 1,1 2,2 3,3 1", "'dashes' is written like this"),
        ("in red disc 1,1 1", "there is no shape before it"),
        ("all jump 1,1; red disc 1,1 1", "one of these words is needed: hop, slide"),
        ("all swing 1,1; red disc 1,1 1", "'swing' is written like this: swing 2,3 20"),
        ("all slide 900,0; red disc 1,1 1", "more than 20 cells beyond the board"),
        ("all hop 0,-1", "it draws nothing"),
        ("red disc 1,1 900", "more than 20 cells beyond the board"),
        ("red disc 1,1 1\n" * 1000, "more than 10000 letters"),
    ],
)
def test_a_wrong_figure_is_refused_with_its_cause(text, cause):
    broken = replace(level("picture-snail"), figure=text)
    with pytest.raises(BadInput, match=r"^'figure': ") as refusal:
        check_playable(broken)
    assert cause in str(refusal.value)


def test_checking_a_level_checks_its_figure():
    assert "'rde'" in fault_in(replace(level("picture-snail"), figure="rde disc 1,1 1"))
    with pytest.raises(BadInput, match="flat board of squares"):
        figure_of(replace(level("glued-doughnut"), figure="red disc 1,1 1"))
    with pytest.raises(BadInput, match="figure"):
        Level.from_data({"id": "odd", "board": ".....", "figure": 3})


def test_a_figure_is_no_part_of_what_a_level_is():
    giraffe = level("picture-giraffe")
    assert giraffe.figure
    assert Level.from_data(giraffe.to_data(), giraffe.chapter) == giraffe
    assert "figure" not in giraffe.to_data()
    assert write_code(giraffe) == RELEASED_GIRAFFE


def test_a_level_file_that_is_written_again_keeps_its_figures():
    chapter, problems = read_chapter(parse_toml(format_toml(chapter_data(PICTURES))))
    assert problems == []
    assert [each.figure for each in chapter.levels] == [each.figure for each in PICTURES.levels]


def test_every_picture_has_a_figure_that_moves():
    for picture in PICTURES.levels:
        figure = figure_of(picture)
        assert figure.motions or any(part.motion for part in figure.parts), picture.id


def test_each_region_has_a_scene_with_a_place_for_each_of_its_pictures():
    assert list(scenes().by_id) == [region.id for region in journey().regions]
    for region in journey().regions:
        places = scenes().by_id[region.id].places
        pictures = [stop.level_id for stop in region.stops if stop.role == "picture"]
        assert sorted(place.level for place in places) == sorted(pictures)
        for place in places:
            figure = figure_of(level(place.level))
            box = figure.bounds
            x, y = place.at
            assert x + (box.left - figure.columns / 2) * place.cell >= 0, place
            assert x + (box.right - figure.columns / 2) * place.cell <= WIDTH, place
            assert y + (box.top - figure.rows) * place.cell >= 0, place
            assert y + (box.bottom - figure.rows) * place.cell <= HEIGHT, place


def test_moonlight_dims_all_but_what_is_lit():
    backdrop = "#808080 disc 1,1 1; day red disc 1,1 1; night #101010 disc 1,1 1; use lamp 5,5 2"
    scene = Scenery("test", "#808080", "#ff8000", (), backdrop)
    drawn = Scenes({"test": scene}, {"lamp": "lit #ffffff disc 1,0 1"})
    day = drawn.backdrop("test", night=False)
    night = drawn.backdrop("test", night=True)
    assert [shape.colour[:3] for shape in day] == [(128, 128, 128), (228, 86, 74), (255, 255, 255)]
    assert [shape.colour[:3] for shape in night] == [(128, 64, 0), (16, 16, 16), (255, 255, 255)]
    assert tuple(bounds_of(night[-1:])) == pytest.approx((5, 3, 9, 7))
