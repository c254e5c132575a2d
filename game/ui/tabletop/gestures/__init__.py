"""The three ways to make a move: place a piece, paint cells, shift a counter."""
