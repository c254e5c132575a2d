"""Answering the question of a slide with the mouse."""

from game.geometry.placements import placements


def press(ui, key):
    """Click a button, coming from elsewhere, so that it is not taken for half a double click."""
    ui.move((0, 0))
    ui.choose(key)


def give(ui, answer):
    show = ui.game.slideshow
    if show.question.asks_for == "square":
        ui.click(ui.cell(*answer))
    elif show.question.asks_for == "piece":
        ui.click(ui.slot(answer))
    elif show.question.asks_for == "choice":
        press(ui, ("answer", answer))
    else:
        if show.attempt:  # the last try is still on the board
            ui.move(ui.cell(*min(show.attempt.cells)))
            ui.keys("delete")
        ui.drag(answer)


def wrong_answers(ui):
    """Every answer that the open question would take, and call wrong."""
    show, puzzle = ui.game.slideshow, ui.game.puzzle
    question = show.question
    placed = (*ui.state, *show.slides[show.at].trial)
    empty, left = puzzle.empty_cells(placed), puzzle.pieces_left(placed)
    if question.asks_for == "square":
        answers = sorted(empty)
    elif question.asks_for == "piece":
        answers = [piece.name for piece in left]
    elif question.asks_for == "choice":
        answers = range(len(question.options))
    else:
        answers = [move for piece in left for move in placements(puzzle.board, piece, empty)]
    return [answer for answer in answers if not question.is_right(answer)]
