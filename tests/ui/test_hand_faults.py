"""What the hand does in the awkward cases."""

import random
from itertools import combinations

import pygame
import pytest

from game.puzzles.placing import PieceMove


def put(ui, *moves):
    ui.game.play([ui.game.puzzle.parse_move(move) for move in moves])
    ui.skip(2)


def test_a_piece_that_is_pressed_turned_and_released_stays_on_the_board(still):
    still.open("6x10")
    put(still, "L 1,4 r0")
    (before,) = still.state
    still.press(still.cell(2, 4))
    still.keys("r")
    still.release(still.app.pointer)
    (after,) = still.state
    assert (still.screen.gesture.hand.held, after.piece, after != before) == (None, "L", True)


@pytest.mark.parametrize(("size", "seed"), [((800, 600), 1), ((1280, 800), 2)])
def test_pieces_that_are_dropped_or_turned_in_a_full_tray_never_overlap(launch, size, seed):
    ui, chance = launch(size), random.Random(seed)
    ui.open("6x10")
    tray = ui.screen.tabletop.tray
    for _ in range(25):
        name, other = chance.sample(sorted(tray.stances), 2)
        onto = tray.stance(other).centre if chance.random() < 0.5 else None
        tray.put(name, chance.choice(list(tray.pieces.by_name[name].turns)), onto)
        squares = [[x.inflate(-2, -2) for x in tray.squares(each)] for each in tray.stances]
        assert not any(x.collidelist(b) >= 0 for a, b in combinations(squares, 2) for x in a)


def test_a_drop_that_sends_a_piece_off_says_so(still):
    still.open("6x10")
    put(still, "I 0,0 r0")
    still.drag(still.game.puzzle.check_put((), *still.game.puzzle.parse_move("L 0,0 r0").put))
    assert still.screen.message().text == "The I piece went back to the tray to make room."
    still.game.play([PieceMove.lifting(*still.state)])
    assert "went back" not in still.screen.message().text


def test_the_mouse_on_an_empty_square_turns_nothing(still):
    still.open("6x10")
    still.move(still.cell(3, 3))
    still.post(pygame.MOUSEWHEEL, x=0, y=-1, precise_y=-1)
    still.click(still.cell(3, 3), button=3)
    assert still.screen.tabletop.tray.aside == {}


def test_a_clicked_piece_waits_on_the_table_while_turn_is_pressed(still):
    still.open("first-turn")
    table = still.screen.tabletop
    still.click(still.slot(next(iter(table.layout.homes))))
    for _ in range(3):
        still.skip(1)
        held = still.screen.gesture.hand.held
        turn = held.turn
        still.choose("turn")
        squares = table.tray.squares(held.piece, held.stance)
        assert (held.turn != turn, all(map(table.area.inflate(2, 2).contains, squares))) == (
            True,
        ) * 2
