"""Solving a tiling as a person does, with a reason for each move. It is all plain Python.

A step is about one *topic*: a cell that must be covered, or a piece that must be placed. It lists
all the moves on that topic, and shows why each *wrong move* fails. The reasoner only ever proves
that a move fails. That a move works is known from the exact solver.

`reasons` has the findings as data. `techniques` sees what is plainly wrong with a position,
`lookahead` follows a wrong move until that happens, and `reasoner` does so for a whole topic.
`guide` picks the topic that a person would, and `telling` turns the result into slides, with
questions from `asking`. The words are in `sentences`, `flaw_sentences` and `summaries`.
"""
