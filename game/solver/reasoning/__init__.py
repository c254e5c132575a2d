"""Solving a tiling as a person does, with a reason for each move. It is plain Python."""
