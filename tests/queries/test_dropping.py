"""Dropping texts with several codes, and packs that correct installed ones."""

from dataclasses import replace

import pytest

from game.errors import BadInput
from game.formats.codes import write_code
from game.formats.level_file import Level, Play, chapter_data, format_toml
from game.play.duel import duel_level
from game.play.packs import as_pack
from game.play.profile import Profile
from game.play.session import FRIEND, PERSON
from game.play.sharing import receive
from game.puzzles.placing import PieceMove
from game.queries.dropping import dropped
from game.storage.progress import Record
from tests.support import legal_placements

BOARDS = {"A": "3x20", "B": "4x15", "C": "5x12", "D": "6x10"}


@pytest.fixture
def notes():
    return []


@pytest.fixture
def profile(notes):
    return Profile(notes.append)


@pytest.fixture
def drop(profile, notes):
    return lambda text: dropped(text, profile, notes.append)


def pack_text(names, title="Club", heading=""):
    tables = (f'[[level]]\ntitle = "{x}"\nboard = "{BOARDS[x.upper()]}"\n' for x in names)
    return f'chapter = "club"\ntitle = "{title}"\n{heading}\n' + "".join(tables)


def installed(profile):
    return [(x.title, "".join(y.title for y in x.levels)) for x in profile.own_chapters()[1:]]


def finished(profile, pack):
    return "".join(level.title for level in pack.levels if profile.record(level).finished)


@pytest.mark.parametrize(
    ("names", "title", "kept"),
    [
        ("Ab", "Club", "b"),
        ("BA", "Club", "B"),
        ("CAB", "Club", "B"),
        ("AC", "Club", ""),
        ("ABB", "Club", "B"),
        ("AB", "Club night", "B"),
    ],
)
def test_a_corrected_pack_replaces_the_old_one_and_keeps_its_progress(
    drop, profile, notes, names, title, kept
):
    profile.add_record(drop(pack_text("AB")).levels[1], Record(finished=True))
    for _ in range(2):
        drop(pack_text(names, title, 'about = "Corrected."'))
    pack = profile.catalog.chapters[-1]
    assert installed(profile) == [(title, names)]
    assert (finished(profile, pack), pack.about, len(pack.levels)) == (
        kept,
        "Corrected.",
        len(names),
    )
    assert [note.startswith("Updated the pack") for note in notes] == [True]


def test_a_pack_has_the_ids_that_the_first_release_gave_it(drop):
    assert [level.id for level in drop(pack_text("AB")).levels] == [
        "pack-8ae0de9e-1",
        "pack-8ae0de9e-2",
    ]


def test_a_level_that_leaves_a_pack_and_returns_has_its_progress(drop, profile):
    profile.add_record(drop(pack_text("AB")).levels[1], Record(finished=True))
    drop(pack_text("AC"))
    assert finished(profile, drop(pack_text("AB"))) == "B"


def test_other_boards_under_the_same_title_replace_nothing(drop, profile):
    for names in ("AB", "CD", "Cd"):
        drop(pack_text(names))
    assert sorted(installed(profile)) == [("Club", "AB"), ("Club (2)", "Cd")]


def test_a_correction_with_a_broken_level_leaves_the_pack_as_it_was(drop, profile, notes):
    drop(pack_text("ABC"))
    with pytest.raises(BadInput, match="stays as it was"):
        drop(pack_text("ABC") + "warp = 1")
    assert (installed(profile), "'warp'" in notes[0]) == ([("Club", "ABC")], True)


def test_the_games_own_export_of_a_title_like_a_code_opens(drop):
    level = Level("x", "Pento 1 - Long strip", {"board": "3x20"})
    text = format_toml(chapter_data(as_pack([level], level.title)))
    assert [each.title for each in drop(text).levels] == [level.title]


def test_several_puzzles_codes_become_a_pack(drop, profile):
    codes = [write_code(Level("x", name, {"board": BOARDS[name]})) for name in "ABCA"]
    drop("\n".join(codes))
    assert installed(profile) == [("Pasted puzzles", "ABC")]


def duel_code(number, moves):
    """A duel by message on a small board, after so many moves or at its end."""
    level = Level(f"duel-0000000{number}", "Duel", {**duel_level().definition, "board": "4x5"})
    puzzle, state, played = level.puzzle, level.position, []
    while len(played) < moves and not puzzle.status(state).finished:
        move = PieceMove.placing(legal_placements(puzzle, state)[0])
        state = puzzle.play(state, move)
        played.append(puzzle.format_move(move))
    return write_code(replace(level, play=Play(tuple(played), (PERSON, FRIEND))))


@pytest.mark.parametrize("order", [1, -1])
def test_a_rematch_is_opened_and_not_the_duel_that_it_quotes(drop, profile, notes, order):
    old = duel_code(1, 99)
    receive(profile, drop(old))
    assert drop("\n> ".join([duel_code(2, 1), old][::order])).id == "duel-00000002"
    assert notes[0].startswith("Passed over 1 other game")


def test_a_reply_wins_over_its_quotation_and_a_second_duel_is_saved(drop, profile, notes):
    assert len(drop(f"> {duel_code(1, 1)}\n{duel_code(1, 2)}").play.moves) == 2
    assert notes == []
    assert drop(f"{duel_code(1, 1)}\n{duel_code(2, 1)}").id == "duel-00000001"
    assert (profile.started(), notes[0][:13]) == ({"duel-00000002"}, "Saved 1 other")
