from pathlib import Path

import pytest

from game.cli import make_book
from game.formats.book_file import NO_ANSWER, REFUTES, read_book, write_book
from game.play.catalog import Catalog
from game.play.guide import stored_solution
from game.solver.duel.book import book_path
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


def test_resuming_the_finished_book_changes_nothing(run):
    BOOK.write_bytes(book_path().read_bytes())
    status, out, _ = run("make book --folder .")
    assert (status, "0 unknown; 0 replies open" in out) == (0, True)
    assert read_book(BOOK) == read_book(book_path())


def test_a_book_is_made_in_stages_and_verified(run, small_duel):
    assert run("make book --folder . --openings 2")[0] == 0
    assert sum(opening.value != "unknown" for opening in read_book(BOOK)) >= 2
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
