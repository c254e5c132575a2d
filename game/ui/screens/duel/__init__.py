"""Setting up a duel, its openings, and its review."""
