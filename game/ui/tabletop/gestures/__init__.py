"""The ways to make a move: place or trace a piece, paint cells, join dots, shift a counter."""
