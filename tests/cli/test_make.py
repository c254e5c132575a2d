from pathlib import Path

import pytest

from game.cli import make_book
from game.formats.book_file import NO_ANSWER, REFUTES, read_book, write_book
from game.solver.duel.book import book_path
from game.solver.duel.book_builder import BookBuilder
from game.solver.duel.moves import Moves
from game.solver.guide import stored_solution
from game.solver.limits import never
from game.storage.catalog import Catalog
from tests.support import duel

BOOK = Path("duel-book.jsonl")
CHAPTER = """\
format = 1
chapter = "mine"
title = "Mine"

[[level]]
id = "small"
title = "Small"
board = "3x5"
solution = ""
"""


@pytest.fixture
def small_duel(monkeypatch):
    monkeypatch.setattr(make_book, "standard_duel", lambda: duel("4x5"))


def test_a_book_out_of_time_guesses_nothing(run):
    status, out, _ = run("make book --folder . --seconds 0")
    assert (status, out.split(";")[0]) == (3, "0 win, 0 lose, 296 unknown")
    status, out, _ = run("make book --folder . --verify")
    assert (status, "296 unknown" in out) == (3, True)


def test_openings_stops_the_book_early(run):
    first, *rest = read_book(book_path())
    write_book(BOOK, [first, *(o._replace(answers=(NO_ANSWER,) * len(o.answers)) for o in rest)])
    status, out, _ = run("make book --folder . --openings 1 --seconds 20")
    assert (status, " 0 unknown" in out) == (0, False)


@pytest.mark.slow
def test_a_check_out_of_time_is_unknown(run):
    status, out, _ = run("make book --verify --seconds 0")
    assert (status, "\n0 of 102695 positions" in out) == (3, True)


def test_resuming_the_finished_book_changes_nothing(run):
    BOOK.write_bytes(book_path().read_bytes())
    status, out, _ = run("make book --folder .")
    assert (status, "0 unknown; 0 replies open" in out) == (0, True)
    assert read_book(BOOK) == read_book(book_path())


def test_a_book_is_made_and_verified_and_a_lie_is_caught(run, small_duel):
    assert run("make book --folder .")[0] == 0
    first, *rest = book = read_book(BOOK)
    assert not any(NO_ANSWER in opening.answers for opening in book)
    assert run("make book --folder . --verify")[0] == 0
    write_book(BOOK, [first._replace(answers=(REFUTES,) * len(first.answers)), *rest])
    status, _, err = run("make book --folder . --verify")
    assert (status, "is not lost" in err) == (1, True)


@pytest.mark.parametrize("flag", ["", "--verify"])
def test_a_damaged_book_is_named_and_left_alone(run, flag):
    BOOK.write_text("{}")
    status, _, err = run(f"make book --folder . {flag}")
    assert (status, "is damaged" in err, BOOK.read_text()) == (2, True, "{}")


def test_solutions_and_ratings_are_written_into_the_chapter(run):
    Path("mine.toml").write_text(CHAPTER)
    assert run("make solutions --folder .")[0] == run("make ratings --folder .")[0] == 0
    (level,) = Catalog(Path()).chapters[0].levels
    assert len(stored_solution(level)) == 3
    assert level.effort > 0


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("problems --verify", "--verify is for `make book`"),
        ("ratings --seconds 0", "--seconds is for `make book`"),
        ("solutions --openings 1", "--openings is for `make book`"),
        ("book --verify --openings 1", "not allowed with"),
        ("ratings", "no level files"),
    ],
)
def test_what_cannot_be_meant_is_refused_and_writes_nothing(run, command, cause):
    status, _, err = run(f"make {command} --folder new")
    assert (status, cause in err, Path("new").exists()) == (2, True, False)


def test_a_book_that_cannot_be_saved_fails_by_its_own_name_before_any_search(tmp_path):
    builder, ticks = BookBuilder(Moves(duel("4x5")), tmp_path / "book"), []
    (tmp_path / "book").mkdir()
    with pytest.raises(OSError, match="book") as caught:
        builder.build(builder.in_order(), 1, never, lambda: ticks.append(1))
    assert (caught.value.filename, ticks) == (str(tmp_path / "book"), [])
