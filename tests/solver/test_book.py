import random
from collections import Counter

import numpy as np
import pytest

from game.errors import BadInput
from game.formats.book_file import NO_ANSWER, REFUTES, read_book, write_book
from game.geometry.placements import recognise
from game.solver.answers import Strength
from game.solver.duel import book_builder
from game.solver.duel.book import Book, book_path, load_book, refutations, standard_duel
from game.solver.duel.book_builder import BookBuilder
from game.solver.duel.book_check import claims
from game.solver.duel.moves import Moves
from game.solver.duel.opponents import Opponent
from game.solver.duel.search import DuelSearch
from game.solver.limits import never
from tests import reference
from tests.support import duel, random_position

MOVES = Moves(standard_duel())
BOOK = load_book(MOVES, book_path())


def test_the_book_is_whole_and_small_with_the_totals_of_the_docs():
    assert book_path().stat().st_size < 3_000_000
    assert not any(NO_ANSWER in opening.answers for opening in BOOK)
    assert Counter(opening.value for opening in BOOK) == {"win": 232, "loss": 64}
    assert Counter(map(len, claims(MOVES, BOOK))) == {3: 102_623, 2: 72}


def test_a_book_that_cannot_be_played_is_refused(tmp_path):
    path, (first, *others) = tmp_path / "book", BOOK
    reply, rest = int(MOVES.legal([first.move])[0]), first.answers[1:]
    for start in ((), (first.move,), (reply,), (len(MOVES),), (-3,)):
        write_book(path, [first._replace(answers=(*start, *rest)), *others])
        with pytest.raises(BadInput, match="not legal"):
            load_book(MOVES, path)
    write_book(path, [first._replace(move=len(MOVES)), *others])
    with pytest.raises(BadInput, match="each distinct opening once"):
        load_book(MOVES, path)


def test_no_move_leads_from_a_lost_position_to_another_nor_does_order_matter():
    won, lost = np.zeros((2, len(MOVES), len(MOVES)), bool)
    for opening in BOOK:
        answers, replies = np.array(opening.answers), MOVES.legal([opening.move])
        for image in MOVES.images:
            first, seconds, thirds = image[opening.move], image[replies], image[answers]
            lost[first, seconds[answers == REFUTES]] = True
            seconds, thirds = seconds[answers >= 0], thirds[answers >= 0]
            won[first, seconds] = won[first, thirds] = won[seconds, thirds] = True
    assert np.array_equal(lost, lost.T)
    assert lost.any()
    assert not (won & lost).any()


def test_a_seeded_sample_is_proved_again():
    lines = [line for line in claims(MOVES, BOOK) if len(line) == 3]
    search = DuelSearch(MOVES)
    for line in random.Random(1996).sample(lines, 25):
        assert search.winning_move(MOVES.legal(line)) is None


def test_perfect_refutes_every_losing_opening_and_wins_on_from_there():
    opponent, chance = Opponent(standard_duel(), seed=1), random.Random(1)
    for opening in (o for o in BOOK if o.value == "loss"):
        image = chance.choice(MOVES.images)
        first = MOVES.placement(image[opening.move])
        verdict = opponent.choose([first], Strength.PERFECT)
        reply = MOVES.number(verdict.move)
        assert verdict.result == "win"
        assert reply in image[refutations(MOVES, opening)]
        third = MOVES.placement(chance.choice(MOVES.legal([image[opening.move], reply])))
        assert opponent.judge([first, verdict.move]).result == "loss"
        assert opponent.judge([first, verdict.move, third]).result == "win"


def test_every_position_with_two_pieces_down_is_known_without_a_search():
    opponent, chance = Opponent(standard_duel()), random.Random(2)
    losers = MOVES.images[:, [o.move for o in BOOK if o.value == "loss"]].ravel()
    for first in chance.sample(losers.tolist(), 50):
        second = chance.choice(np.intersect1d(MOVES.legal([first]), losers))
        assert opponent.judge(map(MOVES.placement, (first, second)), seconds=0).result != "unknown"
    assert "search" not in vars(opponent)


def test_ormans_n_wins_and_the_l_with_fewest_replies_loses():
    puzzle = standard_duel()
    (n,) = recognise(puzzle.board, puzzle.pieces, {(2, 3), (3, 3), (3, 4), (4, 4), (5, 4)})
    cramped = MOVES.placement(MOVES.by_replies(MOVES.legal())[0])
    opponent = Opponent(puzzle)
    assert opponent.judge([n], seconds=0).result == "loss"
    assert (cramped.piece, opponent.judge([cramped], seconds=0).result) == ("L", "win")


def test_book_answers_hold_in_every_symmetry_and_either_order():
    opening = next(o for o in BOOK if o.value == "win")
    opponent, search = Opponent(standard_duel()), DuelSearch(MOVES)
    reply = MOVES.legal([opening.move])[0]
    for number, image in enumerate(MOVES.images):
        played = [int(image[opening.move]), int(image[reply])][:: 1 if number % 2 else -1]
        answer = MOVES.number(opponent.judge(map(MOVES.placement, played), seconds=0).move)
        assert answer in MOVES.legal(played)
        assert search.winning_move(MOVES.legal([*played, answer])) is None


def test_what_an_unfinished_book_leaves_open_is_unknown(tmp_path):
    path, winner = tmp_path / "book", next(o for o in BOOK if o.value == "win")
    others = [o._replace(answers=(NO_ANSWER,) * len(o.answers)) for o in BOOK if o != winner]
    write_book(path, [winner._replace(answers=(NO_ANSWER, *winner.answers[1:])), *others])
    book, replies = Book(MOVES, path), MOVES.legal([winner.move]).tolist()
    for played in ([], [winner.move], [winner.move, replies[0]]):
        assert book.look_up(played, min) is None
    assert book.look_up([winner.move, replies[1]], min) == (True, winner.answers[1])


@pytest.mark.parametrize(
    "damage",
    [
        None,
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: text.rsplit("{", 1)[0],
        lambda text: text.replace('"win"', '"loss"', 1),
        lambda text: "[1]\n" + text,
    ],
)
def test_a_missing_or_damaged_book_falls_back_to_search_with_a_warning(tmp_path, damage):
    path, puzzle = tmp_path / "book", standard_duel()
    if damage:
        path.write_text(damage(book_path().read_text()))
    opponent = Opponent(puzzle, path)
    assert "searching without it" in opponent.judge((), seconds=0).warning
    state = random_position(puzzle, random.Random(0), 5)
    assert opponent.choose(state, Strength.PERFECT).result in ("win", "loss")


def test_the_builder_resumes_and_agrees_with_minimax(tmp_path):
    puzzle, path = duel("4x6"), tmp_path / "book"
    moves = Moves(puzzle)
    first = BookBuilder(moves, path)
    first.build(first.in_order()[:3], 1, never, lambda: None)
    assert {"unknown"} < {opening.value for opening in read_book(path)}
    second = BookBuilder(moves, path)
    assert second.opening(first.in_order()[0])[:2] == first.opening(first.in_order()[0])[:2]
    second.build(second.in_order(), 2, never, lambda: None)
    book = read_book(path)
    for opening in book[::9]:
        wins = not reference.duel_wins(puzzle, [moves.placement(opening.move)])
        assert opening.value == ("win" if wins else "loss")
    assert not any(NO_ANSWER in opening.answers for opening in book)
    lines = claims(moves, book)
    assert {len(line) for line in lines} == {2, 3}
    for line in lines[::40]:
        assert not reference.duel_wins(puzzle, [*map(moves.placement, line)])


def test_the_builder_saves_as_it_goes(tmp_path, monkeypatch):
    builder, saves, ticks = BookBuilder(Moves(duel("4x5")), tmp_path / "book"), [], []
    monkeypatch.setattr(book_builder, "_SAVE_SECONDS", -1)
    monkeypatch.setattr(builder, "save", lambda: saves.append(len(ticks)))
    builder.build(builder.in_order(), 1, never, lambda: ticks.append(1))
    assert saves == [*range(len(ticks) + 1), len(ticks)]


def test_the_builder_saves_when_interrupted(tmp_path):
    builder = BookBuilder(Moves(duel("4x5")), tmp_path / "book")
    first = builder.in_order()[0]

    def interrupt():
        if builder.opening(first).value != "unknown":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        builder.build([first], 1, never, interrupt)
    assert any(opening.value != "unknown" for opening in read_book(tmp_path / "book"))
