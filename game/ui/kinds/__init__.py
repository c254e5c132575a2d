"""A presenter for each kind of puzzle."""
