"""Tiling as exact cover: choose placements so that each open cell is covered exactly once.

A *row* is one placement, by its number in a `PlacementTable`. An `ExactCover` is a position: the
open cells, the *live* rows, which still fit, and the *stock* of pieces. `Sweep` and `Backtrack`
search it, and `searches` chooses between them.
"""
