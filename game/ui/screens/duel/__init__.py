"""The screens around a duel: its setup, the saved duels, the openings and the review."""
