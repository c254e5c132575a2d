"""What a text is taken for when it holds codes, and what the user is told about the rest."""

from dataclasses import replace

import pytest

from game.formats.codes import write_code
from game.formats.level_file import Level, Play
from game.formats.pictures import position_text
from game.play.duel import duel_level
from game.play.session import FRIEND, PERSON
from game.puzzles.placing import PieceMove
from game.puzzles.registry import KINDS
from game.queries.sources import Options, levels_from_text
from tests.support import CATALOG, legal_placements

STRIP = Level("x", "Strip", {"board": "3x5", "pieces": "LPV"})
CODE = write_code(STRIP)
EMPTY = "\n".join(["." * 5] * 3)
WIDE = "\n".join(["." * 10] * 6)
PACK = '[[level]]\nid = "a"\nboard = "3x20"\n[[level]]\nid = "b"\nboard = "4x15"\n'


def read(text):
    """Each level's board or error, and the notes as one string."""
    notes = []
    found = levels_from_text(text, "t", Options(), notes.append)
    boards = [x.definition["board"] if isinstance(x, Level) else str(x) for x in found]
    return boards, "\n".join(notes)


def copy_of(level):
    return f"{position_text(level.puzzle, level.position)}\n\n{write_code(level)}\n"


def test_a_code_in_a_comment_does_not_replace_a_level_file_or_a_picture():
    note = "t: passed over the code on line 1; give it alone to open it"
    assert read(f"# last week: {CODE}\n{PACK}") == (["3x20", "4x15"], note)
    assert read(f"# last week: {CODE}\n{WIDE}") == ([WIDE], note)
    (error,), _ = read(f"# last week: {CODE}\nformat = 7\n{PACK}")
    assert "its format is 7" in error


@pytest.mark.parametrize(
    "title", ["Pento 1 - Long strip", "PENTO 2 – ADVANCED - 01", "Pento1-ChristmasTree"]
)
def test_a_title_that_begins_like_a_code_is_a_title(title):
    assert read(f"{title}\n{WIDE}") == ([WIDE], "")
    assert read(f'title = "{title}"\n{PACK}') == (["3x20", "4x15"], "")
    assert read(f"{title}\n{CODE}") == (["3x5"], "")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("quote", ["", "> "])
def test_the_games_own_copy_is_its_code_with_no_note(kind, quote):
    level = next(level for level in CATALOG if level.kind == kind)
    text = "".join(quote + line for line in copy_of(level).splitlines(keepends=True))
    assert read(f"Look at this one:\n{text}\nThanks,\nAl") == ([level.definition["board"]], "")


def test_an_edited_picture_wins_over_its_code_and_keeps_the_codes_pieces():
    copied = copy_of(replace(STRIP, definition={"board": "V..../V..../VVV..", "pieces": "LPV"}))
    notes = []
    (level,) = levels_from_text(copied.replace("V", "."), "t", Options(), notes.append)
    assert level.definition == {"board": ".....\n.....\n.....", "pieces": "LPV"}
    assert notes == ["t: the picture and the code differ, so the picture is used"]
    (error,), _ = read(copied.replace("VVV", "VV."))
    assert error.startswith("t, line 1: ")


def test_a_picture_with_its_only_move_erased_is_the_empty_board():
    move = STRIP.puzzle.format_move(
        PieceMove.placing(legal_placements(STRIP.puzzle, STRIP.position)[0])
    )
    code = write_code(
        replace(STRIP, definition={**STRIP.definition, "board": EMPTY}, play=Play((move,)))
    )
    notes = []
    (level,) = levels_from_text(f"{EMPTY}\n\n{code}", "t", Options(), notes.append)
    assert (level.play, level.definition["board"]) == (None, EMPTY)
    assert notes == ["t: the picture and the code differ, so the picture is used"]


def test_a_picture_that_cannot_stand_for_its_code_is_passed_over_with_a_note():
    duel = duel_level()
    note = "t: read the code, and not the picture on line 1, which differs"
    assert read(copy_of(duel).replace(".", "#", 1)) == ([duel.definition["board"]], note)
    assert read(f"#  #  #\n#######\n\n{CODE}") == (["3x5"], note)


@pytest.mark.parametrize("between", ["...\n\nTry this: ", "\n"])
def test_a_cut_code_beside_a_whole_one_gets_a_note(between):
    note = "t: passed over the code on line 1, which is cut short"
    assert read(f"Subject: {CODE[:30]}{between}{CODE}") == (["3x5"], note)


def test_a_cut_code_beside_a_duel_may_be_its_newer_move():
    code = write_code(replace(duel_level(), play=Play((), (PERSON, FRIEND))))
    _, notes = read(f"{code[:30]}\n\n> {code}")
    assert "may hold a newer move" in notes


def test_a_cut_code_under_a_picture_is_an_error_unless_the_picture_is_a_whole_puzzle():
    (error,), _ = read(copy_of(STRIP)[:-9])
    assert "cut short" in error
    assert read(f"{WIDE}\n\n{CODE[:-9]}")[0] == [WIDE]
