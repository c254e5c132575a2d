"""Blocks: annealing to find a figure, and a full search to show that there is none."""
