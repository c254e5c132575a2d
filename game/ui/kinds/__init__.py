"""A presenter for each kind of puzzle: its gesture, its marks on the board, and its words."""
